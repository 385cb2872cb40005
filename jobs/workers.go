// Package jobs holds the background workers, which run on River. Every job is safe
// to run any number of times.
//
// It is part of the oncepaid command, and is not a library. Only the names in
// exported.go are kept for other modules.
package jobs

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivertype"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/batch"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/ledgertx"
	"github.com/oncepaid/oncepaid/internal/logging"
	"github.com/oncepaid/oncepaid/internal/mail"
	"github.com/oncepaid/oncepaid/internal/outbox"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/reversal"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// Config is what jobs need.
type Config struct {
	Catalog    *catalog.Catalog
	PublicURL  string
	Queue      *queue.Queue
	Stripe     *stripeapi.Client
	Mail       *mail.Sender // nil without a mail server
	Outbox     outbox.Outbox
	Endpoints  map[string]*endpoint.Client // one for each of the catalogue's
	AlertEmail string
	Attention  attention.Rules
	Log        *slog.Logger

	Granted     func(sinceEvent time.Duration)        // told of each grant
	SMTPRefused func()                                // told when the mail server refuses our sign-in
	Attempted   func(endpoint string, delivered bool) // told of each attempt to deliver a message
}

// Pools is the workers' connections.
type Pools struct {
	Transactions *pgxpool.Pool // for the jobs' own work, which may wait for locks
	River        *pgxpool.Pool // for fetching and completing jobs
	// Pooled is whether they go through a pooler, which may not keep a LISTEN.
	Pooled bool
}

// Workers works jobs, once it is started.
type Workers struct {
	Config
	river           *river.Client[pgx.Tx]
	pool            *pgxpool.Pool
	ledger          ledgertx.Runner
	reversals       reversal.Reader
	reads, receipts postgres.DB
	firstSales      *batch.Batcher[*batchedSale]
	attempts        map[string]*batch.Batcher[attempted] // by endpoint

	releasing sync.WaitGroup
}

// NewWorkers returns workers that are not yet started.
func NewWorkers(pools Pools, config Config) (*Workers, error) {
	w := &Workers{
		Config: config, pool: pools.Transactions,
		ledger:    ledgertx.Runner{Pool: pools.Transactions, Queue: config.Queue, Outbox: config.Outbox, LockWait: lockWait},
		reversals: reversal.Reader{DB: pools.Transactions, Stripe: config.Stripe},
		reads:     postgres.Shared(pools.River), receipts: postgres.Shared(pools.River),
		attempts: map[string]*batch.Batcher[attempted]{},
	}
	w.firstSales = batch.New(w.recordFirstSales)
	workers := river.NewWorkers()
	register(w, workers, w.fulfil)
	register(w, workers, w.review)
	register(w, workers, w.reverse)
	register(w, workers, w.refund)
	register(w, workers, w.sync)
	register(w, workers, w.email)
	register(w, workers, w.debitEmail)
	register(w, workers, w.packEmail)
	register(w, workers, w.reminderEmail)
	register(w, workers, w.linkEmail)
	register(w, workers, w.deviceEmail)
	register(w, workers, w.transferEmail)
	register(w, workers, w.alertEmail)
	register(w, workers, w.notify)

	// With LISTEN, polling finds only retries and jobs whose notification was lost.
	poll := time.Second
	if pools.Pooled {
		poll = 300 * time.Millisecond
	}
	queues := map[string]river.QueueConfig{
		queue.Sales:  {MaxWorkers: 32, FetchPollInterval: poll}, // More would take processor time from the webhook.
		queue.Mail:   {MaxWorkers: 64, FetchPollInterval: poll},
		queue.Stripe: {MaxWorkers: 8, FetchPollInterval: time.Second},
	}
	for name := range config.Endpoints {
		queues[queue.OfEndpoint(name)] = river.QueueConfig{MaxWorkers: endpoint.Concurrency, FetchPollInterval: poll}
		w.attempts[name] = batch.New(func(ctx context.Context, batch []attempted) error { return w.recordAttempts(ctx, name, batch) })
	}
	var err error
	w.river, err = river.NewClient(riverpgxv5.New(pools.River), &river.Config{
		Workers:       workers,
		Logger:        logging.AtLeast(config.Log, slog.LevelWarn),
		Queues:        queues,
		PollOnly:      pools.Pooled,
		FetchCooldown: queue.Cooldown,

		RetryPolicy:          backoff{},
		JobTimeout:           jobTimeout,
		RescueStuckJobsAfter: rescueAfter,
		SoftStopTimeout:      5 * time.Second,

		CompletedJobRetentionPeriod: 7 * 24 * time.Hour,
		CancelledJobRetentionPeriod: -1, // A failed job is never deleted.
		DiscardedJobRetentionPeriod: -1,
	})
	return w, err
}

// Start begins to work jobs. The caller ends ctx, and then calls Stop.
func (w *Workers) Start(ctx context.Context) error {
	err := w.river.Start(context.WithoutCancel(ctx))
	if err == nil && len(w.Endpoints) > 0 {
		w.releasing.Go(func() { w.keepReleasing(ctx) })
	}
	return err
}

// Stop lets running jobs finish. Any that take over five seconds are cancelled,
// and run again later. One that has joined a batch ends when its batch does.
func (w *Workers) Stop(ctx context.Context) error {
	defer w.releasing.Wait()
	return w.river.Stop(ctx)
}

// register adds a worker, and is the one place where a job's end is logged.
func register[A river.JobArgs](w *Workers, workers *river.Workers, work func(context.Context, A) error) {
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, job *river.Job[A]) error {
		ctx = logging.Scope(ctx, slog.Int64("job_id", job.ID), slog.String("job_kind", job.Kind))
		err := attempt(ctx, work, job)
		if err == nil {
			w.Log.InfoContext(ctx, "job done")
			return nil
		}
		err = storable{err}
		_, cancelled := errors.AsType[*rivertype.JobCancelError](err)
		_, snoozed := errors.AsType[*rivertype.JobSnoozeError](err)
		switch {
		case snoozed:
		case cancelled || job.Attempt >= job.MaxAttempts:
			w.Log.ErrorContext(ctx, "job failed", "error", err.Error())
		default:
			w.Log.WarnContext(ctx, "job will be retried", "attempt", job.Attempt, "error", err.Error())
		}
		return err
	}))
}
