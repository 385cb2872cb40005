//go:build integration

package stripeapi_test

import (
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

const taxedCatalog = `
app = "rentwatch"
name = "Rentwatch"
currency = "gbp"
tax = { automatic = true, collect_ids = true, invoices = true, prices = "exclusive", code = "txcd_10202000" }
license = { name = "Licence", amount = 2000, amounts = { jpy = 4000 }, valid_for = "1y" }
upgrades.fax = { name = "Fax", amount = 500 }
kinds.credits = { name = "Credits", amount = 1000 }
endpoints.app.url = "https://example.com/hooks"
plans.team.price = "price_team"
`

func TestTaxCurrenciesAndLanguagesPassStripeMock(t *testing.T) {
	t.Parallel()
	client := stripeMock(t)
	c, err := catalog.Parse(taxedCatalog)
	if err != nil {
		t.Fatal(err)
	}
	const email = "pat@example.com"
	b, license := stripeapi.ParamsBuilder{Catalog: c, PublicURL: "https://example.com"}, catalog.LicenseItem(catalog.DefaultProduct, 0)
	tenantOrder, plan := b.TenantOrder("credits", 1, "acme"), b.Plan(c.Plans["team"], "acme")
	tenantOrder.Customer, plan.Customer = "cus_1", "cus_1"
	all := map[string]stripeapi.SessionParams{
		"licence": b.License(license, email), "upgrade": b.Upgrade("fax", email, "id"), "renewal": b.Renewal(catalog.DefaultProduct, email, "id"),
		"order": b.Order("credits", 1, email, ""), "tenant's order": tenantOrder, "plan": plan,
	}
	b.Currency = "jpy"
	all["yen"] = b.License(license, email)
	for _, b.Locale = range stripeapi.CheckoutLocales {
		all[b.Locale] = b.License(license, email)
	}
	for name, params := range all {
		if session, err := client.CreateSession(t.Context(), params, name); err != nil || session.ID == "" {
			t.Errorf("%s: got %+v, %v", name, session, err)
		}
	}
	plain := all["licence"]
	plain.Tax.Prices = "misspelt"
	if _, err := client.CreateSession(t.Context(), plain, "misspelt"); !stripeapi.IsPermanent(err) {
		t.Errorf("an unknown tax behaviour: got %v, so the values above were not checked", err)
	}

	if settings, err := client.TaxSettings(t.Context()); err != nil || settings.Status == "" {
		t.Errorf("settings: got %+v, %v", settings, err)
	}
	for page, err := range client.ActiveTaxRegistrations(t.Context()) {
		if err != nil || len(page) == 0 || page[0].Value.Country == "" {
			t.Errorf("registrations: got %+v, %v", page, err)
		}
	}
}
