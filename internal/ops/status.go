package ops

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// Dismiss hides items that need no more attention, all of them or none. An
// item's subject will do for its id.
func (d *Desk) Dismiss(ctx context.Context, by audit.Actor, names ...string) error {
	return d.Queue.Transact(ctx, by, func(l *ledger.Ledger) error {
		for _, name := range names {
			dismissed, err := attention.Dismiss(ctx, l.Tx, name)
			if err != nil {
				return err
			}
			if len(dismissed) == 0 {
				return ledger.Refusef("nothing called %s needs attention", name)
			}
			for _, item := range dismissed {
				audit.Record(l.Tx, by, audit.Entry{Action: "item.dismissed", Ref: item.Subject, Detail: item.ID})
				if err := callOffRefund(ctx, l, item); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// callOffRefund keeps a payment from waiting, unseen, for a dismissed refund job.
func callOffRefund(ctx context.Context, l *ledger.Ledger, item attention.Item) error {
	if item.Kind != attention.FailedJob {
		return nil
	}
	id, err := postgres.Value[uuid.UUID](ctx, l.Tx,
		`select (args->>'purchase')::uuid from river_job where id = $1::text::bigint and kind = 'refund'`, item.Subject)
	if err != nil {
		return err
	}
	p, err := purchase.ByID(ctx, l.Tx, id)
	if err != nil || p == nil {
		return err
	}
	return l.CallOffRefund(ctx, p)
}

// Pulse says whether work is flowing.
type Pulse struct {
	Queued, Retrying int
	OldestJob        *time.Time // when the job that has waited longest was made
	LastDelivery     *time.Time
	LastReconcile    time.Time
	ReconcileError   string
}

// Pulse returns the pulse.
func (d *Desk) Pulse(ctx context.Context) (Pulse, error) {
	pulse, err := postgres.One[Pulse](ctx, d.DB, `
		select j.queued, j.retrying, j.oldest,
			(select received_at from events where source = 'webhook' order by received_at desc limit 1), r.succeeded_at, r.last_error
		from reconciliation r, (
			select count(*) filter (where errors is null) as queued, count(errors) as retrying, min(created_at) as oldest
			from river_job where state in ('available', 'scheduled', 'retryable', 'running')) j`)
	if err != nil {
		return Pulse{}, err
	}
	return *pulse, nil
}
