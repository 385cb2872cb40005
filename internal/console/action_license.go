package console

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// licenseActions are those whose id is a buyer's address.
func (c *console) licenseActions() map[string]action {
	return map[string]action{
		"issue": c.amend(func(svc *ops.Service, ctx context.Context, by audit.Actor, name string) error {
			_, err := svc.Issue(ctx, by, name, ops.Gift{})
			return err
		}, "The licence is issued, and its token is on its way.", confirmation{
			Title: "Issue a licence", Button: "Issue and mail it",
			Effect: "They get a licence without a payment, and its token by mail."}),
		"resend": c.amend((*ops.Service).Resend, "The token is on its way.", confirmation{
			Title: "Resend the token", Button: "Resend it", Effect: "The same token is mailed to this address again."}),
		"rotate": {askOfBuyer(confirmation{
			Title: "Replace the token", Button: "Replace it", Danger: true,
			Effect: "The present token stops working at once. The new one is mailed now if the licence is active, or else once it is.",
		}, ""), c.rotate, toBuyer("id")},
		"revoke": c.amend((*ops.Service).Revoke, "The licence is revoked.", confirmation{
			Title: "Revoke the licence", Button: "Revoke it", Danger: true,
			Effect: "It stops working, and cannot be bought again, until you restore it. No money is refunded."}),
		"restore": c.amend((*ops.Service).Restore, "The revocation is lifted.", confirmation{
			Title: "Restore the licence", Button: "Restore it", Effect: "It works again with the same token, unless its payment was refunded or charged back."}),
		"grant":   c.setFeature(true, "on", "It is a gift, unless they paid for it and the payment was not reversed."),
		"ungrant": c.setFeature(false, "off", "It stays off until you turn it on. No money is refunded."),
		"set-email": {askOfBuyer(confirmation{
			Title: "Correct the address", Button: "Move it",
			Effect: "The licence and its payments move to the new address, and the token is mailed there: now if the licence is active, or else once it is.",
		}, "The right address"), c.setEmail, toBuyer("email")},
	}
}

// askOfBuyer confirms an action on an address. With a label, the form also has a field for an address.
func askOfBuyer(fixed confirmation, label string) func(*request) (confirmation, error) {
	return func(req *request) (confirmation, error) {
		q := fixed
		if q.Subject = ops.AddressIn(req.Get("id")); q.Subject == "" {
			return q, badRequest("That is not an email address.")
		}
		if label != "" {
			q.Fields = []field{{Name: "email", Label: label}}
		}
		return q, nil
	}
}

func (c *console) amend(change ops.LicenseAction, notice string, q confirmation) action {
	return action{askOfBuyer(q, ""), func(req *request, by audit.Actor) (string, error) {
		return notice, change(c.Ops, req.ctx(), by, req.Get("id"))
	}, toBuyer("id")}
}

func (c *console) setFeature(on bool, state, effect string) action {
	ask := func(req *request) (confirmation, error) {
		name := c.Ops.Catalog.NameOf("", req.Get("feature"))
		q, err := askOfBuyer(confirmation{Title: "Turn " + state + " " + name, Button: "Turn it " + state, Effect: effect, Danger: !on}, "")(req)
		q.Hidden = req.only("id", "feature")
		return q, err
	}
	return action{ask, func(req *request, by audit.Actor) (string, error) {
		return "The feature is " + state + ".", c.Ops.SetFeature(req.ctx(), by, req.Get("id"), req.Get("feature"), on)
	}, (*request).back}
}

func (c *console) rotate(req *request, by audit.Actor) (string, error) {
	if err := c.Ops.Rotate(req.ctx(), by, req.Get("id")); err != nil {
		return "", err
	}
	return "The token is replaced." + c.tokenNotice(req, req.Get("id")), nil
}

func (c *console) setEmail(req *request, by audit.Actor) (string, error) {
	if err := c.Ops.SetEmail(req.ctx(), by, req.Get("id"), req.Get("email")); err != nil {
		return "", err
	}
	return "The licence has moved." + c.tokenNotice(req, req.Get("email")), nil
}

// tokenNotice says whether the token is being mailed. The change is already made, so it returns no error.
func (c *console) tokenNotice(req *request, email string) string {
	switch l, err := c.Ops.License(req.ctx(), email); {
	case err != nil:
		return ""
	case l.Active:
		return " The token is on its way."
	default:
		return " The licence is not active, so the token will be mailed only once it is."
	}
}
