package ledger_test

import (
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

func (f *fixture) holdAddress(email string) step {
	return func(l *ledger.Ledger) error {
		l.Tx.Lock("address " + email)
		return nil
	}
}

func (f *fixture) holdLicense(email string) step {
	id := f.license(email).ID
	return func(l *ledger.Ledger) error {
		_, err := license.Lock(f.ctx, l.Tx, id)
		return err
	}
}

func (f *fixture) addressIsFree(email string) bool {
	return shoptest.Must(postgres.Value[bool](f.ctx, f.db, `select pg_try_advisory_xact_lock(hashtextextended($1, 0))`, "address "+email))
}

func (f *fixture) licenseIsFree(email string) bool {
	return shoptest.Must(postgres.Value[bool](f.ctx, f.db, `select true from licenses where email = $1 for update skip locked`, email))
}

// assignFromBobToAda moves Bob's second payment to Ada. Her address and her licence both sort before his.
func assignFromBobToAda(f *fixture) step {
	f.sell(f.sale(ada, ""))
	f.sell(f.sale(bob, ""))
	second := f.sale(bob, "")
	second.Refundable = false
	held := f.purchase(f.sell(second))
	return func(l *ledger.Ledger) error {
		return l.Assign(f.ctx, held.ID, ledger.Assignment{Email: ada, Item: catalog.ItemFor(catalog.DefaultProduct, feature)})
	}
}

// A transaction that waits for a lock must hold none that comes later in the order.
func TestAssignLocksAddressesInOrderAndBeforeLicences(t *testing.T) {
	f := newFixture(t)
	assign := assignFromBobToAda(f)
	f.overlap(f.holdAddress(ada), assign, func() {
		shoptest.Equal(t, "the later address is free", f.addressIsFree(bob), true)
		shoptest.Equal(t, "the licence is free", f.licenseIsFree(bob), true)
	})
	shoptest.Equal(t, "assigned", f.license(ada).Has(feature), true)
}

func TestAssignLocksLicencesInOrder(t *testing.T) {
	f := newFixture(t)
	assign := assignFromBobToAda(f)
	f.overlap(f.holdLicense(ada), assign, func() {
		shoptest.Equal(t, "the later licence is free", f.licenseIsFree(bob), true)
	})
	shoptest.Equal(t, "assigned", f.license(ada).Has(feature), true)
}

// In the tests below, the second transaction chooses its locks from a read that
// the first one makes out of date, so it has to start again.

func TestARefundFollowsItsPaymentToAnotherLicence(t *testing.T) {
	f := newFixture(t)
	assign := assignFromBobToAda(f)
	f.overlap(assign, f.reverse(ledger.Sale{SessionID: "cs_3"}, refund(1, 2)), nil)
	shoptest.Equal(t, "Ada has the feature", f.license(ada).Has(feature), true)
	shoptest.Equal(t, "Bob has it", f.license(bob).Has(feature), false)
}

func (f *fixture) move(from, to string) step {
	id := f.license(from).ID
	return func(l *ledger.Ledger) error { return l.SetEmail(f.ctx, id, to) }
}

func TestTheSecondOfTwoMovesStartsFromWhereTheFirstEnded(t *testing.T) {
	f := newFixture(t)
	sale := f.sell(f.sale(ada, ""))
	f.overlap(f.move(ada, bob), f.move(ada, "carol@example.com"), nil)
	shoptest.Equal(t, "the purchase's address", f.purchase(sale).Email, "carol@example.com")
}

func TestErasingLocksAFormerAddressThatAppearedWhileItWaited(t *testing.T) {
	f := newFixture(t)
	f.sell(f.sale(ada, ""))
	var free bool
	f.overlap(f.move(ada, bob), func(l *ledger.Ledger) error {
		err := l.Erase(f.ctx, bob)
		free = err == nil && f.addressIsFree(ada)
		return err
	}, nil)
	shoptest.Equal(t, "the former address is free", free, false)
}
