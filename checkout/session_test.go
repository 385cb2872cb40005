package checkout_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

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

func TestAnUndeliverablePaymentBlocksASecondCheckout(t *testing.T) {
	t.Parallel()
	const export = "[upgrades.export]\nname = \"Export\"\namount = 500\n"
	s := shoptest.Open(t, export)
	_, token := s.Buy(pat)
	body := func(feature string) string {
		return fmt.Sprintf(`{"email":%q,"token":%q,"feature":%q}`, pat, token, feature)
	}
	session := s.Checkout(upgradeRoute, body("export"))
	s.Restart(shoptest.Head + shoptest.Products)
	s.Deliver(s.Pay(session))
	shoptest.Equal(t, "the payment", s.StatusOf(session), "undeliverable")

	s.Restart(shoptest.Head + shoptest.Products + export)
	shoptest.Equal(t, "asking again", s.Post(upgradeRoute, body("export")).Outcome(), "409 payment_pending")
	shoptest.Equal(t, "another upgrade", s.Post(upgradeRoute, body("auto_reply")).Outcome(), "200")
	s.Deliver(shoptest.Must(s.Stripe.Refund(session.ID, 0)).Events...)
	shoptest.Equal(t, "once it is refunded", s.Post(upgradeRoute, body("export")).Outcome(), "200")
}

func TestNoSessionOpensWhileAnotherRequestHoldsTheStaleOne(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, managedInGermany)
	paid := s.Checkout(licenseRoute, patBody, from("GB")...)
	s.Pay(paid)
	s.Restart(repriced + managedInGermany)

	s.Exec(`update checkout_claims set lease_until = now() + interval '1 hour'`)
	shoptest.Equal(t, "while it is held", s.Post(licenseRoute, patBody, from("DE")...).Outcome(), "429 busy")
	s.Exec(`update checkout_claims set lease_until = now()`)
	shoptest.Equal(t, "afterwards", s.Checkout(licenseRoute, patBody, from("DE")...).ID, paid.ID)
	shoptest.Equal(t, "sessions", len(s.Stripe.Sessions()), 1)
}

func TestAReplyReplayedAfterItsSessionExpiredGivesWayToANewOne(t *testing.T) {
	t.Parallel()
	s := shoptest.NewMigrated(t, shoptest.Head+shoptest.Products)
	// The replies about the first session are lost, and then come as if a day old.
	var recovered atomic.Bool
	expiry := regexp.MustCompile(`"expires_at":\s*\d+`)
	network := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reply := httptest.NewRecorder()
		s.Stripe.ServeHTTP(reply, r)
		if !recovered.Load() {
			panic(http.ErrAbortHandler)
		}
		body := reply.Body.String()
		if strings.Contains(body, s.Stripe.Sessions()[0].ID) {
			body = expiry.ReplaceAllString(body, fmt.Sprint(`"expires_at":`, time.Now().Unix()-1))
		}
		w.WriteHeader(reply.Code)
		fmt.Fprint(w, body)
	}))
	t.Cleanup(network.Close)
	s.Settings["STRIPE_API_BASE"] = network.URL
	s.Start(app.RoleAll)

	shoptest.Equal(t, "the first try", s.Post(licenseRoute, patBody).Outcome(), "502 stripe_unavailable")
	shoptest.Must(s.Stripe.Expire(s.Stripe.Sessions()[0].ID))
	recovered.Store(true)
	fresh := s.Checkout(licenseRoute, patBody)
	shoptest.Equal(t, "the next session", fresh.Status, "open")
	shoptest.Equal(t, "asking again", s.Checkout(licenseRoute, patBody).ID, fresh.ID)
	shoptest.Equal(t, "sessions", len(s.Stripe.Sessions()), 2)
}
