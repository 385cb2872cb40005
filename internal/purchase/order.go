package purchase

import "github.com/google/uuid"

// Order is what only a sale of one of the vendor's own kinds has. It is zero for any other purchase.
type Order struct {
	Endpoint  string // who fulfilled its kind when it was recorded
	Quantity  int64
	TenantID  string
	Reference string
	Metadata  string // the session's, as a JSON object
}

// IsOrder reports whether the purchase is of one of the vendor's own kinds.
func (p *Purchase) IsOrder() bool { return p.Endpoint != "" }

// OrderPlaced reports whether it is an order that its endpoint is told of: its
// money has come, and it can be delivered. That money may have gone back since.
func (p *Purchase) OrderPlaced() bool { return p.IsOrder() && p.Payment == Paid && p.Problem == "" }

// Erase removes the buyer from a purchase.
func (p *Purchase) Erase() {
	p.Email, p.LicenseID, p.AwaitsLicense, p.Erased = "", uuid.NullUUID{}, false, true
	p.Reference, p.Metadata, p.Locale = "", "", ""
}
