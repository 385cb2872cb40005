package catalog

import (
	"encoding/json"
	"strconv"
)

// Kind is what a Checkout Session sells, as written in its metadata.kind.
type Kind string

// The kinds that Oncepaid writes.
const (
	KindLicense      Kind = "license"
	KindUpgrade      Kind = "upgrade"
	KindSubscription Kind = "subscription"
	KindProduct      Kind = "product" // any sale of licences but a plain one of the default product
	KindRenewal      Kind = "renewal"
)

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
	Locale    string // the buyer's language, if they said
}

// UnmarshalJSON reads our keys exactly. Struct tags would match in any case, and
// take the "App" or "Email" that someone typed on a Payment Link for ours.
func (m *Metadata) UnmarshalJSON(data []byte) error {
	var keys map[string]string
	_ = json.Unmarshal(data, &keys) // It skips values that are not text, and those are not ours.
	*m = Metadata{Kind(keys["kind"]), keys["app"], keys["email"], keys["licenseId"], keys["feature"], keys["tenantId"], keys["quantity"], keys["product"], keys["locale"]}
	return nil
}

// Encode returns the keys that are set, in the form that Stripe's SDK takes.
func (m Metadata) Encode() map[string]string {
	encoded := map[string]string{
		"kind": string(m.Kind), "app": m.App, "email": m.Email, "locale": m.Locale,
		"licenseId": m.LicenseID, "feature": m.Feature, "tenantId": m.TenantID, "quantity": m.Quantity, "product": m.Product,
	}
	for key, value := range encoded {
		if value == "" {
			delete(encoded, key)
		}
	}
	return encoded
}

// QuantityUpTo returns zero unless the quantity is a whole number from 1 to most.
func (m Metadata) QuantityUpTo(most int64) int64 {
	n, err := strconv.ParseInt(m.Quantity, 10, 64)
	if err != nil || n < 1 || n > most {
		return 0
	}
	return n
}
