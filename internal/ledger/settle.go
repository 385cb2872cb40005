package ledger

import (
	"slices"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// settle puts one payment behind each thing that was paid for, and marks the
// others as duplicates. It looks at facts and never at which came last, and
// running it again changes nothing.
func (h *holdings) settle() {
	byFeature := map[string][]*purchase.Purchase{}
	for _, p := range h.purchases {
		if p.Payment == purchase.Paid && p.LicenseID.Valid {
			byFeature[p.Feature] = append(byFeature[p.Feature], p)
		}
	}
	for feature, payments := range byFeature {
		h.fill(feature, payments)
		behind := h.behind(feature)
		for _, p := range payments {
			rank(p, behind)
		}
	}
}

// fill finds a payment for a grant that has none yet, or has lost its own.
func (h *holdings) fill(feature string, payments []*purchase.Purchase) {
	_, granted := h.grants[feature]
	behind, next := h.behind(feature), successor(payments)
	switch {
	case !granted && next == nil:
		// Reversed before we heard of the sale. The grant is made all the same,
		// and is off, exactly as if the events had come in order.
		h.putBehind(feature, payments[0])
	case !granted:
		h.putBehind(feature, next)
	case behind == nil || !behind.Gone() || next == nil:
	case feature == license.Itself && h.license.Revoked:
		// Taking this payment would buy nothing. It is held, in plain sight.
	default:
		// A held duplicate takes over in silence, and the buyer's token goes on
		// working. Anything else is the buyer buying again.
		wasHeld := next.Duplicate && next.RefundOrder == ""
		if feature == license.Itself && !wasHeld {
			h.license.Rotate()
		}
		h.putBehind(feature, next)
	}
}

func (h *holdings) putBehind(feature string, p *purchase.Purchase) {
	h.grants[feature] = license.Grant{Feature: feature, PurchaseID: audit.ID(p.ID)}
}

// successor picks the first payment that stands, or else the first whose
// chargeback may yet be won. One that an operator is refunding is passed over.
func successor(payments []*purchase.Purchase) *purchase.Purchase {
	left := slices.DeleteFunc(slices.Clone(payments), func(p *purchase.Purchase) bool {
		return p.Gone() || p.RefundOrder == purchase.ByOperator
	})
	if len(left) == 0 {
		return nil
	}
	return left[max(0, slices.IndexFunc(left, (*purchase.Purchase).Stands))]
}

// rank marks a payment as the one behind its grant or as a duplicate. A payment
// has one chance of being refunded without an operator: when it is first ranked.
func rank(p, behind *purchase.Purchase) {
	p.Duplicate = p != behind
	// Beside a gift, a free order or a payment on its way back, this may be the
	// only money that the buyer paid.
	paidTwice := behind != nil && behind.TookMoney() && behind.RefundOrder != purchase.ByOperator
	owedBack := p.Duplicate && p.Stands() && p.TookMoney() && paidTwice
	switch {
	case owedBack && p.Refundable && p.RefundOrder == "":
		p.OrderRefund(purchase.AsDuplicate)
	case !owedBack && p.RefundOrder == purchase.AsDuplicate:
		p.DropRefundOrder()
	}
	p.Refundable = false
}
