package doctor_test

import (
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const (
	soloPlan = "[plans.solo]\nprice = \"price_solo\"\n"
	managed  = "[managed_payments]\nenabled = true\ntax_code = \"txcd_10202000\"\n"
)

func TestPricesMustBeSellable(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	s.Stripe.AddPrice("price_archived", "recurring", false)
	s.Stripe.AddPrice("price_retired", "recurring", false)
	s.Stripe.AddPrice("price_old", "recurring", false)
	s.Stripe.AddPrice("price_once", "one_time", true)
	s.SetCatalog(shoptest.Head + plan + `old_prices = ["price_old", "price_lost"]
		[plans.archived]
		price = "price_archived"
		[plans.retired]
		price = "price_retired"
		retired = true
		[plans.once]
		price = "price_once"
		[plans.typo]
		price = "price_typo"
	` + tail)
	said := examine(t, s, "plans.archived.price: failure, plans.once.price: failure, plans.team.old_prices: failure, plans.typo.price: failure, "+
		"plan switching: warning")
	shoptest.Contains(t, "findings", said, "price_archived is archived", "price_once is paid once", "no price price_lost", "no price price_typo")
}

func TestAPlansPriceMustBeFlatAndUnderManagedPaymentsIncludeTax(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	const automaticTax = "[tax]\nautomatic = true\n"
	const fails = "plans.team.price: failure"
	for _, c := range []struct {
		price                stripesim.PriceSpec
		tables, faults, says string
	}{
		{stripesim.PriceSpec{Metered: true}, "", fails, "flat-rate"},
		{stripesim.PriceSpec{TaxBehavior: "exclusive"}, managed, fails, "Add a price with tax_behavior inclusive"},
		{stripesim.PriceSpec{TaxBehavior: "unspecified"}, managed, fails, "set its tax_behavior to inclusive"},
		{stripesim.PriceSpec{TaxBehavior: "inclusive"}, managed, "", "plans.team.price ok"},
		{stripesim.PriceSpec{TaxBehavior: "exclusive"}, "", "", "plans.team.price ok"},
		{stripesim.PriceSpec{TaxBehavior: "exclusive"}, "retired = true\n" + managed, "", "price_team exists"},
		{stripesim.PriceSpec{TaxBehavior: "unspecified"}, automaticTax, "plans.team.price: warning", "set its tax_behavior to inclusive"},
		{stripesim.PriceSpec{TaxBehavior: "exclusive"}, automaticTax, "plans.team.price: warning", "tax.prices is inclusive"},
		{stripesim.PriceSpec{TaxBehavior: "exclusive"}, automaticTax + "prices = \"exclusive\"\n", "", "plans.team.price ok"},
	} {
		c.price.ID = "price_team"
		s.Stripe.NewPrice(c.price)
		s.SetCatalog(shoptest.Head + plan + c.tables + tail)
		shoptest.Contains(t, "findings", examine(t, s, c.faults), c.says)
	}
}

func TestSeveralPlansNeedThePortalToSwitchThem(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	s.Stripe.AddPrice("price_solo", "recurring", true)
	for _, c := range []struct {
		offered             []string
		plans, faults, says string
	}{
		{nil, plan + soloPlan, "plan switching: failure", "let customers switch plans, to price_solo, price_team."},
		{nil, plan + soloPlan + "retired = true\n", "plan switching: warning", "on a retired plan"},
		{nil, plan, "", "plan switching not_applicable"},
		{[]string{"price_solo"}, plan + soloPlan, "plan switching: warning", "does not offer price_team"},
		{[]string{"price_solo", "price_team"}, plan + soloPlan, "", "plan switching ok"},
		{[]string{"price_team"}, plan + "max_seats = 5\n" + soloPlan + "tenants = [\"acme\"]\n", "", "plan switching ok"},
		{[]string{"price_solo", "price_team"}, plan + soloPlan + "tenants = [\"acme\"]\n", "plans.solo.tenants: warning", "any tenant can see it"},
		{nil, plan + "max_seats = 5\n", "seats: warning", "change the quantity"},
	} {
		s.Stripe.LimitPlanSwitching(c.offered...)
		s.SetCatalog(shoptest.Head + c.plans + tail)
		shoptest.Contains(t, "findings", examine(t, s, c.faults), c.says)
	}
}

func TestTenantsMustNotComeBackToTheLicencesPage(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	s.SetCatalog(shoptest.Everything)
	examine(t, s, "tenants.return_url: warning")
}
