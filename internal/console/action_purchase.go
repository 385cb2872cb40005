package console

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

func (c *console) askOfPurchase(req *request, q confirmation) (confirmation, error) {
	s, err := c.Ops.Purchase(req.ctx(), req.Get("id"))
	q.Purchase, q.Subject = &s.Purchase, s.Buyer()
	return q, err
}

// takenBack says what the buyer loses when a granted payment for a licence, a feature or a term is refunded.
func takenBack(item catalog.Item) string {
	switch {
	case item.Units > 1:
		return fmt.Sprintf("All %d licences of this order are taken back, also any that have moved to another address or were given away.", item.Units)
	case item.IsPack():
		return "The additional licence that it bought is taken back, even if it has moved to another address or was given away."
	case item.Kind == catalog.KindRenewal:
		return "Only the term that it added is taken back, so the licence's end moves earlier, and may then be in the past. " +
			"If an end was set or imported after this payment, that end stays."
	default:
		return "What it bought is taken back, unless a second payment takes its place."
	}
}

func (c *console) askRefund(req *request) (confirmation, error) {
	q, err := c.askOfPurchase(req, confirmation{Title: "Refund this payment", Danger: true})
	q.Effect = "All that is left of it goes back to " + cmp.Or(q.Purchase.PaidBy(), "whoever paid") + ". This cannot be undone."
	switch granted, order := q.Purchase.Status == purchase.Granted, q.Purchase.Order != nil; {
	case granted && order:
		q.Effect += " Its endpoint is told of the refund. It is for your server to take back what it delivered."
	case granted:
		q.Effect += " " + takenBack(q.Purchase.Item())
		if holder := q.Purchase.OtherHolder(); holder != "" {
			q.Effect += " The licence now belongs to " + holder + ", who loses what is taken back and gets no money."
		}
	case order && q.Purchase.Status == purchase.Undeliverable:
		q.Effect += " Its endpoint never heard of this order, and is not told of the refund."
	}
	if q.Purchase.PaymentIntent == "" {
		q.Problem = "We know of no payment for this that can be refunded from here. Look for it in Stripe's Dashboard."
	}
	q.Button = "Refund " + cmp.Or(q.Purchase.Left(), "it")
	if id := q.Purchase.LicenseID; err == nil && id.Valid && q.Purchase.Status == purchase.Granted {
		q.License = c.licenseWith(req, id.UUID)
	}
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
	notice := "The payment is refunded."
	if len(refunds) > 1 {
		notice += " The last refund was " + refunds[len(refunds)-1].Detail + "."
	}
	return notice + c.paidFor(req, s.Purchase), nil
}

// paidFor is the end of a notice about a payment. It names its licence or its pack.
func (c *console) paidFor(req *request, p ops.Purchase) string {
	switch {
	case p.Item().IsPack():
		return " Order: " + bought(c.Ops.Catalog, p.Item()) + "."
	case p.LicenseID.Valid:
		return c.naming(c.licenseWith(req, p.LicenseID.UUID))
	default:
		return ""
	}
}

func (c *console) askRedeliver(req *request) (confirmation, error) {
	return c.askOfPurchase(req, confirmation{Title: "Replay this payment", Button: "Replay it",
		Effect: "It is processed again with the catalogue as it is now. Nothing is granted twice."})
}

func (c *console) redeliver(req *request, by audit.Actor) (string, error) {
	return "The payment is being processed again. Reload to see how it went.", c.Ops.Redeliver(req.ctx(), by, req.Get("id"))
}
