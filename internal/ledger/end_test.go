package ledger

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

func noon(date string) term.Time {
	t, _ := term.Parse(date + "T12:00:00Z") // A mistake shows as a wrong end.
	return t
}

// accountOver plays steps such as "renew 2030-01-31 1mo refunded", "buy 2030-01-01 never" and "set 2031-01-01".
func accountOver(steps ...string) *Account {
	a := accountWith(catalog.Item{})
	for i, step := range steps {
		words := strings.Fields(step)
		if words[0] == "set" {
			a.setEnd(term.End{EndKind: term.Validity, EndsAt: noon(words[1])})
			continue
		}
		p := accountWith(catalog.LicenseItem(catalog.DefaultProduct, 0), strings.Join(words[3:], " ")).Purchases[0]
		p.ID[0], p.SessionID, p.SoldAt = byte(i+1), fmt.Sprint("cs_", words[1], words[2]), noon(words[1])
		if words[2] != "never" {
			p.Term = term.Term{TermKind: term.Validity, TermLength: term.Period(words[2])}
		}
		if words[0] == "renew" {
			p.Kind = catalog.KindRenewal
		}
		a.attach(p)
		a.Purchases = append(a.Purchases, p)
		a.settle(0)
	}
	a.settle(0)
	return a
}

func TestTheEndOfATerm(t *testing.T) {
	t.Parallel()
	const bought = "buy 2030-01-31 1mo"
	for _, c := range []struct {
		name  string
		steps []string
		want  string
	}{
		{"a purchase", []string{bought}, "2030-02-28"},
		{"an early renewal adds to the end so far", []string{bought, "renew 2030-02-01 1mo"}, "2030-03-28"},
		{"a late one begins when it was sold", []string{bought, "renew 2030-06-10 1mo"}, "2030-07-10"},
		{"renewals count by their sessions' times", []string{bought, "renew 2030-06-10 1mo", "renew 2030-02-01 1mo"}, "2030-07-10"},
		{"a refund takes back only its own term", []string{bought, "renew 2030-02-01 1y refunded", "renew 2030-02-02 10d"}, "2030-03-10"},
		{"so does an open chargeback", []string{bought, "renew 2030-02-01 1y disputed"}, "2030-02-28"},
		{"a debit counts once it has cleared", []string{bought, "renew 2030-02-01 1y clearing"}, "2030-02-28"},
		{"a duplicate adds nothing", []string{bought, "buy 2030-02-01 1y"}, "2030-02-28"},
		{"a licence bought again has the new term", []string{bought + " refunded", "buy 2030-05-01 1y"}, "2031-05-01"},
		{"a licence sold with no term never ends", []string{"buy 2030-01-01 never", "renew 2030-02-01 1y"}, ""},
		{"a set end replaces the terms so far", []string{bought, "renew 2030-02-01 1y", "set 2030-04-01"}, "2030-04-01"},
		{"and gives an endless licence one", []string{"buy 2030-01-01 never", "set 2030-04-01"}, "2030-04-01"},
		{"a renewal recorded later adds to it, however old", []string{bought, "set 2030-04-01", "renew 2030-02-01 1mo"}, "2030-05-01"},
		{"a later purchase for life outlasts it", []string{bought + " refunded", "set 2030-04-01", "buy 2030-03-01 never"}, ""},
	} {
		a := accountOver(c.steps...)
		if got, _, _ := strings.Cut(a.License.EndsAt.String(), "T"); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
		if slices.Reverse(a.Purchases); a.End() != a.License.End {
			t.Errorf("%s: read in another order, it ends %s", c.name, a.End().EndsAt)
		}
	}
}

func TestRenewalsOfOneSecondGiveOneEndInAnyOrder(t *testing.T) {
	t.Parallel()
	bought, month, days := "buy 2030-01-01 29d", "renew 2030-01-02 1mo", "renew 2030-01-02 2d"
	if one, other := accountOver(bought, month, days).License.End, accountOver(bought, days, month).License.End; one != other {
		t.Errorf("it ends %s or %s", one.EndsAt, other.EndsAt)
	}
}

func TestARenewalNeverMakesALicenceForLifeExpire(t *testing.T) {
	t.Parallel()
	a := accountOver("buy 2030-01-01 1y", "renew 2030-06-01 1y")
	a.Purchases[0].TermKind = term.Updates
	if a.settle(noon("2040-01-01")); a.License.Expired || a.License.UpdatesUntil() != noon("2032-01-01") || a.Purchases[1].Status() != purchase.Granted {
		t.Errorf("got %+v", a.License.End)
	}
}
