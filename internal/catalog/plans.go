package catalog

import (
	"slices"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/internal/term"
)

// longestTrialDays is Stripe's limit.
const longestTrialDays = 730

// Plan is a subscription that a tenant can take. Its JSON is stored for commands, which need no terms of checkout.
type Plan struct {
	Price     string   `toml:"price"`
	OldPrices []string `toml:"old_prices"`
	Retired   bool     `toml:"retired"`

	Trial    term.Period `toml:"trial" json:"-"`     // once for each tenant, across all plans
	MaxSeats *int64      `toml:"max_seats" json:"-"` // nil for one
	Tenants  []string    `toml:"tenants" json:"-"`   // nil for all
}

// SeatLimit is the most seats that a checkout can ask for.
func (p Plan) SeatLimit() int64 {
	if p.MaxSeats == nil {
		return 1
	}
	return *p.MaxSeats
}

// OfferedTo reports whether a tenant may know of the plan.
func (p Plan) OfferedTo(tenant string) bool {
	return p.Tenants == nil || slices.Contains(p.Tenants, tenant)
}

// TrialDays is the length of a trial that begins on the day of now, or 0 if the plan has none.
// Two years with a leap day in them are cut to the longest that Stripe allows.
func (p Plan) TrialDays(now time.Time) int64 {
	start := term.At(now)
	return min(int64(p.Trial.After(start).UTC().Sub(start.UTC())/(24*time.Hour)), longestTrialDays)
}

// PlanKeys lists the plans' keys in order, retired ones included.
func (c *Catalog) PlanKeys() []string { return sortedKeys(c.Plans) }

// PlansOnSale lists, in order, the keys of the plans that are neither retired nor for named tenants.
func (c *Catalog) PlansOnSale() []string {
	return slices.DeleteFunc(c.PlanKeys(), func(key string) bool { return c.Plans[key].Retired || c.Plans[key].Tenants != nil })
}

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
		n, unit := plan.Trial.Split()
		p.require(n <= map[string]int{"d": longestTrialDays, "mo": 24, "y": 2}[unit],
			`plans.%s.trial is longer than Stripe allows: the most is "730d", "24mo" or "2y"`, key)
		p.require(plan.SeatLimit() >= 1 && plan.SeatLimit() <= MaxQuantity, "plans.%s.max_seats must be from 1 to %d", key, MaxQuantity)
		p.require(plan.Tenants == nil || len(plan.Tenants) > 0,
			"plans.%s.tenants is empty: remove it to sell the plan to every tenant, or set retired = true to sell it to none", key)
		p.require(!slices.ContainsFunc(plan.Tenants, func(id string) bool { return strings.TrimSpace(id) == "" }),
			"plans.%s.tenants has a blank id", key)
		for _, price := range append([]string{plan.Price}, plan.OldPrices...) {
			p.require(!slices.Contains(taken, price), "plans.%s: the price %q is listed twice", key, price)
			taken = append(taken, price)
		}
	}
}
