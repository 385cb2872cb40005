package doctor_test

import (
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestTheCurrencyAndAmountsAreJudged(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	for _, c := range []struct{ currency, amount, faults, says string }{
		{"gpb", "2000", "currency: failure", `"gpb" is not a currency's code`},
		{"yen", "2000", "currency: failure", `"jpy" for yen`},
		{"dem", "2000", "currency: warning", "--checkout"},
		{"XCG", "2000", "", "currency ok"},
		{"idr", "150000000", "", "currency ok"},
		{"cop", "9999999999", "", "currency ok"},
		{"inr", "1000000000", "license.amount: warning", "over ₹9,999,999.99"},
		{"gbp", "100000000", "license.amount: warning", "£1,000,000.00 is over £999,999.99"},
	} {
		s.SetCatalog(strings.NewReplacer("gbp", c.currency, "2000", c.amount).Replace(shoptest.Everything) + tail)
		shoptest.Contains(t, c.amount+" "+c.currency, examine(t, s, c.faults), c.says)
	}
}

func TestAmountsInOtherCurrenciesAreJudged(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	for _, c := range []struct{ keys, faults, says string }{
		{"amounts = { eur = 2400, jpy = 4000, inr = 49900, krw = 35000 }", "", "currency krw ok"},
		{"amounts = { jpy = 400000 }", "license.amounts.jpy: warning", "¥400,000 is worth nothing like £20.00"},
		{"amounts = { sek = 350 }", "license.amounts.sek: warning", "has 2 decimals"},
		{"amounts = { eur = 24 }", "license.amounts.eur: warning", "€0.24 is under €0.50"},
		{"amounts = { isk = 350050 }", "license.amounts.isk: warning", "whole units"},
		{"amounts = { dem = 4000 }", "currency dem: warning", "--checkout"},
		{"valid_for = '1y'\nrenewal_amounts = { eur = 100000000 }", "license.renewal_amounts.eur: warning", "over €999,999.99"},
	} {
		s.SetCatalog(shoptest.Head + "[license]\nname = 'L'\namount = 2000\n" + c.keys + "\n" + tail)
		shoptest.Contains(t, c.keys, examine(t, s, c.faults), c.says)
	}
}
