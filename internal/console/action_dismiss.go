package console

import (
	"slices"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
)

const dismissedOrder = " If an order is never delivered, you must deliver or refund it yourself."

func (c *console) askDismiss(req *request) (q confirmation, err error) {
	if isMessageID(req.Get("id")) {
		return c.askDismissMessage(req, req.Get("id"))
	}
	q = confirmation{Title: "Dismiss this item", Button: "Dismiss it", Effect: "It leaves the list without being fixed, and returns only if it goes wrong again."}
	if q.AttentionItems, err = c.Ops.AttentionItemsNamed(req.ctx(), req.Get("id")); err != nil {
		return q, err
	}
	if slices.ContainsFunc(q.AttentionItems, ops.AttentionItem.IsFailedRefundJob) {
		q.Effect += " The refund is cancelled."
	}
	for _, item := range q.AttentionItems {
		switch {
		case item.Kind.AboutEndpoint():
			return c.askDismissEndpoint(req, q, item)
		case item.Job.Endpoint != "":
			return c.askDismissMessage(req, item.Job.Subject)
		}
	}
	return q, nil
}

func (c *console) askDismissEndpoint(req *request, q confirmation, item ops.AttentionItem) (confirmation, error) {
	e, err := c.endpointNamed(req, item.Subject)
	q.Button = "Dismiss " + count(e.Waiting, "message")
	q.Effect = "Every message that waits for this endpoint is dismissed. Their retries go on, and one needs attention again only if its retries run out. " +
		"The item returns when a new message waits."
	if item.Kind == attention.MissingEndpoint {
		q.Button, q.Danger = "Give up "+count(e.Waiting, "message"), true
		q.Effect = "Every message that waits for this endpoint is given up. They are not sent even if you put the endpoint back, unless you replay them then."
	}
	q.Effect += dismissedOrder
	return q, err
}

func (c *console) askDismissMessage(req *request, id string) (confirmation, error) {
	m, err := c.Ops.Message(req.ctx(), id)
	if err == nil && m.State != ops.MessageWaiting {
		err = ledger.Refusef("this message is %s already, so there is nothing to dismiss", m.State)
	}
	q := confirmation{Title: "Dismiss this message", Button: "Dismiss it", Messages: []ops.Message{m.Message},
		Effect: "It no longer counts as waiting."}
	switch _, listed := c.Ops.Catalog.Endpoints[m.Endpoint]; {
	case m.Job == nil || m.Job.State == ops.Failed:
		q.Effect += " It is not sent again, unless you replay it."
	case listed:
		q.Effect += " Its retries go on, and it needs attention again only if they run out."
	default:
		q.Effect += " It is sent only if you put its endpoint back in the catalogue."
	}
	if m.Type == catalog.OrderChanged {
		q.Effect += dismissedOrder
	}
	return q, err
}

func (c *console) dismiss(req *request, by audit.Actor) (string, error) {
	notice := "The item is dismissed."
	if isMessageID(req.Get("id")) {
		notice = "The message is dismissed."
	}
	return notice, c.Ops.Dismiss(req.ctx(), by, req.Get("id"))
}
