package doctor_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const automatic = "[tax]\nautomatic = true\n"

func TestTheTaxKeysAreJudgedWithoutAskingStripe(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	for _, c := range []struct{ tables, faults, says string }{
		{"", "", "No tax is charged on any sale"},
		{"[tax]\ninvoices = true\n", "", "No tax is charged on any sale"},
		{"[tax]\nprices = 'exclusive'\ncode = 'txcd_10202000'\n", "tax.prices: warning, tax.code: warning", "adds nothing"},
		{managed, "", "merchant of record for every sale"},
		{managed + automatic, "tax: warning", "[tax] does nothing"},
		{managedInGermany, "", "outside managed_payments.countries"},
	} {
		s.SetCatalog(shoptest.Everything + c.tables + tail)
		shoptest.Contains(t, c.tables, examine(t, s, c.faults), c.says)
	}
	shoptest.Equal(t, "calls about tax", len(s.Stripe.CallsTo(http.MethodGet, "/v1/tax/settings")), 0)
}

func TestStripeTaxMustBeSetUp(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	for _, c := range []struct {
		setup                stripesim.TaxSetup
		tables, faults, says string
	}{
		{stripesim.TaxSetup{}, managedInGermany + automatic, "", "registrations in DE, GB"},
		{stripesim.TaxSetup{NoHeadOffice: true}, automatic, "Stripe Tax: failure", "lacks head_office"},
		{stripesim.TaxSetup{NoTaxCode: true}, automatic, "Stripe Tax: failure", "Set tax.code"},
		{stripesim.TaxSetup{NoTaxCode: true}, automatic + "code = 'txcd_10202000'\n", "Stripe Tax: warning", "does not apply to plans"},
		{stripesim.TaxSetup{NoRegistrations: true}, automatic, "tax registrations: warning", "collects no tax"},
	} {
		s.Stripe.SetUpTax(c.setup)
		s.SetCatalog(shoptest.Everything + c.tables + tail)
		shoptest.Contains(t, c.tables, examine(t, s, c.faults), c.says)
	}
	s.Stripe.SetUpTax(stripesim.TaxSetup{NoHeadOffice: true})
	shoptest.Contains(t, "trials", tryCheckouts(t, s,
		"Stripe Tax: failure, checkout license: failure, checkout upgrades.auto_reply: failure, checkout plans.team: failure"), "Finish setting up Stripe Tax")

	s.Stripe.Inject(stripesim.Fault{Path: "/v1/tax/*", Status: http.StatusForbidden})
	shoptest.Contains(t, "a restricted key", examine(t, s, "Stripe Tax: warning, tax registrations: warning"), "read access to Tax Settings")
}

func TestTheCheapestThingInEachCurrencyIsTriedWithTax(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	s.SetCatalog(shoptest.Head + "[license]\nname = 'L'\namount = 2000\namounts = { eur = 2400, jpy = 4000 }\n" +
		"[upgrades.fax]\nname = 'Fax'\namount = 500\namounts = { eur = 600 }\n" + automatic + tail)
	tryCheckouts(t, s, "")
	var tried []string
	for _, call := range s.Stripe.CallsTo(http.MethodPost, sessionsPath) {
		tried = append(tried, call.Form.Get("line_items[0][price_data][unit_amount]")+call.Form.Get("line_items[0][price_data][currency]"))
		shoptest.Equal(t, "automatic tax", call.Form.Get("automatic_tax[enabled]"), "true")
	}
	shoptest.Equal(t, "prices", strings.Join(tried, " "), "2000gbp 500gbp 600eur 4000jpy")
}
