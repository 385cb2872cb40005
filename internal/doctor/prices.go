package doctor

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/currency"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

// stripeCurrencies is what Stripe takes cards in, from accounts in any country.
var stripeCurrencies = strings.Fields(`
	aed afn all amd ang aoa ars aud awg azn bam bbd bdt bhd bif bmd bnd bob brl bsd bwp byn bzd cad cdf chf clp cny
	cop crc cve czk djf dkk dop dzd egp etb eur fjd fkp gbp gel gip gmd gnf gtq gyd hkd hnl htg huf idr ils inr isk
	jmd jod jpy kes kgs khr kmf krw kwd kyd kzt lak lbp lkr lrd lsl mad mdl mga mkd mmk mnt mop mur mvr mwk mxn myr
	mzn nad ngn nio nok npr nzd omr pab pen pgk php pkr pln pyg qar ron rsd rub rwf sar sbd scr sek sgd shp sle sos
	srd std szl thb tjs tnd top try ttd twd tzs uah ugx usd uyu uzs vnd vuv wst xaf xcd xcg xof xpf yer zar zmw`)

// checkInlinePrices judges the prices that the catalogue itself holds. Their
// faults do not stop serve, which may have plans to sell and licences to validate.
func (d *deployment) checkInlinePrices() []Finding {
	if d.Catalog == nil || d.Catalog.Currency == "" {
		return nil
	}
	findings := []Finding{checkCurrency("currency", d.Catalog.Currency)}
	for _, code := range d.Catalog.Currencies()[1:] {
		findings = append(findings, checkCurrency(check("currency "+code), code))
	}
	for _, item := range d.Catalog.ItemsOnSale() {
		prices := d.Catalog.PricesOf(item)
		for i, price := range prices {
			key := d.amountKey(item)
			if i > 0 {
				key += "s." + price.Currency
			}
			if doubt := doubtAbout(price, prices[0]); doubt != "" {
				findings = append(findings, check(key).warn(doubt, `Check the amount, which is in minor units, then run "oncepaid doctor --checkout".`))
			}
		}
	}
	return findings
}

// amountKey names an item's price as the catalogue file does.
func (d *deployment) amountKey(item catalog.Item) string {
	switch {
	case d.Catalog.IsOrder(item.Kind):
		return "kinds." + string(item.Kind) + ".amount"
	case item.Kind == catalog.KindUpgrade:
		return "upgrades." + item.Feature + ".amount"
	case item.Kind == catalog.KindRenewal:
		return catalog.Table(item.Product) + ".renewal_amount"
	default:
		return catalog.Table(item.Product) + ".amount"
	}
}

func checkCurrency(name check, code string) Finding {
	if slices.Contains(stripeCurrencies, code) {
		return name.ok("Stripe takes payments in " + code + ".")
	}
	if _, err := currency.ParseISO(code); err == nil { // Stripe may have added it since.
		return name.warn(code+" is a currency, but not one that Stripe is known to take.",
			`Run "oncepaid doctor --checkout" to ask Stripe, and change the currency in the catalogue if it refuses.`)
	}
	return name.fail(fmt.Sprintf("%q is not a currency's code, so Stripe refuses every checkout in it.", code),
		`Set currency in the catalogue to an ISO 4217 code, such as "gbp" for pounds or "jpy" for yen.`)
}
