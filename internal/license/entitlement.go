package license

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

// This file is the rule of ownership. The ledger, validate, checkout, mail and the
// export all ask it. It reads only stored facts, so the order of events cannot matter.

// Entitlements is a licence with its grants, and the state of the payment that funds each.
type Entitlements struct {
	License
	Grants    []FundedGrant
	CreatedAt time.Time
}

// FundedGrant is a grant with the state of its payment.
type FundedGrant struct {
	Feature  string
	Withheld bool
	Funds    *purchase.Funds // nil for a gift
}

// Valid reports whether the grant gives its item, provided that the licence is active.
func (g FundedGrant) Valid() bool { return !g.Withheld && (g.Funds == nil || g.Funds.Valid()) }

// repurchasable reports whether the grant's money has gone back for good.
func (g FundedGrant) repurchasable() bool { return g.Funds != nil && g.Funds.Reversed() }

func (e Entitlements) grant(feature string) (_ FundedGrant, granted bool) {
	i := slices.IndexFunc(e.Grants, func(g FundedGrant) bool { return g.Feature == feature })
	if i < 0 {
		return FundedGrant{}, false
	}
	return e.Grants[i], true
}

// Has reports whether a feature, or Itself, has a valid grant, even if the licence is not active.
func (e Entitlements) Has(feature string) bool {
	grant, granted := e.grant(feature)
	return granted && grant.Valid()
}

// Owned reports whether the licence is its holder's: it is not revoked, and its payment
// is not reversed. It may have expired.
func (e Entitlements) Owned() bool { return !e.Revoked && (e.Trial || e.Has(Itself)) }

// Owns reports whether the licence is Owned, and a feature with it.
func (e Entitlements) Owns(feature string) bool {
	return e.Owned() && (feature == Itself || e.Has(feature))
}

// Active reports whether the licence may be used now.
func (e Entitlements) Active() bool { return e.Owned() && !e.ExpiredAt(term.Now()) }

// Renewable reports whether a renewal would add to the licence.
func (e Entitlements) Renewable() bool { return e.Owned() && !e.Trial && e.EndsAt != 0 }

// Transferable reports whether its holder may give the licence to somebody else.
func (e Entitlements) Transferable() bool { return e.Active() && !e.Trial }

// Features says of each offered feature, and of any other with a valid grant, whether it is on.
func (e Entitlements) Features(offered []string) map[string]bool {
	features := make(map[string]bool, len(offered))
	for _, feature := range offered {
		features[feature] = false
	}
	for _, grant := range e.Grants {
		if grant.Feature != Itself && grant.Valid() {
			features[grant.Feature] = true
		}
	}
	return features
}

// Ownership says whether a buyer may pay for an item, and if not, why.
type Ownership string

// The states of ownership.
const (
	ForSale        Ownership = "for sale"
	Owned          Ownership = "owned"
	Suspended      Ownership = "suspended" // revoked, withheld or under a chargeback
	PaymentPending Ownership = "payment pending"
	WithOperator   Ownership = "with an operator" // a payment for it needs attention
)

// Holdings is what a buyer has of one item: a plain licence of a product, or one licence's feature.
type Holdings struct {
	Licenses []Entitlements // of that product, or the one that the feature is for
	Given    []uuid.UUID    // the additional ones that somebody else paid for
	// A payment for the item has not led to a grant yet, and still may.
	Clearing, NeedsAttention bool
}

// Ownership returns the state of a feature, or of Itself.
func (h Holdings) Ownership(feature string) Ownership {
	owns := func(e Entitlements) bool { return !e.Revoked && e.Has(feature) }
	suspended := func(e Entitlements) bool {
		if e.Revoked && e.Additional { // That was a decision about one licence, and not about its buyer.
			return false
		}
		if feature == Itself && slices.Contains(h.Given, e.ID) { // That payer's chargeback is not the holder's.
			return false
		}
		grant, granted := e.grant(feature)
		return (e.Revoked && (granted || e.Trial)) || (granted && !grant.repurchasable())
	}
	switch {
	case slices.ContainsFunc(h.Licenses, owns):
		return Owned
	case slices.ContainsFunc(h.Licenses, suspended):
		return Suspended
	case h.NeedsAttention:
		return WithOperator
	case h.Clearing:
		return PaymentPending
	default:
		return ForSale
	}
}
