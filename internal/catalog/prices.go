package catalog

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/currency"
)

// Amounts is a price in the currencies beside the catalogue's own, in their minor units.
type Amounts map[string]int64

// Prices is what one thing costs in each currency that it is sold in, the catalogue's own first.
type Prices []Money

// In returns the price in a currency, in any case. The empty currency is the catalogue's own.
func (p Prices) In(code string) (_ Money, ok bool) {
	i := slices.IndexFunc(p, func(m Money) bool { return code == "" || m.Currency == strings.ToLower(code) })
	if i < 0 {
		return Money{}, false
	}
	return p[i], true
}

// Preferring is In, but gives the price in the catalogue's own currency if there is no other. Prices must not be empty.
func (p Prices) Preferring(code string) Money {
	price, _ := p.In(code)
	return cmp.Or(price, p[0])
}

// Currencies lists the currencies of the prices.
func (p Prices) Currencies() []string {
	codes := make([]string, len(p))
	for i, price := range p {
		codes[i] = price.Currency
	}
	return codes
}

// PricesOf returns the prices of one unit of an item. A renewal must name its product.
func (c *Catalog) PricesOf(item Item) Prices {
	product := c.Products[item.Product]
	amount, others := product.Amount, product.Amounts
	switch {
	case c.IsOrder(item.Kind):
		amount, others = c.Kinds[string(item.Kind)].Amount, c.Kinds[string(item.Kind)].Amounts
	case item.Kind == KindUpgrade:
		amount, others = c.Upgrades[item.Feature].Amount, c.Upgrades[item.Feature].Amounts
	case item.Kind == KindRenewal:
		amount, others = product.RenewalAmount, product.RenewalAmounts
	}
	prices := Prices{{amount, c.Currency}}
	for _, code := range slices.Sorted(maps.Keys(others)) {
		prices = append(prices, Money{others[code], code})
	}
	return prices
}

// ItemsOnSale lists what our routes sell for a one-time price, but for packs.
func (c *Catalog) ItemsOnSale() (items []Item) {
	for _, key := range c.ProductKeys() {
		items = append(items, LicenseItem(key, 0), Item{Kind: KindRenewal, Product: key})
		for _, feature := range c.FeaturesOf(key) {
			items = append(items, ItemFor(key, feature))
		}
	}
	items = slices.DeleteFunc(items, func(item Item) bool { return !c.OnSale(item) })
	for _, key := range c.KindsOnSale() {
		items = append(items, Item{Kind: Kind(key)})
	}
	return items
}

// Currencies lists every currency that something is on sale in, the catalogue's own first.
func (c *Catalog) Currencies() []string {
	var others []string
	for _, item := range c.ItemsOnSale() {
		others = append(others, c.PricesOf(item).Currencies()[1:]...)
	}
	slices.Sort(others)
	return append([]string{c.Currency}, slices.Compact(others)...)
}

// checkAmounts returns the amounts with their currencies in lower case. Up to quantity are sold in one payment.
func (c *Catalog) checkAmounts(p *problems, key string, typed Amounts, quantity int64) Amounts {
	checked := Amounts{}
	most := maxAmount / max(quantity, 1)
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		code := strings.ToLower(name)
		_, unknown := currency.ParseISO(code)
		_, twice := checked[code]
		p.require(unknown == nil, `%s.%s: that is not the code of a currency, such as "eur"`, key, name)
		p.require(!twice, "%s.%s is there twice", key, code)
		p.require(code != c.Currency, "%s.%s: that is the catalogue's own currency, whose price is %s", key, name, strings.TrimSuffix(key, "s"))
		p.require(typed[name] > 0 && typed[name] <= most, "%s.%s must be 1 to %d, in minor units", key, name, most)
		checked[code] = typed[name]
	}
	return checked
}
