package jobs_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/reconcile"
)

// planShop marks the test as parallel, and returns a running shop that sells two plans.
func planShop(t *testing.T) *shoptest.Shop {
	t.Helper()
	t.Parallel()
	s := shoptest.NewMigrated(t, shoptest.Head+`
[plans.team]
price = "price_team"
old_prices = ["price_team_2024"]
[plans.solo]
price = "price_solo"
[limits]
stripe_calls = "2000/1s"
`)
	s.Start(app.RoleAll)
	return s
}

func tenantsNeeding(s *shoptest.Shop) (items []string) {
	for _, item := range shoptest.Must(s.Server.Attention.List(s.T.Context(), s.DB)) {
		items = append(items, string(item.Kind)+" "+item.Subject)
	}
	return items
}

func TestATenantsEntitlementFollowsStripe(t *testing.T) {
	s := planShop(t)
	shoptest.Equal(t, "before any checkout", s.Get("/api/billing/subscription", s.As("acme")...).Body,
		`{"tenantId":"acme","entitled":false,"status":"none","plan":null,"currentPeriodEnd":null,"cancelAt":null,"seats":null,"trialEnd":null,"paused":false}`+"\n")
	sub := s.Subscribe("acme", "team")
	calls := len(s.Stripe.Calls())
	shoptest.Equal(t, "the period's end", *s.Subscription("acme").CurrentPeriodEnd, sub.PeriodEnd().Time())
	s.WantSubscription("other", "none")
	shoptest.Equal(t, "Stripe calls after reading", len(s.Stripe.Calls()), calls)
	shoptest.Equal(t, "purchases", s.Count(`purchases`), 0)

	for _, c := range [][2]string{{"price_team_2024", "active team entitled"}, {"price_other", "active entitled"}, {"price_solo", "active solo entitled"}} {
		s.Deliver(shoptest.Must(s.Stripe.SetPrice(sub.ID, c[0])))
		s.WantSubscription("acme", c[1])
	}
	for _, c := range [][2]string{{"trialing", " entitled"}, {"past_due", " entitled"}, {"unpaid"}, {"paused"}, {"incomplete"}, {"active", " entitled"}} {
		s.Deliver(shoptest.Must(s.Stripe.SetStatus(sub.ID, c[0])))
		s.WantSubscription("acme", c[0]+" solo"+c[1])
	}
	for _, cancel := range []func(string) (stripesim.Event, error){s.Stripe.CancelAtPeriodEnd, s.Stripe.CancelInPortal} {
		s.Deliver(shoptest.Must(cancel(sub.ID)))
		s.WantSubscription("acme", "active solo entitled")
		shoptest.Equal(t, "cancelAt", *s.Subscription("acme").CancelAt, sub.PeriodEnd().Time())
		s.Deliver(shoptest.Must(s.Stripe.Resume(sub.ID)))
		shoptest.Equal(t, "cancelAt, taken back", s.Subscription("acme").CancelAt, nil)
	}
	s.Deliver(shoptest.Must(s.Stripe.Cancel(sub.ID)))
	s.WantSubscription("acme", "canceled solo")
}

func TestTheOrderOfSubscriptionEventsCannotMatter(t *testing.T) {
	s, random := planShop(t), rand.New(rand.NewPCG(1, 1))
	for i := range 6 {
		id := fmt.Sprint("tenant-", i)
		events := shoptest.Must(s.Stripe.Subscribe(s.PlanSession(id, "solo").ID))
		old := events[0].ObjectID
		events = append(events, shoptest.Must(s.Stripe.SetStatus(old, "unpaid")), shoptest.Must(s.Stripe.Cancel(old)))
		events = append(events, shoptest.Must(s.Stripe.Subscribe(s.PlanSession(id, "team").ID))...)

		s.Deliver(events[i]) // Any one is enough.
		s.WantSubscription(id, "active team entitled")
		random.Shuffle(len(events), func(a, b int) { events[a], events[b] = events[b], events[a] })
		s.Send(append(events, shoptest.Must(s.Stripe.Twin(events[0])))...)
		s.Settle()
		s.WantSubscription(id, "active team entitled")
	}
	shoptest.Equal(t, "needing attention", fmt.Sprint(tenantsNeeding(s)), "[]")
}

func TestASecondLiveSubscriptionNeedsAttentionUntilItEnds(t *testing.T) {
	s := planShop(t)
	first := s.Subscribe("acme", "team")
	s.Deliver(shoptest.Must(s.Stripe.NewSubscription(stripesim.SubscriptionSpec{Customer: first.Customer, Price: "price_solo"})))
	shoptest.Equal(t, "needing attention", fmt.Sprint(tenantsNeeding(s)), "[second_subscription acme]")

	s.Deliver(shoptest.Must(s.Stripe.Cancel(first.ID)))
	s.WantSubscription("acme", "active solo entitled") // It is ours through its Customer, with no metadata.
	shoptest.Equal(t, "needing attention", fmt.Sprint(tenantsNeeding(s)), "[]")
}

func TestOnlyOurTagAdoptsAnUnknownCustomer(t *testing.T) {
	s := planShop(t)
	start := func(tag stripesim.Metadata) {
		s.Deliver(shoptest.Must(s.Stripe.NewSubscription(stripesim.SubscriptionSpec{Customer: s.Stripe.NewCustomer(), Price: "price_team", Metadata: tag})))
	}
	start(nil)
	start(stripesim.Metadata{"app": "other", "kind": "subscription", "tenantId": "acme"})
	s.WantSubscription("acme", "none")
	shoptest.Equal(t, "Stripe calls", len(s.Stripe.Calls()), 0)

	ours := stripesim.Metadata{"app": "rentwatch", "kind": "subscription", "tenantId": "acme"}
	start(ours)
	s.WantSubscription("acme", "active team entitled")
	start(ours)
	shoptest.Contains(t, "with a second Customer paying", fmt.Sprint(tenantsNeeding(s)), "failed_job")
}

func TestReconcileFindsMissedSubscriptionsAndChanges(t *testing.T) {
	s := planShop(t)
	finds := func(want int) {
		t.Helper()
		report := shoptest.Must(s.Server.Reconciler().Run(t.Context(), reconcile.Options{Full: true}))
		shoptest.Equal(t, "missing", report.Missing, want)
		s.Settle()
	}
	id := shoptest.Must(s.Stripe.Subscribe(s.PlanSession("acme", "team").ID))[0].ObjectID
	shoptest.Must(s.Stripe.NewSubscription(stripesim.SubscriptionSpec{Customer: s.Stripe.NewCustomer(), Price: "price_of_a_stranger"}))
	finds(1)
	s.WantSubscription("acme", "active team entitled")
	finds(0)

	// From here on it is too old for a list by creation time.
	shoptest.Equal(t, "backdate it", s.Stripe.Backdate(id, time.Now().AddDate(-1, 0, 0)), nil)
	shoptest.Must(s.Stripe.SetPrice(id, "price_solo"))
	finds(1)
	s.WantSubscription("acme", "active solo entitled")
	shoptest.Must(s.Stripe.Cancel(id))
	finds(1)
	s.WantSubscription("acme", "canceled solo")
	finds(0)

	shoptest.Must(s.Stripe.DeleteCustomer(s.Subscribe("beta", "team").Customer))
	finds(1)
	s.WantSubscription("beta", "canceled team")
}
