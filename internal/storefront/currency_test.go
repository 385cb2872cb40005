package storefront_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

// Both products are sold in yen, one in euros, and neither is renewed in francs.
const inCurrencies = shoptest.Head + `
[license]
name = "Rentwatch licence"
amount = 2000
amounts = { eur = 2300, jpy = 3900, chf = 2500 }
updates_for = "1y"
renewal_amount = 900
renewal_amounts = { eur = 1000, jpy = 1700 }
max_quantity = 100
[products.cli]
name = "Rentwatch CLI"
amount = 700
amounts = { jpy = 1300 }
valid_for = "30d"
renewal_amount = 600
renewal_amounts = { jpy = 1100 }
[upgrades.auto_reply]
name = "Auto-reply"
amount = 1500
amounts = { eur = 1700 }
`

func sends(currency string) string { return `name="currency" value="` + currency + `"` }

func startShop(t *testing.T, catalogue string) *shoptest.Shop {
	t.Helper()
	s := shoptest.NewMigrated(t, catalogue)
	s.Start(app.RoleAll)
	return s
}

func TestEachFormSendsTheCurrencyOfThePriceThatItShows(t *testing.T) {
	t.Parallel()
	s := openShop(t, inCurrencies+"[endpoints.app]\nurl = 'https://app.example'\n[kinds.poster]\nname = 'Poster'\namount = 450\namounts = { eur = 500 }\nendpoint = 'app'")
	page := s.get("/pricing?currency=EUR").says(t, 200, `<a href="pricing?currency=eur" aria-current="true">EUR`, `<a href="pricing?currency=gbp">GBP`)
	page.card(t, `value="default"`).says(t, 200, "<strong>€23.00", "for €10.00", "€17.00", sends("eur")).omits(t, "£")
	page.card(t, `value="cli"`).says(t, 200, "Buy for £7.00", sends("gbp")).omits(t, "€")
	page.card(t, `value="poster"`).says(t, 200, "Buy for €5.00", sends("eur"))
	s.get("/?currency=jpy&locale=de").card(t, `value="cli"`).says(t, 200, "Für 1.300\u00a0¥ kaufen", sends("jpy"))
	s.get("/pricing?currency=xyz").says(t, 200, "<strong>£20.00").omits(t, "€", "xyz")
}

func TestTheRenewalFormOffersOnlyCurrenciesThatItShows(t *testing.T) {
	t.Parallel()
	s := openShop(t, inCurrencies)
	form := func(currency string) reply { return s.get("/pricing?currency="+currency).card(t, `id="renew"`) }
	form("jpy").says(t, 200, "¥1,700", "¥1,100", sends("jpy")).omits(t, "£", "data-currency")
	form("chf").says(t, 200, "£9.00", "£6.00", sends("gbp")).omits(t, "CHF", "data-currency")
	form("eur").says(t, 200, "€10.00", "or £9.00", "<dd>£6.00</dd>", sends("eur"), "licence in EUR", `data-currency="gbp"`, "licence in GBP")
}

func TestPricingFollowsEachBuyersCountryAndLanguage(t *testing.T) {
	t.Parallel()
	s := startShop(t, inCurrencies+"[tax]\nautomatic = true\nprices = 'exclusive'\n"+
		"[managed_payments]\nenabled = true\ntax_code = 'txcd_10202000'\ncountries = ['JP', 'DE']\ncountry_header = 'CF-IPCountry'")
	for range 2 { // The second time, each is a page that was rendered before.
		for _, c := range []struct{ query, country, language, price, tax string }{
			{"", "GB", "en", "£20.00", "Any tax is added at checkout"},
			{"", "JP", "en", "¥3,900", "Any tax is included"},
			{"?currency=gbp", "JP", "en", "£20.00", "Any tax is included"},
			{"", "DE", "de", "23,00\u00a0€", "Steuern sind enthalten"},
			{"", "AT", "de", "23,00\u00a0€", "an der Kasse hinzu"},
			{"", "CH", "de", "25,00\u00a0CHF", "an der Kasse hinzu"},
		} {
			page := visitWith(s, "/pricing"+c.query, "CF-IPCountry", c.country, "Accept-Language", c.language).says(t, 200, "<strong>"+c.price)
			for _, card := range []string{`value="default"`, `value="cli"`, `id="renew"`} {
				page.card(t, card).says(t, 200, c.tax)
			}
			shoptest.Equal(t, "Vary", strings.Join(slices.Sorted(slices.Values(page.header.Values("Vary"))), " "), "Accept-Language CF-IPCountry")
			shoptest.Equal(t, "caching", page.header.Get("Cache-Control"), "private, no-cache")
		}
	}
	visitWith(s, "/pricing", "Accept-Language", "de").says(t, 200, "<strong>23,00", `href="recover"`)
	visitWith(s, "/pricing?locale=de", "Accept-Language", "de").says(t, 200, "<strong>23,00", `href="recover?locale=de"`)
}
