package ops

import (
	"context"
	"encoding/json"
	"time"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/message"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// MessageState says how far a message has come.
type MessageState string

// The states.
const (
	MessageWaiting   MessageState = "waiting"
	MessageDelivered MessageState = "delivered"
	MessageDismissed MessageState = "dismissed" // by an operator, before it was delivered
)

// Message is one message to one endpoint.
type Message struct {
	ID        string              `json:"id"`
	Endpoint  string              `json:"endpoint"`
	Type      catalog.MessageType `json:"type"`
	Subject   string              `json:"subject"` // a session's, licence's or tenant's id
	Revision  int64               `json:"revision"`
	Cause     message.Cause       `json:"cause"`
	State     MessageState        `json:"state"`
	CreatedAt time.Time           `json:"createdAt"`
	Body      json.RawMessage     `json:"body"`
	Attempts  []endpoint.Attempt  `json:"attempts"` // oldest first
}

// Key is for Page.Before.
func (m Message) Key() string { return m.ID }

var messageListing = listing{
	from: `select id, endpoint, type, subject, revision, cause,
		case when delivered_at is not null then 'delivered' when dismissed_at is not null then 'dismissed' else 'waiting' end,
		created_at, body::json, attempts from endpoint_messages`,
	time: "created_at", before: "id < ?", order: "id desc",
}

// MessageFilter chooses messages. Its zero value chooses all.
type MessageFilter struct {
	Endpoint string
	Waiting  bool // only those that are neither delivered nor dismissed
	Page
}

// Messages lists messages.
func (svc *Service) Messages(ctx context.Context, filter MessageFilter) ([]Message, error) {
	var q query
	q.whereSet("endpoint = ?", filter.Endpoint)
	if filter.Waiting {
		q.conditions = append(q.conditions, message.Waiting)
	}
	return list[Message](ctx, svc.DB, messageListing, q, filter.Page)
}

// MessageDetail is a message with its job, and all that happened to it.
type MessageDetail struct {
	Message
	Job      *JobDetail      `json:"job"` // null once the job is deleted
	Timeline []TimelineEntry `json:"timeline"`
}

// Message returns one message in full.
func (svc *Service) Message(ctx context.Context, id string) (detail MessageDetail, err error) {
	if detail.Message, err = oneMessage(ctx, svc.DB, id); err != nil {
		return detail, err
	}
	if detail.Timeline, err = svc.timeline(ctx, scope{messages: []string{detail.ID}}); err != nil {
		return detail, err
	}
	jobs, err := queue.OfMessage(ctx, svc.DB, detail.ID)
	if err != nil || len(jobs) == 0 {
		return detail, err
	}
	job, err := svc.Job(ctx, jobs[0])
	detail.Job = &job
	return detail, err
}

func oneMessage(ctx context.Context, db postgres.DB, id string) (Message, error) {
	return one[Message](ctx, db, messageListing, "id = ?", postgres.Text(id),
		ledger.Refusef("there is no message %s; one that is delivered is kept for 90 days", id))
}

// ReplayMessages sends messages again now, with the same ids and bodies, all of them or
// none. It returns how many it queued: one that is being sent is left to its worker.
func (svc *Service) ReplayMessages(ctx context.Context, by audit.Actor, ids ...string) (replayed int, err error) {
	err = svc.changeSeveral(ctx, by, func(l *ledger.Ledger) error {
		var queued []queue.Notify
		for _, id := range ids {
			m, err := oneMessage(ctx, l.Tx, id)
			if err != nil {
				return err
			}
			notify := queue.Notify{Message: m.ID, Endpoint: m.Endpoint}
			if again, err := svc.replayMessage(ctx, l.Tx, notify); err != nil {
				return err
			} else if again {
				audit.Record(l.Tx, by, audit.Entry{Action: "message.replayed", Ref: m.ID, JobSubject: m.ID})
				queued = append(queued, notify)
			}
		}
		replayed = len(queued)
		reopen(l.Tx, queued)
		return nil
	})
	return replayed, err
}

// replayMessage reuses the message's job if that is still there.
func (svc *Service) replayMessage(ctx context.Context, tx *postgres.Tx, notify queue.Notify) (queued bool, err error) {
	jobs, err := queue.OfMessage(ctx, tx, notify.Message)
	if err != nil {
		return false, err
	}
	if len(jobs) == 0 {
		svc.Queue.Add(tx, notify)
		return true, nil
	}
	jobs, err = svc.Queue.Replay(ctx, tx, jobs)
	return len(jobs) > 0, err
}

// reopen goes with every replay of a message's job. The message needs attention again if
// it fails, and its endpoint is tried at once even if it is down.
func reopen(tx *postgres.Tx, replayed []queue.Notify) {
	if len(replayed) == 0 {
		return
	}
	ids, endpoints := make([]string, len(replayed)), make([]string, len(replayed))
	for i, notify := range replayed {
		ids[i], endpoints[i] = notify.Message, notify.Endpoint
	}
	message.Reopen(tx, ids)
	endpoint.ProbeNow(tx, endpoints)
}

// dismissMessages dismisses an item that is about messages, and reports whether it is one.
func dismissMessages(tx *postgres.Tx, t AttentionItem) bool {
	switch {
	case t.Kind.AboutEndpoint():
		if t.Kind == attention.MissingEndpoint {
			queue.DeleteWaiting(tx, t.Subject)
		}
		message.DismissAll(tx, t.Subject)
	case t.Job.Endpoint != "":
		message.Dismiss(tx, t.Job.Subject)
	default:
		return false
	}
	return true
}

// dismissIfMessage dismisses the undelivered message with an id, which need not be an item yet.
func dismissIfMessage(ctx context.Context, l *ledger.Ledger, id string) (dismissed bool, err error) {
	id = postgres.Text(id)
	waiting, err := postgres.Value[bool](ctx, l.Tx, `select true from endpoint_messages where id = $1 and delivered_at is null`, id)
	if waiting {
		message.Dismiss(l.Tx, id)
		audit.Record(l.Tx, l.Actor, audit.Entry{Action: "item.dismissed", Ref: id, JobSubject: id})
	}
	return waiting, err
}
