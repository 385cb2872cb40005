package storefront_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const pat = "pat@example.com"

// successOf returns a session's page, which must say the texts and nothing of its buyer.
func successOf(t *testing.T, s *shoptest.Shop, session stripesim.Session, texts ...string) reply {
	t.Helper()
	page := visit(s, "/success?session_id="+session.ID).says(t, 200, texts...)
	if regexp.MustCompile(`pat@|[0-9a-f]{8}-[0-9a-f]{4}`).MatchString(page.body) || shoptest.AllTokens(page.body) != nil || strings.Count(page.body, "<h1>") != 1 {
		t.Errorf("want no address, id or token, and one heading:\n%s", page.body)
	}
	return page
}

func expireAll(s *shoptest.Shop) {
	s.Exec(`update licenses set ends_at = now() - interval '1 day' where end_kind = 'valid_for'`)
}

func refund(s *shoptest.Shop, session stripesim.Session, amount int64) {
	s.Deliver(shoptest.Must(s.Stripe.Refund(session.ID, amount)).Events...)
}

func recoverTokens(s *shoptest.Shop) {
	s.Post("/api/license/recover", shoptest.Credentials(pat, ""))
	s.Settle()
}

// The shop has a kind too, so that nothing of a product is taken for an order.
func TestSuccessFollowsASecondProduct(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithProducts(t, poster)
	bought, _ := s.BuyProduct(pat, "cli", 0)
	successOf(t, s, bought, "Your token is on its way", "enter the token in Rentwatch CLI").omits(t, "new licence", "stays the same")
	again := s.Stripe.NewSession(stripesim.SessionSpec{Metadata: stripesim.Metadata{"app": "rentwatch", "kind": "product", "product": "cli", "email": pat}})
	s.Deliver(s.Pay(again))
	successOf(t, s, again, "was refunded", "Your licence still works").omits(t, "cancelled")
	additional, _ := s.BuyProduct(pat, "cli", 1)
	successOf(t, s, additional, "Your token is on its way", "This is a new licence")

	expireAll(s)
	successOf(t, s, bought, "The licence has expired", `href="pricing#renew"`).omits(t, "not active", "on its way")
	successOf(t, s, again, "was refunded", "has expired").omits(t, "still works")
}

func TestSuccessFollowsAPack(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithProducts(t, "")
	pack := s.Checkout("/api/checkout", `{"email": "pat@example.com", "product": "cli", "quantity": 3}`)
	successOf(t, s, pack, "we email your token or tokens")
	s.Deliver(shoptest.Must(s.Stripe.Pay(pack.ID, stripesim.Delayed)))
	successOf(t, s, pack, "still clearing", "your 3 tokens in one email")

	s.Mail.Refuse(451, "Try later")
	resume := s.Mail.Stall()
	t.Cleanup(resume)
	s.Send(shoptest.Must(s.Stripe.Clear(pack.ID)))
	shoptest.Eventually(t, "the pack is granted", func() bool { return s.StatusOf(pack) == "granted" })
	successOf(t, s, pack, "Your 3 tokens are on their way", "progress.js")
	resume()
	shoptest.Eventually(t, "an attempt fails", func() bool { return s.Count("river_job where kind = 'pack_mail' and errors is not null") == 1 })
	successOf(t, s, pack, "Your email is delayed", "your 3 licences are ready")
	s.Mail.Refuse(550, "5.1.1 No such user")
	s.Settle()
	successOf(t, s, pack, "could not email your tokens").omits(t, "progress.js")
	s.Mail.Accept()
	recoverTokens(s)
	successOf(t, s, pack, "Your 3 tokens are on their way").omits(t, "progress.js", "refunded", "At present")

	refund(s, pack, 700)
	successOf(t, s, pack, "Your 3 tokens", "Part of this payment was refunded").omits(t, "At present")
	s.Exec(`update licenses set revoked_at = now() where id = (select license_id from grants where unit = 1)`)
	successOf(t, s, pack, "2 of the 3 licences are active")
	expireAll(s)
	successOf(t, s, pack, "These licences have expired")
	refund(s, pack, 1400)
	successOf(t, s, pack, "was refunded", "The 3 licences of this order no longer work").omits(t, "still works", "renew")
}

// An email with all of an address's tokens belongs to its oldest licence.
func TestSuccessCountsAnEmailWithAllTokens(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithProducts(t, "")
	first, _ := s.Buy(pat)
	s.Mail.Refuse(550, "5.1.1 No such user")
	second, _ := s.BuyProduct(pat, "cli", 0)
	recoverTokens(s)
	successOf(t, s, first, "Your token is on its way")
	successOf(t, s, second, "could not email your token<")
	s.Mail.Accept()
	recoverTokens(s)
	successOf(t, s, second, "Your token is on its way")
}

func TestSuccessKnowsAConvertedTrial(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithProducts(t, "")
	s.Trial(pat)
	bought, _ := s.Buy(pat)
	successOf(t, s, bought, "Your licence is ready", "Your token stays the same")
	refund(s, bought, 2000)
	bought, _ = s.Buy(pat)
	successOf(t, s, bought, "Your token is on its way").omits(t, "stays the same")
}

func TestSuccessFollowsARenewal(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithProducts(t, poster)
	visit(s, orderPath+"&renewal=1").says(t, 200, "we renew your licence", `data-next="?renewal=1&amp;`).omits(t, "token", "Mistyped")
	bought, token := s.Buy(pat)
	open := func() stripesim.Session { return s.Checkout("/api/checkout/renewal", shoptest.Credentials(pat, token)) }

	renewal := open()
	s.Deliver(shoptest.Must(s.Stripe.Pay(renewal.ID, stripesim.Delayed)))
	successOf(t, s, renewal, "still clearing", "we renew your licence").omits(t, "token")
	s.Deliver(shoptest.Must(s.Stripe.Fail(renewal.ID)))
	successOf(t, s, renewal, "did not go through", `href="pricing#renew">try again`)

	renewal = s.Renew(pat, token)
	successOf(t, s, renewal, "Your licence is renewed", "added 1 year of updates").omits(t, "on its way", "progress.js")
	refund(s, renewal, 900)
	successOf(t, s, renewal, "was refunded", "no longer adds time", "Your licence still works")

	renewal = open()
	refund(s, bought, 2000)
	s.Deliver(s.Pay(renewal))
	successOf(t, s, renewal, "Your renewal needs a closer look", "Do not pay again", "progress.js")

	_, tokens := s.BuyProduct(pat, "cli", 0)
	renewal = s.Renew(pat, tokens[0])
	successOf(t, s, renewal, "added 30 days to", "Rentwatch CLI")
	expireAll(s)
	successOf(t, s, renewal, "The licence has expired", "Your renewal was completed")
}
