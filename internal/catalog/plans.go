package catalog

import "slices"

// Plan is a subscription that a tenant can take.
type Plan struct {
	Price     string   `toml:"price"`
	OldPrices []string `toml:"old_prices"`
	Retired   bool     `toml:"retired"`
}

// PlanKeys lists the plans' keys in order, retired ones included.
func (c *Catalog) PlanKeys() []string { return sortedKeys(c.Plans) }

// PlanOf returns the plan that a Stripe price means, now or formerly.
func (c *Catalog) PlanOf(price string) (plan string, ok bool) {
	for key, p := range c.Plans {
		if p.Price == price || slices.Contains(p.OldPrices, price) {
			return key, true
		}
	}
	return "", false
}

func (c *Catalog) checkPlans(p *problems) {
	var taken []string
	for _, key := range c.PlanKeys() {
		plan := c.Plans[key]
		p.require(keyShape.MatchString(key), `plans.%s: a plan's key holds letters, digits, "_", "." and "-"`, key)
		p.require(plan.Price != "", "plans.%s.price is missing", key)
		for _, price := range append([]string{plan.Price}, plan.OldPrices...) {
			p.require(!slices.Contains(taken, price), "plans.%s: the price %q is listed twice", key, price)
			taken = append(taken, price)
		}
	}
}
