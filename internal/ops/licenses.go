package ops

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/term"
)

// License is a row of the list of licences. It never holds the token.
type License struct {
	ID        uuid.UUID       `json:"id"`
	Email     string          `json:"email"`
	Active    bool            `json:"active"`
	Features  map[string]bool `json:"features"`
	Revoked   bool            `json:"revoked"`
	CreatedAt time.Time       `json:"createdAt"`

	Product      string       `json:"product"`
	Additional   bool         `json:"additional"`
	Trial        bool         `json:"trial"`
	ExpiresAt    term.Time    `json:"expiresAt"`
	UpdatesUntil term.Time    `json:"updatesUntil"`
	State        LicenseState `json:"state"`

	DeviceLimit    int  `json:"deviceLimit,omitempty"` // zero if its product counts no devices
	OwnDeviceLimit bool `json:"-"`                     // an operator set it
	// Only Service.License reads these, and only if there is a limit.
	Devices           []device.Device `json:"devices,omitzero"`
	DeviceChangesLeft *int            `json:"deviceChangesLeft,omitempty"`
}

// LicenseState says in one word whether a licence works, and if not, why.
type LicenseState string

// The states of a licence.
const (
	LicenseActive   LicenseState = "active"
	LicenseExpired  LicenseState = "expired" // It is still its holder's.
	LicenseRevoked  LicenseState = "revoked"
	LicenseReversed LicenseState = "reversed" // Its payment is refunded or under a chargeback.
)

func stateOf(l license.Entitlements) LicenseState {
	switch {
	case l.Active():
		return LicenseActive
	case l.Owned():
		return LicenseExpired
	case l.Revoked:
		return LicenseRevoked
	default:
		return LicenseReversed
	}
}

// Owned reports whether the licence is its holder's, so that its token is mailed.
func (l License) Owned() bool { return l.State == LicenseActive || l.State == LicenseExpired }

// ProductLabel is the product's key, and what sort of licence it is unless that is plain.
func (l License) ProductLabel() string {
	switch {
	case l.Trial:
		return l.Product + " (trial)"
	case l.Additional:
		return l.Product + " (additional)"
	default:
		return l.Product
	}
}

// Key is for Page.Before.
func (l License) Key() string { return l.ID.String() }

var licenseListing = listing{from: license.SelectEntitlements, time: "l.created_at", before: "l.id < ?::text::uuid", order: "l.id desc"}

func (svc *Service) describe(s license.Entitlements) License {
	state := stateOf(s)
	return License{
		ID: s.ID, Email: s.Email, Active: state == LicenseActive, Features: s.Features(svc.Catalog.FeaturesOf(s.Product)), Revoked: s.Revoked, CreatedAt: s.CreatedAt,
		Product: s.Product, Additional: s.Additional, Trial: s.Trial, ExpiresAt: s.ExpiresAt(), UpdatesUntil: s.UpdatesUntil(), State: state,
		DeviceLimit: device.LimitOf(svc.Catalog, s.License), OwnDeviceLimit: s.DeviceLimit > 0,
	}
}

// Licenses lists licences. It needs Catalog.
func (svc *Service) Licenses(ctx context.Context, page Page) ([]License, error) {
	found, err := list[license.Entitlements](ctx, svc.DB, licenseListing, query{}, page)
	licenses := make([]License, len(found))
	for i, s := range found {
		licenses[i] = svc.describe(s)
	}
	return licenses, err
}
