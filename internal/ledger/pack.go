package ledger

import (
	"context"
	"maps"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// A pack is a deliberate order: one payment that funds one or more additional licences.
// Its purchase belongs to no licence, so its buyer's address guards it. Each licence's
// account reads it as its Pack, so whoever changes its funds locks those licences too.

// deliverPack gives a pack its licences.
func (l *Ledger) deliverPack(ctx context.Context, d *draft, p *purchase.Purchase) error {
	p.Problem, p.AwaitsLicense, p.Duplicate, p.Refundable = "", false, false, false
	for unit := range p.Units {
		u := newDraft()
		u.License, u.Pack = license.New(p.Email, p.Product), p
		u.License.Additional = true
		u.Grants[license.Itself] = license.Grant{PurchaseID: audit.ID(p.ID), Unit: unit + 1}
		d.units = append(d.units, u)
	}
	return l.adoptUpgrades(ctx, d.units...)
}

// lockUnits locks the licences that a purchase funds as a pack, so that they are saved with it.
func (l *Ledger) lockUnits(ctx context.Context, d *draft, p *purchase.Purchase) error {
	if !p.Item().IsPack() {
		return nil
	}
	ids, err := license.IDsFundedBy(ctx, l.Tx, p.ID)
	if err != nil {
		return err
	}
	d.units, err = l.lockLicenses(ctx, ids...)
	for _, u := range d.units {
		if u.Pack != nil { // Otherwise an operator has just given it another payment.
			u.Pack = p
		}
	}
	return err
}

// readPacks gives locked accounts their Pack: a payment that funds the licence, and is not the account's own.
func (l *Ledger) readPacks(ctx context.Context, drafts []*draft) error {
	units := map[uuid.UUID][]*draft{} // by pack
	for _, d := range drafts {
		if id := d.Grants[license.Itself].PurchaseID; id.Valid && d.Purchase(id.UUID) == nil {
			units[id.UUID] = append(units[id.UUID], d)
		}
	}
	if len(units) == 0 {
		return nil
	}
	packs, err := purchase.ByIDs(ctx, l.Tx, slices.Collect(maps.Keys(units)))
	for _, pack := range packs {
		for _, d := range units[pack.ID] {
			d.Pack, d.stored.Pack = &pack, &pack
		}
	}
	return err
}
