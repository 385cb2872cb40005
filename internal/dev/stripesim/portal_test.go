package stripesim_test

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

func TestThePortalChangesSeatsEndsATrialAndPausesCollection(t *testing.T) {
	t.Parallel()
	sim := start(t, stripesim.Options{})
	customer := sim.NewCustomer()
	order := planOrder(customer)
	order.Set("line_items[0][quantity]", "3")
	order.Set("subscription_data[trial_period_days]", "14")
	session := call(t, sim, sessions, order)
	_, err := sim.SubscribeByDebit(session.ID)
	must(t, err)
	if paid, _ := sim.Session(session.ID); paid.PaymentStatus != "no_payment_required" {
		t.Errorf("a trial's payment is %s", paid.PaymentStatus)
	}
	portal := call(t, sim, "/v1/billing_portal/sessions", url.Values{"customer": {customer}}).URL
	for _, c := range []struct{ action, seats, want string }{
		{"seats", "0", "409 trialing 3 false"},
		{"seats", "8", "303 trialing 8 false"},
		{"end-trial", "", "303 active 8 false"},
		{"end-trial", "", "409 active 8 false"},
		{"pause-collection", "", "303 active 8 true"},
		{"resume-collection", "", "303 active 8 false"},
	} {
		form := url.Values{"subscription": {sim.Subscriptions(customer)[0].ID}, "action": {c.action}, "seats": {c.seats}, "drop": {"on"}}
		code := browse(sim, "POST", portal, form).Code
		sub := sim.Subscriptions(customer)[0]
		if got := fmt.Sprintf("%d %s %d %t", code, sub.Status, sub.Seats(), sub.PauseCollection != nil); got != c.want {
			t.Errorf("%s %s: got %s, want %s", c.action, c.seats, got, c.want)
		}
	}
}
