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
	Licenses []HeldLicense `json:"licenses"` // oldest first
	Origins
	Locale    string          `json:"locale,omitempty"` // of their mail
	Purchases []Purchase      `json:"purchases"`
	Timeline  []TimelineEntry `json:"timeline"`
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
	case err != nil:
		return detail, err
	case detail.ID != uuid.Nil:
		err = svc.addDevices(ctx, &detail)
		return detail, err
	case len(detail.Purchases) > 0:
		return detail, ledger.Refusef("%s has no licence, but has a payment: see purchases list --email %[1]s", detail.Email)
	default:
		return detail, ledger.NoLicense(detail.Email)
	}
}

// Buyer is License for an address that may have only payments, or nothing: the
// detail's ID is then zero. It reads no devices.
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
	if detail.Origins, err = svc.Origins(ctx, detail.Licenses); err != nil {
		return detail, err
	}
	if detail.Locale, err = svc.Locale(ctx, detail.Licenses); err != nil {
		return detail, err
	}
	filter := PurchaseFilter{Email: n.email}
	if n.byID {
		filter = PurchaseFilter{licenses: ids}
	}
	if detail.Purchases, err = svc.Purchases(ctx, filter); err != nil {
		return detail, err
	}
	detail.Timeline, err = svc.History(ctx, n.email, ids, detail.Purchases)
	return detail, err
}

// Locale returns the language of the mail about one holder's licences, or nothing if they have named none.
func (svc *Service) Locale(ctx context.Context, licenses []HeldLicense) (string, error) {
	return postgres.Value[string](ctx, svc.DB, `
		select locale from unnest($1::uuid[]) wanted, lateral (select `+license.HolderLocaleSQL+` as locale from licenses l where id = wanted offset 0) l
		where locale <> '' limit 1`, idsOfHeld(licenses))
}

func idsOfHeld(licenses []HeldLicense) []uuid.UUID {
	ids := make([]uuid.UUID, len(licenses))
	for i, l := range licenses {
		ids[i] = l.ID
	}
	return ids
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

// Holder is an address with all of its licences.
type Holder struct {
	Email    string
	Licenses []HeldLicense // oldest first
	// Named is the licence that was asked for by its id, or else the address's only one. Otherwise it is nil.
	Named *HeldLicense
	ByID  bool
}

// Several reports whether the address alone does not say which licence is meant.
func (h Holder) Several() bool { return len(h.Licenses) > 1 }

// Holder finds all the licences at an address, or at the address of the licence
// with an id. Unlike Buyer, it reads no history. It needs Catalog.
func (svc *Service) Holder(ctx context.Context, name string) (Holder, error) {
	n, err := resolve(ctx, svc.DB, name)
	all := n.licenses
	if err == nil && n.byID {
		all, err = license.ByEmail(ctx, svc.DB, n.email)
	}
	if err != nil {
		return Holder{}, err
	}
	h := Holder{Email: n.email, ByID: n.byID}
	h.Licenses, err = svc.held(ctx, all)
	for i, l := range h.Licenses {
		if len(n.licenses) == 1 && l.ID == n.licenses[0].ID {
			h.Named = &h.Licenses[i]
		}
	}
	return h, err
}

// History is the timeline of some of an address's licences and payments, and of its sales that are not yet
// recorded. Its cost grows with their number, so it suits an address that has too many for Buyer.
func (svc *Service) History(ctx context.Context, email string, licenses []uuid.UUID, payments []Purchase) (_ []TimelineEntry, err error) {
	some := scopeOf(payments...)
	some.licenses = licenses
	if some.events, err = svc.unprocessedSales(ctx, email); err != nil {
		return nil, err
	}
	return svc.timeline(ctx, some)
}
