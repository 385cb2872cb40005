package term

import (
	"fmt"
	"regexp"
	"strconv"
	"time"
)

// Period is a length of time by the calendar in UTC, such as "14d", "6mo" or "1y".
// The empty Period is no time.
type Period string

var periodShape = regexp.MustCompile(`^([1-9][0-9]{0,4})(d|mo|y)$`)

// longest is a hundred years in each unit.
var longest = map[string]int{"d": 36500, "mo": 1200, "y": 100}

// UnmarshalText reads a period.
func (p *Period) UnmarshalText(text []byte) error {
	if n, unit := Period(text).Split(); n == 0 || n > longest[unit] {
		return fmt.Errorf(`%q is not a length of time: write a whole number and d, mo or y, such as "14d" or "1y", of up to 100 years`, text)
	}
	*p = Period(text)
	return nil
}

// Split returns the period's number, and its unit: "d", "mo" or "y".
func (p Period) Split() (n int, unit string) {
	parts := periodShape.FindStringSubmatch(string(p))
	if parts == nil {
		return 0, ""
	}
	n, _ = strconv.Atoi(parts[1]) // It has at most five digits.
	return n, parts[2]
}

// After returns the end of the period that begins at start. A month that begins
// on a day which the next month lacks ends on that month's last day.
func (p Period) After(start Time) Time {
	from := start.UTC()
	var end time.Time
	switch n, unit := p.Split(); unit {
	case "mo":
		end = addMonths(from, n)
	case "y":
		end = addMonths(from, 12*n)
	default:
		end = from.AddDate(0, 0, n)
	}
	return min(At(end), latest)
}

func addMonths(from time.Time, months int) time.Time {
	end := from.AddDate(0, months, 0)
	if end.Day() != from.Day() { // AddDate has run over into the next month.
		return end.AddDate(0, 0, -end.Day())
	}
	return end
}

// Words writes the period for a person: "14 days", "1 year".
func (p Period) Words() string {
	n, unit := p.Split()
	if n == 0 {
		return ""
	}
	words := strconv.Itoa(n) + " " + map[string]string{"d": "day", "mo": "month", "y": "year"}[unit]
	if n > 1 {
		words += "s"
	}
	return words
}
