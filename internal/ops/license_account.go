package ops

// How a row becomes a licence with its grants and payments.

import (
	"cmp"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

// setEnd puts a date in place of the terms of the row's payments. The zero End is none.
func (r *licenseRow) setEnd(end term.End) {
	r.Set = end
	if end == (term.End{}) {
		r.Holdings[0].Term = term.Term{}
		return
	}
	r.Holdings[0].TermReplaced = true
	for i := range r.Renewals {
		r.Renewals[i].TermReplaced = true
	}
}

// followDates lets a date that was edited in an export win over the end that follows from the row's terms.
func (c *candidate) followDates(layout *licenseLayout) {
	var unit packUnit
	if c.Pack {
		unit = packUnit{newPack(*c), 1}
	}
	derived := c.account(unit).End()
	if c.End == (term.End{}) && !layout.hasDate(derived.EndKind) {
		c.End = derived
	}
	if c.End != derived {
		c.setEnd(c.End)
	}
}

// hasDate reports whether the file has the column for a kind of end.
func (layout *licenseLayout) hasDate(kind term.Kind) bool {
	return kind == term.Validity && layout.expiresAt >= 0 || kind == term.Updates && layout.updatesUntil >= 0
}

// account is what is stored of a row. A unit with no pack means that the row's payment is its own.
func (c candidate) account(unit packUnit) *ledger.Account {
	a := &ledger.Account{Grants: make(map[string]license.Grant, len(c.Holdings)), License: license.License{
		ID: c.ID, Email: c.Email, Token: c.token, TokenText: c.TokenText, TokenVersion: 1, Revoked: c.Revoked,
		Product: c.Product, Additional: c.Additional || unit.pack != nil, Trial: c.Trial, Set: c.Set, DeviceLimit: c.DeviceLimit, Locale: c.Locale,
	}}
	if c.Rotated {
		a.License.TokenVersion++
	}
	if c.ID == uuid.Nil {
		a.License.ID = uuid.Must(uuid.NewV7())
	}
	attach := func(p *purchase.Purchase) uuid.NullUUID {
		p.Email, p.LicenseID = cmp.Or(p.Email, c.Email), audit.ID(a.License.ID)
		a.Purchases = append(a.Purchases, p)
		return audit.ID(p.ID)
	}
	for _, h := range c.Holdings {
		grant := license.Grant{Feature: h.Feature, Withheld: h.Reversal == wasWithheld || h.AlsoWithheld, Unit: 1}
		switch {
		case c.Trial:
			continue
		case h.Feature == license.Itself && unit.pack != nil:
			a.Pack = unit.pack.purchase()
			grant.PurchaseID, grant.Unit = audit.ID(a.Pack.ID), unit.number
			if a.Pack.Term != h.Term && c.Set == (term.End{}) { // Another of its rows has no end, so the pack has lost its term.
				a.License.Set = h.From(h.SoldAt)
			}
		case h.paid():
			grant.PurchaseID = attach(h.purchase(uuid.Must(uuid.NewV7()), catalog.ItemFor(c.Product, h.Feature)))
		}
		a.Grants[h.Feature] = grant
	}
	for _, renewal := range c.Renewals {
		attach(renewal.purchase(uuid.Must(uuid.NewV7()), catalog.Item{Kind: catalog.KindRenewal, Product: c.Product}))
	}
	return a
}

func (p payment) purchase(id uuid.UUID, item catalog.Item) *purchase.Purchase {
	stored := &purchase.Purchase{
		ID: id, SessionID: p.SessionID, PaymentIntent: p.PaymentIntent, Payment: purchase.Paid, Refunded: p.Reversal == wasRefunded,
		SoldAt: p.SoldAt, Term: p.Term, TermReplaced: p.TermReplaced, Email: p.Buyer,
	}
	if p.Payer != nil {
		stored.Payer = pgtype.Text{String: *p.Payer, Valid: true}
	}
	stored.SetItem(item)
	switch p.Reversal {
	case chargebackOpen:
		stored.Chargeback = purchase.ChargebackOpen
	case chargebackLost:
		stored.Chargeback = purchase.ChargebackLost
	}
	return stored
}
