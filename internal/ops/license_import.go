package ops

import (
	"context"
	"io"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/sheet"
)

// ImportLicenses stores the licences in a CSV file, all of them or none. It
// never changes a licence that is there already, so repeating it undoes nothing.
// It needs Catalog.
func (svc *Service) ImportLicenses(ctx context.Context, by audit.Actor, file io.Reader, dryRun bool) (Imported, error) {
	s, err := sheet.Open(file, "email", "token")
	if err != nil {
		return Imported{}, err
	}
	defer s.Close()
	layout, ignored, err := layoutOf(s, svc.Catalog.Features())
	if err != nil {
		return Imported{}, err
	}
	f := &licenseFile{sheet: s, layout: layout}
	if err := f.survey(); err != nil {
		return Imported{}, err
	}
	result := Imported{Ignored: ignored, DryRun: dryRun}
	err = svc.transactImport(ctx, by, func(l *ledger.Ledger) error {
		fresh, err := f.check(ctx, l.Tx)
		result.Imported, result.Unchanged = len(fresh), f.rows-len(fresh)
		if err != nil || dryRun || len(fresh) == 0 {
			return err
		}
		return f.store(ctx, l, fresh)
	})
	return result, err
}

// store imports the rows on the given lines. It does not ask again which rows
// are new: that would bring back a person who has been erased since the check.
func (f *licenseFile) store(ctx context.Context, l *ledger.Ledger, lines []int) error {
	err := eachPage(ctx, f.sheet, onLines(lines, f.candidate), func(page []candidate) error {
		var licenses []license.Import
		var payments []purchase.Purchase
		for _, c := range page {
			imported, paid := c.build()
			licenses, payments = append(licenses, imported), append(payments, paid...)
		}
		return l.Import(ctx, licenses, payments)
	})
	if err != nil {
		return err
	}
	return l.FinishImport(ctx)
}

// refs returns the sessions and PaymentIntents that a row names.
func (r licenseRow) refs() (refs []string) {
	for _, h := range r.Holdings {
		refs = append(refs, h.SessionID, h.PaymentIntent)
	}
	return slices.DeleteFunc(refs, func(ref string) bool { return ref == "" })
}

// build turns a row into what is stored.
func (c candidate) build() (imported license.Import, payments []purchase.Purchase) {
	imported.Fingerprint, imported.EmailKey = c.fingerprint, c.emailKey
	imported.License = license.License{ID: uuid.Must(uuid.NewV7()), Email: c.Email, Token: c.token, TokenText: c.TokenText, Revoked: c.Revoked, Product: catalog.DefaultProduct}
	for _, h := range c.Holdings {
		grant := license.Grant{Feature: h.Feature, Withheld: h.Reversal == wasWithheld, Unit: 1}
		if h.paid() {
			p := h.purchase()
			p.Email, p.LicenseID, grant.PurchaseID = c.Email, audit.ID(imported.ID), audit.ID(p.ID)
			payments = append(payments, p)
		}
		imported.Grants = append(imported.Grants, grant)
	}
	return imported, payments
}

func (h holding) purchase() purchase.Purchase {
	p := purchase.Purchase{
		ID: uuid.Must(uuid.NewV7()), SessionID: h.SessionID, PaymentIntent: h.PaymentIntent,
		Kind: catalog.KindUpgrade, Product: catalog.DefaultProduct, Feature: h.Feature, Refunded: h.Reversal == wasRefunded,
	}
	if h.Feature == license.Itself {
		p.Kind = catalog.KindLicense
	}
	switch h.Reversal {
	case chargebackOpen:
		p.Chargeback = purchase.ChargebackOpen
	case chargebackLost:
		p.Chargeback = purchase.ChargebackLost
	}
	return p
}
