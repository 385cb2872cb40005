package storefront

import (
	"slices"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/term"
)

// offer has its price in the page's currency, or else in the catalogue's own.
type offer struct {
	Name  string
	Price catalog.Money
}

// formOffer is an offer that has a form. Its price is of one.
type formOffer struct {
	offer
	Page        frame
	Key         string
	Suffix      string // keeps the ids of a page's forms apart
	MaxQuantity int64
}

// Total shows form.js how to write the price of several.
func (o formOffer) Total() totalSample { return totalSampleIn(o.Price.Currency) }

type productOffer struct {
	formOffer
	App                         string // the program that its licence is entered in
	Retired                     bool
	Devices                     int64       // zero if they are not counted
	UpdatesFor, ValidFor, Trial term.Period // each is empty if the product has none
	Renewal                     catalog.Money
	DefaultRenewal              catalog.Money // in the catalogue's own currency
	Upgrades                    []offer
}

// HasTerm reports whether its licences end, and can be renewed.
func (p productOffer) HasTerm() bool { return p.UpdatesFor != "" || p.ValidFor != "" }

func (p productOffer) onSale() bool { return !p.Retired }

// productOffers lists what is on sale first. Beside that, a retired product is
// shown only if its holders can still buy something for it.
func productOffers(c *catalog.Catalog, f frame, currency string) []productOffer {
	var onSale, retired []productOffer
	for _, key := range c.ProductKeys() {
		if product := productOfferOf(c, f, key, currency); product.onSale() {
			onSale = append(onSale, product)
		} else {
			retired = append(retired, product)
		}
	}
	if len(onSale) == 0 {
		return retired
	}
	onSale[0].Suffix = "" // The page's first form has the plain ids.
	return append(onSale, slices.DeleteFunc(retired, func(p productOffer) bool { return !p.HasTerm() && len(p.Upgrades) == 0 })...)
}

func productOfferOf(c *catalog.Catalog, f frame, key, currency string) productOffer {
	product, price := c.Products[key], c.PricesOf(catalog.LicenseItem(key, 0)).Preferring(currency)
	renewal := c.PricesOf(catalog.Item{Kind: catalog.KindRenewal, Product: key})
	p := productOffer{
		formOffer: formOffer{offer{product.Name, price}, f, key, "_" + key, product.MaxQuantity},
		App:       c.AppName(key), Retired: product.Retired, Devices: int64(product.Devices),
		UpdatesFor: product.UpdatesFor, ValidFor: product.ValidFor, Trial: product.Trial,
		Renewal: renewal.Preferring(currency), DefaultRenewal: renewal.Preferring(c.Currency),
	}
	for _, feature := range c.FeaturesOf(key) {
		if upgrade := c.Upgrades[feature]; !upgrade.Retired {
			p.Upgrades = append(p.Upgrades, offer{upgrade.Name, c.PricesOf(catalog.ItemFor(key, feature)).Preferring(currency)})
		}
	}
	return p
}

// renewals is the one form that renews every product with a term, because a token says its product.
type renewals struct {
	Products []productOffer
	Currency string
	// Fallback is the catalogue's own currency, if only some of the products have a price in Currency. The
	// form cannot tell which a token is of, so it gets a button for each currency and shows the prices in both.
	Fallback string
}

func renewalsOf(products []productOffer, defaultCurrency string) renewals {
	r := renewals{Currency: defaultCurrency}
	var someInDefault bool
	for _, product := range products {
		if !product.HasTerm() {
			continue
		}
		r.Products = append(r.Products, product)
		if product.Renewal.Currency == defaultCurrency {
			someInDefault = true
		} else {
			r.Currency = product.Renewal.Currency
		}
	}
	if someInDefault && r.Currency != defaultCurrency {
		r.Fallback = defaultCurrency
	}
	return r
}
