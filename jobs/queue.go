// Package jobs is every piece of background work, on River. A job's arguments
// are ids and nothing else, and every job is safe to run any number of times.
package jobs

import (
	"context"
	"log/slog"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Three queues, so that neither a slow mail server nor a wait for Stripe ever
// holds up a grant.
const (
	salesQueue  = "sales"
	stripeQueue = "stripe"
	mailQueue   = "mail"
)

// Queue adds jobs, always in the transaction of the change that calls for them.
type Queue struct {
	pool  *pgxpool.Pool
	river *river.Client[pgx.Tx]
}

// NewQueue returns a queue that works no jobs itself.
func NewQueue(pool *pgxpool.Pool, log *slog.Logger) (*Queue, error) {
	client, err := river.NewClient(riverpgxv5.New(pool), &river.Config{Logger: log, MaxAttempts: maxAttempts})
	return &Queue{pool, client}, err
}

// Transact runs fn on the ledger, and commits its changes together with the
// jobs that they call for.
func (q *Queue) Transact(ctx context.Context, actor audit.Actor, fn func(*ledger.Ledger) error) error {
	return postgres.InTx(ctx, q.pool, func(tx *postgres.Tx) error {
		l := ledger.Open(tx, actor)
		if err := fn(l); err != nil {
			return err
		}
		if err := mend(ctx, tx, l.Owed); err != nil {
			return err
		}
		var owed []river.JobArgs
		for _, letter := range l.Owed.Letters {
			owed = append(owed, mailArgs{letter})
		}
		for _, id := range l.Owed.Refunds {
			owed = append(owed, refundArgs{id})
		}
		for _, event := range l.Owed.Rereads {
			owed = append(owed, reverseArgs{event})
		}
		return q.insert(ctx, tx, owed...)
	})
}

func (q *Queue) insert(ctx context.Context, tx *postgres.Tx, jobs ...river.JobArgs) error {
	if len(jobs) == 0 {
		return nil
	}
	params := make([]river.InsertManyParams, len(jobs))
	for i, args := range jobs {
		params[i].Args = args
	}
	inner, err := tx.Pgx(ctx)
	if err != nil {
		return err
	}
	_, err = q.river.InsertManyTx(ctx, inner, params)
	return err
}
