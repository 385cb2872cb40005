// Package outbox decides which endpoints are told of a change, and commits their
// messages and jobs in the transaction of that change.
package outbox

import (
	"cmp"
	"slices"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/message"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// Outbox adds messages.
type Outbox struct {
	// Catalog may hold only what Shared does.
	Catalog *catalog.Catalog
	Queue   *queue.Queue
}

// Update is a new state, and the endpoints that are to be told of it.
type Update struct {
	message.State
	Cause message.Cause
	To    []string
}

// Subscribers returns the endpoints that ask for a type of message.
func (o Outbox) Subscribers(t catalog.MessageType) []string {
	return slices.DeleteFunc(o.Catalog.EndpointNames(), func(name string) bool { return !o.Catalog.Endpoints[name].Takes(t) })
}

// Recipients returns the endpoint that fulfils an order, and any others that ask for orders.
func (o Outbox) Recipients(order *purchase.Purchase) []string {
	names, fulfiller := o.Subscribers(catalog.OrderChanged), Fulfiller(o.Catalog, order)
	if !slices.Contains(names, fulfiller) {
		names = append(names, fulfiller)
	}
	return names
}

// Fulfiller returns the endpoint of an order's kind. If the kind has left the catalogue, it is
// the endpoint that the order was first sent to, so that a later refund is still told or seen.
func Fulfiller(c *catalog.Catalog, order *purchase.Purchase) string {
	return cmp.Or(c.Kinds[string(order.Kind)].Endpoint, order.Endpoint)
}

// Add queues updates in the order given. The caller holds their subjects' locks, and has written their changes.
func (o Outbox) Add(tx *postgres.Tx, updates ...Update) {
	var drafts []message.Draft
	var jobs []queue.Job
	earlier := map[string]int{} // by subject
	for _, u := range updates {
		for _, name := range u.To {
			id := message.NewID()
			drafts = append(drafts, message.Draft{ID: id, Endpoint: name, State: u.State, Cause: u.Cause, Earlier: earlier[u.Subject]})
			jobs = append(jobs, queue.Notify{Message: id, Endpoint: name, Order: u.Type == catalog.OrderChanged, Resend: u.Cause == message.Resend})
		}
		earlier[u.Subject]++
	}
	message.Insert(tx, drafts)
	o.Queue.Add(tx, jobs...)
}
