//go:build integration

package storefront_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/browsertest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// lastSession waits for the browser to reach Stripe's page, and returns what it is asked to pay.
func lastSession(s *shoptest.Shop, b *browsertest.Browser) (last stripesim.Session) {
	b.Do(chromedp.WaitVisible(chromedp.CSS("button[value=paid]")))
	address := browsertest.Eval[string](b, "location.href")
	for _, session := range s.Stripe.Sessions() {
		if strings.Contains(address, session.ID) {
			last = session
		}
	}
	return last
}

func charge(session stripesim.Session) string {
	return fmt.Sprint(session.AmountTotal, " ", session.Currency, " ", session.Metadata["locale"])
}

func TestBrowserPaysWhatThePageShowsInItsLanguage(t *testing.T) {
	t.Parallel()
	catalogue := tokenAlone + inCurrencies + manyTries + brandWith(tempFile(t, "logo.svg", wideLogo))
	s, b := startShop(t, catalogue), browsertest.Start(t)
	b.Emulate(320, "dark")
	b.Open(s.URL + "/pricing?locale=de")
	b.Click(".currencies [href*=eur]")
	b.WaitFor("Summe 23,00\u00a0€")
	shoptest.Equal(t, "the page fits a phone", browsertest.Eval[bool](b, `document.documentElement.scrollWidth <= innerWidth`), true)
	shoptest.Equal(t, "behind the logo", browsertest.Eval[string](b, `getComputedStyle(document.images[0]).backgroundColor`), "rgb(255, 255, 255)")
	b.Click("form button")
	b.WaitFor("Geben Sie Ihre E-Mail-Adresse ein.")
	b.Fill("#email", pat)
	b.Fill("#quantity", "2")
	b.Click("form button")
	shoptest.Equal(t, "the pack", charge(lastSession(s, b)), "4600 eur de")

	_, inPounds := s.BuyProduct(pat, "cli", 0)
	b.Open(s.URL + "/pricing?locale=de&currency=eur")
	b.Fill("#token", inPounds[0])
	b.Click(renewButton)
	b.WaitFor("keinen Preis in dieser Währung")
	b.Click("#renew [data-currency]")
	shoptest.Equal(t, "the renewal", charge(lastSession(s, b)), "600 gbp de")

	b.Open(s.URL + "/pricing?locale=de&currency=eur")
	b.Do(chromedp.Evaluate[chromedp.Void](`document.forms[0].currency.value = "usd"`)) // as on a page from before the catalogue changed
	b.Fill("#email", pat)
	b.Click("form button")
	b.WaitFor("in dieser Währung nicht mehr verkauft")

	b.Open(s.URL + "/recover?locale=de")
	b.Fill("#email", "pat")
	b.Click("button")
	b.WaitFor(web.ErrInvalidEmail.In(texts.Builtin().For("de")).Message)
}

func TestBrowserTurnsToTheSalesLanguageWhenTheSaleArrives(t *testing.T) {
	t.Parallel()
	s, b := openShop(t, rentwatch), browsertest.Start(t)
	b.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Chromium", AcceptLanguage: "fr"})
		return err
	}))
	b.Open(s.url + orderPath)
	b.WaitFor("Checking your order")
	s.record("locale = 'de'")
	b.WaitFor("Brauchen Sie Hilfe?")
	b.WaitFor("Ihr Lizenzschlüssel ist unterwegs")
}

func TestBrowserWritesATotalAsEachLanguageWritesAPrice(t *testing.T) {
	t.Parallel()
	b := browsertest.Start(t)
	prices := []catalog.Money{{Amount: 5, Currency: "gbp"}, {Amount: 200199, Currency: "jpy"}, {Amount: 200199, Currency: "chf"}, {Amount: 999_999_990, Currency: "kwd"}}
	// Hindi groups digits in twos, and Persian has digits of its own.
	for _, language := range []string{"de", "hi", "fa"} {
		catalogue := strings.Replace(rentwatch, "2000", "5", 1) + "amounts = { jpy = 200199, chf = 200199, kwd = 999999990 }\nmax_quantity = 10\n" +
			textsTable(t, language+".toml", "[form]\ntotal = '1 = {{.Price}}'")
		s, l := openShop(t, catalogue), shoptest.Must(catalog.Parse(catalogue)).Texts.For(language)
		for _, price := range prices {
			b.Open(s.url + "/pricing?locale=" + language + "&currency=" + price.Currency)
			b.Fill("#quantity", "9")
			price.Amount *= 9
			shoptest.Equal(t, "the total", browsertest.Eval[string](b, `document.forms[0].total.value`), "1 = "+price.In(l))
		}
	}
}
