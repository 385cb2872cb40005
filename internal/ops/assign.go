package ops

import (
	"cmp"
	"context"
	"slices"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// Assignment says whom a payment is for, and what. If it says only whom, an upgrade, a
// renewal, a pack and a licence each stay what they are, and anything else pays for a licence.
type Assignment struct {
	To         string // an address, or a licence's id
	Feature    string
	Renewal    bool
	Product    string // of a licence or a pack
	Additional bool   // a licence beside any that the address has
	// Displaces is the Ref from a ledger.DisplacesError that the operator has read.
	Displaces string
}

// Assign makes a held or undeliverable payment pay for something. It may return a *ledger.DisplacesError. It needs Catalog.
func (svc *Service) Assign(ctx context.Context, by audit.Actor, ref string, as Assignment) error {
	p, err := svc.findPurchase(ctx, ref)
	if err != nil {
		return err
	}
	if !svc.Catalog.SellsLicenses() {
		return ledger.Refusef("a payment can be assigned only to a licence or its upgrade, and the catalogue has no [license]: replay or refund %s", ref)
	}
	return svc.change(ctx, by, func(l *ledger.Ledger) error {
		to, err := resolve(ctx, l.Tx, as.To)
		if err != nil {
			return err
		}
		item, err := svc.assignedItem(p, as, to)
		if err != nil {
			return err
		}
		assignment, err := svc.assignment(item, to)
		if err != nil {
			return err
		}
		assignment.Displaces = as.Displaces
		return l.Assign(ctx, p.ID, assignment)
	})
}

func (svc *Service) assignedItem(p *purchase.Purchase, as Assignment, to named) (catalog.Item, error) {
	asLicense := as.Product != "" || as.Additional
	switch {
	case (asLicense && (as.Renewal || as.Feature != "")) || (as.Renewal && as.Feature != ""):
		return catalog.Item{}, ledger.Refusef("a payment can pay for a licence, a feature or a renewal, but only for one of them")
	case as.Feature != "":
		return catalog.ItemFor(svc.Catalog.Upgrades[as.Feature].Product, as.Feature), svc.offered(as.Feature)
	case as.Renewal || (!asLicense && p.Kind == catalog.KindRenewal):
		return catalog.Item{Kind: catalog.KindRenewal}, nil
	case !asLicense && p.Kind == catalog.KindUpgrade:
		item, unknown := svc.Catalog.IdentifyUpgrade(p.Feature)
		if unknown != nil {
			return item, ledger.Refusef("%s is for an upgrade that is not in the catalogue: name the feature to give", p.Ref())
		}
		return item, nil
	}
	name, units := cmp.Or(as.Product, p.Product), p.Units
	if name == "" && to.byID {
		name = to.licenses[0].Product
	}
	if as.Additional {
		units = max(units, 1)
	}
	product, err := svc.product(name)
	return catalog.LicenseItem(product, units), err
}

// assignment finds the licence that an item is for, if it is for one that exists.
func (svc *Service) assignment(item catalog.Item, to named) (ledger.Assignment, error) {
	as := ledger.Assignment{Email: to.email, Item: item}
	if item.IsLicense() && !to.byID {
		to.licenses = slices.DeleteFunc(to.licenses, func(l license.Entitlements) bool { return l.Product != item.Product })
	}
	if !item.IsPack() && len(to.licenses) > 0 {
		holder, err := to.only()
		if err != nil {
			return as, err
		}
		as.LicenseID, as.Item.Product = audit.ID(holder.ID), cmp.Or(item.Product, holder.Product)
	}
	if item.Kind != catalog.KindUpgrade {
		as.Term = svc.Catalog.Products[as.Item.Product].Term()
	}
	return as, nil
}
