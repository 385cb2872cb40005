package messageaudit

import (
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// The model: what the vendor should believe, from nothing but the money at Stripe.

// Order is a completed session of one of the vendor's own kinds, as Stripe has it.
type Order struct {
	stripesim.Session
	Refunds  []stripesim.Refund
	Disputes []stripesim.Dispute
}

// Orders returns the completed sessions of a kind.
func Orders(sim *stripesim.Sim, kind string) (orders []Order) {
	for _, session := range sim.Sessions() {
		if session.Metadata["kind"] == kind && session.Status == "complete" {
			orders = append(orders, Order{session, sim.Refunds(session.ID), sim.Disputes(session.ID)})
		}
	}
	return orders
}

// orderState is the part of a message that the vendor acts on. It is zero for an order that no message tells of.
type orderState struct {
	Status, Email, Reference   string
	Quantity, Amount, Refunded int64
}

func stateIn(d receiver.Data) orderState {
	return orderState{d.Status, d.Email, d.Reference, d.Quantity, d.Amount, d.AmountRefunded}
}

func (o Order) state() orderState {
	if o.PaymentStatus != "paid" {
		return orderState{}
	}
	s := orderState{Status: "paid", Email: o.BuyerEmail, Reference: string(o.ClientReferenceID), Quantity: o.Quantities[0], Amount: o.AmountTotal}
	for _, refund := range o.Refunds {
		if !refund.Failed() {
			s.Refunded += refund.Amount
		}
	}
	if s.Refunded >= s.Amount {
		s.Status = "refunded"
	} else if slices.ContainsFunc(o.Disputes, tookTheMoney) {
		s.Status = "disputed"
	}
	return s
}

func tookTheMoney(d stripesim.Dispute) bool {
	return d.Status != stripesim.Won && !strings.HasPrefix(d.Status, "warning_")
}

// balance is what one buyer has from their orders, and what the vendor has kept for that.
type balance struct{ Units, Money int64 }

// balances is by the buyer's address.
type balances map[string]balance

func (b balances) add(s orderState) {
	if s.Status == "paid" {
		b[s.Email] = balance{b[s.Email].Units + s.Quantity, b[s.Email].Money + s.Amount - s.Refunded}
	}
}
