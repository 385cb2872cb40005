package catalog

import (
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// MaxQuantity is the most that Stripe takes on one line of a session.
const MaxQuantity = 999_999

// OrderKind is one of the vendor's own kinds. A sale of it is an order, and an endpoint fulfils it.
type OrderKind struct {
	Name        string  `toml:"name"`
	Amount      int64   `toml:"amount"` // of one, in minor units; zero if our routes do not sell it
	Amounts     Amounts `toml:"amounts" json:"-"`
	MaxQuantity int64   `toml:"max_quantity"`
	Endpoint    string  `toml:"endpoint"`
}

// KindKeys lists the keys of the vendor's own kinds in order.
func (c *Catalog) KindKeys() []string { return sortedKeys(c.Kinds) }

// KindsOnSale is KindKeys for the kinds that our routes sell.
func (c *Catalog) KindsOnSale() []string {
	return slices.DeleteFunc(c.KindKeys(), func(key string) bool { return c.Kinds[key].Amount == 0 })
}

// IsOrder reports whether a session's kind is one of the vendor's own.
func (c *Catalog) IsOrder(kind Kind) bool {
	_, ok := c.Kinds[string(kind)]
	return ok
}

// checkKinds also fills in their defaults. The names in taken mean something else already.
func (c *Catalog) checkKinds(p *problems, meta toml.MetaData, taken []string) {
	taken = append(taken, string(KindProduct), string(KindRenewal))
	for _, key := range c.KindKeys() {
		kind := c.Kinds[key]
		if !meta.IsDefined("kinds", key, "max_quantity") {
			kind.MaxQuantity = 1
		}
		if kind.Endpoint == "" && len(c.Endpoints) == 1 {
			kind.Endpoint = c.EndpointNames()[0]
		}
		kind.Amounts = c.checkAmounts(p, "kinds."+key+".amounts", kind.Amounts, kind.MaxQuantity)
		c.Kinds[key] = kind

		p.require(keyShape.MatchString(key), `kinds.%s: a kind's key holds letters, digits, "_", "." and "-"`, key)
		p.require(!slices.Contains(taken, key), "kinds.%s: that name is one of Oncepaid's own kinds, or is in an other_kinds", key)
		p.require(strings.TrimSpace(kind.Name) != "", "kinds.%s.name is missing", key)
		p.require(!meta.IsDefined("kinds", key, "amount") || (kind.Amount > 0 && kind.Amount <= maxAmount),
			"kinds.%s.amount must be 1 to %d, in minor units; leave it out if only your own code or Payment Links sell this kind", key, maxAmount)
		p.require(kind.Amount > 0 || len(kind.Amounts) == 0, "kinds.%s.amounts needs an amount in the catalogue's own currency", key)
		most := min(MaxQuantity, max(maxAmount/max(kind.Amount, 1), 1))
		p.require(kind.MaxQuantity >= 1 && kind.MaxQuantity <= most, "kinds.%s.max_quantity must be 1 to %d", key, most)

		_, known := c.Endpoints[kind.Endpoint]
		switch {
		case len(c.Endpoints) == 0:
			p.require(false, "kinds.%s.endpoint: there is no endpoint to fulfil this kind; add an [endpoints.NAME] with its url", key)
		case !known:
			p.require(false, "kinds.%s.endpoint must name the endpoint that fulfils this kind: %s", key, strings.Join(c.EndpointNames(), " or "))
		}
	}
}
