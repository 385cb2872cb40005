package console

import (
	"fmt"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
)

const (
	mailedUnless       = " If the licence is revoked, refunded or disputed, the mail waits until that is over."
	othersPaymentsStay = " A payment that somebody else made stays with them."
)

// licenseActions each change one licence, except for move-all. Their id is the licence's, or an address that has only one.
func (c *console) licenseActions() map[string]action {
	return map[string]action{
		"rotate": {c.askRotate, c.rotate, toBuyer("id")},
		"revoke": c.amend((*ops.Service).Revoke, "The licence is revoked.", confirmation{
			Title: "Revoke the licence", Button: "Revoke it", Danger: true,
			Effect: "It stops working, and cannot be bought again, until you restore it. No money is refunded."}),
		"restore": c.amend((*ops.Service).Restore, "The revocation is lifted.", confirmation{
			Title: "Restore the licence", Button: "Restore it",
			Effect: "It works again with the same token, unless it has expired, or its payment was refunded or charged back."}),
		"grant":     c.setFeature(true, "on", "It is a gift, unless they paid for it and the payment was not reversed."),
		"ungrant":   c.setFeature(false, "off", "It stays off until you turn it on. No money is refunded."),
		"set-email": {c.askSetEmail, c.setEmail, toMoved},
		"move-all":  {c.askMoveAll, c.moveAll, toBuyer("email")},
	}
}

func (c *console) asking(fixed confirmation) func(*request) (confirmation, error) {
	return func(req *request) (confirmation, error) {
		q, _, err := c.askOfLicense(req, fixed)
		return q, err
	}
}

func (c *console) amend(do ops.LicenseAction, notice string, q confirmation) action {
	return action{c.asking(q), func(req *request, by audit.Actor) (string, error) {
		l, err := c.change(req, func(id string) error { return do(c.Ops, req.ctx(), by, id) })
		return notice + c.naming(l), err
	}, toBuyer("id")}
}

func (c *console) setFeature(on bool, state, effect string) action {
	name := func(req *request) string {
		feature := req.Get("feature")
		return c.Ops.Catalog.NameOf(c.Ops.Catalog.Upgrades[feature].Product, feature)
	}
	return action{func(req *request) (confirmation, error) {
		return c.asking(confirmation{Title: "Turn " + state + " " + name(req), Button: "Turn it " + state, Effect: effect, Danger: !on})(req)
	}, func(req *request, by audit.Actor) (string, error) {
		l, err := c.change(req, func(id string) error { return c.Ops.SetFeature(req.ctx(), by, id, req.Get("feature"), on) })
		return name(req) + " is " + state + "." + c.naming(l), err
	}, (*request).back}
}

func (c *console) askRotate(req *request) (confirmation, error) {
	q, _, err := c.askOfLicense(req, confirmation{Title: "Replace the token", Button: "Replace it", Danger: true,
		Effect: "The present token stops working at once, and a new one is mailed." + mailedUnless})
	if q.License != nil {
		q.Effect += c.devicesGo(" Every device of the licence is freed.", *q.License)
	}
	return q, err
}

func (c *console) rotate(req *request, by audit.Actor) (string, error) {
	l, err := c.change(req, func(id string) error { return c.Ops.Rotate(req.ctx(), by, id) })
	return "The token is replaced." + tokenNotice(l) + c.naming(l), err
}

func (c *console) askSetEmail(req *request) (confirmation, error) {
	q, holder, err := c.askOfLicense(req, confirmation{
		Title: "Correct the address", Button: "Move it", Fields: []field{{Name: "email", Label: "The right address"}},
		Effect: "The licence and its payments move to the new address, and the token is mailed there." + mailedUnless + c.lockWarning()})
	if q.License != nil && q.License.Additional {
		q.Effect += othersPaymentsStay + " If you are undoing a gift, each person keeps their payments. Replace the token afterwards, because both have it."
	}
	if q.License != nil && holder.Several() {
		q.Effect += " Their other licences stay where they are, and so does the payment for an order of licences."
	}
	return q, err
}

func (c *console) setEmail(req *request, by audit.Actor) (string, error) {
	l, err := c.change(req, func(id string) error { return c.Ops.SetEmail(req.ctx(), by, id, req.Get("email")) })
	return "The licence has moved." + tokenNotice(l) + c.naming(l), err
}

func (c *console) lockWarning() string {
	if !c.Ops.Catalog.RequireEmail {
		return ""
	}
	return " An installed app stops working until its user enters the new address."
}

func (c *console) askMoveAll(req *request) (confirmation, error) {
	holder, err := c.Ops.Holder(req.ctx(), req.Get("id"))
	if err == nil && len(holder.Licenses) == 0 {
		err = ledger.NoLicense(holder.Email)
	}
	return confirmation{
		Title: "Correct the address of all licences", Subject: holder.Email, Button: "Move them", Fields: []field{
			{Name: "email", Label: "The right address"},
			{Name: "rotate", Label: "The tokens. Replace them if somebody else may have them", Choices: []choice{{Value: "", Label: "Keep them"}, {Value: "1", Label: "Replace them"}}},
		},
		Effect: fmt.Sprintf("All %d licences and their payments move to the new address, and the tokens are mailed there together.", len(holder.Licenses)) +
			othersPaymentsStay + c.lockWarning() + c.devicesGo(" Replacing the tokens frees every device.", holder.Licenses...),
	}, err
}

func (c *console) moveAll(req *request, by audit.Actor) (string, error) {
	return "The licences have moved. The tokens of those that are not revoked, refunded or disputed are on their way.",
		c.Ops.MoveAll(req.ctx(), by, req.Get("id"), req.Get("email"), req.Get("rotate") != "")
}

// toMoved leads to a licence that has moved. Its former address no longer names it.
func toMoved(req *request) string {
	if uuid.Validate(req.Get("id")) == nil {
		return toBuyer("id")(req)
	}
	return toBuyer("email")(req)
}

// tokenNotice says whether the token is being mailed.
func tokenNotice(l *ops.HeldLicense) string {
	switch {
	case l == nil:
		return ""
	case l.Owned():
		return " The token is on its way."
	default:
		return " The licence is not active, so the token will be mailed only once it is."
	}
}
