// Package ledgertx runs a ledger transaction. From each change that the ledger
// reports, it derives the audit entries, the messages, the emails and the other jobs, and
// commits them together with the change.
package ledgertx

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/accountlink"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/inbox"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/outbox"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// Runner runs ledger transactions.
type Runner struct {
	Pool   *pgxpool.Pool
	Queue  *queue.Queue
	Outbox outbox.Outbox
	// LockWait, if set, is how long a transaction may wait for one lock.
	LockWait time.Duration
}

// Run commits what fn changes and all that follows from it, or nothing. It may call fn again.
func (r Runner) Run(ctx context.Context, actor audit.Actor, fn func(*ledger.Ledger) error) error {
	return postgres.InTx(ctx, r.Pool, func(tx *postgres.Tx) error {
		if r.LockWait > 0 {
			tx.LimitLockWait(r.LockWait)
		}
		l := ledger.Open(tx, actor)
		if err := fn(l); err != nil {
			return err
		}
		audit.RecordAll(tx, auditRows(l.Changes))
		if err := closeFailedJobs(ctx, tx, l.Changes); err != nil {
			return err
		}
		if l.Erasure != nil {
			forget(tx, *l.Erasure)
			if err := eraseMessages(ctx, tx, l); err != nil {
				return err
			}
		}
		jobs := resentEmails(l.Changes)
		var updates []outbox.Update
		for _, change := range l.Changes {
			jobs, updates = append(jobs, jobsFor(change)...), append(updates, updatesFor(r.Outbox, change)...)
		}
		for _, event := range l.MatchedReversals {
			jobs = append(jobs, queue.Reverse{Event: event})
		}
		r.Queue.Add(tx, jobs...)
		r.Outbox.Add(tx, updates...)
		return nil
	})
}

// closeFailedJobs ends the failed jobs that changes leave nothing to do, so that
// they no longer need attention.
func closeFailedJobs(ctx context.Context, tx *postgres.Tx, changes []ledger.Change) error {
	var mailed []uuid.UUID
	for _, change := range changes {
		for was, p := range change.Purchases() {
			if was.Status() == purchase.Undeliverable && p.Status() != purchase.Undeliverable {
				events, err := inbox.Resolve(ctx, tx, p.SessionID)
				if err != nil {
					return err
				}
				queue.CompleteEvents(tx, events)
			}
			if was.RefundKey.Valid && p.RefundKey != was.RefundKey {
				queue.CompleteRefund(tx, p.ID)
			}
		}
		if replacesTokenEmails(change) {
			mailed = append(mailed, change.After.License.ID)
		}
	}
	if len(mailed) > 0 {
		attention.Supersede(tx, mailed...)
	}
	return nil
}

// forget runs after the erasure's own audit entry, whose reason may name the person.
func forget(tx *postgres.Tx, erased ledger.Erasure) {
	for _, address := range erased.Emails {
		audit.BlankMentions(tx, address)
	}
	accountlink.Forget(tx, erased.Emails)
	queue.Forget(tx, erased.Licenses, erased.Purchases, erased.Emails)
}
