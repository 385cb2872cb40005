package ledger_test

import (
	"errors"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

func (f *fixture) transfer(to string) step {
	seen := f.license(ada).License
	return func(l *ledger.Ledger) error { return l.Transfer(f.ctx, seen, to) }
}

func TestAPurchaseDuringAGiftIsNoDuplicateOfTheGivenLicence(t *testing.T) {
	f := newFixture(t)
	f.sell(f.sale(ada, ""))
	second := f.sale(ada, "")
	f.overlap(f.transfer(bob), f.record(second), nil)
	shoptest.Equal(t, "the second purchase", f.purchase(second).Status(), purchase.Granted)
}

func TestALicenceIsGivenOnceHoweverRequestsRace(t *testing.T) {
	f := newFixture(t)
	f.sell(f.sale(ada, ""))
	again := f.transfer("cy@example.com")
	var err error
	f.overlap(f.transfer(bob), func(l *ledger.Ledger) error {
		err = again(l)
		return nil
	}, nil)
	shoptest.Equal(t, "the second is refused", errors.Is(err, ledger.ErrNotTransferable), true)
}

func TestAChangeOfAGivenLicenceDoesNotBringBackItsErasedGiver(t *testing.T) {
	f := newFixture(t)
	sale := f.sell(f.sale(ada, ""))
	f.commit(f.transfer(bob))
	f.overlap(func(l *ledger.Ledger) error { return l.Erase(f.ctx, ada) }, f.reverse(sale, refund(price, 2)), nil)
	shoptest.Equal(t, "the payment's address", f.purchase(sale).Email, bob)
	shoptest.Equal(t, "its status", f.purchase(sale).Status(), purchase.Refunded)
}
