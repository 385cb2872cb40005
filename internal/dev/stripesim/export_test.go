package stripesim

var MonthAfter = monthAfter
