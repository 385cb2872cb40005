package console

import (
	"errors"
	"fmt"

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
	q := confirmation{Title: "Erase this buyer", Button: "Erase them for good", Danger: true,
		Subject: ops.AddressIn(req.Get("id")), Fields: []field{{Name: "email", Label: "Type the address to confirm"}}}
	if q.Subject == "" {
		return q, badRequest("That is not an email address.")
	}
	b, err := c.Ops.Holder(req.ctx(), q.Subject)
	if err != nil {
		return q, err
	}
	orders, waiting, err := c.ordersOf(req, q.Subject)
	if err != nil {
		return q, err
	}
	gifts, err := c.giftsStay(req, b)
	switch n := len(b.Licenses); n {
	case 0:
		q.Effect = "Their address leaves every table."
	case 1:
		q.Effect, q.License = "Their licence ends, and their address leaves every table.", &b.Licenses[0]
	default:
		q.Effect = fmt.Sprintf("All %d of their licences end, and their address leaves every table.", n)
	}
	q.Effect += c.devicesGo(" Their devices are erased too.", b.Licenses...) + " Their payments stay, with no name, and no money is refunded. " + gifts
	if len(orders) > 0 {
		q.Effect += "Their orders lose their references and metadata. What your own server has stored is for you to erase. "
	}
	q.Effect += "This cannot be undone. The reason is kept, so leave their name out of it."
	if q.Messages = waiting; len(q.Messages) > 0 {
		q.Problem = sentence("they cannot be erased yet: " + orderWaits)
	}
	return q, err
}

// ordersOf returns a buyer's orders, and their messages that still wait.
func (c *console) ordersOf(req *request, email string) (orders []ops.Purchase, waiting []ops.Message, err error) {
	if orders, err = c.Ops.Purchases(req.ctx(), ops.PurchaseFilter{Email: email, Orders: true}); len(orders) == 0 {
		return nil, nil, err
	}
	timeline, err := c.Ops.History(req.ctx(), email, nil, orders)
	for _, entry := range timeline {
		if m := entry.Message; m != nil && m.Type == catalog.OrderChanged && m.State == ops.MessageWaiting {
			waiting = append(waiting, *m)
		}
	}
	return orders, waiting, err
}

func (c *console) erase(req *request, by audit.Actor) (string, error) {
	// The ledger also takes a licence's id, but an operator must have typed the address.
	if typed := ops.AddressIn(req.Get("email")); typed == "" || emailaddr.Key(typed) != emailaddr.Key(ops.AddressIn(req.Get("id"))) {
		return "", ledger.Refusef("that is not this buyer's address, so nothing was erased")
	}
	erased, err := c.Ops.Erase(req.ctx(), by, req.Get("id"))
	if _, refused := errors.AsType[ledger.Refusal](err); refused {
		_, waiting, _ := c.ordersOf(req, ops.AddressIn(req.Get("id"))) // Without it, the ledger's own words are shown.
		if len(waiting) > 0 {
			return "", ledger.Refusal("nothing was erased: " + orderWaits)
		}
	}
	if erased.Spelling != "" { // A notice is stored, so it names nobody.
		return "The buyer is erased, but another spelling of the address has a licence too. Search for the address again to see it.", err
	}
	if len(erased.Former) > 0 {
		return "The buyer is erased. An address that one of their licences came from is kept, because it may be somebody else's. If it is the same person's, erase it too.", err
	}
	return "The buyer is erased, with any licences that they had.", err
}
