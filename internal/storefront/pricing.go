package storefront

import (
	"slices"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

type pricing struct {
	frame
	Products       []productOffer
	Renewable      []productOffer // those with a term. One form renews them all, because a token says its product.
	Kinds          []formOffer    // the vendor's own
	Plans          bool
	PromotionCodes bool
	RequireEmail   bool
}

// HasForms reports whether anything on the page can be bought.
func (p pricing) HasForms() bool {
	return len(p.Kinds) > 0 || len(p.Renewable) > 0 || slices.ContainsFunc(p.Products, productOffer.onSale)
}

type offer struct {
	Name  string
	Price catalog.Money
}

// formOffer is an offer that has a form. Its price is of one.
type formOffer struct {
	offer
	Key         string
	Suffix      string // keeps the ids of a page's forms apart
	MaxQuantity int64
}

type productOffer struct {
	formOffer
	App     string // the program that its licence is entered in
	Retired bool
	Devices int // zero if they are not counted
	// Lengths of time, in words. Each is empty if the product has none.
	UpdatesFor, ValidFor, Trial string
	Renewal                     catalog.Money
	Upgrades                    []offer
}

// HasTerm reports whether its licences end, and can be renewed.
func (p productOffer) HasTerm() bool { return p.UpdatesFor != "" || p.ValidFor != "" }

func (p productOffer) onSale() bool { return !p.Retired }

func pricingOf(c *catalog.Catalog) pricing {
	p := pricing{
		frame: frameOf(c), Products: productOffers(c),
		Plans: len(c.Plans) > 0, PromotionCodes: c.Checkout.PromotionCodes, RequireEmail: c.RequireEmail,
	}
	for _, product := range p.Products {
		if product.HasTerm() {
			p.Renewable = append(p.Renewable, product)
		}
	}
	for _, key := range c.KindsOnSale() {
		kind := c.Kinds[key]
		p.Kinds = append(p.Kinds, formOffer{offer{kind.Name, money(c, kind.Amount)}, key, "-" + key, kind.MaxQuantity})
	}
	return p
}

// productOffers lists what is on sale first. Beside that, a retired product is
// shown only if its holders can still buy something for it.
func productOffers(c *catalog.Catalog) []productOffer {
	var onSale, retired []productOffer
	for _, key := range c.ProductKeys() {
		if product := productOfferOf(c, key); product.onSale() {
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

func productOfferOf(c *catalog.Catalog, key string) productOffer {
	product := c.Products[key]
	p := productOffer{
		formOffer: formOffer{offer{product.Name, money(c, product.Amount)}, key, "_" + key, product.MaxQuantity},
		App:       c.AppName(key), Retired: product.Retired, Devices: product.Devices, Renewal: money(c, product.RenewalAmount),
		UpdatesFor: product.UpdatesFor.Words(), ValidFor: product.ValidFor.Words(), Trial: product.Trial.Words(),
	}
	for _, feature := range c.FeaturesOf(key) {
		if upgrade := c.Upgrades[feature]; !upgrade.Retired {
			p.Upgrades = append(p.Upgrades, offer{upgrade.Name, money(c, upgrade.Amount)})
		}
	}
	return p
}

func money(c *catalog.Catalog, amount int64) catalog.Money {
	return catalog.Money{Amount: amount, Currency: c.Currency}
}
