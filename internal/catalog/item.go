package catalog

// Item is what a one-time payment is for: a plain licence of Product, a pack of them,
// the upgrade for Feature, a renewal, or an order of Kind. Catalog.Identify derives it from a
// session's metadata. It is the key of a checkout claim and of the check that refuses a second
// purchase, and it is stored with the payment, so all three agree on what counts as the same purchase.
type Item struct {
	Kind    Kind
	Product string // empty for an order, and for a renewal until its licence is known
	Feature string
	// Units is how many licences a pack gives. A pack is a deliberate order, even of
	// one. For anything else it is zero.
	Units int64
}

// LicenseItem returns a plain licence of a product, or with units a pack of them. A release
// that knows no products would take any of these for the first, so only that has its kind.
func LicenseItem(product string, units int64) Item {
	if product == DefaultProduct && units == 0 {
		return Item{Kind: KindLicense, Product: product}
	}
	return Item{Kind: KindProduct, Product: product, Units: units}
}

// ItemFor returns the item of a product's feature. The empty feature is a plain licence.
func ItemFor(product, feature string) Item {
	if feature == "" {
		return LicenseItem(product, 0)
	}
	return Item{Kind: KindUpgrade, Product: product, Feature: feature}
}

// IsLicense reports whether the item is a plain licence or a pack.
func (i Item) IsLicense() bool {
	return i.Kind == KindLicense || (i.Kind == KindProduct && i.Product != "")
}

// IsPack reports whether the item is a deliberate order of licences.
func (i Item) IsPack() bool { return i.Units > 0 }

// Repeatable reports whether two payments for the item both count. Otherwise the second is a duplicate.
func (i Item) Repeatable() bool { return i.IsPack() || (!i.IsLicense() && i.Kind != KindUpgrade) }
