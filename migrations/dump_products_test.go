package migrations_test

import (
	"fmt"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/term"
)

// studio is a second product. Its terms are long, so that a saved database never reaches their end.
const studio = "[products.studio]\nname = \"Studio\"\namount = 900\nvalid_for = \"50y\"\ntrial = \"40y\"\nmax_quantity = 3\n"

// sellProducts leaves a pack with one renewed licence, a trial and a licence that has expired.
func sellProducts(s *shoptest.Shop, tokens map[string]string) {
	_, pack := s.BuyProduct(at("team"), "studio", 2)
	s.Renew(at("team"), pack[1])
	s.Post("/api/license/trial", fmt.Sprintf(`{"email": %q, "product": "studio"}`, at("trying")))
	_, lapsed := s.BuyProduct(at("lapsed"), "studio", 0)
	ok(s.T, s.Server.Ops().Extend(s.T.Context(), operator, at("lapsed"), term.At(time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC))))
	s.Settle()
	tokens["team"], tokens["renewed"], tokens["trying"], tokens["lapsed"] = pack[0], pack[1], s.Token(at("trying")), lapsed[0]
}

// leaveProductsUnmailed queues an email of several tokens and the sale of a pack, while no worker runs.
func leaveProductsUnmailed(s *shoptest.Shop) {
	s.Post("/api/license/recover", shoptest.Credentials(at("team"), ""))
	tag := stripesim.Metadata{"kind": "product", "product": "studio", "quantity": "3", "email": at("office")}
	s.Send(s.Pay(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: tag, Email: at("office")})))
}

func checkProducts(s *shoptest.Shop, tokens map[string]string) {
	shoptest.Contains(s.T, "a licence that was sold with no term", s.Validate(at("upgraded"), tokens["upgraded"]).Body,
		`"product":"default","trial":false,"expiresAt":null,"updatesUntil":null`)
	if tokens["team"] == "" { // The release had only the default product.
		shoptest.Equal(s.T, "other licences", s.Count(`licenses where product <> 'default' or additional or trial or ends_at is not null`), 0)
		return
	}
	check := func(name, token string) shoptest.Validation {
		return s.ValidateProduct(at(name), tokens[token], "studio")
	}
	yearsMore := func() int { return check("team", "renewed").ExpiresAt.Year() - check("team", "team").ExpiresAt.Year() }
	shoptest.Equal(s.T, "the trial, and the expired licence", fmt.Sprint(check("trying", "trying").Trial, " ", check("lapsed", "lapsed").Outcome), "true 403 expired")
	for name, want := range map[string]int{"team": 2, "office": 3} {
		shoptest.Equal(s.T, "tokens mailed to "+name, len(shoptest.AllTokens(s.Mail.To(at(name))[0].Text)), want)
	}
	shoptest.Equal(s.T, "the renewal's years", yearsMore(), 50)
	renewal := shoptest.Query[string](s, `select session_id from purchases where kind = 'renewal'`)
	s.Deliver(shoptest.Must(s.Stripe.Refund(renewal, 0)).Events...)
	shoptest.Equal(s.T, "after its refund", yearsMore(), 0)
	s.Deliver(shoptest.Must(s.Stripe.Refund(sessionOf(s, "team"), 0)).Events...)
	shoptest.Equal(s.T, "after the pack's", strings.Join([]string{check("team", "team").Outcome, check("team", "renewed").Outcome}, ", "), "403 no_license, 403 no_license")
}
