package ledger

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// facts changes a paid payment that has just been recorded, by the words of a table row.
var facts = map[string]func(*purchase.Purchase){
	"new":      func(*purchase.Purchase) {},
	"old":      func(p *purchase.Purchase) { p.Refundable = false },
	"held":     func(p *purchase.Purchase) { p.Refundable, p.Duplicate = false, true },
	"free":     func(p *purchase.Purchase) { p.PaymentIntent, p.Amount.Int64 = "", 0 },
	"clearing": func(p *purchase.Purchase) { p.Payment = purchase.Clearing },
	"refunded": func(p *purchase.Purchase) { p.Refunded = true },
	"disputed": func(p *purchase.Purchase) { p.Chargeback = purchase.ChargebackOpen },
	"lost":     func(p *purchase.Purchase) { p.Chargeback = purchase.ChargebackLost },
	"ordered":  func(p *purchase.Purchase) { p.OrderRefund(purchase.AsDuplicate) },
	"operator": func(p *purchase.Purchase) { p.OrderRefund(purchase.ByOperator) },
}

// accountWith returns a licence with payments for one item, in the order recorded.
func accountWith(item catalog.Item, payments ...string) *Account {
	a := &Account{License: license.New("ada@example.com", catalog.DefaultProduct), Grants: map[string]license.Grant{}}
	for i, words := range payments {
		p := &purchase.Purchase{
			ID: uuid.UUID{byte(i + 1)}, PaymentIntent: fmt.Sprint("pi_", i), Kind: item.Kind, Feature: item.Feature,
			Amount: pgtype.Int8{Int64: 2000, Valid: true}, Payment: purchase.Paid, Refundable: true,
		}
		for word := range strings.FieldsSeq(words) {
			facts[word](p)
		}
		a.attach(p)
		a.Purchases = append(a.Purchases, p)
	}
	return a
}

// describe says what became of each payment, and of the grant.
func describe(a *Account, item catalog.Item) string {
	var parts []string
	for _, p := range a.Purchases {
		part := string(p.Status())
		if p == a.FundedBy(item.Feature) {
			part += " funds"
		}
		if p.RefundOrder != "" {
			part += " to refund"
		}
		parts = append(parts, part)
	}
	if a.Entitlements().Has(item.Feature) {
		parts = append(parts, "on")
	}
	if a.License.TokenVersion > 1 {
		parts = append(parts, "new token")
	}
	return strings.Join(parts, ", ")
}

func TestSettle(t *testing.T) {
	t.Parallel()
	itself, upgrade := catalog.LicenseItem(catalog.DefaultProduct, 0), catalog.ItemFor(catalog.DefaultProduct, "auto_reply")
	first, gift := &license.Grant{PurchaseID: uuid.NullUUID{UUID: uuid.UUID{1}, Valid: true}}, &license.Grant{}
	withheld, withheldGift := &license.Grant{PurchaseID: first.PurchaseID, Withheld: true}, &license.Grant{Withheld: true}
	for _, c := range []struct {
		name     string
		item     catalog.Item
		grant    *license.Grant
		revoked  bool
		payments []string
		want     string
	}{
		{"a first payment", itself, nil, false, []string{"new"}, "granted funds, on"},
		{"a payment that is clearing", upgrade, nil, false, []string{"clearing"}, "pending"},
		{"a payment refunded before we heard of it", itself, nil, false, []string{"refunded"}, "refunded funds"},
		{"a second payment", itself, first, false, []string{"old", "new"}, "granted funds, duplicate to refund, on"},
		{"a second payment that must be held", itself, first, false, []string{"old", "old"}, "granted funds, duplicate, on"},
		{"a second order that was free", itself, first, false, []string{"old", "free"}, "granted funds, duplicate, on"},
		{"a payment beside a free order", itself, first, false, []string{"old free", "new"}, "granted funds, duplicate, on"},
		{"a payment beside a gift", itself, gift, false, []string{"new"}, "duplicate, on"},
		{"a payment beside one that an operator is refunding", itself, first, false, []string{"old operator", "new"},
			"granted funds to refund, duplicate, on"},
		{"a refund", itself, first, false, []string{"old refunded"}, "refunded funds"},
		{"a new payment after a refund", itself, first, false, []string{"old refunded", "new"}, "refunded, granted funds, on, new token"},
		{"a new payment after a lost chargeback", itself, first, false, []string{"old lost", "new"}, "disputed, granted funds, on, new token"},
		{"an upgrade bought again", upgrade, first, false, []string{"old refunded", "new"}, "refunded, granted funds, on"},
		{"a held duplicate takes over", itself, first, false, []string{"old refunded", "held"}, "refunded, granted funds, on"},
		{"a duplicate that waits for its refund takes over", itself, first, false, []string{"old refunded", "held ordered"},
			"refunded, granted funds, on, new token"},
		{"a duplicate that an operator is refunding does not", itself, first, false, []string{"old refunded", "held operator"},
			"refunded funds, duplicate to refund"},
		{"two open chargebacks", itself, first, false, []string{"old disputed", "held disputed"}, "disputed funds, disputed"},
		{"a disputed payment succeeds a refunded one", itself, first, false, []string{"old refunded", "held disputed", "held"},
			"refunded, disputed funds, duplicate"},
		{"a payment for a revoked licence", itself, first, true, []string{"old refunded", "new"}, "refunded funds, duplicate to refund"},
		{"a withheld feature stays off", upgrade, withheld, false, []string{"old refunded", "held"}, "refunded, granted funds"},
		{"unless it is bought again", upgrade, withheld, false, []string{"old refunded", "new"}, "refunded, granted funds, on"},
		{"a withheld gift stays off beside its payment", upgrade, withheldGift, false, []string{"held"}, "duplicate"},
		{"and is for sale once that is refunded", upgrade, withheldGift, false, []string{"held refunded"}, "refunded funds"},
	} {
		a := accountWith(c.item, c.payments...)
		a.License.Revoked = c.revoked
		if c.grant != nil {
			a.Grants[c.item.Feature] = license.Grant{Feature: c.item.Feature, PurchaseID: c.grant.PurchaseID, Withheld: c.grant.Withheld}
		}
		a.settle(0)
		if got := describe(a, c.item); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestSettleKeepsItsPromisesForAnyPayments(t *testing.T) {
	t.Parallel()
	random, item := rand.New(rand.NewPCG(10, 0)), catalog.LicenseItem(catalog.DefaultProduct, 0)
	words := []string{"new", "old", "held", "free", "clearing", "refunded", "disputed", "lost", "old operator", "held operator"}
	for range 2000 {
		payments := make([]string, 1+random.IntN(4))
		for i := range payments {
			payments[i] = words[random.IntN(len(words))]
		}
		a, shuffled := accountWith(item, payments...), accountWith(item, payments...)
		slices.Reverse(shuffled.Purchases)
		a.settle(0)
		shuffled.settle(0)
		slices.Reverse(shuffled.Purchases)
		once := describe(a, item)
		if other := describe(shuffled, item); other != once {
			t.Fatalf("%q: %q, but read in another order %q", payments, once, other)
		}
		for _, p := range a.Purchases {
			if funds := p == a.FundedBy(item.Feature); (p.Status() == purchase.Granted && !funds) || (funds && p.RefundOrder == purchase.AsDuplicate) {
				t.Fatalf("%q: %q", payments, once)
			}
		}
		before := copyOf(a)
		if a.settle(0); !reflect.DeepEqual(a, before) {
			t.Fatalf("%q: %q, and settled again %q", payments, once, describe(a, item))
		}
	}
}

func copyOf(a *Account) *Account {
	c := &Account{License: a.License, Grants: maps.Clone(a.Grants)}
	for _, p := range a.Purchases {
		c.Purchases = append(c.Purchases, new(*p))
	}
	return c
}
