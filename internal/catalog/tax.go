package catalog

import "strings"

// Tax says what Stripe is asked to do for a session of which the vendor is the merchant of record.
type Tax struct {
	Automatic  bool        `toml:"automatic"`
	CollectIDs bool        `toml:"collect_ids"`
	Invoices   bool        `toml:"invoices"`
	Prices     TaxBehavior `toml:"prices"` // empty if the catalogue asks for nothing
	Code       string      `toml:"code"`
}

// TaxBehavior says whether a price includes tax, in Stripe's words.
type TaxBehavior string

// The tax behaviours.
const (
	TaxInclusive TaxBehavior = "inclusive"
	TaxExclusive TaxBehavior = "exclusive"
)

// TaxFor returns what a session asks for. Stripe forbids all of it on a managed one.
func (c *Catalog) TaxFor(managed bool) Tax {
	if managed {
		return Tax{}
	}
	return c.Tax
}

// TaxBehavior is what a buyer's one-time prices say about tax. It is empty if Stripe calculates none.
func (c *Catalog) TaxBehavior(managed bool) TaxBehavior {
	switch {
	case managed:
		return TaxInclusive
	case c.Tax.Automatic:
		return c.Tax.Prices
	default:
		return ""
	}
}

// check also fills in the default.
func (t *Tax) check(p *problems) {
	if *t == (Tax{}) {
		return
	}
	if t.Prices == "" {
		t.Prices = TaxInclusive
	}
	p.require(t.Prices == TaxInclusive || t.Prices == TaxExclusive, `tax.prices must be "inclusive" or "exclusive"`)
	p.require(t.Code == "" || strings.HasPrefix(t.Code, "txcd_"), `tax.code must be a Stripe tax code, such as "txcd_10202000"`)
}
