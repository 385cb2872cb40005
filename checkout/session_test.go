package checkout_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/checkout"
	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

var repriced = shoptest.Head + strings.Replace(shoptest.Products, "2000", "2500", 1)

func TestRacersOnTwoReplicasShareOneSession(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "")
	replicas := []*shoptest.Replica{s.Replica, s.Start(app.RoleWeb)}
	race := func(route, body string) (session stripesim.Session) {
		before := len(s.Stripe.Calls())
		urls := shoptest.Race(16, func(i int) string { return replicas[i%2].Post(route, body).URL })
		shoptest.Equal(t, "calls to Stripe", len(s.Stripe.Calls()), before+1)
		session = s.Stripe.Sessions()[before]
		shoptest.Equal(t, "racers sent to the session", urls[string(session.URL)], 16)
		return session
	}
	s.Deliver(s.Pay(race(licenseRoute, patBody)))
	race(upgradeRoute, shoptest.Credentials(pat, s.Token(pat)))
}

func TestAPaidSessionIsOfferedUntilWeHearOfIt(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "")
	session := s.Checkout(licenseRoute, patBody)
	paid := s.Pay(session)
	shoptest.Equal(t, "paid but unheard", s.Checkout(licenseRoute, patBody).ID, session.ID)
	s.Exec(`update checkout_claims set expires_at = now()`)
	shoptest.Equal(t, "past its time too", s.Checkout(licenseRoute, patBody).ID, session.ID)
	s.Deliver(paid)
	shoptest.Equal(t, "once heard", s.Post(licenseRoute, patBody).Outcome(), "409 already_owned")
}

func TestCatalogueChangeExpiresTheOldSession(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, before, after, country string }{
		{"a new price", "", repriced, "DE"},
		{"a new price, asked under the other tax treatment", managedInGermany, repriced + managedInGermany, "GB"},
		{"Managed Payments turned off", managedInGermany, shoptest.Head + shoptest.Products, "DE"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			s := shoptest.Open(t, c.before)
			open, paid := s.Checkout(licenseRoute, patBody, from("DE")...), s.Checkout(licenseRoute, samBody, from("DE")...)
			event := s.Pay(paid)
			s.Restart(c.after)

			fresh := s.Checkout(licenseRoute, patBody, from(c.country)...)
			shoptest.Equal(t, "the old session", shoptest.Must(s.Stripe.Session(open.ID)).Status, "expired")
			shoptest.Equal(t, "the new session", fresh.Status, "open")

			shoptest.Equal(t, "a buyer who had paid", s.Checkout(licenseRoute, samBody, from(c.country)...).ID, paid.ID)
			shoptest.Equal(t, "sessions", len(s.Stripe.Sessions()), 3)
			s.Deliver(event)
			shoptest.Equal(t, "the old price", s.StatusOf(paid), "granted")
		})
	}
}

func TestAnEndedSessionGivesWayToANewOne(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(s *shoptest.Shop, id string){
		"expired": func(s *shoptest.Shop, id string) { s.Deliver(shoptest.Must(s.Stripe.Expire(id))) },
		"expired unheard": func(s *shoptest.Shop, id string) {
			shoptest.Must(s.Stripe.Expire(id))
			s.Exec(`update checkout_claims set expires_at = now()`)
		},
		"its payment failed": func(s *shoptest.Shop, id string) {
			s.Deliver(shoptest.Must(s.Stripe.Pay(id, stripesim.Delayed)), shoptest.Must(s.Stripe.Fail(id)))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := shoptest.Open(t, "")
			end(s, s.Checkout(licenseRoute, patBody).ID)
			shoptest.Equal(t, "the next session", s.Checkout(licenseRoute, patBody).Status, "open")
		})
	}
}

func TestCheckoutRecoversFromAFailedStripeCall(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name    string
		fault   stripesim.Fault
		first   string
		sameKey bool
	}{
		{"a lost reply is fetched again", stripesim.Fault{DropReply: true}, "200", true},
		{"a stored 500 needs a new key", stripesim.Fault{Status: http.StatusInternalServerError}, "502 stripe_unavailable", false},
		{"a 429 leaves the key good", stripesim.Fault{Status: http.StatusTooManyRequests}, "502 stripe_unavailable", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			s := shoptest.Open(t, "")
			c.fault.Path, c.fault.Times = sessionsPath, 1
			s.Stripe.Inject(c.fault)
			shoptest.Equal(t, "the first try", s.Post(licenseRoute, patBody).Outcome(), c.first)
			shoptest.Equal(t, "the second", s.Checkout(licenseRoute, patBody).Status, "open")
			shoptest.Equal(t, "sessions", len(s.Stripe.Sessions()), 1)
			calls := s.Stripe.CallsTo(http.MethodPost, sessionsPath)
			shoptest.Equal(t, "calls", len(calls), 2)
			shoptest.Equal(t, "the same key", calls[0].IdempotencyKey == calls[1].IdempotencyKey, c.sameKey)
		})
	}
}

func TestSweepKeepsClaimsInUse(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "")
	s.Checkout(licenseRoute, samBody)
	s.Exec(`update checkout_claims set expires_at = now() - interval '8 days', lease_until = now() - interval '9 days'`)
	open := s.Checkout(licenseRoute, patBody)
	shoptest.Equal(t, "the sweep's error", checkout.Sweep(t.Context(), s.DB), nil)
	shoptest.Equal(t, "what is left", shoptest.Query[string](s, `select string_agg(session_id, ',') from checkout_claims`), open.ID)
}
