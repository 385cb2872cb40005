//go:build integration

package storefront_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/oncepaid/oncepaid/internal/dev/browsertest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

const (
	buyCLI      = "form[aria-labelledby=name_cli] > button"
	renewButton = "#renew button"
	manyTries   = "[limits]\nlicense_checkout = '50/1m'\nupgrade_checkout = '50/1m'\n"
)

func payByCard(b *browsertest.Browser, thenShown string) {
	b.WaitFor("Pay by card")
	b.Click("button[value=paid]")
	b.WaitFor(thenShown)
}

func TestBrowserBuysAPackAndThenAnother(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithProducts(t, manyTries)
	b := browsertest.Start(t)
	b.Emulate(320, "light")
	b.Open(s.URL + "/pricing")
	shoptest.Equal(t, "the page fits a phone", browsertest.Eval[bool](b, `document.documentElement.scrollWidth <= innerWidth`), true)
	b.Fill("#email_cli", pat)
	b.Fill("#quantity_cli", "6")
	b.Click(buyCLI)
	b.WaitFor("Enter a quantity from 1 to 5.")
	b.Fill("#quantity_cli", "3")
	b.WaitFor("Total £21.00")
	b.Click(buyCLI)
	payByCard(b, "Your 3 tokens are on their way")

	b.Open(s.URL + "/pricing")
	for range 2 { // Enter must not choose the offer that the first refusal brings.
		b.Fill("#email_cli", pat)
		shoptest.Equal(t, "offers while the address changes", browsertest.Eval[int](b, `document.querySelectorAll("[data-additional]").length`), 0)
		b.Do(chromedp.KeyEvent("\r"))
		b.WaitFor("has a licence for Rentwatch CLI. Nothing was charged. Send my token again or renew my licence")
		b.Do(chromedp.KeyEvent("\r"))
		b.WaitFor("Buy another for £7.00")
	}
	shoptest.Equal(t, "sessions", len(s.Stripe.Sessions()), 1)
	b.Click("[data-additional]")
	payByCard(b, "This is a new licence")
	shoptest.Equal(t, "licences", s.Count("licenses where product = 'cli'"), 4)
}

func TestBrowserWritesATotalAsTheServerWritesAPrice(t *testing.T) {
	t.Parallel()
	b := browsertest.Start(t)
	for currency, total := range map[string]string{"jpy": "¥2,001,990", "chf": "CHF 20,019.90", "kwd": "KWD 2,001.990"} {
		s := openShop(t, strings.NewReplacer("gbp", currency, "2000", "200199").Replace(rentwatch)+"max_quantity = 10")
		b.Open(s.url + "/pricing")
		b.Fill("#quantity", "10")
		shoptest.Equal(t, "the total", browsertest.Eval[string](b, `document.forms[0].total.value`), "Total "+total)
	}
}

func TestBrowserTriesBuysAndRenews(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithProducts(t, manyTries)
	b := browsertest.Start(t)
	renew := func(token, want string) {
		b.Fill("#emailRenewal", pat)
		b.Fill("#token", token)
		b.Click(renewButton)
		b.WaitFor(want)
	}
	b.Open(s.URL + "/pricing")
	b.Fill("#email", pat)
	b.Fill("#quantity", "0") // A trial has none.
	b.Click("[data-trial]")
	b.WaitFor("a trial token is on its way")
	token := s.Token(pat)
	renew(" ", "Enter your licence token.")
	renew("AAAA-BBBB-CCCC", "no licence to renew with that address and token")
	shoptest.Equal(t, "the field at fault has the focus", browsertest.Eval[string](b, `document.activeElement.id`), "token")
	renew(token, "A trial cannot be renewed.")

	b.Fill("#quantity", "1")
	b.Click("form button")
	payByCard(b, "Your token stays the same. If you have entered it")
	b.Open(s.URL + "/pricing")
	renew(token, "renewal for 1 year")
	payByCard(b, "Your licence is renewed")
}

func TestBrowserRenewsByTokenAloneAndKeepsItOutOfURLs(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithProducts(t, tokenAlone)
	_, tokens := s.BuyProduct(pat, "cli", 0)
	expireAll(s)
	b := browsertest.Start(t)
	b.Open(s.URL + "/pricing")
	b.Fill("#token", tokens[0])
	b.Click(renewButton)
	b.WaitFor("Rentwatch CLI: renewal for 30 days")

	b.DisableScripts()
	b.Open(s.URL + "/pricing")
	b.Fill("#token", tokens[0]+"\r")
	b.WaitFor("This form needs JavaScript")
	shoptest.Equal(t, "what was typed", browsertest.Eval[string](b, `document.querySelector("#token").value`), tokens[0])
	shoptest.Equal(t, "the address", browsertest.Eval[string](b, `location.href`), s.URL+"/pricing")
}

func TestBrowserExplainsWhyThereIsNoTrial(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithProducts(t, "[limits]\nall_trials = '1/1h'\nrecover = '3/1h'\n")
	s.Trial("sam@example.com")
	b := browsertest.Start(t)
	b.Open(s.URL + "/pricing")
	b.Fill("#email", pat)
	for _, c := range []struct{ product, says string }{
		{"default", "Many people are asking for a trial"},
		{"cli", "This trial is no longer offered. Reload"},
		{"gone", "This is no longer on sale. Reload"},
		{"default", "Too many requests. Wait a moment"},
	} {
		b.Do(chromedp.Evaluate[chromedp.Void](`document.forms[0].product.value = "` + c.product + `"`))
		b.Click("[data-trial]")
		b.WaitFor(c.says)
	}
}
