package ledger

import (
	"cmp"
	"slices"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

// End derives when the licence ends. It begins with the end that was set, if one was. Then
// the payment that funds the licence and each valid renewal add their terms, in the order of
// their sessions. A renewal adds only time: it never changes what ends.
func (a *Account) End() term.End {
	end := a.License.Set
	terms := slices.DeleteFunc(a.renewals(), func(p *purchase.Purchase) bool { return !p.Valid() || a.replaced(p) })
	if p := a.FundedBy(license.Itself); p != nil && !a.replaced(p) {
		end.EndKind, terms = p.TermKind, append(terms, p)
	}
	switch {
	case a.License.Trial:
		return end
	case end.EndKind == "":
		return term.End{}
	}
	slices.SortFunc(terms, func(p, q *purchase.Purchase) int {
		return cmp.Or(cmp.Compare(p.SoldAt, q.SoldAt), cmp.Compare(p.Ref(), q.Ref()))
	})
	for _, p := range terms {
		end = end.Plus(p.TermLength, p.SoldAt)
	}
	return end
}

// replaced reports whether a set end has taken the place of a payment's term. A pack's
// licences share their payment, so it has no mark, but it is older than any end set on them.
func (a *Account) replaced(p *purchase.Purchase) bool {
	return a.License.Set != term.End{} && (p.TermReplaced || p == a.Pack)
}

// setEnd replaces the terms of every payment that the account has.
func (a *Account) setEnd(end term.End) {
	a.License.Set = end
	for _, p := range a.Purchases {
		p.TermReplaced = p.Kind != catalog.KindUpgrade
	}
}

func (a *Account) renewals() []*purchase.Purchase {
	return slices.DeleteFunc(slices.Clone(a.Purchases), func(p *purchase.Purchase) bool { return p.Kind != catalog.KindRenewal || !p.LicenseID.Valid })
}

// settleEnd stores the licence's end. A paid renewal is undeliverable for as long as
// its licence cannot be renewed, whichever of the two facts came first.
func (a *Account) settleEnd(now term.Time) {
	a.License.End = a.End()
	a.License.Expired = a.License.ExpiredAt(now)
	for _, p := range a.renewals() {
		if p.Payment == purchase.Paid {
			p.Problem = renewalProblem(a.Entitlements())
		}
	}
}

func renewalProblem(e license.Entitlements) string {
	switch {
	case e.Renewable():
		return ""
	case e.Revoked:
		return "the licence that it renews is revoked: restore the licence, or assign or refund the payment"
	case !e.Owned():
		return "the payment for the licence that it renews is refunded or charged back: assign or refund this payment"
	case e.Trial:
		return "the licence that it renews is a trial: assign or refund the payment"
	default:
		return "the licence that it renews has no end: assign or refund the payment"
	}
}
