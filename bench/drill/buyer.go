package main

import (
	"context"
	"math/rand/v2"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const (
	app            = "rentwatch"
	feature        = "auto_reply"
	unknownFeature = "teleport"
)

// play takes a buyer through their story, in the background.
func (d *drill) play(ctx context.Context, b buyer) {
	d.spawn(func() error {
		dice, hushed := rand.New(rand.NewPCG(b.seed, 0)), false
		v := visit{stripe: d.shop.Stripe, email: b.email}
		for _, a := range b.story.acts {
			if a == hush {
				hushed = true
				continue
			}
			if err := d.sender.announce(ctx, dice, b.replica, hushed, func() ([]stripesim.Event, error) { return v.do(a) }); err != nil {
				return err
			}
			hushed = false
			if err := pause(ctx, gap(dice)); err != nil {
				return err
			}
		}
		return nil
	})
}

// A visit is one buyer's dealings with Stripe.
type visit struct {
	stripe         *stripesim.Sim
	email          string
	first, dispute string
}

func (v *visit) do(a act) ([]stripesim.Event, error) {
	var change stripesim.Change
	var err error
	switch a {
	case buy:
		return v.pay("license", "")
	case upgrade:
		return v.pay("upgrade", feature)
	case buyUnknown:
		return v.pay("upgrade", unknownFeature)
	case refund:
		change, err = v.stripe.Refund(v.first, 0)
	case chargeback:
		change, err = v.stripe.Dispute(v.first, stripesim.Chargeback)
		v.dispute = change.ID
	case win:
		change, err = v.stripe.MoveDispute(v.dispute, stripesim.Won)
	case lose:
		change, err = v.stripe.MoveDispute(v.dispute, stripesim.Lost)
	}
	return change.Events, err
}

// pay goes round the checkout routes, which would refuse a second payment.
func (v *visit) pay(kind, feature string) ([]stripesim.Event, error) {
	metadata := stripesim.Metadata{"app": app, "kind": kind, "email": v.email}
	if feature != "" {
		metadata["feature"] = feature
	}
	session := v.stripe.NewSession(stripesim.SessionSpec{Email: v.email, Metadata: metadata})
	if v.first == "" {
		v.first = session.ID
	}
	event, err := v.stripe.Pay(session.ID, stripesim.Paid)
	return []stripesim.Event{event}, err
}
