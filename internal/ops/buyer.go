package ops

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// LicenseDetail is a buyer's licences, their payments, and all that happened to them.
type LicenseDetail struct {
	// License is the plain licence of the default product, or else the oldest.
	License
	Licenses     []HeldLicense   `json:"licenses"` // oldest first
	FormerEmails []string        `json:"formerEmails,omitempty"`
	Purchases    []Purchase      `json:"purchases"`
	Timeline     []TimelineEntry `json:"timeline"`
}

// HeldLicense is one of a buyer's licences.
type HeldLicense struct {
	License
	Payment string `json:"payment,omitempty"` // the Ref of the payment that funds it, if one does
}

// License returns in full the licence with an id, or all of an address's. It needs Catalog.
func (svc *Service) License(ctx context.Context, name string) (LicenseDetail, error) {
	detail, err := svc.Buyer(ctx, name)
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
func (svc *Service) Buyer(ctx context.Context, name string) (detail LicenseDetail, err error) {
	n, err := resolve(ctx, svc.DB, name)
	if detail.Email = n.email; err != nil {
		return detail, err
	}
	ids := license.IDs(n.licenses)
	if detail.Licenses, err = svc.held(ctx, n.licenses); err != nil {
		return detail, err
	}
	if len(ids) > 0 {
		plain := slices.IndexFunc(n.licenses, func(l license.Entitlements) bool { return l.Product == catalog.DefaultProduct && !l.Additional })
		detail.License = detail.Licenses[max(plain, 0)].License
	}
	if detail.FormerEmails, err = license.FormerEmails(ctx, svc.DB, ids...); err != nil {
		return detail, err
	}
	filter := PurchaseFilter{Email: n.email}
	if n.byID {
		filter = PurchaseFilter{licenses: ids}
	}
	if detail.Purchases, err = svc.Purchases(ctx, filter); err != nil {
		return detail, err
	}
	all := scopeOf(detail.Purchases...)
	all.licenses = ids
	if all.events, err = svc.unprocessedSales(ctx, n.email); err != nil {
		return detail, err
	}
	detail.Timeline, err = svc.timeline(ctx, all)
	return detail, err
}

func (svc *Service) held(ctx context.Context, licenses []license.Entitlements) ([]HeldLicense, error) {
	payments, err := postgres.Values[string](ctx, svc.DB, `
		select coalesce((
			select coalesce(session_id, payment_intent) from purchases
			where id = (select purchase_id from grants where license_id = wanted and feature = '')), '')
		from unnest($1::uuid[]) with ordinality l (wanted, place) order by place`, license.IDs(licenses))
	held := make([]HeldLicense, len(payments))
	for i, payment := range payments {
		held[i] = HeldLicense{svc.describe(licenses[i]), payment}
	}
	return held, err
}
