package console

import (
	"slices"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// askIssue gives an address a new licence. For a licence's id, it gives that licence anew.
func (c *console) askIssue(req *request) (confirmation, error) {
	cat := c.Ops.Catalog
	q := confirmation{Title: "Issue a licence", Button: "Issue and mail it", Effect: "They get a licence without a payment, and its token by mail."}
	holder, err := c.Ops.Holder(req.ctx(), req.Get("id"))
	switch q.Subject = holder.Email; {
	case err != nil:
		return q, err
	case !cat.SellsLicenses():
		return q, ledger.Refusef("this shop has no licence to issue")
	case holder.ByID && holder.Named != nil:
		return issueAgain(cat, q, holder.Named), nil
	}
	keys := cat.ProductKeys()
	if len(keys) == 1 {
		q.Effect += " It has " + termOf(cat.Products[keys[0]]) + "."
	} else {
		products := field{Name: "product", Label: "Product"}
		for _, key := range keys {
			products.Choices = append(products.Choices, choice{key, productName(cat, key) + " (" + termOf(cat.Products[key]) + ")"})
		}
		q.Fields = append(q.Fields, products)
	}
	kind := field{Name: "additional", Label: "As", Choices: []choice{{"", "Their plain licence"}, {"1", "An additional licence"}}}
	if slices.ContainsFunc(holder.Licenses, func(l ops.HeldLicense) bool { return l.Product == keys[0] && l.Owned() && !l.Trial }) {
		kind.Value = "1" // A plain one would be refused.
	}
	if len(holder.Licenses) > 0 {
		q.Effect += " An address has one plain licence of a product, which takes the place of its trial. It may have any number of additional ones."
		q.Fields = append(q.Fields, kind)
	}
	return q, nil
}

func issueAgain(cat *catalog.Catalog, q confirmation, l *ops.HeldLicense) confirmation {
	q.Title, q.Effect, q.License = "Issue the licence again", "It works again without a payment, and a new token is mailed.", l
	if l.Trial {
		q.Title, q.Effect = "Make the trial a full licence", "It becomes a licence without a payment. The token stays the same, and is mailed again."
	}
	q.Effect += " It has " + termOf(cat.Products[l.Product]) + "."
	return q
}

// termOf says how long a product's licence lasts when it is issued.
func termOf(p catalog.Product) string {
	switch {
	case p.ValidFor != "":
		return p.ValidFor.Words() + " of use"
	case p.UpdatesFor != "":
		return p.UpdatesFor.Words() + " of updates"
	default:
		return "no end"
	}
}

func (c *console) issue(req *request, by audit.Actor) (string, error) {
	id, err := c.Ops.Issue(req.ctx(), by, req.Get("id"), ops.Gift{Product: req.Get("product"), Additional: req.Get("additional") != ""})
	if err != nil {
		return "", err
	}
	return "The licence is issued, and its token is on its way." + c.naming(c.licenseWith(req, id)), nil
}
