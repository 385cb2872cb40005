package catalog

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Kind is what a Checkout Session sells, as written in its metadata.kind.
type Kind string

// The kinds that Oncepaid writes.
const (
	KindLicense      Kind = "license"
	KindUpgrade      Kind = "upgrade"
	KindSubscription Kind = "subscription"
)

// These kinds are reserved. This release cannot deliver them, so one of ours needs attention.
const (
	kindProduct Kind = "product"
	kindRenewal Kind = "renewal"
)

// defaultProduct is what metadata.product calls the catalogue's [license].
const defaultProduct = "default"

// Metadata is the tag on a Checkout Session. It is all that fulfilment knows
// of the request that opened the session.
type Metadata struct {
	Kind      Kind
	App       string
	Email     string
	LicenseID string
	Feature   string
	TenantID  string
	Quantity  string
	Product   string
}

// UnmarshalJSON reads our keys exactly. Struct tags would match in any case, and
// take the "App" or "Email" that someone typed on a Payment Link for ours.
func (m *Metadata) UnmarshalJSON(data []byte) error {
	var keys map[string]string
	_ = json.Unmarshal(data, &keys) // It skips values that are not text, and those are not ours.
	*m = Metadata{Kind(keys["kind"]), keys["app"], keys["email"], keys["licenseId"], keys["feature"], keys["tenantId"], keys["quantity"], keys["product"]}
	return nil
}

// Encode returns the keys that are set, in the form that Stripe's SDK takes.
func (m Metadata) Encode() map[string]string {
	encoded := map[string]string{
		"kind": string(m.Kind), "app": m.App, "email": m.Email,
		"licenseId": m.LicenseID, "feature": m.Feature, "tenantId": m.TenantID, "quantity": m.Quantity, "product": m.Product,
	}
	for key, value := range encoded {
		if value == "" {
			delete(encoded, key)
		}
	}
	return encoded
}

// Claims reports whether a session is this product's business: it carries our
// app, or no app and a kind that we sell.
func (c *Catalog) Claims(m Metadata) bool {
	if m.App != "" {
		return m.App == c.App
	}
	return c.Untagged && c.sells(m)
}

func (c *Catalog) sells(m Metadata) bool {
	switch _, known := c.itemOf(m); {
	case m.Kind == KindSubscription:
		return len(c.Plans) > 0
	case c.IsOrder(m.Kind):
		return true
	case c.License == nil:
		return false
	default:
		return known || (m.Kind == kindProduct && m.Product == defaultProduct) || (m.Kind == kindRenewal && m.LicenseID != "")
	}
}

// ClaimsSubscription is Claims for a subscription whose Customer we do not know.
// Without our app, it is ours only if it also names a tenant.
func (c *Catalog) ClaimsSubscription(m Metadata) bool {
	return m.App == c.App || (m.Kind == KindSubscription && m.TenantID != "" && c.Claims(m))
}

// Identify says which one-time product a session sold. With an error, which
// tells an operator what to do, it still returns as much as is known.
func (c *Catalog) Identify(m Metadata) (Item, error) {
	item, known := c.itemOf(m)
	switch {
	case c.IsOrder(m.Kind):
		return Item{Kind: m.Kind}, nil
	case !known && c.License == nil:
		return item, fmt.Errorf("the kind %q is not in the catalogue: add it to [kinds] and replay, or refund the payment", m.Kind)
	case !known:
		return item, fmt.Errorf("the kind %q is not in the catalogue: add it to [kinds] or to a product's other_kinds and replay, or assign or refund the payment", m.Kind)
	case c.License == nil:
		return item, fmt.Errorf("the catalogue has no [license] for the kind %q: add one and replay, or refund the payment", m.Kind)
	case item.Kind == KindLicense:
		return item, nil
	}
	feature, ok := c.Feature(item.Feature)
	switch {
	case ok:
		return Item{KindUpgrade, feature}, nil
	case feature == "":
		return item, errors.New("the upgrade names no feature and none is the default: mark one with default = true and replay, or assign or refund the payment")
	default:
		return item, fmt.Errorf("the feature %q is not in the catalogue: add it and replay, or assign or refund the payment", feature)
	}
}

func (c *Catalog) itemOf(m Metadata) (item Item, known bool) {
	if m.Kind == KindLicense || (c.License != nil && slices.Contains(c.License.OtherKinds, string(m.Kind))) {
		return LicenseItem, true
	}
	for feature, upgrade := range c.Upgrades {
		if slices.Contains(upgrade.OtherKinds, string(m.Kind)) {
			return Item{KindUpgrade, feature}, true
		}
	}
	return Item{m.Kind, m.Feature}, m.Kind == KindUpgrade
}

// NameOf returns what buyers call the upgrade for a feature, or the licence
// when feature is empty.
func (c *Catalog) NameOf(feature string) string {
	if upgrade, ok := c.Upgrades[feature]; ok {
		return upgrade.Name
	}
	if feature == "" && c.License != nil {
		return c.License.Name
	}
	return feature
}

// OnSale reports whether an item can be bought.
func (c *Catalog) OnSale(item Item) bool {
	if item.Kind == KindLicense {
		return c.License != nil && !c.License.Retired
	}
	upgrade, ok := c.Upgrades[item.Feature]
	return ok && !upgrade.Retired
}
