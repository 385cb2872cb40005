package catalog

import (
	"errors"
	"fmt"
	"slices"
)

// Claims reports whether a session is this shop's business: it carries our
// app, or no app and a kind that we sell.
func (c *Catalog) Claims(m Metadata) bool {
	if m.App != "" {
		return m.App == c.App
	}
	return c.Untagged && c.sells(m)
}

func (c *Catalog) sells(m Metadata) bool {
	if _, other := c.byOtherKind(m.Kind); other || c.IsOrder(m.Kind) {
		return true
	}
	switch m.Kind {
	case KindSubscription:
		return len(c.Plans) > 0
	case KindLicense:
		_, known := c.Products[DefaultProduct]
		return known
	case KindProduct:
		_, known := c.Products[m.Product]
		return known
	case KindUpgrade:
		return c.SellsLicenses()
	case KindRenewal:
		return c.SellsLicenses() && m.LicenseID != ""
	default:
		return false
	}
}

// ClaimsSubscription is Claims for a subscription whose Customer we do not know.
// Without our app, it is ours only if it also names a tenant.
func (c *Catalog) ClaimsSubscription(m Metadata) bool {
	return m.App == c.App || (m.Kind == KindSubscription && m.TenantID != "" && c.Claims(m))
}

// Identify says what a one-time session sold. With an error, which
// tells an operator what to do, it still returns as much as is known.
func (c *Catalog) Identify(m Metadata) (Item, error) {
	if item, other := c.byOtherKind(m.Kind); other {
		return item, nil
	}
	unknown := Item{Kind: m.Kind, Feature: m.Feature}
	switch ours := slices.Contains([]Kind{KindLicense, KindProduct, KindUpgrade, KindRenewal}, m.Kind); {
	case c.IsOrder(m.Kind):
		return Item{Kind: m.Kind}, nil
	case !ours && !c.SellsLicenses():
		return unknown, fmt.Errorf("the kind %q is not in the catalogue: add it to [kinds] and replay, or refund the payment", m.Kind)
	case !ours:
		return unknown, fmt.Errorf("the kind %q is not in the catalogue: add it to [kinds] or to a product's other_kinds and replay, or assign or refund the payment", m.Kind)
	case !c.SellsLicenses() || (m.Kind == KindLicense && !c.sells(m)):
		return unknown, fmt.Errorf("the catalogue has no [license] for the kind %q: add one and replay, or refund the payment", m.Kind)
	case m.Kind == KindLicense:
		return LicenseItem(DefaultProduct, 0), nil
	case m.Kind == KindProduct:
		return c.identifyProduct(m)
	case m.Kind == KindUpgrade:
		return c.IdentifyUpgrade(m.Feature)
	default:
		return Item{Kind: KindRenewal}, nil
	}
}

// identifyProduct takes a pack whose quantity it cannot use for a pack of one. Its line items say more.
func (c *Catalog) identifyProduct(m Metadata) (Item, error) {
	var units int64
	if m.Quantity != "" {
		units = max(m.QuantityUpTo(MaxPack), 1)
	}
	product, known := c.Product(m.Product)
	switch unknown := (Item{Kind: KindProduct, Units: units}); {
	case known:
		return LicenseItem(product, units), nil
	case m.Product == "":
		return unknown, errors.New("the session names no product, and the catalogue has several: assign or refund the payment")
	default:
		return unknown, fmt.Errorf("the product %q is not in the catalogue: add it and replay, or assign or refund the payment", m.Product)
	}
}

// IdentifyUpgrade is Identify for an upgrade. No feature means the default product's default upgrade, or the only upgrade.
func (c *Catalog) IdentifyUpgrade(name string) (Item, error) {
	feature := name
	if name == "" {
		product, _ := c.Product("")
		if feature, _ = c.Feature(product, ""); len(c.Upgrades) == 1 {
			feature = c.Features()[0]
		}
	}
	switch upgrade, known := c.Upgrades[feature]; {
	case known:
		return ItemFor(upgrade.Product, feature), nil
	case name == "":
		return Item{Kind: KindUpgrade}, errors.New("the upgrade names no feature and none is the default: mark one with default = true and replay, or assign or refund the payment")
	default:
		return Item{Kind: KindUpgrade, Feature: name}, fmt.Errorf("the feature %q is not in the catalogue: add it and replay, or assign or refund the payment", name)
	}
}

func (c *Catalog) byOtherKind(kind Kind) (_ Item, found bool) {
	for key, product := range c.Products {
		if slices.Contains(product.OtherKinds, string(kind)) {
			return LicenseItem(key, 0), true
		}
	}
	for feature, upgrade := range c.Upgrades {
		if slices.Contains(upgrade.OtherKinds, string(kind)) {
			return ItemFor(upgrade.Product, feature), true
		}
	}
	return Item{}, false
}
