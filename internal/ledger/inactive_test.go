package ledger_test

import (
	"slices"
	"testing"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

func TestTheSearchForInactiveLicencesAgreesWithTheRule(t *testing.T) {
	f := newFixture(t)
	inactive := 0
	for email, then := range map[string]func(ledger.Sale){
		"paid@example.com":     func(ledger.Sale) {},
		"partial@example.com":  func(s ledger.Sale) { f.commit(f.reverse(s, refundOf(s, price/2))) },
		"refunded@example.com": func(s ledger.Sale) { f.commit(f.reverse(s, refundOf(s, price))) },
		"disputed@example.com": func(s ledger.Sale) { f.commit(f.reverse(s, dispute("needs_response", 1))) },
		"again@example.com": func(s ledger.Sale) {
			f.commit(f.reverse(s, refundOf(s, price)))
			f.sell(f.sale(s.Email, ""))
		},
		"gift@example.com": func(s ledger.Sale) {
			f.commit(f.reverse(s, refundOf(s, price)))
			f.commit(func(l *ledger.Ledger) error {
				_, err := l.Issue(f.ctx, ledger.Gift{Email: s.Email, Product: catalog.DefaultProduct})
				return err
			})
		},
		"upgrade@example.com": func(s ledger.Sale) {
			upgrade := f.sell(f.sale(s.Email, feature))
			f.commit(f.reverse(upgrade, refundOf(upgrade, price)))
		},
		"revoked@example.com": func(s ledger.Sale) {
			id := f.license(s.Email).ID
			f.commit(func(l *ledger.Ledger) error { return l.Revoke(f.ctx, id) })
		},
	} {
		then(f.sell(f.sale(email, "")))
		holder := f.license(email)
		found := shoptest.Must(postgres.Values[uuid.UUID](f.ctx, f.db, license.SelectInactive))
		shoptest.Equal(t, email+" is found", slices.Contains(found, holder.ID), !holder.Active())
		inactive = len(found)
	}
	shoptest.Equal(t, "inactive licences", inactive, 3)
}

func refundOf(sale ledger.Sale, amount int64) purchase.Reversal {
	r := refund(amount, 1)
	r.ID += sale.PaymentIntent
	return r
}
