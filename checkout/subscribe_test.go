package checkout_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const patientTenants = "[limits]\ntenant_checkout = \"100/1m\"\n" + roomyBudget

// payable checks that there is one Customer, and returns its one open session.
func payable(s *shoptest.Shop) stripesim.Session {
	s.T.Helper()
	open := slices.DeleteFunc(s.Stripe.Sessions(), func(session stripesim.Session) bool { return session.Status != "open" })
	shoptest.Equal(s.T, "Customers", len(s.Stripe.Customers()), 1)
	shoptest.Equal(s.T, "open sessions", len(open), 1)
	return open[0]
}

func TestRacersOnTwoReplicasGetOneCustomerAndOnePayableSession(t *testing.T) {
	s := planShopAlone(t, patientTenants)
	replicas := []*shoptest.Replica{s.Replica, s.Start(app.RoleWeb)}
	urls := shoptest.Race(8, func(i int) string { return replicas[i%2].AskForPlan("acme", "team").URL })
	shoptest.Equal(t, fmt.Sprint("racers sent to the one session, of ", urls), urls[string(payable(s).URL)], 8)

	outcomes := shoptest.Race(8, func(i int) string { return replicas[i%2].AskForPlan("acme", []string{"team", "solo"}[i/2%2]).Outcome() })
	shoptest.Equal(t, "racers for two plans", fmt.Sprint(outcomes), "map[200:8]")
	payable(s)
}

func TestAChangeOfPlanExpiresTheEarlierSession(t *testing.T) {
	s := planShop(t, "")
	team, solo := s.PlanSession("acme", "team"), s.PlanSession("acme", "solo")
	shoptest.Equal(t, "the payable session", payable(s).ID, solo.ID)
	shoptest.Equal(t, "its price", solo.PriceID, "price_solo")
	shoptest.Equal(t, "the earlier one", shoptest.Must(s.Stripe.Session(team.ID)).Status, "expired")

	shoptest.Must(s.Stripe.Expire(solo.ID))
	again := s.PlanSession("acme", "solo")
	shoptest.Equal(t, "after an expiry that we did not hear of", payable(s).ID, again.ID)
}

func TestALostReplyMakesNoSecondCustomerOrSession(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"/v1/customers", "/v1/checkout/sessions"} {
		t.Run(path, func(t *testing.T) {
			s := planShop(t, "")
			s.Stripe.Inject(stripesim.Fault{Method: "POST", Path: path, DropReply: true, Times: 1})
			first := s.PlanSession("acme", "team")
			shoptest.Equal(t, "the payable session", payable(s).ID, first.ID)
			shoptest.Equal(t, "tries", len(s.Stripe.CallsTo("POST", path)), 2)
		})
	}
}

func TestASessionWhoseReplyWasLostIsNeverHandedOutBesideAnother(t *testing.T) {
	s := planShop(t, "")
	s.Stripe.Inject(stripesim.Fault{Method: "POST", Path: "/v1/checkout/sessions", Status: 500, AfterWork: true, Times: 1})
	answers(t, "the failed checkout", s.AskForPlan("acme", "team"), "502 stripe_unavailable")
	solo := s.PlanSession("acme", "solo")
	team := s.PlanSession("acme", "team")
	shoptest.Equal(t, "the session that was handed out first", shoptest.Must(s.Stripe.Session(solo.ID)).Status, "expired")
	shoptest.Equal(t, "the latest", team.Status, "open")
	shoptest.Equal(t, "Customers", len(s.Stripe.Customers()), 1)
}

func TestTheGuardAsksStripe(t *testing.T) {
	s := planShop(t, patientTenants)
	id := shoptest.Must(s.Stripe.Subscribe(s.PlanSession("acme", "team").ID))[0].ObjectID
	for _, status := range []string{"active", "trialing", "past_due", "unpaid", "paused", "incomplete"} {
		shoptest.Must(s.Stripe.SetStatus(id, status))
		answers(t, status+", unheard of", s.AskForPlan("acme", "solo"), "409 already_subscribed")
	}
	shoptest.Must(s.Stripe.SetStatus(id, "incomplete_expired"))
	second := s.Subscribe("acme", "team")

	shoptest.Must(s.Stripe.Cancel(second.ID))
	s.WantSubscription("acme", "active team entitled")
	again := s.PlanSession("acme", "team")
	shoptest.Equal(t, "after a cancellation that we did not hear of", payable(s).ID, again.ID)
}

func TestASessionPaidDuringACheckoutIsNotReplaced(t *testing.T) {
	t.Parallel()
	for plan, call := range map[string][2]string{"team": {"GET", "/v1/checkout/sessions/*"}, "solo": {"POST", "/v1/checkout/sessions/*/expire"}} {
		t.Run(plan, func(t *testing.T) {
			s := planShop(t, "")
			session, release, reply := s.PlanSession("acme", "team"), make(chan struct{}), make(chan shoptest.Reply, 1)
			s.Stripe.Inject(stripesim.Fault{Method: call[0], Path: call[1], Stall: release, Times: 1})
			go func() { reply <- s.AskForPlan("acme", plan) }()
			shoptest.Eventually(t, "the guard has passed", func() bool { return len(s.Stripe.CallsTo(call[0], call[1])) > 0 })
			shoptest.Must(s.Stripe.Subscribe(session.ID))
			close(release)
			answers(t, "the checkout", <-reply, "409 already_subscribed")
			shoptest.Equal(t, "sessions", len(s.Stripe.Sessions()), 1)
		})
	}
}

func TestADeletedCustomerCountsAsNone(t *testing.T) {
	t.Parallel()
	for _, heard := range []bool{true, false} {
		t.Run(fmt.Sprint("heard=", heard), func(t *testing.T) {
			s := planShop(t, "")
			old := s.Subscribe("acme", "team")
			events := shoptest.Must(s.Stripe.DeleteCustomer(old.Customer))
			if heard {
				s.Deliver(events...)
				s.WantSubscription("acme", "canceled team")
			}
			answers(t, "the portal", s.AskForPortal("acme"), "409 no_customer")

			fresh := s.Subscribe("acme", "solo")
			s.Deliver(events...)
			shoptest.Equal(t, "a new Customer", fresh.Customer != old.Customer && len(s.Stripe.Customers()) == 2, true)
			s.WantSubscription("acme", "active solo entitled")
			shoptest.Equal(t, "live subscriptions", s.Count(`subscriptions where live`), 1)
			answers(t, "the portal now", s.AskForPortal("acme"), "200")
		})
	}
}

func TestADeletedCustomersOpenSessionIsClosed(t *testing.T) {
	s := planShop(t, "")
	old := s.PlanSession("acme", "team")
	shoptest.Must(s.Stripe.DeleteCustomer(string(old.Customer)))
	fresh := s.PlanSession("acme", "team")
	shoptest.Equal(t, "a new Customer", fresh.Customer != old.Customer, true)
	shoptest.Equal(t, "the old session", shoptest.Must(s.Stripe.Session(old.ID)).Status, "expired")
}

func TestATenantsBurstQueuesBehindItselfAlone(t *testing.T) {
	s := planShop(t, "[limits]\n"+roomyBudget)
	s.PlanSession("noisy", "team")
	s.PlanSession("quiet", "team")
	portals := func() int { return len(s.Stripe.CallsTo(http.MethodPost, "/v1/billing_portal/sessions")) }
	release, burst := make(chan struct{}), make(chan shoptest.Reply, 4)
	s.Stripe.Inject(stripesim.Fault{Path: "/v1/billing_portal/sessions", Stall: release, Times: 1})
	for range cap(burst) {
		go func() { burst <- s.AskForPortal("noisy") }()
	}
	shoptest.Eventually(t, "the first reaches Stripe", func() bool { return portals() > 0 })
	answers(t, "the quiet tenant", s.AskForPortal("quiet"), "200")
	for range cap(burst) - 1 {
		answers(t, "behind the stalled request", <-burst, "429 busy")
	}
	close(release)
	answers(t, "the stalled request", <-burst, "200")
	shoptest.Equal(t, "portal calls", portals(), 2)
}
