package doctor

import (
	"fmt"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

// minimums is the least that Stripe charges for an account that is paid out in the currency.
// For any other account, the amount must reach its own currency's minimum once it is converted.
var minimums = map[string]int64{
	"aed": 200, "aud": 50, "brl": 50, "cad": 50, "chf": 50, "czk": 1500, "dkk": 250, "eur": 50, "gbp": 30, "hkd": 400, "huf": 17500, "inr": 50,
	"jpy": 50, "mxn": 1000, "myr": 200, "nok": 300, "nzd": 50, "pln": 200, "ron": 200, "sek": 300, "sgd": 50, "thb": 1000, "usd": 50,
}

// perDollar is very roughly how many minor units a US dollar buys. It only has to show a misplaced decimal point.
var perDollar = map[string]float64{
	"aed": 400, "aud": 150, "brl": 500, "cad": 140, "chf": 90, "cny": 700, "czk": 2200, "dkk": 700, "eur": 90, "gbp": 80, "hkd": 800,
	"huf": 35000, "idr": 1600000, "ils": 350, "inr": 8500, "isk": 13000, "mxn": 1900, "myr": 450, "nok": 1000, "nzd": 170, "php": 5700,
	"pln": 400, "ron": 450, "sek": 1000, "sgd": 130, "thb": 3400, "twd": 3200, "ugx": 370000, "usd": 100, "zar": 1800,
	// No minor unit.
	"bif": 3000, "clp": 950, "djf": 180, "gnf": 8600, "jpy": 150, "kmf": 450, "krw": 1400, "mga": 4500,
	"pyg": 7500, "rwf": 1400, "vnd": 25000, "vuv": 120, "xaf": 600, "xof": 600, "xpf": 110,
}

// slipFactor is well above a regional discount, and well below the 100 of a misplaced decimal point.
const slipFactor = 20

// doubtAbout says what looks wrong with a price, if anything. Own is the same thing's price in the catalogue's currency.
func doubtAbout(price, own catalog.Money) string {
	least, most := catalog.Money{Amount: minimums[price.Currency], Currency: price.Currency}, catalog.MostByAnyMethod(price.Currency)
	ratio := 1.0
	if perDollar[price.Currency] > 0 && perDollar[own.Currency] > 0 {
		ratio = float64(price.Amount) / perDollar[price.Currency] / (float64(own.Amount) / perDollar[own.Currency])
	}
	switch {
	case price.Amount > most.Amount:
		return fmt.Sprintf("%s is over %s, so only some cards can pay it.", price, most)
	case price.Amount < least.Amount:
		return fmt.Sprintf("%s is under %s, so Stripe is likely to refuse a payment for one.", price, least)
	case (price.Currency == "isk" || price.Currency == "ugx") && price.Amount%100 != 0:
		return fmt.Sprintf("%s has a fraction. Stripe counts this currency in hundredths, but charges only whole units.", price)
	case ratio > slipFactor || ratio < 1.0/slipFactor:
		return fmt.Sprintf("%s is worth nothing like %s, the price in the catalogue's own currency. An amount in %s has %d decimals.",
			price, own, price.Currency, price.Decimals())
	default:
		return ""
	}
}
