package ledger_test

import (
	"testing"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

var yearly = map[string]catalog.Product{catalog.DefaultProduct: {ValidFor: "1y"}}

func (f *fixture) pack(email string, units int64) ledger.Sale {
	sale := f.sale(email, license.Itself)
	sale.Item, sale.Products = catalog.LicenseItem(catalog.DefaultProduct, units), yearly
	return sale
}

func (f *fixture) renewal(of license.Entitlements) ledger.Sale {
	sale := f.sale(of.Email, license.Itself)
	sale.Item, sale.LicenseID, sale.Products = catalog.Item{Kind: catalog.KindRenewal}, audit.ID(of.ID), yearly
	return sale
}

func (f *fixture) licenses(email string) []license.Entitlements {
	return shoptest.Must(license.ByEmail(f.ctx, f.db, email))
}

func (f *fixture) trial(email string) step {
	return func(l *ledger.Ledger) error { return l.StartTrial(f.ctx, email, catalog.DefaultProduct, "2d", "") }
}

func TestAPacksRefundAndARenewalOfOneOfItsLicencesSeeEachOther(t *testing.T) {
	f := newFixture(t)
	for email, refundFirst := range map[string]bool{ada: true, bob: false} {
		pack := f.sell(f.pack(email, 3))
		renewal := f.renewal(f.licenses(email)[1])
		renewal.Email = "" // Then no address's lock puts the two in order.
		back := refund(price, 5)
		back.ID += email
		if refunds, renews := f.reverse(pack, back), f.record(renewal); refundFirst {
			f.overlap(refunds, renews, nil)
		} else {
			f.overlap(renews, refunds, nil)
		}
		shoptest.Equal(t, "the renewal", f.purchase(renewal).Status(), purchase.Undeliverable)
	}
}

func TestTwoRenewalsAtOnceBothCount(t *testing.T) {
	f := newFixture(t)
	f.sell(f.pack(ada, 1))
	was := f.licenses(ada)[0]
	first, second := f.renewal(was), f.renewal(was)
	second.Email = bob
	f.overlap(f.record(first), f.record(second), nil)
	shoptest.Equal(t, "the end", f.licenses(ada)[0].End, was.Plus("1y", 0).Plus("1y", 0))
}

func TestATrialAndAPurchaseAtOnceGiveOneLicence(t *testing.T) {
	f := newFixture(t)
	f.overlap(f.trial(ada), f.record(f.sale(ada, license.Itself)), nil)
	f.overlap(f.record(f.sale(bob, license.Itself)), f.trial(bob), nil)
	for _, email := range []string{ada, bob} {
		theirs := f.licenses(email)
		shoptest.Equal(t, "one paid licence with no end", len(theirs) == 1 && !theirs[0].Trial && theirs[0].Active() && theirs[0].EndsAt == 0, true)
	}
}

func TestAnUpgradeThatRacesAPackIsNotGuessedAt(t *testing.T) {
	f := newFixture(t)
	early, late := f.sale(ada, feature), f.sale(bob, feature)
	f.overlap(f.record(early), f.record(f.pack(ada, 2)), nil)
	f.overlap(f.record(f.pack(bob, 2)), f.record(late), nil)
	for _, upgrade := range []ledger.Sale{early, late} {
		shoptest.Contains(t, "its problem", f.purchase(upgrade).Problem, "its buyer has several")
	}
}

func TestExpiringLeavesALicenceThatIsRenewedMeanwhile(t *testing.T) {
	f := newFixture(t)
	f.sell(f.pack(ada, 1))
	lapsed := f.licenses(ada)[0]
	shoptest.Must(f.db.Exec(f.ctx, `with p as (update purchases set sold_at = now() - interval '2 years') update licenses set ends_at = now() - interval '1 year'`))
	due := shoptest.Must(license.DueToExpire(f.ctx, f.db, term.Now(), 10))
	shoptest.Equal(t, "licences due", len(due), 1)
	f.overlap(f.record(f.renewal(lapsed)), func(l *ledger.Ledger) error { return l.Expire(f.ctx, due) }, nil)
	shoptest.Equal(t, "active, and not marked as expired", f.licenses(ada)[0].Active() && !f.licenses(ada)[0].Expired, true)
}

func TestOnlyOneReplicaAtATimeTakesReminders(t *testing.T) {
	f := newFixture(t)
	f.commit(f.trial(ada))
	f.commit(f.trial(bob))
	take := func(tx *postgres.Tx) int { return len(shoptest.Must(license.TakeReminders(f.ctx, tx, term.Now(), 1))) }
	f.commit(func(first *ledger.Ledger) error {
		shoptest.Equal(t, "the first takes", take(first.Tx), 1)
		return f.run(func(second *ledger.Ledger) error {
			shoptest.Equal(t, "the second takes", take(second.Tx), 0)
			return nil
		})
	})
}
