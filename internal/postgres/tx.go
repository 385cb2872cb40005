package postgres

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// Tx is a transaction that saves round trips: statements whose result nobody
// waits for are queued, and travel in order with the next read or the commit.
// An error in a queued statement surfaces there, and fails the transaction.
type Tx struct {
	tx      pgx.Tx
	pending *pgx.Batch
}

// InTx runs fn in a read-committed transaction, and commits if it returns nil.
// It runs fn again if Postgres broke a deadlock at its expense.
func InTx(ctx context.Context, pool *pgxpool.Pool, fn func(*Tx) error) error {
	const deadlockDetected, tries = "40P01", 3
	for try := 1; ; try++ {
		// The level is stated because our locks rely on it: the statement after a
		// lock must see what the lock's last holder committed.
		err := pgx.BeginTxFunc(ctx, pool, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(inner pgx.Tx) error {
			tx := &Tx{tx: inner, pending: &pgx.Batch{}}
			if err := fn(tx); err != nil {
				return err
			}
			return tx.Flush(ctx)
		})
		var failure *pgconn.PgError
		if try == tries || !errors.As(err, &failure) || failure.Code != deadlockDetected {
			return err
		}
	}
}

// Queue adds a statement to the next round trip.
func (t *Tx) Queue(sql string, args ...any) { t.pending.Queue(sql, args...) }

// Lock queues transaction-long locks on the given names, in the given order.
// A name can be locked before any row with that name exists.
func (t *Tx) Lock(names ...string) {
	t.Queue(`select pg_advisory_xact_lock(hashtextextended(name, 0)) from unnest($1::text[]) name where name <> ''`, names)
}

// Flush sends the queued statements.
func (t *Tx) Flush(ctx context.Context) error {
	if t.pending.Len() == 0 {
		return nil
	}
	batch := t.pending
	t.pending = &pgx.Batch{}
	return t.tx.SendBatch(ctx, batch).Close()
}

// Pgx sends the queued statements and returns the transaction underneath.
func (t *Tx) Pgx(ctx context.Context) (pgx.Tx, error) { return t.tx, t.Flush(ctx) }

// SendBatch sends the queued statements together with those of b.
func (t *Tx) SendBatch(ctx context.Context, b *pgx.Batch) pgx.BatchResults {
	batch := t.pending
	t.pending = &pgx.Batch{}
	batch.QueuedQueries = append(batch.QueuedQueries, b.QueuedQueries...)
	return t.tx.SendBatch(ctx, batch)
}
