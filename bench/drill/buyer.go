package main

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/oncepaid/oncepaid/bench/messageaudit"
	"github.com/oncepaid/oncepaid/bench/rig"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const (
	app            = "rentwatch"
	feature        = "auto_reply"
	unknownFeature = "teleport"
	partOfAPayment = 333
)

// play takes a buyer through their scenario, in the background.
func (d *drill) play(ctx context.Context, b buyer) {
	d.spawn(func() error {
		rng := rand.New(rand.NewPCG(b.seed, 0))
		c := customer{stripe: d.shop.Stripe, email: b.email, quantity: 1 + rng.Int64N(10), holding: newHolding(b.seed)}
		for _, a := range b.scenario.actions {
			if a == dropWebhook {
				c.unheard = true
				continue
			}
			if err := d.perform(ctx, rng, b, &c, a); err != nil {
				return err
			}
			c.unheard = false
			if err := pause(ctx, gap(rng)); err != nil {
				return err
			}
		}
		return nil
	})
}

func (d *drill) perform(ctx context.Context, rng *rand.Rand, b buyer, c *customer, a action) error {
	switch a {
	case tryProduct:
		return d.askForTrial(ctx, b, c.product)
	case raceMachines:
		return d.raceMachines(ctx, b)
	case renew:
		if err := d.awaitLicense(ctx, c); err != nil {
			return err
		}
	}
	return d.sender.announce(ctx, rng, b.replica, c.unheard, func() ([]stripesim.Event, error) { return c.do(a) })
}

// A customer performs one buyer's actions at Stripe.
type customer struct {
	stripe                       *stripesim.Sim
	email                        string
	quantity                     int64 // of each order, so that a buyer's orders look like duplicates
	first, last, refund, dispute string
	unheard                      bool // whether this action has no webhook
	holding
}

func (c *customer) do(a action) ([]stripesim.Event, error) {
	var change stripesim.Change
	var err error
	switch a {
	case buy:
		return c.pay("license", "")
	case upgrade:
		return c.pay("upgrade", feature)
	case buyUnknown:
		return c.pay("upgrade", unknownFeature)
	case order, orderByLink:
		return c.order(a == orderByLink, stripesim.Paid)
	case orderByDebit:
		return c.order(false, stripesim.Delayed)
	case buyProduct, buyOtherProduct, buyEndingPass, buyAnother, buyPack, buyPackByLink, buyPackByDebit, renew:
		return c.buyProduct(a)
	case clearDebit:
		return oneEvent(c.stripe.Clear(c.first))
	case bounceDebit:
		return oneEvent(c.stripe.Fail(c.first))
	case refund:
		change, err = c.stripe.Refund(c.first, 0)
		c.refund = change.ID
	case refundLast:
		change, err = c.stripe.Refund(c.last, 0)
	case refundPart:
		change, err = c.stripe.Refund(c.first, partOfAPayment)
	case failRefund:
		change, err = c.stripe.FailRefund(c.refund)
	case chargeback:
		change, err = c.stripe.Dispute(c.first, stripesim.Chargeback)
		c.dispute = change.ID
	case win:
		change, err = c.stripe.MoveDispute(c.dispute, stripesim.Won)
	case lose:
		change, err = c.stripe.MoveDispute(c.dispute, stripesim.Lost)
	}
	return change.Events, err
}

// pay bypasses the checkout routes, which would refuse a second payment.
func (c *customer) pay(kind, feature string) ([]stripesim.Event, error) {
	metadata := stripesim.Metadata{"app": app, "kind": kind, "email": c.email}
	if feature != "" {
		metadata["feature"] = feature
	}
	return c.complete(stripesim.SessionSpec{Email: c.email, Metadata: metadata, Quantities: []int64{1}}, stripesim.Paid)
}

func (c *customer) order(byLink bool, method stripesim.Method) ([]stripesim.Event, error) {
	return c.complete(messageaudit.Spec(app, rig.OrderKind, c.email, c.quantity, byLink), method)
}

func (c *customer) complete(spec stripesim.SessionSpec, method stripesim.Method) ([]stripesim.Event, error) {
	session := c.stripe.NewSession(spec)
	c.first, c.last = cmp.Or(c.first, session.ID), session.ID
	return oneEvent(c.stripe.Pay(session.ID, method))
}

func oneEvent(event stripesim.Event, err error) ([]stripesim.Event, error) {
	return []stripesim.Event{event}, err
}
