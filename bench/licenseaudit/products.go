package licenseaudit

import "time"

// The products. Default is the catalogue's [license], which must have no term.
const (
	Default = "default"
	Studio  = "studio"
	CLI     = "cli"
	Pass    = "pass"
)

// Tables is the part of a catalogue that sells the products besides Default.
const Tables = `
[products.studio]
name = "Rentwatch Studio"
amount = 1000
updates_for = "1y"
trial = "14d"
[products.cli]
name = "Rentwatch CLI"
amount = 1000
valid_for = "1mo"
trial = "7d"
[products.pass]
name = "Rentwatch Pass"
amount = 1000
valid_for = "45d"
`

// PassDays is the term of Pass.
const PassDays = 45

// Products lists them all.
var Products = []string{Default, Studio, CLI, Pass}

// terms is what Tables says of one product.
type terms struct {
	paid, trial length
	expires     bool // if not, only its updates end
}

var termsOf = map[string]terms{
	Studio: {paid: length{months: 12}, trial: length{days: 14}},
	CLI:    {paid: length{months: 1}, trial: length{days: 7}, expires: true},
	Pass:   {paid: length{days: PassDays}, expires: true},
}

// HasTrial reports whether a product offers one.
func HasTrial(product string) bool { return termsOf[product].trial != length{} }

type length struct{ months, days int }

// after goes by the calendar in UTC. A day that the last month lacks becomes that month's last.
func (l length) after(start time.Time) time.Time {
	start = start.UTC()
	month := start.Month() + time.Month(l.months)
	lastDay := time.Date(start.Year(), month+1, 0, 0, 0, 0, 0, time.UTC).Day()
	return time.Date(start.Year(), month, min(start.Day(), lastDay)+l.days, start.Hour(), start.Minute(), start.Second(), 0, time.UTC)
}
