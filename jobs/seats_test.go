package jobs_test

import (
	"fmt"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/reconcile"
)

// wantTold checks a tenant's state, and how many messages there have been about it.
func wantTold(s *shoptest.Shop, id, want string, messages int) {
	s.T.Helper()
	now, seats := s.Subscription(id), "unknown"
	if now.Seats != nil {
		seats = fmt.Sprint(*now.Seats)
	}
	shoptest.Equal(s.T, id, fmt.Sprintf("%s seats=%s trial=%t paused=%t", now.Status, seats, now.TrialEnd != nil, now.Paused), want)
	shoptest.Equal(s.T, "messages about "+id, s.Count("endpoint_messages where subject = $1", id), messages)
}

func TestSeatsTrialsAndPausesAreToldOnceAndAudited(t *testing.T) {
	s := newOrderFixture(t, teamPlan+"trial = \"14d\"\n")
	wantTold(s.Shop, "acme", "none seats=unknown trial=false paused=false", 0)
	id := s.Subscribe("acme", "team").ID
	wantTold(s.Shop, "acme", "trialing seats=1 trial=true paused=false", 1)
	s.Deliver(shoptest.Must(s.Stripe.SetSeats(id, 7)), shoptest.Must(s.Stripe.SetSeats(id, 7)))
	wantTold(s.Shop, "acme", "trialing seats=7 trial=true paused=false", 2)
	s.Deliver(shoptest.Must(s.Stripe.EndTrial(id)))
	s.Deliver(shoptest.Must(s.Stripe.PauseCollection(id)))
	wantTold(s.Shop, "acme", "active seats=7 trial=true paused=true", 4)
	s.Deliver(shoptest.Must(s.Stripe.ResumeCollection(id)))
	s.Deliver(shoptest.Must(s.Stripe.PauseCollection(id)))
	s.Deliver(shoptest.Must(s.Stripe.Cancel(id)))
	s.redeliverAll()
	wantTold(s.Shop, "acme", "canceled seats=7 trial=true paused=false", 7)
	shoptest.Equal(t, "the audit log", shoptest.Query[string](s.Shop, `
		select string_agg(replace(action, 'subscription.', '') || replace(detail, $1, ''), ', ' order by id) from audit where ref = 'acme'`, id),
		"trialing, quantity_changed: price_team from 1 to 7, active, collection_paused, collection_resumed, collection_paused, canceled")
}

func TestReconcilingFillsInThePreviousReleasesRows(t *testing.T) {
	s := newOrderFixture(t, teamPlan+"[plans.big]\nprice = \"price_big\"\n")
	s.Subscribe("plain", "team")
	shoptest.Must(s.Stripe.SetSeats(s.Subscribe("grown", "team").ID, 5))
	s.Exec(`update subscriptions set quantities = null`)
	wantTold(s.Shop, "plain", "active seats=unknown trial=false paused=false", 1)

	// An older replica stores the new price, and leaves the quantities.
	moved := s.Subscribe("moved", "team").ID
	shoptest.Must(s.Stripe.SetPrice(moved, "price_big"))
	shoptest.Must(s.Stripe.SetSeats(moved, 9))
	s.Exec(`update subscriptions set prices = '{price_big}' where id = $1`, moved)
	wantTold(s.Shop, "moved", "active seats=unknown trial=false paused=false", 1)

	for _, missing := range []int{3, 0} {
		shoptest.Equal(t, "found", shoptest.Must(s.Server.Reconciler().Run(t.Context(), reconcile.Options{Full: true})).Missing, missing)
		s.Settle()
		wantTold(s.Shop, "plain", "active seats=1 trial=false paused=false", 1)
		wantTold(s.Shop, "grown", "active seats=5 trial=false paused=false", 2)
		wantTold(s.Shop, "moved", "active seats=9 trial=false paused=false", 2)
	}
}
