package console_test

import (
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestATenantsPageShowsSeatsTheTrialAndAPause(t *testing.T) {
	o := signIn(t)
	o.Restart(shoptest.Everything + "max_seats = 9\ntrial = \"14d\"\n")
	session := o.Checkout("/api/billing/checkout", `{"plan": "team", "seats": 7}`, o.As("acme")...)
	o.Deliver(shoptest.Must(o.Stripe.Subscribe(session.ID))...)
	o.Deliver(shoptest.Must(o.Stripe.PauseCollection(shoptest.Query[string](o.Shop, `select id from subscriptions`))))
	o.read("/tenant?id=acme", "Seats: 7", "Collection is paused", "used its one trial", "End of trial")
	o.read("/tenants", "× 7", "collection paused")
}
