package message

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// WaitingOrder is an order's message that is neither delivered nor dismissed.
type WaitingOrder struct{ ID, Endpoint, SessionID string }

// FirstWaitingOrder returns such a message about one of the sessions, or nil.
func FirstWaitingOrder(ctx context.Context, db postgres.DB, sessionIDs []string) (*WaitingOrder, error) {
	return postgres.One[WaitingOrder](ctx, db, `
		select id, endpoint, subject from endpoint_messages where subject = any($1) and type = 'order.changed' and `+Waiting+` order by id limit 1`, sessionIDs)
}

// Erase removes a person from the messages about some orders and licences, and from
// any other that has one of their addresses, as one from before a licence moved does.
func Erase(tx *postgres.Tx, subjects, emails []string) {
	tx.ExecLater(`
		update endpoint_messages set email = null, erased = true,
			body = jsonb_set(body::jsonb, '{data}', body::jsonb->'data' || case type
				when 'order.changed' then '{"email": null, "reference": null, "metadata": {}}' else '{"email": null}' end::jsonb)::text,
			attempts = (select coalesce(jsonb_agg(a - 'reply' order by n), '[]') from jsonb_array_elements(attempts) with ordinality x (a, n))
		where (subject = any($1) and type <> 'subscription.changed') or email = any($2)`, subjects, emails)
}
