package console

import (
	"fmt"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// This file finds the one licence that an action touches, and names it before and after.

// askOfLicense makes q about the licence that the request names. For an address
// with several, it offers the choice instead, and q has no License.
func (c *console) askOfLicense(req *request, q confirmation) (confirmation, ops.Holder, error) {
	holder, err := c.Ops.Holder(req.ctx(), req.Get("id"))
	switch {
	case err != nil:
		return q, holder, err
	case len(holder.Licenses) == 0:
		return q, holder, ledger.NoLicense(holder.Email)
	case holder.Named == nil:
		q = confirmation{Title: q.Title, Subject: holder.Email, Effect: fmt.Sprintf("This address has %d licences. Choose the one that you mean.", len(holder.Licenses))}
		payments, err := c.Ops.Purchases(req.ctx(), ops.PurchaseFilter{Email: holder.Email})
		q.Choice = listLicenses(req, licenseRows(c.Ops.Catalog, holder, payments), "Choose", "back", "feature")
		return q, holder, err
	}
	// The form has the id, because the address may get another licence before it is sent.
	q.Subject, q.License, q.Hidden = holder.Email, holder.Named, req.only("feature")
	q.Hidden.Set("id", holder.Named.Key())
	return q, holder, nil
}

// change does something to the one licence that the request names, and returns it as it is afterwards.
func (c *console) change(req *request, do func(id string) error) (*ops.HeldLicense, error) {
	id, err := c.Ops.LicenseID(req.ctx(), req.Get("id"))
	if err == nil {
		err = do(id.String())
	}
	if err != nil {
		return nil, err
	}
	return c.licenseWith(req, id), nil
}

// licenseWith returns nil if it cannot read the licence. Its callers then say less, since a change may be made already.
func (c *console) licenseWith(req *request, id uuid.UUID) *ops.HeldLicense {
	holder, _ := c.Ops.Holder(req.ctx(), id.String())
	return holder.Named
}

// naming is the end of a notice about a licence. A notice is stored, so it has no address.
func (c *console) naming(l *ops.HeldLicense) string {
	if l == nil {
		return ""
	}
	return " It concerns " + productName(c.Ops.Catalog, l.Product) + ", " + l.Key() + "."
}
