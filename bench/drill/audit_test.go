package main

import (
	"testing"

	"github.com/oncepaid/oncepaid/bench/licenseaudit"
	"github.com/oncepaid/oncepaid/bench/messageaudit"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const ada = "ada@example.com"

func ourRefund() []stripesim.Refund {
	return []stripesim.Refund{{Reversal: stripesim.Reversal{Amount: 2000, Reason: "duplicate"}}}
}

// validEvidence is that of a buyer who paid twice, and whose mail was repeated.
func validEvidence() evidence {
	token := receivedMail{id: "<1>", subject: "Your token", text: "AAAA-AAAA-AAAA", works: true}
	return evidence{
		acknowledged: []string{"evt_1"},
		outcomes:     map[string]string{"evt_1": "granted"},
		accounts: map[string]*account{ada: {
			payments: []payment{
				{session: "cs_1", amount: 2000, entry: entry{Email: ada, Status: "granted", Grants: 1}},
				{session: "cs_2", amount: 2000, refunds: ourRefund(), entry: entry{Status: "refunded"}},
			},
			mails: []receivedMail{token, token},
		}},
	}
}

func audit(e evidence) findings {
	f := findings{}
	f.audit(e)
	return f
}

func TestTheAuditFindsEachKindOfDamage(t *testing.T) {
	t.Parallel()
	if found := audit(validEvidence()); len(found) > 0 {
		t.Fatalf("valid evidence: %v", found)
	}
	for _, c := range []struct {
		name   string
		breaks invariant
		damage func(*evidence, *account)
	}{
		{"a lost event", eventsKept, func(e *evidence, _ *account) { clear(e.outcomes) }},
		{"a lost job", eventsKept, func(e *evidence, _ *account) { e.outcomes["evt_1"] = "" }},
		{"a lost sale", oneEnd, func(_ *evidence, a *account) { a.payments[0].entry = entry{} }},
		{"a grant to the wrong buyer", oneEnd, func(_ *evidence, a *account) { a.payments[0].Email = "bob@example.com" }},
		{"a second payment kept in silence", oneEnd, func(_ *evidence, a *account) { a.payments[1].refunds = nil }},
		{"a refund that the ledger missed", oneEnd, func(_ *evidence, a *account) { a.payments[1].Status = "duplicate" }},
		{"a chargeback that the ledger missed", oneEnd, func(_ *evidence, a *account) { a.payments[0].chargedBack = true }},
		{"a double grant", oneGrant, func(_ *evidence, a *account) { a.payments[1] = a.payments[0] }},
		{"a double refund", oneRefund, func(_ *evidence, a *account) { a.payments[1].refunds = append(ourRefund(), ourRefund()...) }},
		{"too large a refund", oneRefund, func(_ *evidence, a *account) { a.payments[1].refunds[0].Amount++ }},
		{"both payments refunded", onlyPayment, func(_ *evidence, a *account) { a.payments[0] = a.payments[1] }},
		{"a lost mail", tokenMailed, func(_ *evidence, a *account) { a.mails = nil }},
		{"an upgrade that is off", tokenMailed, func(_ *evidence, a *account) { a.payments = append(a.payments, payment{feature: feature}) }},
		{"a token that outlives its refund", noFreeToken, func(_ *evidence, a *account) { a.payments = a.payments[1:] }},
		{"a repeat with another token", sameMail, func(_ *evidence, a *account) { a.mails[1].text = "BBBB-BBBB-BBBB" }},
		{"a repeat with another id", sameMail, func(_ *evidence, a *account) { a.mails[1].id = "<2>" }},
		{"an order that the endpoint lacks", messageaudit.Balanced, func(e *evidence, _ *account) {
			e.messages.Orders = []messageaudit.Order{{Session: stripesim.Session{PaymentStatus: "paid", Quantities: []int64{1}}}}
		}},
		{"an order's failed refund that nobody sees", oneEnd, func(e *evidence, _ *account) {
			e.messages.Orders = []messageaudit.Order{{Refunds: []stripesim.Refund{{Reversal: stripesim.Reversal{Status: "failed"}}}}}
		}},
		{"a licence that nothing paid for", licenseaudit.OneEach, func(e *evidence, _ *account) {
			e.holders = map[string]*licenseaudit.Buyer{"bob@example.com": {Stored: 1}}
		}},
		{"a device over the limit", withinLimit, func(e *evidence, _ *account) {
			e.devices = []deviceRecord{{storedDevices{ada, deviceLimit + 1, machines}, machines}}
		}},
		{"a replacement in silence", replacementMailed, func(e *evidence, _ *account) {
			e.devices = []deviceRecord{{storedDevices{ada, deviceLimit, machines}, machines - 1}}
		}},
		{"a failed job", selfHealing, func(e *evidence, _ *account) { e.items = []attention.Item{{Subject: "17"}} }},
	} {
		e := validEvidence()
		c.damage(&e, e.accounts[ada])
		if found := audit(e); len(found[c.breaks]) == 0 {
			t.Errorf("%s: %q holds; found %v", c.name, c.breaks, found)
		}
	}
}
