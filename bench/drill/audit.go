package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/bench/licenseaudit"
	"github.com/oncepaid/oncepaid/bench/messageaudit"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// An invariant is one property that the audit checks.
type invariant = messageaudit.Invariant

const (
	eventsKept  invariant = "Every acknowledged event is stored and processed"
	oneEnd      invariant = "Every payment ends in one grant, refund, chargeback or visible item"
	oneGrant    invariant = "Nothing is granted twice"
	oneRefund   invariant = "No payment is refunded twice or beyond its amount"
	onlyPayment invariant = "Oncepaid never refunds a buyer's only payment"
	tokenMailed invariant = "Every owner was mailed a token that unlocks what they paid for"
	noFreeToken invariant = "No token works for a buyer who has their money back"
	sameMail    invariant = "Repeats of a mail share one token and Message-ID"
	selfHealing invariant = "No transient fault is left to an operator"

	withinLimit       invariant = "Machines that race fill a licence's places, and no more"
	replacementMailed invariant = "Every replacement of a device was mailed"
)

var invariants = slices.Concat([]invariant{eventsKept, oneEnd, oneGrant, oneRefund, onlyPayment, tokenMailed, noFreeToken, sameMail, selfHealing},
	[]invariant{withinLimit, replacementMailed}, messageaudit.Invariants, licenseaudit.Invariants)

type findings map[invariant][]string

func (f findings) require(holds bool, p invariant, format string, args ...any) {
	if holds {
		return
	}
	if violation := fmt.Sprintf(format, args...); !slices.Contains(f[p], violation) {
		f[p] = append(f[p], violation)
	}
}

// audit adds the violations. What a buyer should own comes from Stripe's
// side alone, and never from the ledger that is being audited.
func (f findings) audit(e evidence) {
	for _, id := range e.acknowledged {
		outcome, stored := e.outcomes[id]
		f.require(stored, eventsKept, "%s was answered 200, and is not stored", id)
		f.require(!stored || outcome != "", eventsKept, "%s is stored, and was never processed", id)
	}
	visible, needsOperator := map[string]int{}, map[string]bool{}
	for _, item := range e.items {
		visible[item.Subject]++
	}
	for email, a := range e.accounts {
		for _, p := range a.payments {
			f.auditPayment(email, p, visible[p.session])
			needsOperator[p.session] = p.feature == unknownFeature
		}
		f.auditItem(email, a.paymentsFor(""))
		f.auditItem(email, a.paymentsFor(feature))
		f.auditTokens(email, a)
		f.auditRepeats(email, a)
	}
	for _, order := range e.messages.Orders {
		if slices.ContainsFunc(order.Refunds, stripesim.Refund.Failed) {
			needsOperator[order.ID] = true
			f.require(visible[order.ID] == 1, oneEnd, "the refund of %s failed, and it has %d items", order.ID, visible[order.ID])
		}
	}
	for _, b := range e.holders {
		f.add(b.Audit(time.Now()))
		for _, p := range b.Payments { // That audit says which need one, but no scenario here leaves a duplicate held.
			needsOperator[p.ID] = !slices.Contains(p.Items, licenseaudit.ItemKind(attention.Held))
		}
	}
	for _, r := range e.devices {
		f.auditDevices(r)
	}
	for _, item := range e.items {
		f.require(needsOperator[item.Subject], selfHealing, "%s (%s): %s", item.ID, item.Email, item.Cause)
	}
	f.add(e.messages.Audit())
}

func (f findings) add(found messageaudit.Violations) {
	for broken, violations := range found {
		for _, violation := range violations {
			f.require(false, broken, "%s", violation)
		}
	}
}

func (f findings) auditPayment(email string, p payment, items int) {
	ends, status := p.Grants+items, p.Status
	if p.refunded() > 0 {
		ends, status = ends+1, "refunded"
	}
	if p.chargedBack {
		ends, status = ends+1, "disputed"
	}
	f.require(ends == 1 && p.Status == status, oneEnd, "%s of %s is %q in the ledger, with %d grants and %d items; at Stripe, %d is refunded and charged back is %t",
		p.session, email, p.Status, p.Grants, items, p.refunded(), p.chargedBack)
	f.require(p.Grants == 0 || p.Email == email, oneEnd, "%s of %s was granted to %s", p.session, email, p.Email)
	f.require(len(p.refunds) == 0 || (len(p.refunds) == 1 && p.refunded() == p.amount), oneRefund,
		"%s has %d refunds that come to %d of %d", p.session, len(p.refunds), p.refunded(), p.amount)
}

// auditItem checks all of one buyer's payments for one item.
func (f findings) auditItem(email string, payments []payment) {
	grants := 0
	for _, p := range payments {
		grants += p.Grants
		f.require(!p.refundedByUs() || slices.ContainsFunc(payments, payment.kept), onlyPayment, "%s of %s is refunded, and the vendor kept no other payment", p.session, email)
	}
	f.require(grants <= 1, oneGrant, "%s has %d grants of one thing", email, grants)
}

func (f findings) auditTokens(email string, a *account) {
	owner := slices.ContainsFunc(a.paymentsFor(""), payment.kept)
	upgraded := slices.ContainsFunc(a.paymentsFor(feature), payment.kept)
	working := slices.IndexFunc(a.mails, func(l receivedMail) bool { return l.works })
	f.require(owner || working < 0, noFreeToken, "%s has a token that works", email)
	f.require(!owner || working >= 0, tokenMailed, "%s has %d mails, and no token that works", email, len(a.mails))
	f.require(working < 0 || a.mails[working].upgraded == upgraded, tokenMailed, "%s paid for the upgrade: %t; has it: %t", email, upgraded, !upgraded)
}

func (f findings) auditRepeats(email string, a *account) {
	first, distinct := map[string]receivedMail{}, map[string]int{}
	for _, l := range a.mails {
		earlier, repeat := first[l.id]
		f.require(l.id != "" && (!repeat || earlier.text == l.text), sameMail, "%s got different mails as %q", email, l.id)
		if !repeat {
			first[l.id] = l
			distinct[l.subject]++
		}
	}
	// Only buying again after the vendor's refund is a reason for a second mail of a kind.
	allowed := 1
	if licenses := a.paymentsFor(""); len(licenses) > 1 && !licenses[0].kept() && !licenses[0].refundedByUs() {
		allowed++
	}
	for subject, n := range distinct {
		f.require(n <= allowed, sameMail, "%s got %q under %d Message-IDs", email, subject, n)
	}
}

func (a *account) paymentsFor(feature string) []payment {
	return slices.DeleteFunc(slices.Clone(a.payments), func(p payment) bool { return p.feature != feature })
}

func (p payment) refunded() (sum int64) {
	for _, refund := range p.refunds {
		sum += refund.Amount
	}
	return sum
}

// kept reports whether the vendor still has the money.
func (p payment) kept() bool { return p.refunded() == 0 && !p.chargedBack }

// refundedByUs goes by the reason, which the drill's vendor never gives.
func (p payment) refundedByUs() bool {
	return slices.ContainsFunc(p.refunds, func(r stripesim.Refund) bool { return r.Reason == "duplicate" })
}
