// Package attention lists what needs an operator. Items are derived from the
// books, not stored, so none can be forgotten and each ends when it is mended.
package attention

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Kind is a sort of trouble.
type Kind string

// The kinds.
const (
	FailedJob          Kind = "failed_job"
	Undeliverable      Kind = "undeliverable"
	Held               Kind = "held"
	FailedRefund       Kind = "failed_refund"
	StrandedUpgrade    Kind = "stranded_upgrade"
	SecondSubscription Kind = "second_subscription"
)

// Item is one thing that needs attention.
type Item struct {
	ID      string    `json:"id"`
	Kind    Kind      `json:"kind"`
	Subject string    `json:"subject"` // the job's, session's or tenant's id
	Email   string    `json:"email"`
	Since   time.Time `json:"since"`
	Cause   string    `json:"cause"`
}

// JobError is SQL for the last error of a river_job j, as a sentence.
const JobError = `regexp_replace(coalesce(j.errors[cardinality(j.errors)]->>'error', ''), '^JobCancelError: ', '')`

// A refund that fails brings a dismissed payment back, though its status is the same.
const refundFailedAt = `(select max(changed_at) from reversals where purchase_id = p.id and status = 'failed')`

// A payment with a refund on its way is left out: if that fails, its job shows.
// An undeliverable payment stands for its failed jobs.
const everything = `
	select 'job:' || j.id as id, 'failed_job' as kind, j.id::text as subject, coalesce(l.email, e.buyer, p.email, '') as email,
		j.finalized_at as since, 'The ' || j.kind || ' job failed: ' || ` + JobError + ` as cause
	from river_job j
	left join events e on e.id = j.args->>'event'
	left join licenses l on l.id = (j.args->>'license')::uuid
	left join purchases p on p.id = (j.args->>'purchase')::uuid
	where j.state in ('cancelled', 'discarded') and e.outcome is distinct from 'undeliverable'

	union all
	select 'undeliverable:' || session_id, 'undeliverable', session_id, coalesce(email, ''), greatest(changed_at, ` + refundFailedAt + `),
		'Paid, but not delivered: ' || problem
	from purchases p where status = 'undeliverable' and refund_order is null

	union all
	select 'held:' || coalesce(session_id, payment_intent), 'held', coalesce(session_id, payment_intent), coalesce(email, ''),
		greatest(changed_at, ` + refundFailedAt + `),
		case when ` + refundFailedAt + ` is not null
			then 'A second payment whose refund failed: pay it back another way and dismiss this, or refund it again, or assign it'
			else 'A payment for something that the buyer had already: refund it, or assign it' end
	from purchases p where status = 'duplicate' and refund_order is null

	union all
	select 'refund:' || r.id, 'failed_refund', coalesce(p.session_id, p.payment_intent), coalesce(p.email, ''), r.changed_at,
		'A refund failed, so the buyer has not had that money back: refund it again, or pay it back another way and dismiss this'
	from reversals r join purchases p on p.id = r.purchase_id
	where r.status = 'failed' and p.status = 'granted' and p.refund_order is null and not exists (
		select from reversals later where later.purchase_id = p.id and later.kind = 'refund'
			and later.status not in ('failed', 'canceled') and later.amount >= r.amount
			and (later.created_at, later.changed_at) > (r.created_at, r.changed_at))

	union all
	select 'upgrade:' || coalesce(p.session_id, p.payment_intent), 'stranded_upgrade', coalesce(p.session_id, p.payment_intent), l.email,
		greatest(p.changed_at, off.since), 'A paid upgrade whose licence is not active: refund the upgrade, or mend the licence'
	from (
		select id, max(since) as since from (
			select id, revoked_at as since from licenses where revoked_at is not null
			union all
			select g.license_id, p.changed_at from purchases p join grants g on g.purchase_id = p.id
			where p.status in ('refunded', 'disputed') and g.feature = ''
		) causes group by id
	) off
	join licenses l on l.id = off.id
	join grants g on g.license_id = off.id and g.feature <> '' and not g.withheld
	join purchases p on p.id = g.purchase_id
	where p.status = 'granted' and p.refund_order is null and p.amount is distinct from 0

	union all
	select 'subscription:' || id, 'second_subscription', tenant_id, '', first_seen_at,
		'The tenant ' || tenant_id || ' has a second live subscription, ' || id || ': cancel one at Stripe, and refund what it billed'
	from (select *, row_number() over (partition by tenant_id order by created_at, first_seen_at) as nth from subscriptions where live) s
	where nth > 1`

const open = `(select * from (` + everything + `) i
	where not exists (select from dismissals d where d.item_id = i.id and d.since = i.since)) items`

// List returns everything that needs attention, newest first.
func List(ctx context.Context, db postgres.DB) ([]Item, error) {
	return postgres.All[Item](ctx, db, `select * from `+open+` order by since desc, id`)
}

// OfKind is List for one kind.
func OfKind(ctx context.Context, db postgres.DB, kind Kind) ([]Item, error) {
	return postgres.All[Item](ctx, db, `select * from `+open+` where kind = $1 order by since desc, id`, kind)
}

// Count returns how many items there are of every kind.
func Count(ctx context.Context, db postgres.DB) (map[Kind]int, error) {
	counts := map[Kind]int{FailedJob: 0, Undeliverable: 0, Held: 0, FailedRefund: 0, StrandedUpgrade: 0, SecondSubscription: 0}
	rows, err := postgres.All[struct {
		Kind Kind
		N    int
	}](ctx, db, `select kind, count(*) from `+open+` group by kind`)
	for _, row := range rows {
		counts[row.Kind] = row.N
	}
	return counts, err
}

// Unannounced returns the kinds that have an item at least as old as grace and
// newer than their last alert, if that is at least as old as quiet. A failed
// alert does not count, or it would raise the next.
func Unannounced(ctx context.Context, db postgres.DB, grace, quiet time.Duration) ([]Kind, error) {
	return postgres.Values[Kind](ctx, db, `
		select distinct kind from `+open+` left join alerts a using (kind)
		where since < now() - $1::interval and (a.sent_at is null or (since > a.sent_at and a.sent_at <= now() - $2::interval))
			and id not in (select 'job:' || id from river_job where kind = 'alert')`, grace, quiet)
}

// Dismiss hides the items that an id or a subject names, until they go wrong
// anew, and returns them.
func Dismiss(ctx context.Context, tx *postgres.Tx, name string) ([]Item, error) {
	return postgres.All[Item](ctx, tx, `
		with named as (select * from `+open+` where $1 in (id, subject)),
		marked as (insert into dismissals select id, since from named on conflict (item_id) do update set since = excluded.since)
		select * from named`, postgres.Text(name))
}

// Supersede dismisses a licence's failed token mails, for which a new one stands in.
func Supersede(tx *postgres.Tx, licenseID uuid.UUID) {
	tx.Queue(`
		insert into dismissals select 'job:' || id, finalized_at from river_job
		where state in ('cancelled', 'discarded') and args->>'license' = $1 and args->>'letter' like 'token%'
		on conflict (item_id) do update set since = excluded.since`, licenseID.String())
}
