package ledger

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

const (
	noLicenseYet    = "there is no licence for this upgrade: it is granted when its buyer gets one, or you can assign or refund it"
	severalLicenses = "the upgrade names no licence, and its buyer has several: ask which one it is for and assign it, or refund it"
)

// deliverUpgrade gives an upgrade to the licence that it names, or else to its buyer's only one of that product.
func (l *Ledger) deliverUpgrade(ctx context.Context, d *draft, p *purchase.Purchase, named uuid.NullUUID) (*draft, error) {
	owner, err := l.lockLicense(ctx, named)
	if err == nil && !owner.Licensed() && p.Email != "" {
		var theirs []uuid.UUID
		if theirs, err = license.UpgradableIDs(ctx, l.Tx, p.Email, p.Product); len(theirs) > 1 {
			p.Problem = severalLicenses
			return d, nil
		} else if len(theirs) == 1 {
			owner, err = l.lockLicense(ctx, audit.ID(theirs[0]))
		}
	}
	switch {
	case err != nil:
		return nil, err
	case owner.Licensed() && owner.License.Product != p.Product:
		p.Problem = fmt.Sprintf("the upgrade is for the product %q, and the licence that it names is of %q: assign or refund it", p.Product, owner.License.Product)
	case !owner.Licensed() || owner.License.Trial:
		p.AwaitsLicense, p.Problem = p.Email != "", noLicenseYet
	default:
		d.moveTo(owner, p)
		owner.attach(p)
		return owner, nil
	}
	return d, nil
}

// adoptUpgrades attaches the upgrades that were paid before their address had a licence
// of their product. The accounts share that address and product, and the caller holds the
// address's lock. If the address now has several licences, an operator must choose.
func (l *Ledger) adoptUpgrades(ctx context.Context, accounts ...*draft) error {
	d := accounts[0]
	waiting, err := purchase.Unattached(ctx, l.Tx, d.License.Email)
	waiting = slices.DeleteFunc(waiting, func(p purchase.Purchase) bool {
		beingAssigned := d.Purchase(p.ID) != nil || (d.Pack != nil && d.Pack.ID == p.ID)
		return !p.AwaitsLicense || p.Product != d.License.Product || beingAssigned
	})
	if err != nil || len(waiting) == 0 || d.License.Trial {
		return err
	}
	theirs, err := license.UpgradableIDs(ctx, l.Tx, d.License.Email, d.License.Product)
	several := len(accounts) > 1 || slices.ContainsFunc(theirs, func(id uuid.UUID) bool { return id != d.License.ID })
	for _, stored := range waiting {
		if p := d.include(stored); several {
			p.AwaitsLicense, p.Problem = false, severalLicenses
		} else {
			d.attach(p)
		}
	}
	return err
}
