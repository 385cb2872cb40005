//go:build integration

package rollout_test

import (
	"net/http"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// sellBesideAPack has the release work a plain purchase by the buyer of a pack, which any catalogue
// can sell through a Payment Link. A release from before packs must not refund it as a duplicate.
func (d *deployment) sellBesideAPack() {
	const email = "team@example.com"
	pay := func(session stripesim.Session) {
		status, _ := d.Stripe.DeliverTo(d.T.Context(), d.current.url+"/webhooks/stripe", d.Pay(session))
		shoptest.Equal(d.T, "the delivery", status, http.StatusOK)
	}
	tag := stripesim.Metadata{"kind": "product", "product": "default", "quantity": "1"}
	pay(d.Stripe.NewSession(stripesim.SessionSpec{Metadata: tag, Email: email, PaymentLink: true}))
	d.drain()

	d.current.restart(app.RoleWeb)
	d.restart(d.old, app.RoleAll)
	plain := d.SideSession(email, theLicense)
	pay(plain)
	shoptest.Eventually(d.T, "the release has tried it", func() bool {
		return d.Count(`river_job j join events e on e.id = j.args->>'event' where subject = $1 and (errors is not null or finalized_at is not null)`, plain.ID) > 0
	})
	d.old.stop()
	d.current.restart(app.RoleAll)
	d.drain()
	shoptest.Equal(d.T, "the plain purchase", d.StatusOf(plain), "granted")
	shoptest.Equal(d.T, "licences and refunds", [2]int{d.Count("licenses where email = $1", email), len(d.Stripe.Refunds(plain.ID))}, [2]int{2, 0})
}
