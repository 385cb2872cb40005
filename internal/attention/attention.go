// Package attention lists what needs an operator. Items are derived from the
// ledger and the jobs. They are not stored, so none can be forgotten, and each ends
// when its cause does.
package attention

import (
	"context"
	"time"

	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// Kind is a kind of item.
type Kind string

// The kinds.
const (
	FailedJob          Kind = "failed_job"
	StuckJob           Kind = "stuck_job"
	Undeliverable      Kind = "undeliverable"
	Unconfirmed        Kind = "unconfirmed"
	Held               Kind = "held"
	FailedRefund       Kind = "failed_refund"
	PartialRefund      Kind = "partial_refund"
	StrandedUpgrade    Kind = "stranded_upgrade"
	SecondSubscription Kind = "second_subscription"
	FailedDebit        Kind = "failed_debit"
	FailingEndpoint    Kind = "failing_endpoint"
	MissingEndpoint    Kind = "missing_endpoint"
)

// CheckoutRefused is an alert with no item: Stripe's refusal leaves nothing in the database.
const CheckoutRefused Kind = "checkout_refused"

var kinds = []Kind{
	FailedJob, StuckJob, Undeliverable, Unconfirmed, Held, FailedRefund, PartialRefund, StrandedUpgrade,
	SecondSubscription, FailedDebit, FailingEndpoint, MissingEndpoint,
}

// AboutJob reports whether an item's subject is a job.
func (k Kind) AboutJob() bool { return k == FailedJob || k == StuckJob }

// AboutTenant reports whether an item's subject is a tenant.
func (k Kind) AboutTenant() bool { return k == SecondSubscription || k == FailedDebit }

// AboutEndpoint reports whether an item's subject is an endpoint.
func (k Kind) AboutEndpoint() bool { return k == FailingEndpoint || k == MissingEndpoint }

// Item is one thing that needs attention.
type Item struct {
	ID      string    `json:"id"`
	Kind    Kind      `json:"kind"`
	Subject string    `json:"subject"` // the job's, session's or tenant's id, or the endpoint's name
	Email   string    `json:"email"`
	Since   time.Time `json:"since"`
	Cause   string    `json:"cause"`
}

// Rules is the settings that decide what needs attention.
type Rules struct {
	// StuckAfter is how long a job or an endpoint may keep failing before it is an item.
	StuckAfter time.Duration
}

// List returns everything that needs attention, newest first.
func (r Rules) List(ctx context.Context, db postgres.DB) ([]Item, error) {
	return postgres.All[Item](ctx, db, `select * from `+open+` order by since desc, id`, r.StuckAfter, queue.Attempts)
}

// OfKind is List for one kind.
func (r Rules) OfKind(ctx context.Context, db postgres.DB, kind Kind) ([]Item, error) {
	return postgres.All[Item](ctx, db, `select * from `+open+` where kind = $3 order by since desc, id`, r.StuckAfter, queue.Attempts, kind)
}

// Named is List for the items that an id or a subject names.
func (r Rules) Named(ctx context.Context, db postgres.DB, name string) ([]Item, error) {
	return postgres.All[Item](ctx, db, `select * from `+open+` where $3 in (id, subject) order by since desc, id`,
		r.StuckAfter, queue.Attempts, postgres.Text(name))
}

// Count returns how many items there are of every kind.
func (r Rules) Count(ctx context.Context, db postgres.DB) (map[Kind]int, error) {
	counts := map[Kind]int{}
	for _, kind := range kinds {
		counts[kind] = 0
	}
	rows, err := postgres.All[struct {
		Kind Kind
		N    int
	}](ctx, db, `select kind, count(*) from `+open+` group by kind`, r.StuckAfter, queue.Attempts)
	for _, row := range rows {
		counts[row.Kind] = row.N
	}
	return counts, err
}

// Unannounced returns the kinds that have an item which appeared at least grace
// ago and after their last alert, if that is at least as old as quiet. An alert's
// own job does not count, or it would raise the next.
func (r Rules) Unannounced(ctx context.Context, db postgres.DB, grace, quiet time.Duration) ([]Kind, error) {
	return postgres.Values[Kind](ctx, db, `
		select distinct kind from `+open+` left join alerts a using (kind),
			lateral (select case when kind in ('stuck_job', 'failing_endpoint') then since + $1::interval else since end as appeared) t
		where appeared < now() - $3::interval and (a.sent_at is null or (appeared > a.sent_at and a.sent_at <= now() - $4::interval))
			and id not in (select unnest(array['job:' || id, 'stuck:' || id]) from `+queue.Jobs+` j where kind = 'alert')`,
		r.StuckAfter, queue.Attempts, grace, quiet)
}

// Dismiss hides an item until it goes wrong anew.
func Dismiss(tx *postgres.Tx, item Item) {
	tx.ExecLater(`insert into dismissals values ($1, $2) on conflict (item_id) do update set since = $2`, item.ID, item.Since)
}
