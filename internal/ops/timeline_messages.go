package ops

import (
	"context"
	"fmt"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/endpoint"
)

// messagesOf returns the messages about a scope's orders, licences and tenant. A tenant's
// id may be any text, so each subject counts only for its own type.
func (svc *Service) messagesOf(ctx context.Context, t scope) ([]Message, error) {
	q := query{args: []any{t.subjects, t.licenses, t.tenant, t.messages}, conditions: []string{`(
		(subject = any($1) and type = 'order.changed') or (subject = any($2::uuid[]::text[]) and type = 'license.changed')
		or (subject = $3 and type = 'subscription.changed') or id = any($4))`}}
	return list[Message](ctx, svc.DB, messageListing, q, Page{})
}

// entries returns a timeline entry for the message, and one for each of its attempts.
func (m Message) entries() []TimelineEntry {
	entry := TimelineEntry{Source: "message", Ref: m.ID}
	if m.Type == catalog.OrderChanged {
		entry.Payment = m.Subject
	}
	queued := entry
	queued.At, queued.What, queued.Message = m.CreatedAt, string(m.Type)+" message", &m
	queued.Detail = fmt.Sprintf("to %s; cause: %s; now %s", m.Endpoint, m.Cause, m.State)
	entries := []TimelineEntry{queued}
	for _, a := range m.Attempts {
		entry.At, entry.What, entry.Detail = a.At, "message attempt failed", DescribeAttempt(a)
		if a.Delivered() {
			entry.What = "message delivered"
		}
		if entry.At.Before(m.CreatedAt) { // The database's clock and the worker's may differ.
			entry.At = m.CreatedAt
		}
		entries = append(entries, entry)
	}
	return entries
}

// DescribeAttempt says in one line what came of an attempt, with the start of the reply.
func DescribeAttempt(a endpoint.Attempt) string {
	said := a.Error
	if a.Delivered() {
		said = fmt.Sprintf("it answered %d", a.Status)
	}
	if reply := strings.Join(strings.Fields(a.Reply), " "); reply != "" {
		said += ": " + reply
	}
	return said
}
