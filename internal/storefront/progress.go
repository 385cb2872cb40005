package storefront

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

// progress is all that may be told to whoever knows a session's id.
type progress struct {
	Item           catalog.Item
	Status         purchase.Status // empty until we have heard of the session
	Unconfirmed    bool            // it does not count as paid, and needs an operator
	PartlyRefunded bool
	Duplicate      bool   // the buyer had it already; this outlasts its refund
	Locale         string // the language of the sale, if it stated one
	standing
	Mail     mailState
	Order    bool // it is of one of the vendor's own kinds
	OnSale   bool // the pricing page can make the same order again
	Delivery deliveryState
}

// standing is the state of the licences that a purchase belongs to, or funds as a pack.
type standing struct {
	Active    int64     // how many of them may be used
	Expired   bool      // none may, but one would if it were renewed
	Has       bool      // they have what it paid for
	SameToken bool      // the licence had its token before this purchase, as a trial has
	Added     term.Term // what a renewal added, unless an end that was set has replaced it
}

// progressOf returns how far a session has come. The id may be any string.
func progressOf(ctx context.Context, db postgres.DB, c *catalog.Catalog, sessionID string) (progress, error) {
	p, err := purchase.Find(ctx, db, postgres.Text(sessionID), "")
	if p == nil {
		return progress{}, err
	}
	now := progress{
		Item: p.Item(), Status: p.Status(), Unconfirmed: p.Unconfirmed != "" && p.Payment != purchase.Paid,
		PartlyRefunded: p.Status() == purchase.Granted && p.AmountRefunded > 0, Duplicate: p.Duplicate, Locale: p.Locale,
	}
	if now.Order = p.IsOrder(); now.Order {
		now.OnSale = c.Kinds[string(p.Kind)].Amount > 0 && p.TenantID == "" && p.Reference == ""
		if now.Status == purchase.Granted {
			now.Delivery, err = deliveryOf(ctx, db, c, p)
		}
		return now, err
	}
	now.OnSale = c.OnSale(now.Item)
	licenses, err := licensesOf(ctx, db, p)
	if err != nil || len(licenses) == 0 {
		return now, err
	}
	now.standing = standingOf(p, licenses)
	switch {
	case now.Status != purchase.Granted:
	case now.Item.IsPack():
		now.Mail, err = packMailState(ctx, db, p)
	case now.Item.IsLicense():
		now.Mail, err = tokenMailState(ctx, db, p, licenses[0].Email)
	}
	return now, err
}

func licensesOf(ctx context.Context, db postgres.DB, p *purchase.Purchase) ([]license.Entitlements, error) {
	if p.LicenseID.Valid {
		return license.ByIDs(ctx, db, []uuid.UUID{p.LicenseID.UUID})
	}
	ids, err := license.IDsFundedBy(ctx, db, p.ID)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	return license.ByIDs(ctx, db, ids)
}

func standingOf(p *purchase.Purchase, licenses []license.Entitlements) (s standing) {
	for _, l := range licenses {
		if l.Active() {
			s.Active++
		}
	}
	first := licenses[0]
	s.Expired = s.Active == 0 && slices.ContainsFunc(licenses, license.Entitlements.Renewable)
	s.Has = p.Kind != catalog.KindUpgrade || first.Has(p.Feature)
	s.SameToken = p.Item().IsLicense() && first.TokenVersion == 1 && first.CreatedAt.Before(p.CreatedAt)
	if p.Kind == catalog.KindRenewal && !p.TermReplaced {
		s.Added = term.Term{TermKind: first.EndKind, TermLength: p.TermLength} // A renewal never changes what ends.
	}
	return s
}
