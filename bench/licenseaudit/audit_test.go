package licenseaudit

import (
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/bench/messageaudit"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const ada = "ada@example.com"

func day(date string) time.Time {
	at, err := time.Parse(time.DateOnly, date)
	if err != nil {
		panic(err)
	}
	return at
}

func TestAMonthEndsOnItsLastDayAtTheLatest(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		from  string
		lasts length
		to    string
	}{
		{"2025-01-31", length{months: 1}, "2025-02-28"},
		{"2024-01-30", length{months: 1}, "2024-02-29"},
		{"2025-02-28", length{months: 1}, "2025-03-28"},
		{"2025-12-31", length{months: 1}, "2026-01-31"},
		{"2024-02-29", length{months: 12}, "2025-02-28"},
		{"2025-01-31", length{days: 45}, "2025-03-17"},
	} {
		if got := c.lasts.after(day(c.from)); !got.Equal(day(c.to)) {
			t.Errorf("%+v after %s is %s, want %s", c.lasts, c.from, got, c.to)
		}
	}
}

// The places of validBuyer's payments, and of its licences.
const (
	bought = iota
	boughtAgain
	renewed
	packed
)

const (
	ownLicense = iota
	firstUnit
	secondUnit
	trialLicense
)

func refundOf(amount int64, reason stripesim.Nullable) []stripesim.Refund {
	return []stripesim.Refund{{Reversal: stripesim.Reversal{Amount: amount, Reason: reason}}}
}

func paidOn(date string, spec stripesim.SessionSpec) Payment {
	return Payment{Session: stripesim.Session{
		Base: stripesim.Base{ID: "cs_" + date, Created: day(date).Unix()}, PaymentStatus: "paid",
		Metadata: spec.Metadata, Quantities: spec.Quantities, AmountTotal: spec.Amount,
	}}
}

// validBuyer is audited on 20 March 2025. She paid twice and renewed, has a pack that has expired, and is on a trial.
func validBuyer() *Buyer {
	till := Till{Email: ada}
	b := &Buyer{
		Email: ada, Stored: 4, Trials: map[string]Trial{Studio: {day("2025-03-10"), day("2025-03-10")}},
		Payments: []Payment{
			bought: paidOn("2025-01-31", till.Plain(CLI)), boughtAgain: paidOn("2025-02-01", till.Plain(CLI)),
			renewed: paidOn("2025-02-10", till.Renewal("l1")), packed: paidOn("2025-01-01", ByLink(till.Plain(Pass), 2)),
		},
		Licenses: []receiver.Data{
			ownLicense:   {ID: "l1", Product: CLI, Active: true, ExpiresAt: day("2025-03-28")},
			firstUnit:    {ID: "l2", Product: Pass, ExpiresAt: day("2025-02-15")},
			secondUnit:   {ID: "l3", Product: Pass, ExpiresAt: day("2025-02-15")},
			trialLicense: {ID: "l4", Product: Studio, Active: true, Trial: true, ExpiresAt: day("2025-03-24")},
		},
		Mails: []Mail{{"<1>", []string{"A"}}, {"<2>", []string{"B", "C"}}, {"<3>", []string{"D"}}, {"<1>", []string{"A"}}},
		Answers: map[string][]Answer{
			"A": {{LicenseID: "l1", Product: CLI, ExpiresAt: day("2025-03-28")}},
			"B": {{Code: expired, Product: Pass, ExpiresAt: day("2025-02-15")}},
			"C": {{Code: expired, Product: Pass, ExpiresAt: day("2025-02-15")}},
			"D": {{LicenseID: "l4", Product: Studio, Trial: true, ExpiresAt: day("2025-03-24")}},
		},
	}
	b.Payments[boughtAgain].Refunds = refundOf(unitPrice, "duplicate")
	return b
}

func TestTheAuditFindsEachKindOfDamage(t *testing.T) {
	t.Parallel()
	now := day("2025-03-20")
	if found := validBuyer().Audit(now); len(found) > 0 {
		t.Fatalf("valid evidence: %v", found)
	}
	for _, c := range []struct {
		name   string
		breaks messageaudit.Invariant
		damage func(*Buyer)
	}{
		{"a unit with no licence", OneEach, func(b *Buyer) { b.Payments[packed].Quantities[0]++ }},
		{"a licence that nobody was told of", OneEach, func(b *Buyer) { b.Stored++ }},
		{"a trial that was not due", OneEach, func(b *Buyer) { clear(b.Trials) }},
		{"a month that ran over", RightEnd, func(b *Buyer) { b.Licenses[ownLicense].ExpiresAt = day("2025-04-03") }},
		{"a refunded renewal that counts", RightEnd, func(b *Buyer) { b.Payments[renewed].Refunds = refundOf(unitPrice, "") }},
		{"a good renewal left to an operator", RightEnd, func(b *Buyer) { b.Payments[renewed].Items = []ItemKind{undeliverable} }},
		{"an expiry that was not told", RightEnd, func(b *Buyer) { b.Licenses[firstUnit].Active = true }},
		{"a trial that is a day too long", RightEnd, func(b *Buyer) { b.Licenses[trialLicense].ExpiresAt = day("2025-03-25") }},
		{"a second payment kept in silence", Duplicates, func(b *Buyer) { b.Payments[boughtAgain].Refunds = nil }},
		{"both payments refunded", Duplicates, func(b *Buyer) { b.Payments[bought].Refunds = refundOf(unitPrice, "duplicate") }},
		{"a renewal taken for a duplicate", Duplicates, func(b *Buyer) { b.Payments[renewed].Refunds = refundOf(unitPrice, "duplicate") }},
		{"a pack's partial refund that nobody sees", Attention, func(b *Buyer) { b.Payments[packed].Refunds = refundOf(1, "") }},
		{"a renewal of nothing that nobody sees", Attention, func(b *Buyer) { b.Payments[renewed].Metadata["licenseId"] = "l9" }},
		{"an item with no cause", Attention, func(b *Buyer) { b.Payments[packed].Items = []ItemKind{held} }},
		{"a token that was not mailed", TokenEach, func(b *Buyer) { delete(b.Answers, "C") }},
		{"a pack in two mails", TokenEach, func(b *Buyer) { b.Mails[1].Tokens = []string{"B"} }},
		{"a repeat with another token", TokenEach, func(b *Buyer) { b.Mails[3].Tokens = []string{"D"} }},
		{"a token that was replaced for no reason", TokenEach, func(b *Buyer) { b.Answers["E"] = nil }},
		{"a renewal that validate lacks", SameAnswers, func(b *Buyer) { b.Answers["A"][0].ExpiresAt = day("2025-02-28") }},
		{"a token that outlives its pack's refund", SameAnswers, func(b *Buyer) { b.Payments[packed].Refunds = refundOf(2*unitPrice, "") }},
	} {
		b := validBuyer()
		c.damage(b)
		if found := b.Audit(now); len(found[c.breaks]) == 0 {
			t.Errorf("%s: %q holds; found %v", c.name, c.breaks, found)
		}
	}
}
