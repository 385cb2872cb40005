package console

import (
	"fmt"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// owned counts the licences whose tokens can be mailed.
func owned(holder ops.Holder) (n int) {
	for _, l := range holder.Licenses {
		if l.Owned() {
			n++
		}
	}
	return n
}

// askResend is about one licence, or about all of an address's. Each page offers the other.
func (c *console) askResend(req *request) (confirmation, error) {
	q, holder, err := c.askOfLicense(req, confirmation{Title: "Resend the token", Button: "Resend it", Effect: "The same token is mailed to this address again."})
	switch n := owned(holder); {
	case q.Choice != nil:
		q.Title, q.Button = "Resend the tokens", "Resend "+count(n, "token")
		q.Effect = fmt.Sprintf("One mail goes to this address, with the tokens of all %d licences.", n)
		if n < len(holder.Licenses) {
			q.Effect = fmt.Sprintf("One mail goes to this address, with the tokens of %d of their %d licences. "+
				"Those that are revoked, refunded or disputed are left out.", n, len(holder.Licenses))
		}
	case n > 1:
		q.Instead = &link{Label: fmt.Sprintf("Resend all %d of their tokens instead", n), URL: layoutData{Here: req.back()}.Action("resend", holder.Email)}
	}
	return q, err
}

func (c *console) resend(req *request, by audit.Actor) (string, error) {
	holder, err := c.Ops.Holder(req.ctx(), req.Get("id"))
	switch {
	case err != nil:
		return "", err
	case holder.Named != nil:
		return "The token is on its way." + c.naming(holder.Named), c.Ops.Resend(req.ctx(), by, holder.Named.Key())
	default:
		return "One mail with " + count(owned(holder), "token") + " is on its way.", c.Ops.Resend(req.ctx(), by, holder.Email)
	}
}
