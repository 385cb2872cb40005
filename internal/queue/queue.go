// Package queue defines the jobs and adds them to River's queues. A job's
// arguments hold ids and nothing else. The workers are in package jobs.
package queue

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/oncepaid/oncepaid/internal/batch"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// There are three queues, so that neither a slow mail server nor a wait for
// Stripe delays a grant.
const (
	Sales  = "sales"
	Stripe = "stripe"
	Mail   = "mail"
)

const endpointPrefix = "notify_"

// OfEndpoint names an endpoint's queue. Each has its own, so that a slow one delays nothing else.
func OfEndpoint(name string) string { return endpointPrefix + name }

// Attempts is how many attempts a new job has, and how many a replay adds. Twelve
// pauses double from a second, and the rest are an hour less their jitter. That
// is three days at the least.
const Attempts = 12 + 80 + 1

// Cooldown is the shortest time between two fetches from one queue, and so also
// between two notifications of it.
const Cooldown = 10 * time.Millisecond

// Job is the arguments of one of our jobs.
type Job interface {
	river.JobArgs
	// placement is all that a job may choose. It is not river.InsertOpts, whose
	// other options insert would ignore.
	placement() placement
}

type placement struct {
	queue    string
	priority int // 1 runs first
}

// Queue adds jobs. It works none itself.
type Queue struct {
	pool *pgxpool.Pool

	mu        sync.Mutex
	notifiers map[string]*batch.Batcher[struct{}] // by queue
}

// New returns a Queue. It uses pool only for short statements that wait for no lock.
func New(pool *pgxpool.Pool) *Queue {
	return &Queue{pool: pool, notifiers: map[string]*batch.Batcher[struct{}]{}}
}

// Add inserts jobs in the transaction of the change that calls for them.
func (q *Queue) Add(tx *postgres.Tx, jobs ...Job) {
	insert(tx, jobs)
	queues := map[string]bool{}
	for _, job := range jobs {
		queues[job.placement().queue] = true
	}
	for name := range queues {
		q.wake(tx, name)
	}
}

// wake tells a queue's workers of tx's jobs after the commit. A NOTIFY inside the
// transaction would make all such commits wait for the disk one at a time. If a
// notification is lost, the next poll finds the jobs.
func (q *Queue) wake(tx *postgres.Tx, name string) {
	tx.AfterCommit(func() { q.notifier(name).Post(struct{}{}) })
}

func (q *Queue) notifier(name string) *batch.Batcher[struct{}] {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.notifiers[name] == nil {
		q.notifiers[name] = batch.New(func(ctx context.Context, _ []struct{}) error {
			defer time.Sleep(Cooldown) // The commits that arrive meanwhile share the next notification.
			return notify(ctx, q.pool, name)
		})
	}
	return q.notifiers[name]
}

// MailTokenAgain queues an email of a licence's token to its holder.
func (q *Queue) MailTokenAgain(ctx context.Context, licenseID uuid.UUID) error {
	return q.AddNow(ctx, TokenAgainEmail(licenseID, false))
}

// AddNow inserts a job that goes with no other change.
func (q *Queue) AddNow(ctx context.Context, job Job) error {
	return postgres.InTx(ctx, q.pool, func(tx *postgres.Tx) error {
		q.Add(tx, job)
		return nil
	})
}

// Permanent marks a job's error as one that trying again will not cure. The job
// fails at once, and is kept for an operator.
func Permanent(err error) error { return river.JobCancel(err) }

// PermanentCause returns the error that was given to Permanent, or nil if err is not from there.
func PermanentCause(err error) error {
	if marked, ok := errors.AsType[*rivertype.JobCancelError](err); ok {
		return marked.Unwrap()
	}
	return nil
}
