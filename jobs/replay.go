package jobs

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/inbox"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// Replay makes jobs run again now, each with a fresh set of attempts where
// River's own retry would give one. It returns those that it changed: a job that
// a worker has at this moment is left to it.
func (q *Queue) Replay(ctx context.Context, tx *postgres.Tx, ids []int64) ([]int64, error) {
	return postgres.Values[int64](ctx, tx, `
		update river_job
		set state = 'available', scheduled_at = now(), finalized_at = null, max_attempts = least(attempt + $2::int, 32767)
		where id = any($1) and state <> 'running'
		returning id`, ids, maxAttempts)
}

// ReplayEvent works a stored event again. It reuses the event's job if that is
// still there, so that a failed one is mended instead of left behind.
func (q *Queue) ReplayEvent(ctx context.Context, tx *postgres.Tx, c *catalog.Catalog, event *inbox.Event) error {
	if event.Body == nil {
		return ledger.Refusef("the body of %s is no longer kept; run reconcile to read its subject from Stripe again", event.ID)
	}
	ids, err := postgres.Values[int64](ctx, tx, `select id from river_job where args @> jsonb_build_object('event', $1::text)`, event.ID)
	if err == nil {
		ids, err = q.Replay(ctx, tx, ids)
	}
	if err != nil || len(ids) > 0 {
		return err
	}
	parsed, _ := stripeapi.ParseEvent(event.Body) // As at the webhook.
	arrival, ours := Admit(c, parsed, event.Body, event.Source)
	if !ours {
		return ledger.Refusef("%s is not about anything in the catalogue as it is now", event.ID)
	}
	enqueue(tx, arrival.work)
	return nil
}
