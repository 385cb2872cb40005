package messageaudit

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const ada, bob = "ada@example.com", "bob@example.com"

// The places of validEvidence's posts.
const (
	partRefunded = iota
	paid
	repeated
	upgraded
)

func post(messageType string, data receiver.Data) receiver.Message {
	id := fmt.Sprint("msg_", data.ID, data.Revision)
	return receiver.Message{ID: id, Type: messageType, Data: data, Body: id, Verified: true, Reply: receiver.Reply{Status: http.StatusOK}}
}

// validEvidence has an order whose refund overtook its payment's message, and a licence.
func validEvidence() Evidence {
	session := stripesim.Session{Base: stripesim.Base{ID: "cs_1"}, PaymentStatus: "paid", BuyerEmail: ada, AmountTotal: 3000, Quantities: []int64{3}}
	first := receiver.Data{ID: "cs_1", Revision: 1, Status: "paid", Email: ada, Quantity: 3, Amount: 3000}
	second := first
	second.Revision, second.AmountRefunded = 2, 500
	return Evidence{
		Orders: []Order{{Session: session, Refunds: []stripesim.Refund{{Reversal: stripesim.Reversal{Amount: 500}}}}},
		Posts: []receiver.Message{
			partRefunded: post(orderChanged, second), paid: post(orderChanged, first), repeated: post(orderChanged, first),
			upgraded: post(licenseChanged, receiver.Data{ID: "l1", Revision: 1, Email: bob, Active: true, Features: map[string]bool{"auto_reply": true}}),
		},
		Licenses: map[string]License{bob: {"l1", map[string]bool{"auto_reply": true}}},
		Mails:    map[string]int{ada: 0},
	}
}

func TestTheAuditFindsEachKindOfDamage(t *testing.T) {
	t.Parallel()
	if found := validEvidence().Audit(); len(found) > 0 {
		t.Fatalf("valid evidence: %v", found)
	}
	chargeback := []stripesim.Dispute{{Reversal: stripesim.Reversal{Status: stripesim.Chargeback}}}
	for _, c := range []struct {
		name   string
		breaks Invariant
		damage func(*Evidence)
	}{
		{"a lost order", Balanced, func(e *Evidence) { e.Posts = e.Posts[upgraded:] }},
		{"a refused message that never came again", Balanced, func(e *Evidence) { e.Posts[partRefunded].Reply.Status = http.StatusBadGateway }},
		{"an old state with a higher revision", Balanced, func(e *Evidence) { e.Posts[repeated].Data.Revision = 3 }},
		{"one unit too many", Balanced, func(e *Evidence) { e.Posts[partRefunded].Data.Quantity++ }},
		{"a refund that is a penny short", Balanced, func(e *Evidence) { e.Orders[0].Refunds[0].Amount++ }},
		{"a failed refund that was not told", Balanced, func(e *Evidence) { e.Orders[0].Refunds[0].Status = "failed" }},
		{"a chargeback that was not told", Balanced, func(e *Evidence) { e.Orders[0].Disputes = chargeback }},
		{"an order for the wrong buyer", Balanced, func(e *Evidence) { e.Posts[partRefunded].Data.Email = bob }},
		{"a message before the money", Balanced, func(e *Evidence) { e.Orders[0].PaymentStatus = "unpaid" }},
		{"an order that Stripe lacks", Balanced, func(e *Evidence) { e.Orders = nil }},
		{"a retry with another body", OneBody, func(e *Evidence) { e.Posts[repeated].Body += " " }},
		{"an id that is used again", OneBody, func(e *Evidence) { e.Posts[upgraded].ID = e.Posts[paid].ID }},
		{"two states with one revision", OneBody, func(e *Evidence) { e.Posts[partRefunded].Data.Revision = 1 }},
		{"a wrong signature", OneBody, func(e *Evidence) { e.Posts[repeated].Verified = false }},
		{"an order taken for a duplicate", NoDuplicate, func(e *Evidence) { e.Orders[0].Refunds[0].Reason = "duplicate" }},
		{"a mail about an order", NeverMailed, func(e *Evidence) { e.Mails[ada]++ }},
		{"a licence that was not told", SameLicense, func(e *Evidence) { e.Posts = slices.Delete(e.Posts, upgraded, upgraded+1) }},
		{"an ended licence that was never told", SameLicense, func(e *Evidence) { e.Licenses[ada] = License{} }},
		{"a licence whose end was not told", SameLicense, func(e *Evidence) { e.Licenses[bob] = License{} }},
		{"a licence whose return was not told", SameLicense, func(e *Evidence) { e.Posts[upgraded].Data.Active = false }},
		{"an upgrade whose end was not told", SameLicense, func(e *Evidence) { e.Licenses[bob].Features["auto_reply"] = false }},
	} {
		e := validEvidence()
		c.damage(&e)
		if found := e.Audit(); len(found[c.breaks]) == 0 {
			t.Errorf("%s: %q holds; found %v", c.name, c.breaks, found)
		}
	}
}
