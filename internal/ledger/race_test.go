package ledger_test

import (
	"testing"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// The sale has already looked for early refunds and found none. If the refund's
// job did not wait for it, neither would ever see the other.
func TestARefundWaitsForTheSaleThatIsBeingRecorded(t *testing.T) {
	f := newFixture(t)
	sale := f.sale(ada, "")
	var found *purchase.Purchase
	f.overlap(f.record(sale), func(l *ledger.Ledger) (err error) {
		found, err = l.Lookup(f.ctx, sale.PaymentIntent)
		return err
	}, nil)
	shoptest.Equal(t, "the refund's job found the purchase", found != nil, true)
}

// Two jobs ask Stripe about one dispute, and the one that asked first commits last.
func overtakenRead(f *fixture) ledger.Sale {
	sale := f.sell(f.sale(ada, ""))
	f.overlap(f.reverse(sale, dispute("won", 3)), f.reverse(sale, dispute("under_review", 2)), nil)
	return sale
}

func TestAnOvertakenReadDoesNotTurnALicenceOff(t *testing.T) {
	f := newFixture(t)
	sale := overtakenRead(f)
	shoptest.Equal(t, "status", f.purchase(sale).Status(), purchase.Granted)
	shoptest.Equal(t, "active", f.license(ada).Active(), true)
}

func TestAnOvertakenReadIsNotStored(t *testing.T) {
	f := newFixture(t)
	sale := overtakenRead(f)
	f.commit(f.reverse(sale, refund(1, 4))) // The status is derived again, from the stored dispute.
	shoptest.Equal(t, "status", f.purchase(sale).Status(), purchase.Granted)
}

// The two payments have different addresses, so only the licence's row orders
// them. Without it the second is refunded as a duplicate of money that is gone.
func TestAPaymentWaitsForTheRefundOfTheOneBefore(t *testing.T) {
	t.Parallel()
	for name, secondEmail := range map[string]string{"licence found by address": ada, "licence found by id": "carol@example.com"} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.sell(f.sale(ada, ""))
			first, second := f.sale(bob, feature), f.sale(secondEmail, feature)
			first.LicenseID = audit.ID(f.license(ada).ID)
			if secondEmail != ada {
				second.LicenseID = first.LicenseID
			}
			f.sell(first)

			f.overlap(f.reverse(first, refund(price, 2)), f.record(second), nil)
			shoptest.Equal(t, "the second payment", f.purchase(second).Status(), purchase.Granted)
			shoptest.Equal(t, "its refund order", f.purchase(second).RefundOrder, "")
			shoptest.Equal(t, "the feature is on", f.license(ada).Has(feature), true)
		})
	}
}
