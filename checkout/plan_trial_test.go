package checkout_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/tenant"
)

// giveTrial starts and cancels a trial as the Dashboard would, and returns the last event.
func giveTrial(s *shoptest.Shop, customer string) stripesim.Event {
	created := shoptest.Must(s.Stripe.NewSubscription(stripesim.SubscriptionSpec{Customer: customer, Price: "price_team", TrialDays: 3}))
	return shoptest.Must(s.Stripe.Cancel(created.ObjectID))
}

func relinkAcme(s *shoptest.Shop) {
	link := tenant.Link{Tenant: "acme", Customer: s.Stripe.NewCustomer()}
	shoptest.Equal(s.T, "link", s.Server.Ops().LinkTenant(s.T.Context(), audit.System("test"), link), nil)
}

func TestATenantGetsOneTrial(t *testing.T) {
	t.Parallel()
	unheardTrial := func(s *shoptest.Shop) string {
		session := s.PlanSession("acme", "crew")
		shoptest.Must(s.Stripe.Subscribe(session.ID))
		return string(session.Customer)
	}
	for name, use := range map[string]func(*shoptest.Shop){
		"cancelled": func(s *shoptest.Shop) {
			sub := s.Subscribe("acme", "crew")
			s.WantSubscription("acme", "trialing crew entitled")
			s.Deliver(shoptest.Must(s.Stripe.Cancel(sub.ID)))
		},
		"cancelled with no events": func(s *shoptest.Shop) {
			shoptest.Must(s.Stripe.Cancel(s.Stripe.Subscriptions(unheardTrial(s))[0].ID))
		},
		"its Customer deleted with no events, and its claim swept": func(s *shoptest.Shop) {
			shoptest.Must(s.Stripe.DeleteCustomer(unheardTrial(s)))
			s.Exec(`delete from checkout_claims`)
		},
		"its Customer replaced by a checkout with no trial": func(s *shoptest.Shop) {
			s.Deliver(shoptest.Must(s.Stripe.DeleteCustomer(unheardTrial(s)))...)
			s.PlanSession("acme", "team")
		},
		"relinked after a trial that we never heard of": func(s *shoptest.Shop) {
			giveTrial(s, string(s.PlanSession("acme", "team").Customer))
			relinkAcme(s)
		},
		"imported": func(s *shoptest.Shop) {
			customer := s.Stripe.NewCustomer()
			giveTrial(s, customer)
			shoptest.Must(s.Server.Ops().ImportTenants(s.T.Context(), audit.System("test"), strings.NewReader("tenant_id,customer_id\nacme,"+customer), false))
		},
		"stored by the previous release": func(s *shoptest.Shop) {
			shoptest.Must(s.Stripe.DeleteCustomer(s.Subscribe("acme", "crew").Customer))
			s.Exec(`update tenants set trial_used = false, trial_session = null`)
			s.Exec(`update subscriptions set trial_end = null, quantities = null`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := planShop(t, seatPlans)
			use(s)
			second := s.PlanSession("acme", "starter")
			shoptest.Equal(t, "days of a second trial", second.TrialDays, 0)
			shoptest.Equal(t, "a repeated request", s.PlanSession("acme", "starter").ID, second.ID)
			shoptest.Equal(t, "another tenant's days", s.PlanSession("beta", "starter").TrialDays, 7)
		})
	}
}

func TestASessionThatIsNotCompletedLeavesTheTrial(t *testing.T) {
	s := planShop(t, seatPlans)
	s.Deliver(shoptest.Must(s.Stripe.Expire(s.PlanSession("acme", "crew").ID)))
	shoptest.Must(s.Stripe.DeleteCustomer(string(s.PlanSession("acme", "starter").Customer)))
	s.PlanSession("acme", "crew")
	relinkAcme(s)
	s.Deliver(shoptest.Must(s.Stripe.Cancel(s.Subscribe("acme", "team").ID)))
	s.Subscribe("acme", "crew")
	s.WantSubscription("acme", "trialing crew entitled")
	shoptest.Equal(t, "the trial's length", time.Until(*s.Subscription("acme").TrialEnd).Round(time.Hour), 14*24*time.Hour)
}

func TestAnOpenTrialSessionIsExpiredWhenTheTrialIsUsed(t *testing.T) {
	s := planShop(t, seatPlans)
	open := s.PlanSession("acme", "crew")
	s.Deliver(giveTrial(s, string(open.Customer)))
	shoptest.Equal(t, "the session", shoptest.Must(s.Stripe.Session(open.ID)).Status, "expired")
}

func TestATrialThatIsUsedWhileItsSessionOpensIsWithheld(t *testing.T) {
	s := planShop(t, seatPlans)
	customer := string(s.PlanSession("acme", "team").Customer)
	stall, outcome := make(chan struct{}), make(chan string)
	s.Stripe.Inject(stripesim.Fault{Method: "POST", Path: "/v1/checkout/sessions", Stall: stall, Times: 1})
	go func() { outcome <- s.AskForPlan("acme", "crew").Outcome() }()
	for start := time.Now(); len(s.Stripe.CallsTo("POST", "/v1/checkout/sessions")) < 2 && time.Since(start) < 10*time.Second; {
		time.Sleep(5 * time.Millisecond)
	}
	s.Deliver(giveTrial(s, customer))
	close(stall)
	shoptest.Equal(t, "the request", <-outcome, "429 busy")
	again := s.PlanSession("acme", "crew")
	shoptest.Equal(t, "the payable session", fmt.Sprint(payable(s).ID == again.ID, again.TrialDays), "true 0")
}

func TestARetryDoesNotHandOutTheTrialSessionThatItExpired(t *testing.T) {
	s := planShop(t, seatPlans)
	s.Exec(`alter table checkout_claims add constraint broken check (session_id = '')`)
	answers(t, "the first try", s.AskForPlan("acme", "crew"), "503 unavailable")
	s.Exec(`alter table checkout_claims drop constraint broken; update checkout_claims set lease_until = now()`)
	again := s.PlanSession("acme", "crew")
	shoptest.Equal(t, "the payable session", fmt.Sprint(payable(s).ID == again.ID, again.TrialDays), "true 14")
}

func TestATrialBeginsWhileItsSessionCannotBeRead(t *testing.T) {
	s := planShop(t, seatPlans)
	session := s.PlanSession("acme", "crew")
	s.Stripe.Inject(stripesim.Fault{Method: "GET", Path: "/v1/checkout/sessions/*", Status: 500})
	s.Send(shoptest.Must(s.Stripe.Subscribe(session.ID))...)
	shoptest.Eventually(t, "the tenant is entitled", func() bool { return s.Subscription("acme").Entitled })
	shoptest.Equal(t, "events that are taken for done", s.Count(`events where outcome is not null`), 0)
}
