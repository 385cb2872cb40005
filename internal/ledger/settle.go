package ledger

import (
	"cmp"
	"maps"
	"slices"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

// settle chooses one payment to fund each item that was paid for, and marks the
// other payments for that item as duplicates. Then it derives the licence's end. It looks
// at the facts and never at which of them is newest, and running it again changes nothing.
func (a *Account) settle(now term.Time) {
	byFeature := map[string][]*purchase.Purchase{}
	for _, p := range a.Purchases {
		if p.Payment == purchase.Paid && p.LicenseID.Valid && !p.Item().Repeatable() {
			byFeature[p.Feature] = append(byFeature[p.Feature], p)
		}
	}
	for feature, payments := range byFeature {
		// In the order recorded, even for a delayed payment that joins the account only now.
		slices.SortFunc(payments, func(p, q *purchase.Purchase) int { return slices.Compare(p.ID[:], q.ID[:]) })
		a.fund(feature, payments)
		funding := a.FundedBy(feature)
		for _, p := range payments {
			markDuplicate(p, funding)
		}
	}
	// A gift is withheld, instead of deleted, only so that a payment does not turn it on again.
	maps.DeleteFunc(a.Grants, func(feature string, g license.Grant) bool {
		return g.Withheld && !g.PurchaseID.Valid && len(byFeature[feature]) == 0
	})
	a.settleEnd(now)
}

// fund finds a payment for a grant that has none yet, or whose payment is no longer valid.
func (a *Account) fund(feature string, payments []*purchase.Purchase) {
	grant, granted := a.Grants[feature]
	current, next := a.FundedBy(feature), successor(payments)
	allReversed := !slices.ContainsFunc(payments, func(p *purchase.Purchase) bool { return !p.Reversed() })
	switch {
	case !granted && a.License.Trial && a.License.Revoked:
		// The buyer would get nothing for this payment, so it is held for an operator.
	case !granted:
		// A payment that was reversed before we recorded it gets a grant too. That grant
		// is not valid, exactly as if the events had come in order.
		a.grant(feature, cmp.Or(next, payments[0]))
	case current == nil && grant.Withheld && allReversed:
		// The payments for which a gift was withheld are reversed, so the item can be bought again.
		grant.PurchaseID = audit.ID(payments[0].ID)
		a.Grants[feature] = grant
	case current == nil || current.Valid() || next == nil || next == current:
		// It is a gift, or its payment is valid, or there is no other.
	case !current.Reversed() && !next.Valid():
		// Both are under a chargeback.
	case feature == license.Itself && a.License.Revoked:
		// The buyer would get nothing for this payment, so it is held for an operator.
	case next.Duplicate && next.RefundOrder == "":
		// A held duplicate takes over. The token stays, and so does a withheld feature.
		grant.PurchaseID = audit.ID(next.ID)
		a.Grants[feature] = grant
	default: // The buyer has bought it again.
		if feature == license.Itself {
			a.License.Rotate()
		}
		a.grant(feature, next)
	}
}

// successor is the first payment whose money we still have and intend to keep. One
// under an open chargeback counts. Otherwise the result would depend on whether that
// chargeback's event came before or after the reversal of the earlier payment.
func successor(payments []*purchase.Purchase) *purchase.Purchase {
	for _, p := range payments {
		if !p.Reversed() && (p.RefundOrder != purchase.ByOperator || !p.Duplicate) {
			return p
		}
	}
	return nil
}

// markDuplicate marks a payment as a duplicate unless it funds the grant. A payment
// has one chance of being refunded without an operator: the first time it gets here.
func markDuplicate(p, funding *purchase.Purchase) {
	p.Duplicate = p != funding
	// Beside a gift, a free order or a payment that is being refunded, this may be
	// the only money that the buyer paid.
	paidTwice := funding != nil && funding.TookMoney() && funding.RefundOrder != purchase.ByOperator
	refundDue := p.Duplicate && p.Valid() && p.TookMoney() && paidTwice
	switch {
	case refundDue && p.Refundable && p.RefundOrder == "":
		p.OrderRefund(purchase.AsDuplicate)
	case !refundDue && p.RefundOrder == purchase.AsDuplicate:
		p.DropRefundOrder()
	}
	p.Refundable = false
}
