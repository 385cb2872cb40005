package term

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5/pgtype"
)

// Time is a moment in whole seconds since 1970, as Stripe counts them. Zero is no
// moment: NULL in Postgres, and null in JSON. Unlike time.Time, it can be compared with ==.
type Time int64

// latest is the last second of the year 9999, after which RFC 3339 has no dates.
const latest Time = 253_402_300_799

// At returns the second that t is in.
func At(t time.Time) Time { return Time(t.Unix()) }

// Now returns the present second.
func Now() Time { return At(time.Now()) }

// UTC returns the moment as a time.Time.
func (t Time) UTC() time.Time { return time.Unix(int64(t), 0).UTC() }

// String writes the moment as RFC 3339 does, or nothing if there is none.
func (t Time) String() string { return t.format(time.RFC3339) }

// Words writes the moment for a person: "31 January 2030, 23:59 UTC".
func (t Time) Words() string { return t.format("2 January 2006, 15:04 UTC") }

func (t Time) format(layout string) string {
	if t == 0 {
		return ""
	}
	return t.UTC().Format(layout)
}

// timeLayouts begin with the year, so that a day cannot be taken for a month.
var timeLayouts = []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime, "2006-01-02 15:04:05Z07:00", "2006-01-02 15:04:05Z07",
	"2006-01-02 15:04:05 -0700", "2006-01-02 15:04:05 UTC", "2006-01-02T15:04", "2006-01-02 15:04"}

// Parse reads when something ends. A time with no zone is in UTC. A date with no time
// means that day's last second, so that the day is included.
func Parse(text string) (Time, error) {
	parsed, err := time.Parse(time.DateTime, text+" 23:59:59")
	for _, layout := range timeLayouts {
		if err != nil {
			parsed, err = time.Parse(layout, text)
		}
	}
	switch {
	case err != nil:
		return 0, fmt.Errorf("%q is not a date: write the year first, as in 2030-01-31 or 2030-01-31T12:00:00Z", text)
	case parsed.Year() <= 1970: // Programs write such dates when they have none.
		return 0, fmt.Errorf("%q is before 1971, so it is not a real end", text)
	default:
		return min(At(parsed), latest), nil
	}
}

// UnmarshalText is Parse.
func (t *Time) UnmarshalText(text []byte) (err error) {
	*t, err = Parse(string(text))
	return err
}

// MarshalJSON writes the moment as RFC 3339 does, or null.
func (t Time) MarshalJSON() ([]byte, error) {
	if t == 0 {
		return []byte("null"), nil
	}
	return json.Marshal(t.UTC())
}

// ScanTimestamptz implements pgtype.TimestamptzScanner.
func (t *Time) ScanTimestamptz(v pgtype.Timestamptz) error {
	if *t = 0; v.Valid {
		*t = At(v.Time)
	}
	return nil
}

// TimestamptzValue implements pgtype.TimestamptzValuer.
func (t Time) TimestamptzValue() (pgtype.Timestamptz, error) {
	return pgtype.Timestamptz{Time: t.UTC(), Valid: t != 0}, nil
}
