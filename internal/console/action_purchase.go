package console

import (
	"cmp"
	"slices"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

func (c *console) askOfPurchase(req *request, q confirmation) (confirmation, error) {
	s, err := c.Ops.Purchase(req.ctx(), req.Get("id"))
	q.Purchase, q.Subject = &s.Purchase, s.Buyer()
	return q, err
}

func (c *console) askRefund(req *request) (confirmation, error) {
	q, err := c.askOfPurchase(req, confirmation{Title: "Refund this payment", Danger: true})
	q.Effect = "All that is left of it goes back to " + cmp.Or(q.Purchase.PaidBy(), "whoever paid") + ". This cannot be undone."
	switch granted, order := q.Purchase.Status == purchase.Granted, q.Purchase.Order != nil; {
	case granted && order:
		q.Effect += " Its endpoint is told of the refund. It is for your server to take back what it delivered."
	case granted:
		q.Effect += " What it bought is taken back, unless a second payment takes its place."
	case order && q.Purchase.Status == purchase.Undeliverable:
		q.Effect += " Its endpoint never heard of this order, and is not told of the refund."
	}
	if q.Purchase.PaymentIntent == "" {
		q.Problem = "We know of no payment for this that can be refunded from here. Look for it in Stripe's Dashboard."
	}
	q.Button = "Refund " + cmp.Or(q.Purchase.Left(), "it")
	return q, err
}

func (c *console) refund(req *request, by audit.Actor) (string, error) {
	delay, err := c.Ops.Refund(req.ctx(), by, req.Get("id"))
	if delay != nil {
		c.Log.WarnContext(req.ctx(), "a refund is left to its job", "error", delay.Error())
		return "Stripe has not confirmed the refund yet. It is queued, and shows on the home page if it fails.", err
	}
	if err != nil {
		return "", err
	}
	// A part may have been refunded since the button showed its amount.
	s, _ := c.Ops.Purchase(req.ctx(), req.Get("id")) // Without it, the notice says less.
	refunds := slices.DeleteFunc(s.Timeline, func(m ops.TimelineEntry) bool { return m.Source != string(purchase.Refund) })
	if len(refunds) > 1 {
		return "The payment is refunded. The last refund was " + refunds[len(refunds)-1].Detail + ".", nil
	}
	return "The payment is refunded.", nil
}

func (c *console) askAssign(req *request) (confirmation, error) {
	if !c.Ops.Catalog.SellsLicenses() {
		return confirmation{}, ledger.Refusef("a payment can be assigned only to a licence or its upgrade, and this shop has none: replay or refund it")
	}
	q, err := c.askOfPurchase(req, confirmation{Title: "Assign this payment", Button: "Assign it",
		Effect: "It pays for what you choose, which is granted and mailed to them. " +
			"If they have paid for that themselves, you are told first."})
	if q.Purchase.Order != nil {
		q.Effect += " It stops being an order, and its endpoint never hears of it."
	}
	gives := field{Name: "feature", Label: "For", Value: q.Purchase.Feature}
	if q.Purchase.Kind != catalog.KindUpgrade { // For an upgrade, naming no feature means its own.
		gives.Choices = []choice{{"", "The licence"}}
	}
	for _, feature := range c.Ops.Catalog.Features() {
		gives.Choices = append(gives.Choices, choice{feature, c.Ops.Catalog.Upgrades[feature].Name})
	}
	q.Fields = []field{{Name: "email", Label: "To the address", Value: q.Subject}}
	if len(gives.Choices) > 0 {
		q.Fields = append(q.Fields, gives)
	}
	return q, err
}

func (c *console) assign(req *request, by audit.Actor) (string, error) {
	as := ops.Assignment{To: req.Get("email"), Feature: req.Get("feature"), Displaces: req.Get("displaces")}
	return "The payment is assigned.", c.Ops.Assign(req.ctx(), by, req.Get("id"), as)
}

func (c *console) askRedeliver(req *request) (confirmation, error) {
	return c.askOfPurchase(req, confirmation{Title: "Replay this payment", Button: "Replay it",
		Effect: "It is processed again with the catalogue as it is now. Nothing is granted twice."})
}

func (c *console) redeliver(req *request, by audit.Actor) (string, error) {
	return "The payment is being processed again. Reload to see how it went.", c.Ops.Redeliver(req.ctx(), by, req.Get("id"))
}
