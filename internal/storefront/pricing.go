package storefront

import "github.com/oncepaid/oncepaid/internal/catalog"

type pricing struct {
	frame
	License        *offer // nil if there is none, or once it is retired
	Upgrades       []offer
	Kinds          []kindOffer
	Plans          bool
	PromotionCodes bool
}

type offer struct {
	Name  string
	Price catalog.Money
}

// kindOffer is one of the vendor's own kinds. Its price is of one.
type kindOffer struct {
	offer
	Key         string
	MaxQuantity int64
}

func pricingOf(c *catalog.Catalog) pricing {
	offerOf := func(name string, amount int64) offer {
		return offer{name, catalog.Money{Amount: amount, Currency: c.Currency}}
	}
	p := pricing{frame: frameOf(c), Plans: len(c.Plans) > 0, PromotionCodes: c.Checkout.PromotionCodes}
	if product, ok := c.Products[catalog.DefaultProduct]; ok && !product.Retired {
		p.License = new(offerOf(product.Name, product.Amount))
	}
	for _, feature := range c.Features() {
		if upgrade := c.Upgrades[feature]; !upgrade.Retired {
			p.Upgrades = append(p.Upgrades, offerOf(upgrade.Name, upgrade.Amount))
		}
	}
	for _, key := range c.KindsOnSale() {
		kind := c.Kinds[key]
		p.Kinds = append(p.Kinds, kindOffer{offerOf(kind.Name, kind.Amount), key, kind.MaxQuantity})
	}
	return p
}
