package ops

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
)

// License is a row of the list of licences. It never holds the token.
type License struct {
	ID        uuid.UUID       `json:"id"`
	Email     string          `json:"email"`
	Active    bool            `json:"active"`
	Features  map[string]bool `json:"features"`
	Revoked   bool            `json:"revoked"`
	CreatedAt time.Time       `json:"createdAt"`
}

// Key is for Page.Before.
func (l License) Key() string { return l.ID.String() }

var licenseListing = listing{from: license.SelectEntitlements, time: "l.created_at", before: "l.id < ?::text::uuid", order: "l.id desc"}

func (svc *Service) describe(s license.Entitlements) License {
	return License{s.ID, s.Email, s.Active(), s.Features(svc.Catalog.Features()), s.Revoked, s.CreatedAt}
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

// LicenseDetail is a licence, its payments, and all that happened to them.
type LicenseDetail struct {
	License
	FormerEmails []string        `json:"formerEmails,omitempty"`
	Purchases    []Purchase      `json:"purchases"`
	Timeline     []TimelineEntry `json:"timeline"`
}

// License returns an address's licence in full. It needs Catalog.
func (svc *Service) License(ctx context.Context, email string) (LicenseDetail, error) {
	detail, err := svc.Buyer(ctx, email)
	switch {
	case err != nil || detail.ID != uuid.Nil:
		return detail, err
	case len(detail.Purchases) > 0:
		return detail, ledger.Refusef("%s has no licence, but has a payment: see purchases list --email %[1]s", detail.Email)
	default:
		return detail, ledger.NoLicense(detail.Email)
	}
}

// Buyer is License for an address that may have only payments, or nothing: the
// detail's ID is then zero.
func (svc *Service) Buyer(ctx context.Context, email string) (detail LicenseDetail, err error) {
	if detail.Email, err = address(email); err != nil {
		return detail, err
	}
	found, err := license.ByEmail(ctx, svc.DB, detail.Email)
	if err != nil {
		return detail, err
	}
	if found != nil {
		detail.License = svc.describe(*found)
		if detail.FormerEmails, err = license.FormerEmails(ctx, svc.DB, found.ID); err != nil {
			return detail, err
		}
	}
	if detail.Purchases, err = svc.Purchases(ctx, PurchaseFilter{Email: detail.Email}); err != nil {
		return detail, err
	}
	all := scopeOf(detail.Purchases...)
	all.license = audit.ID(detail.ID)
	if all.events, err = svc.unprocessedSales(ctx, detail.Email); err != nil {
		return detail, err
	}
	detail.Timeline, err = svc.timeline(ctx, all)
	return detail, err
}
