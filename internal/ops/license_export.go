package ops

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/sheet"
	"github.com/oncepaid/oncepaid/internal/term"
)

// exportPage keeps each statement of an export short.
const exportPage = 5000

// storedLicense is a licence with all that the CSV says of it but its givers, devices and language, which an import does not compare.
type storedLicense struct {
	ID                         uuid.UUID
	Token                      license.Token
	Email                      string
	TokenText                  string
	Revoked                    bool
	Product                    string
	Additional, Trial, Rotated bool
	term.End
	SetKind     term.Kind
	SetEndsAt   term.Time
	DeviceLimit int
	Grants      []storedGrant
	Renewals    []storedPayment
}

type storedGrant struct {
	Feature  string
	Withheld bool
	Payment  storedPayment // zero for a gift
}

type storedPayment struct {
	payment
	Funds *purchase.Funds
	Pack  bool
	Email string
}

const storedPaymentJSON = `json_build_object('SessionID', session_id, 'PaymentIntent', payment_intent, 'Funds', ` + purchase.FundsJSON + `,
	'SoldAt', sold_at, 'TermKind', term_kind, 'TermLength', term_length, 'TermReplaced', term_replaced,
	'Pack', units is not null, 'Email', email, 'Payer', payer)`

const selectStoredLicense = `select ` + storedLicenseColumns + ` from licenses l `

const storedLicenseColumns = `
	l.id, l.token, l.email, coalesce(l.token_text, ''), l.revoked_at is not null,
		l.product, l.additional, l.trial, l.token_version > 1, coalesce(l.end_kind, ''), l.ends_at, coalesce(l.set_kind, ''), l.set_ends_at,
		coalesce(l.device_limit, 0), (
		select json_agg(json_build_object('Feature', g.feature, 'Withheld', g.withheld, 'Payment', (
			select ` + storedPaymentJSON + ` from purchases where id = g.purchase_id offset 0)) order by g.feature)
		from grants g where g.license_id = l.id), (
		select json_agg(` + storedPaymentJSON + ` order by sold_at, id)
		from (select * from purchases where license_id = l.id offset 0) p where kind = 'renewal' and payment = 'paid')`

func (s storedLicense) row() licenseRow {
	row := licenseRow{
		Email: s.Email, TokenText: cmp.Or(s.TokenText, license.License{Token: s.Token}.WrittenToken()), Revoked: s.Revoked,
		Product: s.Product, End: s.End, ID: s.ID, Additional: s.Additional, Trial: s.Trial, Rotated: s.Rotated, DeviceLimit: s.DeviceLimit,
		Set:      term.End{EndKind: s.SetKind, EndsAt: s.SetEndsAt},
		Holdings: []holding{{Feature: license.Itself, On: s.Trial && !s.Revoked}}, // A trial has no grant.
	}
	for _, g := range s.Grants {
		// A feature's cell says whether it is owned, even if the licence is revoked.
		h := holding{g.Feature, license.FundedGrant{Withheld: g.Withheld, Funds: g.Payment.Funds}.Valid(), g.Payment.written(s.Email), false}
		h.AlsoWithheld = g.Withheld && h.Reversal == chargebackOpen
		if !h.On && h.paid() {
			h.Reversal = cmp.Or(h.Reversal, wasWithheld)
		}
		if g.Feature != license.Itself {
			row.Holdings = append(row.Holdings, h)
			continue
		}
		h.On = h.On && !s.Revoked
		if row.Holdings[0], row.Pack = h, g.Payment.Pack; row.Pack {
			row.PackEmail = g.Payment.Email
		}
	}
	for _, p := range s.Renewals {
		row.Renewals = append(row.Renewals, p.written(s.Email))
	}
	return row
}

func (p storedPayment) written(holder string) payment {
	if !p.Pack && p.Email != holder && emailaddr.Key(p.Email) != emailaddr.Key(holder) {
		p.Buyer = p.Email
	}
	switch {
	case p.Funds == nil:
	case p.Funds.Refunded:
		p.Reversal = wasRefunded
	case p.Funds.Chargeback != "":
		p.Reversal = "chargeback_" + reversalCell(p.Funds.Chargeback)
	}
	return p.payment
}

// ExportLicenses writes every licence as CSV, tokens included. It needs Catalog.
func (svc *Service) ExportLicenses(ctx context.Context, w io.Writer) error {
	// One snapshot, or the rows of a pack that is refunded meanwhile would disagree.
	return pgx.BeginTxFunc(ctx, svc.DB, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) error {
		return svc.exportLicenses(ctx, tx, w)
	})
}

func (svc *Service) exportLicenses(ctx context.Context, tx pgx.Tx, w io.Writer) error {
	// A feature that has left the catalogue is still owned.
	features, err := postgres.Values[string](ctx, tx, `select distinct feature from grants`)
	if err != nil {
		return err
	}
	features = slices.Compact(slices.Sorted(slices.Values(slices.Concat(features, svc.Catalog.Features(), []string{license.Itself}))))
	out := bufio.NewWriter(w) // It keeps its first error for Flush.
	_, _ = out.WriteString(sheet.Line(licenseHeader(features)))
	var after uuid.UUID
	for {
		n, err := eachLicenseAfter(ctx, tx, after, func(row licenseRow) {
			after = row.ID
			_, _ = out.WriteString(sheet.Line(row.cells(features)))
		})
		if err != nil {
			return err
		}
		if err := out.Flush(); err != nil || n < exportPage {
			return err
		}
	}
}

// eachLicenseAfter reads a page of licences, and counts them. It holds one at a time, because each may have thousands of devices.
func eachLicenseAfter(ctx context.Context, tx pgx.Tx, after uuid.UUID, use func(licenseRow)) (n int, err error) {
	rows, err := tx.Query(ctx, `select `+storedLicenseColumns+`, `+device.StoredSQL+`, `+license.GiversSQL+`, `+license.HolderLocaleSQL+`
		from licenses l where l.id > $1 order by l.id limit $2`, after, exportPage)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	for ; rows.Next(); n++ {
		stored, err := pgx.RowToStructByPos[struct {
			storedLicense
			device.Stored
			Givers []license.Giver
			Locale string
		}](rows)
		if err != nil {
			return n, err
		}
		row := stored.row()
		row.Givers, row.Devices, row.DeviceChanges, row.Locale = stored.Givers, stored.List(), stored.Changes, stored.Locale
		use(row)
	}
	return n, rows.Err()
}
