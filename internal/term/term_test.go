package term_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/term"
)

func at(t *testing.T, text string) term.Time {
	t.Helper()
	parsed, err := term.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestAPeriodEndsByTheCalendarInUTC(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		start  string
		length term.Period
		want   string
	}{
		{"2030-01-31T10:20:30Z", "1mo", "2030-02-28T10:20:30Z"},
		{"2032-01-31T00:00:00Z", "1mo", "2032-02-29T00:00:00Z"},
		{"2030-01-31T00:00:00Z", "2mo", "2030-03-31T00:00:00Z"},
		{"2030-08-31T00:00:00Z", "18mo", "2032-02-29T00:00:00Z"},
		{"2032-02-29T12:00:00Z", "1y", "2033-02-28T12:00:00Z"},
		{"2032-02-29T12:00:00Z", "4y", "2036-02-29T12:00:00Z"},
		{"2030-03-01T00:30:00+01:00", "1mo", "2030-03-28T23:30:00Z"},
		{"2030-12-25T00:00:00Z", "14d", "2031-01-08T00:00:00Z"},
		{"9999-12-31", "1y", "9999-12-31T23:59:59Z"},
	} {
		if got := c.length.After(at(t, c.start)).String(); got != c.want {
			t.Errorf("%s after %s: got %s, want %s", c.length, c.start, got, c.want)
		}
	}
}

func TestOnlyAWholeNumberAndAUnitIsAPeriod(t *testing.T) {
	t.Parallel()
	for text, words := range map[string]string{
		"1d": "1 day", "14d": "14 days", "6mo": "6 months", "100y": "100 years",
		"": "", "0d": "", "-1d": "", "1.5y": "", "1m": "", "1Y": "", "1 y": "", "1y6mo": "", "101y": "", "99999999999999999999d": "",
	} {
		var p term.Period
		if err := p.UnmarshalText([]byte(text)); (err == nil) != (words != "") || p.Words() != words {
			t.Errorf("%q: got %q and %v, want %q", text, p.Words(), err, words)
		}
	}
}

func TestADateIncludesItsDay(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"2030-06-01":                  `"2030-06-01T23:59:59Z"`,
		"2030-06-01 08:00:00":         `"2030-06-01T08:00:00Z"`,
		"2030-06-01T08:00:00.000000Z": `"2030-06-01T08:00:00Z"`,
		"2030-06-01 08:00:00+02":      `"2030-06-01T06:00:00Z"`,
		"01/06/2030":                  "write the year first",
		"2030-02-30":                  "is not a date",
		"1970-01-01 00:00:00":         "not a real end",
	} {
		parsed, err := term.Parse(text)
		got, _ := json.Marshal(parsed)
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.Contains(string(got), want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestALicenceStopsAtItsExpiryAndNotAtTheEndOfItsUpdates(t *testing.T) {
	t.Parallel()
	valid, updates := term.End{EndKind: term.Validity, EndsAt: 100}, term.End{EndKind: term.Updates, EndsAt: 100}
	if valid.ExpiredAt(99) || !valid.ExpiredAt(100) || updates.ExpiredAt(101) || (term.End{}).ExpiredAt(101) {
		t.Error("a licence must stop exactly at the end of valid_for, and never otherwise")
	}
}
