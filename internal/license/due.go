package license

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/term"
)

// How long before its end a licence's holder is reminded.
const (
	termNotice  = 14 * 24 * time.Hour
	trialNotice = 3 * 24 * time.Hour
)

// ReminderDue reports whether the licence's end is near, and has not come.
func (e Entitlements) ReminderDue(now term.Time) bool {
	notice := termNotice
	if e.Trial {
		notice = trialNotice
	}
	return e.Owned() && now < e.EndsAt && e.EndsAt <= term.At(now.UTC().Add(notice))
}

// TakeReminders marks up to limit licences whose reminder has fallen due. It returns them in
// groups that share an address, a product and an end, as a pack's do. A new end, or becoming
// Owned again, removes the mark. Only one transaction at a time gets any, so that no two split a group.
func TakeReminders(ctx context.Context, tx *postgres.Tx, now term.Time, limit int) ([][]uuid.UUID, error) {
	return postgres.Values[[]uuid.UUID](ctx, tx, `
		with taken as (
			update licenses set reminded = true where id = any(array(
				select id from licenses
				where not reminded and ends_at > $1 and ends_at <= $2 and (not trial or ends_at <= $3)
					and (select pg_try_advisory_xact_lock(hashtextextended('reminders', 0)))
				order by ends_at, email limit $4 for update skip locked))
			returning id, coalesce(email_key, email) as address, product, trial, ends_at
		)
		select array_agg(id order by id) from taken group by address, product, trial, ends_at`,
		now, now.UTC().Add(termNotice), now.UTC().Add(trialNotice), limit)
}

// DueToExpire returns up to limit licences that have stopped working by now, and are not yet marked as Expired.
func DueToExpire(ctx context.Context, db postgres.DB, now term.Time, limit int) ([]uuid.UUID, error) {
	return postgres.Values[uuid.UUID](ctx, db, `
		select id from licenses where end_kind = 'valid_for' and not expired and ends_at <= $1 order by ends_at limit $2`, now, limit)
}
