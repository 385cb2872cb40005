package checkout_test

import (
	"fmt"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const seatPlans = `
[plans.crew]
price = "price_crew"
trial = "14d"
max_seats = 50
[plans.starter]
price = "price_starter"
trial = "7d"
[plans.deal]
price = "price_deal"
tenants = ["acme"]
[plans.old_deal]
price = "price_old_deal"
tenants = ["acme"]
retired = true
` + patientTenants

func askAs(s *shoptest.Shop, id, body string, headers ...string) shoptest.Reply {
	s.T.Helper()
	return s.Post("/api/billing/checkout", body, append(s.As(id), headers...)...)
}

func acmeSession(s *shoptest.Shop, body string, headers ...string) stripesim.Session {
	s.T.Helper()
	reply := askAs(s, "acme", body, headers...)
	shoptest.Equal(s.T, body, reply.Outcome(), "200")
	return shoptest.Must(s.Stripe.Session(reply.URL))
}

func TestBadSeatsAndEmailsAreRefusedBeforeStripe(t *testing.T) {
	s := planShop(t, seatPlans)
	for _, seats := range []string{"0", "-1", "51", "1.5", `"3"`, "true", "[2]", "99999999999999999999"} {
		answers(t, seats, askAs(s, "acme", `{"plan": "crew", "seats": `+seats+`}`), "400 invalid_seats")
	}
	for body, want := range map[string]string{
		`{"plan": "team", "seats": 2}`:                "400 invalid_seats",
		`{"plan": "crew", "quantity": 5}`:             "400 invalid_seats",
		`{"plan": "crew", "quantity": "5"}`:           "400 invalid_seats",
		`{"plan": "crew", "quantity": 5, "seats": 2}`: "400 invalid_seats",
		`{"plan": "crew", "email": "pat"}`:            "400 invalid_email",
	} {
		answers(t, body, askAs(s, "acme", body), want)
	}
	shoptest.Equal(t, "calls that make something", len(s.Stripe.CallsTo("POST", "")), 0)
	answers(t, "a quantity for a plan with no seats", askAs(s, "acme", `{"plan": "team", "quantity": 2}`), "200")
}

func TestAnotherNumberOfSeatsReplacesTheSession(t *testing.T) {
	s := planShop(t, seatPlans)
	one := acmeSession(s, `{"plan": "crew"}`)
	for _, body := range []string{`{"plan": "crew", "seats": 1}`, `{"plan": "crew", "seats": null, "quantity": 1, "email": ""}`} {
		shoptest.Equal(t, body, acmeSession(s, body).ID, one.ID)
	}
	most := acmeSession(s, `{"plan": "crew", "seats": 50, "quantity": 50}`)
	shoptest.Equal(t, "the payable session", payable(s).ID, most.ID)
	s.Deliver(shoptest.Must(s.Stripe.Subscribe(most.ID))...)
	shoptest.Equal(t, "seats", *s.Subscription("acme").Seats, 50)
}

func TestAPlanForNamedTenantsIsUnknownToOthers(t *testing.T) {
	s := planShop(t, seatPlans)
	unknown := s.AskForPlan("beta", "nothing")
	answers(t, "no such plan", unknown, "400 unknown_plan")
	for _, body := range []string{`{"plan": "deal"}`, `{"plan": "old_deal"}`, `{"plan": "deal", "seats": 9}`} {
		shoptest.Equal(t, body, askAs(s, "beta", body).Body, unknown.Body)
	}
	answers(t, "the named tenant's retired plan", s.AskForPlan("acme", "old_deal"), "400 retired")
	s.Subscribe("acme", "deal")
	s.WantSubscription("acme", "active deal entitled")
	s.Deliver(shoptest.Must(s.Stripe.SetPrice(s.Subscribe("beta", "team").ID, "price_deal")))
	s.WantSubscription("beta", "active deal entitled")
}

func TestTheCustomerGetsTheEmailUnlessTheRequestIsRefused(t *testing.T) {
	s := planShop(t, seatPlans)
	want := func(email string, updates int) {
		t.Helper()
		shoptest.Equal(t, "the email", string(s.Stripe.Customers()[0].Email), email)
		shoptest.Equal(t, "updates", len(s.Stripe.CallsTo("POST", "/v1/customers/*")), updates)
	}
	first := acmeSession(s, `{"plan": "team", "email": " Pat@Example.com"}`)
	acmeSession(s, `{"plan": "team"}`)
	want("pat@example.com", 1)
	shoptest.Equal(t, "the session", acmeSession(s, `{"plan": "team", "email": "sam@example.com"}`).ID, first.ID)
	want("sam@example.com", 2)

	shoptest.Must(s.Stripe.Subscribe(first.ID))
	answers(t, "once subscribed", askAs(s, "acme", `{"plan": "team", "email": "eve@example.com"}`), "409 already_subscribed")
	want("sam@example.com", 2)

	shoptest.Must(s.Stripe.DeleteCustomer(string(first.Customer)))
	acmeSession(s, `{"plan": "team", "email": "kim@example.com"}`)
	shoptest.Equal(t, "the next Customer's email", s.Stripe.Customers()[1].Email, "kim@example.com")
}

func TestAnotherEmailAfterAFailedWriteLeavesOneCustomer(t *testing.T) {
	s := planShop(t, seatPlans)
	s.Exec(`alter table tenants add constraint broken check (false)`)
	answers(t, "the first try", askAs(s, "acme", `{"plan": "team", "email": "pat@example.com"}`), "503 unavailable")
	s.Exec(`alter table tenants drop constraint broken`)
	session := acmeSession(s, `{"plan": "team", "email": "sam@example.com"}`)
	customers := s.Stripe.Customers()
	shoptest.Equal(t, "Customers", len(customers), 1)
	shoptest.Equal(t, "the Customer in use", fmt.Sprint(customers[0].ID == string(session.Customer), " ", customers[0].Email), "true sam@example.com")
	shoptest.Equal(t, "sessions", len(s.Stripe.Sessions()), 1)
}

func TestStripesPagesOpenInTheTenantsLanguage(t *testing.T) {
	s := planShop(t, seatPlans)
	session := acmeSession(s, `{"plan": "team", "locale": "de"}`)
	shoptest.Equal(t, "Checkout's locale", s.Stripe.CallsTo("POST", "/v1/checkout/sessions")[0].Form.Get("locale"), "de")
	shoptest.Equal(t, "the subscription's locale", session.SubscriptionMetadata["locale"], "")
	shoptest.Equal(t, "the session in English", acmeSession(s, `{"plan": "team"}`, "Accept-Language", "en").ID, session.ID)

	for i, c := range []struct{ body, header, want string }{{`{"locale": "de"}`, "en", "de"}, {"not JSON", "de-AT", "de"}, {"", "", ""}} {
		answers(t, "the portal", s.Post("/api/billing/portal", c.body, append(s.As("acme"), "Accept-Language", c.header)...), "200")
		shoptest.Equal(t, "the portal's locale", s.Stripe.CallsTo("POST", "/v1/billing_portal/sessions")[i].Form.Get("locale"), c.want)
	}
}
