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
	findings := []Finding{checkCurrency(d.Catalog.Currency)}
	judge := func(table string, product catalog.Offer) {
		price := catalog.Money{Amount: product.Amount, Currency: d.Catalog.Currency}
		if most := catalog.MostByAnyMethod(price.Currency); !product.Retired && price.Amount > most.Amount {
			findings = append(findings, check(table+".amount").warn(
				fmt.Sprintf("%s is over %s, so only some cards can pay it.", price, most),
				`Check the amount, which is in minor units, then run "oncepaid doctor --checkout".`))
		}
	}
	for _, key := range d.Catalog.ProductKeys() {
		judge(catalog.Table(key), d.Catalog.Products[key].Offer)
	}
	for _, feature := range d.Catalog.Features() {
		judge("upgrades."+feature, d.Catalog.Upgrades[feature].Offer)
	}
	for _, key := range d.Catalog.KindsOnSale() {
		judge("kinds."+key, catalog.Offer{Amount: d.Catalog.Kinds[key].Amount})
	}
	return findings
}

func checkCurrency(code string) Finding {
	const name check = "currency"
	if slices.Contains(stripeCurrencies, code) {
		return name.ok("Stripe takes payments in " + code + ".")
	}
	if _, err := currency.ParseISO(code); err == nil { // Stripe may have added it since.
		return name.warn(code+" is a currency, but not one that Stripe is known to take.",
			`Run "oncepaid doctor --checkout" to ask Stripe, and change currency in the catalogue if it refuses.`)
	}
	return name.fail(fmt.Sprintf("%q is not a currency's code, so Stripe refuses every checkout in it.", code),
		`Set currency in the catalogue to an ISO 4217 code, such as "gbp" for pounds or "jpy" for yen.`)
}
