package ledger

import (
	"context"
	"fmt"

	"github.com/oncepaid/oncepaid/internal/purchase"
)

// deliverRenewal gives a renewal to the licence that it names. Whether that licence
// can be renewed may change, so settleEnd decides that.
func (l *Ledger) deliverRenewal(ctx context.Context, d *draft, p *purchase.Purchase, sale Sale) (*draft, error) {
	owner, err := l.lockLicense(ctx, sale.LicenseID)
	switch product := owner.License.Product; {
	case err != nil:
		return nil, err
	case !sale.LicenseID.Valid:
		p.Problem = "the renewal names no licence: assign or refund it"
	case !owner.Licensed():
		p.Problem = "the licence that it renews is not in the database, and may have been erased: assign or refund the payment"
	case !sale.Products[product].HasTerm():
		p.Problem = fmt.Sprintf("the catalogue gives the product %q no term to renew: assign or refund the payment", product)
	default:
		p.Product, p.Term = product, sale.Products[product].Term()
		p.Refundable = false // An earlier release would take a second one for a duplicate.
		d.moveTo(owner, p)
		owner.attach(p)
		return owner, nil
	}
	return d, nil
}
