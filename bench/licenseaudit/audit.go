// Package licenseaudit checks what buyers of products, packs, renewals and trials end up
// with, against the money at Stripe. Its model shares no code with the ledger, not even
// the calendar. The crash drill and the property test both use it.
package licenseaudit

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/bench/messageaudit"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// The invariants.
const (
	OneEach     messageaudit.Invariant = "Each trial, plain purchase and unit of a pack gave exactly one licence"
	RightEnd    messageaudit.Invariant = "Each licence ends exactly when its payment and renewals say"
	Duplicates  messageaudit.Invariant = "Only a second plain purchase of a product is refunded as a duplicate"
	Attention   messageaudit.Invariant = "A product's payment needs attention exactly when it should"
	TokenEach   messageaudit.Invariant = "Each licence's token was mailed, and a pack's in one mail"
	SameAnswers messageaudit.Invariant = "Validate agrees with the last message about each product's licence"
)

// Invariants lists them all.
var Invariants = []messageaudit.Invariant{OneEach, RightEnd, Duplicates, Attention, TokenEach, SameAnswers}

// Buyer is everything that the audit knows of one address.
type Buyer struct {
	Email    string
	Trials   map[string]Trial // by product: those that the address was entitled to
	Payments []Payment
	Licenses []receiver.Data // the last message about each
	Stored   int             // how many licences the database has
	Mails    []Mail
	// Answers holds, for each mailed token, what validate says for each product that knows it.
	Answers map[string][]Answer
}

// Trial is a request for one. It began between the two times.
type Trial struct{ Asked, Answered time.Time }

// Mail is one that has tokens.
type Mail struct {
	MessageID string
	Tokens    []string
}

type audit struct {
	*Buyer
	now   time.Time
	found messageaudit.Violations
}

func (a audit) require(holds bool, i messageaudit.Invariant, format string, args ...any) {
	if !holds {
		a.found[i] = append(a.found[i], a.Email+": "+fmt.Sprintf(format, args...))
	}
}

// Audit checks a buyer of a shop that has no work left, and none of whose licences is about to expire.
func (b *Buyer) Audit(now time.Time) messageaudit.Violations {
	a := audit{b, now, messageaudit.Violations{}}
	for _, product := range Products {
		a.plainPayments(product)
	}
	for _, p := range b.Payments {
		a.refunds(p)
		a.items(p)
	}
	a.mails()
	if owned, paired := a.licenses(); paired {
		a.tokens(owned)
	}
	return a.found
}

// plainPayments checks that one payment funds the plain licence, and that the others went back.
func (a audit) plainPayments(product string) {
	purchases := a.plainPurchases(product)
	kept, funding := len(where(purchases, Payment.kept)), len(where(purchases, Payment.funds))
	a.require(funding <= 1, Duplicates, "%d payments for %s are kept in silence", funding, product)
	a.require(funding > 0 || kept == 0 || slices.ContainsFunc(purchases, Payment.contested), Attention, "every payment for %s is held", product)
	if len(purchases) > 0 && !slices.ContainsFunc(purchases, Payment.disturbed) {
		a.require(kept == 1, Duplicates, "%d of %d payments for %s are kept", kept, len(purchases), product)
	}
}

func (a audit) refunds(p Payment) {
	second := p.sale() == plain && len(a.plainPurchases(p.product())) > 1
	byUs := len(where(p.Refunds, ours))
	a.require(byUs == 0 || (second && byUs == 1), Duplicates, "%s %v was refunded as a duplicate, %d times", p.ID, p.Metadata, byUs)
}

func (a audit) items(p Payment) {
	var want []ItemKind
	known := slices.ContainsFunc(a.Licenses, func(l receiver.Data) bool { return l.ID == p.Metadata["licenseId"] })
	switch sale := p.sale(); {
	case !p.kept():
	case sale == tooMuch, sale == renewal && (!known || p.has(undeliverable)): // For a known licence, meets decides.
		want = append(want, undeliverable)
	case sale == plain && p.has(held): // plainPayments decides.
		want = append(want, held)
	default:
		// Stripe's times are whole seconds, so a refund that took a failed one's place may not be seen to.
		if p.owesRefund() || (p.has(failedRefund) && slices.ContainsFunc(p.Refunds, stripesim.Refund.Failed)) {
			want = append(want, failedRefund)
		}
		if sale == pack && p.refunded() > 0 {
			want = append(want, partialRefund)
		}
	}
	got := slices.Compact(slices.Sorted(slices.Values(p.Items)))
	a.require(slices.Equal(got, want), Attention, "%s %v has the items %v, and should have %v", p.ID, p.Metadata, got, want)
}

// licenses pairs the licences with the claims, and returns those that are the buyer's.
func (a audit) licenses() (owned []receiver.Data, paired bool) {
	claims := a.claims()
	if len(a.Licenses) != len(claims) || a.Stored != len(claims) {
		a.require(false, OneEach, "the database has %d licences and the endpoint %d, for %v", a.Stored, len(a.Licenses), claims)
		return nil, false
	}
	claimOf := pair(len(claims), len(a.Licenses), func(c, l int) bool { return a.meets(claims[c], a.Licenses[l], a.now) })
	var unmet []claim
	for i, c := range claims {
		if !slices.Contains(claimOf, i) {
			unmet = append(unmet, c)
		}
	}
	for i, l := range a.Licenses {
		if claimOf[i] < 0 {
			a.require(false, RightEnd, "%s is left over, and no licence is %v", a.describe(l), unmet)
		} else if claims[claimOf[i]].owned() {
			owned = append(owned, l)
		}
	}
	return owned, len(unmet) == 0
}

func (a audit) describe(l receiver.Data) string {
	text := fmt.Sprintf("%s (%s, active: %t, trial: %t, %s", l.ID, l.Product, l.Active, l.Trial, ends{l.ExpiresAt, l.UpdatesUntil})
	for _, p := range a.renewalsOf(l.ID) {
		text += fmt.Sprintf(", renewed %s with the items %v", p.created().UTC().Format(time.DateTime), p.Items)
	}
	return text + ")"
}

func (a audit) mails() {
	byID, bySize := map[string][]string{}, map[int]int{}
	for _, m := range a.Mails {
		earlier, repeat := byID[m.MessageID]
		a.require(!repeat || slices.Equal(earlier, m.Tokens), TokenEach, "%s came with different tokens", m.MessageID)
		if !repeat {
			byID[m.MessageID] = m.Tokens
			bySize[len(m.Tokens)]++
		}
	}
	for _, p := range a.Payments {
		if p.kept() && p.sale() == pack {
			a.require(bySize[p.units()] > 0, TokenEach, "no mail has the %d tokens of %s", p.units(), p.ID)
			bySize[p.units()]--
		}
	}
}

// tokens checks that each of the buyer's licences has a mailed token of its own, and that no other token works.
func (a audit) tokens(owned []receiver.Data) {
	// A token stops working only after a reversal. So a trial's outlives its purchase.
	mayDie := slices.ContainsFunc(a.Payments, Payment.disturbed)
	for _, token := range slices.Sorted(maps.Keys(a.Answers)) {
		a.require(mayDie || len(a.Answers[token]) > 0, TokenEach, "the token %s does not work", token)
		a.require(len(a.Answers[token]) <= 1, SameAnswers, "the token %s is known to several products", token)
		for _, answer := range a.Answers[token] {
			if i := slices.IndexFunc(owned, answer.agreesWith); i >= 0 {
				owned = slices.Delete(owned, i, i+1)
			} else {
				a.require(false, SameAnswers, "validate says %+v of %s, and the buyer should have no such licence", answer, token)
			}
		}
	}
	for _, l := range owned {
		a.require(false, TokenEach, "no mailed token is that of %s", a.describe(l))
	}
}

func (a Answer) agreesWith(l receiver.Data) bool {
	if a.Code == expired { // The refusal does not name the licence.
		return !l.Active && l.Product == a.Product && l.ExpiresAt.Equal(a.ExpiresAt)
	}
	return l.Active && l.ID == a.LicenseID && l.Email == a.Email && l.Product == a.Product && l.Trial == a.Trial &&
		maps.Equal(l.Features, a.Features) && ends{l.ExpiresAt, l.UpdatesUntil}.equal(ends{a.ExpiresAt, a.UpdatesUntil})
}
