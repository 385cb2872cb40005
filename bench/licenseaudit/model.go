package licenseaudit

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/receiver"
)

// The model: which licences a buyer should have, and when each should end.

// A claim is one licence that should exist: a trial, a plain licence, or a unit of a pack.
type claim struct {
	product string
	trial   *Trial   // unless it is paid for
	funding *Payment // nil for a trial, or if the money has gone
}

func (c claim) owned() bool { return c.trial != nil || c.funding != nil }

func (c claim) renewable() bool { return c.funding != nil && termsOf[c.product].paid != length{} }

func (b *Buyer) claims() (claims []claim) {
	for _, product := range Products {
		if purchases := b.plainPurchases(product); len(purchases) > 0 { // Even a reversed one ends a trial.
			c := claim{product: product}
			if funding := where(purchases, Payment.funds); len(funding) > 0 {
				c.funding = &funding[0]
			}
			claims = append(claims, c)
		} else if trial, tried := b.Trials[product]; tried {
			claims = append(claims, claim{product: product, trial: &trial})
		}
	}
	for _, p := range b.Payments {
		if p.paid() && p.sale() == pack {
			c := claim{product: p.product()}
			if p.kept() {
				c.funding = &p
			}
			claims = append(claims, slices.Repeat([]claim{c}, p.units())...)
		}
	}
	return claims
}

func (b *Buyer) plainPurchases(product string) []Payment {
	return where(b.Payments, func(p Payment) bool { return p.paid() && p.sale() == plain && p.product() == product })
}

// funds reports whether a plain purchase pays for its licence. Which of several does
// depends on a race, so it is the one that was neither refunded nor shown as a duplicate.
func (p Payment) funds() bool { return p.kept() && !p.has(held) }

func (b *Buyer) renewalsOf(licenseID string) []Payment {
	return where(b.Payments, func(p Payment) bool {
		return p.kept() && p.sale() == renewal && p.Metadata["licenseId"] == licenseID
	})
}

// ends is a licence's two dates. The zero time is never.
type ends struct{ expiresAt, updatesUntil time.Time }

func (e ends) equal(other ends) bool {
	return e.expiresAt.Equal(other.expiresAt) && e.updatesUntil.Equal(other.updatesUntil)
}

func (e ends) String() string {
	switch {
	case e == ends{}:
		return "no end"
	case e.expiresAt.IsZero():
		return "updates until " + e.updatesUntil.UTC().Format(time.DateTime)
	default:
		return "expires " + e.expiresAt.UTC().Format(time.DateTime)
	}
}

// paidEnds takes the payments by their sessions' times. Each adds its term to the later of that time and the end so far.
func (c claim) paidEnds(renewals []Payment) ends {
	if !c.renewable() {
		return ends{}
	}
	var end time.Time
	byTime := func(p, q Payment) int { return cmp.Compare(p.Created, q.Created) }
	for _, p := range slices.SortedFunc(slices.Values(append(renewals, *c.funding)), byTime) {
		if p.created().After(end) {
			end = p.created()
		}
		end = termsOf[c.product].paid.after(end)
	}
	if termsOf[c.product].expires {
		return ends{expiresAt: end}
	}
	return ends{updatesUntil: end}
}

// meets reports whether a licence is just what a claim calls for, given the renewals that name it.
func (b *Buyer) meets(c claim, l receiver.Data, now time.Time) bool {
	renewals := b.renewalsOf(l.ID)
	misplaced := slices.ContainsFunc(renewals, func(p Payment) bool { return p.has(undeliverable) == c.renewable() })
	switch {
	case l.Product != c.product || l.Trial != (c.trial != nil) || misplaced:
		return false
	case !c.owned():
		return !l.Active
	case l.Active != (l.ExpiresAt.IsZero() || l.ExpiresAt.After(now)):
		return false
	case c.trial != nil:
		lasts := termsOf[c.product].trial
		earliest, latest := lasts.after(c.trial.Asked.Truncate(time.Second)), lasts.after(c.trial.Answered)
		return l.UpdatesUntil.IsZero() && !l.ExpiresAt.Before(earliest) && !l.ExpiresAt.After(latest)
	default:
		return c.paidEnds(renewals).equal(ends{l.ExpiresAt, l.UpdatesUntil})
	}
}

func (c claim) String() string {
	switch {
	case c.trial != nil:
		return fmt.Sprintf("a trial of %s from %s", c.product, c.trial.Asked.UTC().Format(time.DateTime))
	case c.funding == nil:
		return "a licence of " + c.product + " whose money has gone"
	default:
		return fmt.Sprintf("a licence of %s from %s (%s, before renewals)", c.product, c.funding.ID, c.paidEnds(nil))
	}
}

// pair gives as many claims as it can a licence of their own, and returns each licence's
// claim, or -1. Nothing outside the ledger says which payment a licence came from.
func pair(claims, licenses int, meets func(claim, license int) bool) []int {
	claimOf := slices.Repeat([]int{-1}, licenses)
	var place func(c int, tried []bool) bool
	place = func(c int, tried []bool) bool {
		for l := range licenses {
			if tried[l] || !meets(c, l) {
				continue
			}
			if tried[l] = true; claimOf[l] < 0 || place(claimOf[l], tried) {
				claimOf[l] = c
				return true
			}
		}
		return false
	}
	for c := range claims {
		place(c, make([]bool, licenses))
	}
	return claimOf
}
