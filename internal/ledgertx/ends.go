package ledgertx

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/term"
)

// These are the changes that time makes. Any number of replicas may look for them at once.

const (
	// expiryPage is small, because a change of one of its licences waits for it.
	expiryPage = 200
	// reminderPage has room for several of the largest packs, each of which gets one email.
	reminderPage = 10_000
)

// ExpireLicenses tells endpoints and the audit log of each licence that has stopped working.
func (r Runner) ExpireLicenses(ctx context.Context) error {
	for {
		ids, err := license.DueToExpire(ctx, r.Pool, term.Now(), expiryPage)
		if len(ids) == 0 {
			return err
		}
		err = r.Run(ctx, audit.System(""), func(l *ledger.Ledger) error { return l.Expire(ctx, ids) })
		if err != nil || len(ids) < expiryPage {
			return err
		}
	}
}

// QueueReminders queues the emails about terms and trials that end soon.
func (r Runner) QueueReminders(ctx context.Context) error {
	for {
		var groups [][]uuid.UUID
		err := postgres.InTx(ctx, r.Pool, func(tx *postgres.Tx) (err error) {
			groups, err = license.TakeReminders(ctx, tx, term.Now(), reminderPage)
			jobs := make([]queue.Job, len(groups))
			for i, ids := range groups {
				jobs[i] = queue.ReminderEmail{LicenseID: ids[0], Others: ids[1:]}
			}
			r.Queue.Add(tx, jobs...)
			return err
		})
		if err != nil || len(slices.Concat(groups...)) < reminderPage {
			return err
		}
	}
}
