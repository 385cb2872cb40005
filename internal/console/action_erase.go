package console

import (
	"errors"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// orderWaits replaces the ledger's refusal, which names a command.
const orderWaits = "a message about their order has not reached its endpoint, which needs the address to deliver it. " +
	"Wait for it, or open the message below and dismiss it. Then erase"

func (c *console) askErase(req *request) (confirmation, error) {
	q, err := askOfBuyer(confirmation{Title: "Erase this buyer", Button: "Erase them for good", Danger: true}, "Type the address to confirm")(req)
	if err != nil {
		return q, err
	}
	b, err := c.Ops.Buyer(req.ctx(), q.Subject)
	if q.Effect = "Their address leaves every table. "; b.ID != uuid.Nil {
		q.Effect = "Their licence ends, and their address leaves every table. "
	}
	q.Effect += "Payments stay, with no name, and no money is refunded. "
	if slices.ContainsFunc(b.Purchases, func(p ops.Purchase) bool { return p.Order != nil }) {
		q.Effect += "Their orders lose their references and metadata. What your own server has stored is for you to erase. "
	}
	q.Effect += "This cannot be undone. The reason is kept, so leave their name out of it."
	if q.Messages = waitingOrders(b.Timeline); len(q.Messages) > 0 {
		q.Problem = sentence("they cannot be erased yet: " + orderWaits)
	}
	return q, err
}

func waitingOrders(timeline []ops.TimelineEntry) (waiting []ops.Message) {
	for _, entry := range timeline {
		if m := entry.Message; m != nil && m.Type == catalog.OrderChanged && m.State == ops.MessageWaiting {
			waiting = append(waiting, *m)
		}
	}
	return waiting
}

func (c *console) erase(req *request, by audit.Actor) (string, error) {
	if emailaddr.Key(ops.AddressIn(req.Get("email"))) != emailaddr.Key(ops.AddressIn(req.Get("id"))) {
		return "", ledger.Refusef("that is not this buyer's address, so nothing was erased")
	}
	remaining, err := c.Ops.Erase(req.ctx(), by, req.Get("id"))
	if _, refused := errors.AsType[ledger.Refusal](err); refused {
		b, _ := c.Ops.Buyer(req.ctx(), req.Get("id")) // Without it, the ledger's own words are shown.
		if len(waitingOrders(b.Timeline)) > 0 {
			return "", ledger.Refusal("nothing was erased: " + orderWaits)
		}
	}
	if remaining != "" { // A notice is stored, so it names nobody.
		return "That licence is erased, but another spelling of the address has one too. Search for the address again to see it.", err
	}
	return "The buyer is erased.", err
}
