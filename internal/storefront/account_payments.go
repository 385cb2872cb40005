package storefront

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
	"github.com/oncepaid/oncepaid/internal/texts"
)

// paymentRow is a payment that the buyer made. It says nothing of who has its licence now.
type paymentRow struct {
	ID     uuid.UUID
	For    texts.Value
	Status purchase.Status
	Paid   *catalog.Money // nil for an import, as At is zero
	At     term.Time

	PartlyRefunded bool
}

// paymentsOf leaves out the payments that failed, which have no receipt.
func (a *accountPages) paymentsOf(ctx context.Context, email string) ([]purchase.Purchase, error) {
	paid, err := purchase.AllPaidBy(ctx, a.DB, email)
	return slices.DeleteFunc(paid, func(p purchase.Purchase) bool { return p.Payment == purchase.Failed }), err
}

func paymentRows(c *catalog.Catalog, payments []purchase.Purchase) (rows []paymentRow) {
	for _, p := range payments {
		row := paymentRow{ID: p.ID, For: paidFor(c, p), Status: p.Status(), PartlyRefunded: p.AmountRefunded > 0}
		if paid, known := p.Money(); known {
			row.Paid, row.At = &paid, p.SoldAt
		}
		rows = append(rows, row)
	}
	return rows
}

func paidFor(c *catalog.Catalog, p purchase.Purchase) texts.Value {
	name := licenseName(c, p.Product)
	switch {
	case p.Kind == catalog.KindRenewal:
		return texts.New("account.paid_for_renewal").WithValue("Name", name)
	case p.Kind == catalog.KindUpgrade && p.Feature != "":
		return verbatim(c.NameOf(p.Product, p.Feature))
	case !p.Item().IsLicense() && !p.Item().IsPack():
		name = verbatim(cmp.Or(c.Kinds[string(p.Kind)].Name, string(p.Kind)))
	}
	if n := max(p.Units, p.Quantity); n > 1 {
		return texts.New("account.paid_for_several").WithValue("Quantity", texts.Number(n)).WithValue("Name", name)
	}
	return name
}

// paidCurrencies returns the currency in which a buyer paid for each licence. For one
// that was given to them, it is that of their latest renewal or upgrade of it, if any.
func (a *accountPages) paidCurrencies(ctx context.Context, licenses []license.Entitlements, newestFirst []purchase.Purchase) (map[uuid.UUID]string, error) {
	byLicense, byPurchase := map[uuid.UUID]string{}, map[uuid.UUID]string{}
	for _, p := range newestFirst {
		byLicense[p.LicenseID.UUID], byPurchase[p.ID] = cmp.Or(byLicense[p.LicenseID.UUID], p.Currency), p.Currency
	}
	grants, err := license.Grants(ctx, a.DB, license.IDs(licenses)...) // Only a grant ties a licence to its pack.
	for _, grant := range grants {
		if grant.Feature == "" {
			byLicense[grant.LicenseID] = cmp.Or(byPurchase[grant.PurchaseID.UUID], byLicense[grant.LicenseID])
		}
	}
	return byLicense, err
}
