package dev

import (
	"slices"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

// choices are the keys of what the tour buys. One is empty if the catalogue sells no such thing.
type choices struct {
	product, feature string
	// otherProduct may be retired, since nothing of it is bought.
	otherProduct                           string
	packProduct, trialProduct, termProduct string
	deviceProduct, euroProduct             string
	kind, plan, otherPlan                  string
}

func first(keys []string, fits func(key string) bool) string {
	if i := slices.IndexFunc(keys, fits); i >= 0 {
		return keys[i]
	}
	return ""
}

func (s *Stack) choose() (c choices) {
	products := s.productsOnSale()
	productWith := func(has func(catalog.Product) bool) string {
		return first(products, func(key string) bool { return has(s.catalog.Products[key]) })
	}
	// The first sale is of a product that has an upgrade, if any has.
	if c.product = first(products, func(key string) bool { return s.featureOnSale(key) != "" }); c.product != "" {
		c.feature = s.featureOnSale(c.product)
	} else if len(products) > 0 {
		c.product = products[0]
	}
	c.otherProduct = first(s.catalog.ProductKeys(), func(key string) bool { return c.product != "" && key != c.product })
	c.deviceProduct = productWith(fitsDeviceSteps)
	c.euroProduct = first(products, func(key string) bool { _, ok := s.euroPrice(key); return ok })
	c.packProduct = productWith(catalog.Product.SellsPacks)
	c.trialProduct = productWith(func(p catalog.Product) bool { return p.Trial != "" })
	c.termProduct = productWith(catalog.Product.HasTerm)
	if kinds := slices.Concat(s.catalog.KindsOnSale(), s.catalog.KindKeys()); len(kinds) > 0 {
		c.kind = kinds[0]
	}
	if plans := s.plansOnSale(); len(plans) > 0 {
		c.plan = plans[len(plans)-1]
		c.otherPlan = first(plans, func(key string) bool { return key != c.plan })
	}
	return c
}

// steps returns the steps that the catalogue allows, and names what it does not sell.
func (t *tour) steps() (steps []step, unsold []string) {
	holds := t.catalog.Duplicates == catalog.HoldDuplicates
	for _, part := range []struct {
		sells string // Empty for a part that is not worth naming when it is skipped.
		plays bool
		steps []step
	}{
		{"licences", t.product != "", saleSteps},
		{"", t.otherProduct != "", otherProductSteps},
		{"upgrades", t.feature != "", upgradeSteps},
		{"", t.product != "", countSteps},
		{"", t.product != "" && !holds, refundedDuplicateSteps},
		{"", t.product != "" && holds, heldDuplicateSteps},
		{"", t.product != "", moneySteps},
		{"", t.deviceProduct != "", deviceSteps},
		{"packs", t.packProduct != "", packSteps},
		{"trials", t.trialProduct != "", trialSteps},
		{"terms", t.termProduct != "", termSteps},
		{"", t.euroProduct != "", germanSteps},
		{"orders", t.kind != "", orderSteps},
		{"subscriptions", t.plan != "", subscribeSteps},
		{"", t.otherPlan != "", switchSteps},
		{"", t.plan != "", periodSteps},
	} {
		if part.plays {
			steps = append(steps, part.steps...)
		} else if part.sells != "" {
			unsold = append(unsold, part.sells)
		}
	}
	return steps, unsold
}
