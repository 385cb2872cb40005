package licenseapi_test

import (
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestTheListingHasEveryCurrencyAndTheCallersTax(t *testing.T) {
	t.Parallel()
	s := shoptest.NewMigrated(t, shoptest.Head+`
[license]
name = "Licence"
amount = 2000
amounts = { eur = 2400 }
updates_for = "1y"
renewal_amount = 900
renewal_amounts = { jpy = 1500 }
[upgrades.fax]
name = "Fax"
amount = 500
[plans.team]
price = "price_team"
[plans.private]
price = "price_private"
tenants = ["acme"]
[tax]
automatic = true
prices = "exclusive"
[managed_payments]
enabled = true
tax_code = "txcd_10202000"
country_header = "X-Country"
countries = ["DE"]
`)
	shop := s.Start(app.RoleWeb)
	from := func(country string) string {
		return shop.Get("/api/catalog", "X-Forwarded-For", "192.0.2.1", "X-Country", country, "Accept-Language", "de").Body
	}
	shoptest.Contains(t, "the listing", from("US"), `"currencies":["gbp","eur","jpy"],"taxBehavior":"exclusive"`, `"plans":["team"]`,
		`"price":"£20.00","prices":{"eur":{"amount":2400,"price":"€24.00"},"gbp":{"amount":2000,"price":"£20.00"}}`,
		`"renewal":{"amount":900,"price":"£9.00","prices":{"gbp":{"amount":900,"price":"£9.00"},"jpy":{"amount":1500,"price":"¥1,500"}}}`,
		`"fax":{"name":"Fax","amount":500,"price":"£5.00","prices":{"gbp":{`)
	shoptest.Contains(t, "a managed sale", from("DE"), `"taxBehavior":"inclusive"`)
	shoptest.Contains(t, "in German", strings.ReplaceAll(shop.Get("/api/catalog?locale=de").Body, "\u00a0", " "), `"price":"20,00 £"`, `"price":"24,00 €"`)
}
