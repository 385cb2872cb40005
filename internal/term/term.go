// Package term is the calendar of licences: how long a payment lasts, and when that ends.
package term

// Kind says what ends when a term does. Its values are the catalogue's keys, and are stored.
type Kind string

// The kinds of term.
const (
	Validity Kind = "valid_for"   // the licence stops working
	Updates  Kind = "updates_for" // it goes on working, but covers no later release
)

// Term is how long one payment lasts. The zero Term never ends.
type Term struct {
	TermKind   Kind
	TermLength Period
}

// End is when a licence's terms run out. The zero End is never.
type End struct {
	EndKind Kind
	EndsAt  Time
}

// From returns the end of a term that begins at start.
func (t Term) From(start Time) End {
	if t == (Term{}) {
		return End{}
	}
	return End{t.TermKind, t.TermLength.After(start)}
}

// Plus adds the period of a sale to the later of its time and the end so far.
func (e End) Plus(length Period, soldAt Time) End {
	return End{e.EndKind, length.After(max(e.EndsAt, soldAt))}
}

// ExpiresAt is when the licence stops working, if it does.
func (e End) ExpiresAt() Time { return e.of(Validity) }

// UpdatesUntil is the time of the last release that the licence covers, if it does not cover all.
func (e End) UpdatesUntil() Time { return e.of(Updates) }

func (e End) of(kind Kind) Time {
	if e.EndKind != kind {
		return 0
	}
	return e.EndsAt
}

// ExpiredAt reports whether the licence has stopped working by now.
func (e End) ExpiredAt(now Time) bool { return e.EndKind == Validity && now >= e.EndsAt }
