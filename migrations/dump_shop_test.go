package migrations_test

import (
	"fmt"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

const crew = "[plans.crew]\nprice = \"price_crew\"\nmax_seats = 9\ntrial = \"730d\"\n"

// sellInGermanAndBySeat leaves a buyer with a language, and a tenant with seats, a trial and a pause.
func sellInGermanAndBySeat(s *shoptest.Shop, tokens map[string]string) {
	s.Deliver(s.Pay(s.Checkout("/api/checkout", fmt.Sprintf(`{"email": %q, "locale": "de"}`, at("german")))))
	tokens["german"] = s.Token(at("german"))
	session := s.Checkout("/api/billing/checkout", `{"plan": "crew", "seats": 7}`, s.As("seated")...)
	s.Deliver(shoptest.Must(s.Stripe.Subscribe(session.ID))...)
	s.Deliver(shoptest.Must(s.Stripe.PauseCollection(seatedSubscription(s))))
}

func seatedSubscription(s *shoptest.Shop) string {
	return shoptest.Query[string](s, `select id from subscriptions where tenant_id = 'seated'`)
}

// leaveGermanUnmailed queues an email in the language of a request, while no worker runs.
func leaveGermanUnmailed(s *shoptest.Shop) {
	s.Post("/api/license/recover", fmt.Sprintf(`{"email": %q, "locale": "de"}`, at("placed")))
}

func checkLanguagesAndSeats(s *shoptest.Shop, tokens map[string]string) {
	if tokens["german"] == "" { // The release had neither.
		wantMail(s, "forgetful", "Here is the token")
		return
	}
	wantMail(s, "placed", "Lizenzschlüssel")
	ok(s.T, s.Server.Ops().Resend(s.T.Context(), operator, at("german")))
	s.Settle()
	wantMail(s, "german", "Lizenzschlüssel", tokens["german"])

	now := s.Subscription("seated")
	shoptest.Equal(s.T, "seats, a trial and a pause", now.Seats != nil && *now.Seats == 7 && now.TrialEnd != nil && now.Paused, true)
	s.Deliver(shoptest.Must(s.Stripe.Cancel(seatedSubscription(s))))
	s.Subscribe("seated", "crew")
	s.WantSubscription("seated", "active crew entitled") // and not trialing again
}
