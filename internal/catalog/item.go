package catalog

// Item is what a one-time payment is for: the licence, the upgrade for Feature, or
// an order of Kind. Catalog.Identify derives it from a session's metadata. It is the key of
// a checkout claim, of the check that refuses a second purchase, and of a grant,
// so all three agree on what counts as the same purchase.
type Item struct {
	Kind    Kind
	Feature string
}

// LicenseItem is the licence itself.
var LicenseItem = Item{Kind: KindLicense}

// IsOrder reports whether an item that the catalogue has identified is one of the vendor's own kinds.
func (i Item) IsOrder() bool { return i.Kind != KindLicense && i.Kind != KindUpgrade }

// ItemFor returns the item of a feature. The empty feature is the licence itself.
func ItemFor(feature string) Item {
	if feature == "" {
		return LicenseItem
	}
	return Item{KindUpgrade, feature}
}
