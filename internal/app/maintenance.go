package app

import (
	"context"
	"time"

	"github.com/oncepaid/oncepaid/checkout"
	"github.com/oncepaid/oncepaid/internal/accountlink"
	"github.com/oncepaid/oncepaid/internal/alert"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/inbox"
	"github.com/oncepaid/oncepaid/internal/ledgertx"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/message"
	"github.com/oncepaid/oncepaid/internal/once"
	"github.com/oncepaid/oncepaid/internal/outbox"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
)

// endsInterval is how late a reminder, or the message that a licence has expired, can be.
const endsInterval = 5 * time.Second

// startMaintenance begins the recurring work. Each task is safe on every replica at
// once. They are not River's periodic jobs, whose clocks restart at every
// election, so that a service which is deployed often would never run them.
func (s *Server) startMaintenance(ctx context.Context) {
	every := func(interval time.Duration, name string, task func(context.Context) error) {
		s.maintenance.Go(func() { s.repeat(ctx, interval, name, task) })
	}
	every(30*time.Second, "sweep rate counters", ratelimit.Postgres{DB: s.DB}.Sweep)
	watcher := &alert.Watcher{DB: s.DB, Queue: s.Queue, Rules: s.Attention, Signals: &s.signals, Mail: s.AlertEmail != "", Log: s.Log}
	every(alert.Interval, "alert on faults", watcher.CheckSignals)
	every(time.Minute, "store the catalogue's endpoints", s.shareCatalog)
	if s.workers == nil {
		return
	}
	every(alert.Interval, "alert on the ledger", watcher.CheckLedger)
	every(time.Hour, "drop old event bodies", func(ctx context.Context) error { return inbox.DropOldBodies(ctx, s.DB) })
	every(time.Hour, "sweep old messages", func(ctx context.Context) error { return message.Sweep(ctx, s.DB) })
	every(30*time.Second, "reconcile", s.Reconciler().RunIfDue)
	every(endsInterval, "expire licences", s.ledger().ExpireLicenses)
	every(endsInterval, "queue reminders", s.ledger().QueueReminders)
	every(5*time.Minute, "fill in email keys", func(ctx context.Context) error { return license.FillEmailKeys(ctx, s.DB) })
	every(time.Hour, "sweep sent forms", func(ctx context.Context) error { return once.Sweep(ctx, s.DB) })
	every(time.Hour, "sweep account links", func(ctx context.Context) error { return accountlink.Sweep(ctx, s.DB) })
	every(time.Hour, "sweep device changes", func(ctx context.Context) error { return device.SweepChanges(ctx, s.DB) })
	every(time.Hour, "sweep checkout claims", func(ctx context.Context) error { return checkout.Sweep(ctx, s.DB) })
}

// buyersLockWait is short, because what waits for it has one of checkout's connections.
const buyersLockWait = time.Second

// ledger runs the changes that neither a job nor an operator makes.
func (s *Server) ledger() ledgertx.Runner {
	return ledgertx.Runner{Pool: s.DB, Queue: s.Queue, Outbox: s.Outbox, LockWait: buyersLockWait}
}

// shareCatalog is repeated, so that after a rollout the catalogue of the replicas that remain is the one stored.
func (s *Server) shareCatalog(ctx context.Context) error { return outbox.Share(ctx, s.DB, s.Catalog) }

func (s *Server) repeat(ctx context.Context, interval time.Duration, name string, task func(context.Context) error) {
	for {
		if err := task(ctx); err != nil && ctx.Err() == nil {
			s.Log.Warn("a maintenance task failed, and will run again", "task", name, "error", err.Error())
		}
		select {
		case <-time.After(interval):
		case <-ctx.Done():
			return
		}
	}
}
