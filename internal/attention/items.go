package attention

import (
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// Each query below lists one kind of item, as (id, kind, subject, email, since,
// cause). A dismissal holds for as long as an item's "since" stays the same.
// $1 is Rules.StuckAfter, and $2 is queue.Attempts.
const everything = failedJobs + ` union all ` + stuckJobs + ` union all ` + undeliverable + ` union all ` + unconfirmed +
	` union all ` + held + ` union all ` + failedRefunds + ` union all ` + partialRefunds + ` union all ` + strandedUpgrades +
	` union all ` + secondSubscriptions + ` union all ` + failedDebits + ` union all ` + endpoints

const open = `(select * from (` + everything + `) i (id, kind, subject, email, since, cause)
	where not exists (select from dismissals d where d.item_id = i.id and d.since = i.since)) items`

// The job of an undeliverable payment is not listed separately, nor the mail of a
// token that does not work.
const failedJobs = `
	select 'job:' || j.id, 'failed_job', j.id::text, ` + JobBuyer + `, j.finalized_at, 'The ' || j.kind || ' job failed: ' || j.last_error
	from ` + queue.Jobs + ` j
	where j.failed and (select outcome from events where id = j.event_id) is distinct from 'undeliverable'
		and (` + queue.OneToken + ` and j.license_id in (` + license.SelectInactive + `)) is not true and ` + messageNeedsItsOwnItem

// A job that was replayed is left out until it has failed again. So is a held one,
// whose endpoint is an item when that has failed for as long. When such an outage
// ends, its messages are left out until they have failed again, and their time starts again.
const stuckJobs = `
	select 'stuck:' || j.id, 'stuck_job', j.id::text, ` + JobBuyer + `, since,
		'The ' || j.kind || ' job keeps failing, and is still being retried: ' || j.last_error
	from ` + queue.Jobs + ` j, greatest(j.first_error_at, (select recovered_at from endpoint_health where name = j.endpoint)) since
	where j.active and j.has_errors and since <= now() - $1::interval and j.attempts_after_last_error < $2::int
		and j.last_error_at >= since and ` + messageNeedsItsOwnItem

const (
	refundFailedAt = `(select max(changed_at) from reversals where purchase_id = p.id and status = 'failed')`
	// A refund that fails brings a dismissed payment back, though its status is the same.
	paymentSince = `greatest(p.changed_at, ` + refundFailedAt + `)`
	paymentRef   = `coalesce(p.session_id, p.payment_intent)`
)

// Here and below, a payment with a refund on its way is left out: if that fails, its job shows.
const undeliverable = `
	select 'undeliverable:' || session_id, 'undeliverable', session_id, coalesce(email, ''), ` + paymentSince + `, 'Paid, but not delivered: ' || problem
	from purchases p where status = 'undeliverable' and refund_order is null`

const unconfirmed = `
	select 'unconfirmed:' || session_id, 'unconfirmed', session_id, coalesce(email, ''), created_at, 'Not known to be paid, and not delivered: ' || unconfirmed
	from purchases where status in ('pending', 'payment_failed') and unconfirmed is not null`

const held = `
	select 'held:' || ` + paymentRef + `, 'held', ` + paymentRef + `, coalesce(email, ''), ` + paymentSince + `, case
		when ` + refundFailedAt + ` is not null
			then 'A second payment whose refund failed: pay it back another way and dismiss this, or refund it again, or assign it'
		when exists (select from grants g join purchases other on other.id = g.purchase_id
				where g.license_id = p.license_id and g.feature = p.feature and other.payer is not null and p.payer is null)
			then 'This buyer paid, and someone else''s payment was assigned to them too: refund whichever payer is owed the money, or assign this one'
		else 'A payment for something that the buyer had already: refund it, or assign it' end
	from purchases p where status = 'duplicate' and refund_order is null`

const failedRefunds = `
	select 'refund:' || r.id, 'failed_refund', ` + paymentRef + `, coalesce(p.email, ''), r.changed_at,
		'A refund failed, so the buyer has not had that money back: refund it again, or pay it back another way and dismiss this'
	from reversals r join purchases p on p.id = r.purchase_id
	where r.status = 'failed' and p.status = 'granted' and p.refund_order is null and not exists (
		select from reversals later where later.purchase_id = p.id and later.kind = 'refund'
			and later.status not in ('failed', 'canceled') and later.amount >= r.amount
			and (later.created_at, later.changed_at) > (r.created_at, r.changed_at))`

// An amount does not say which of a pack's licences it is for.
const partialRefunds = `
	select 'partial:' || ` + paymentRef + `, 'partial_refund', ` + paymentRef + `, coalesce(email, ''), r.changed_at,
		'A part of this order was refunded, and none of its licences (' || units || ') was taken back: revoke any that the refund was for, then dismiss this'
	from purchases p, lateral (
		select max(changed_at) as changed_at from reversals where purchase_id = p.id and kind = 'refund' and status not in ('failed', 'canceled')) r
	where had_refund and units is not null and status = 'granted' and refund_order is null and r.changed_at is not null`

const strandedUpgrades = `
	select 'upgrade:' || ` + paymentRef + `, 'stranded_upgrade', ` + paymentRef + `, l.email, greatest(p.changed_at, l.inactive_since),
		'A paid upgrade whose licence is not active: refund the upgrade, or make the licence active'
	from (` + license.SelectInactive + `) off
	join licenses l on l.id = off.id
	join grants g on g.license_id = off.id and g.feature <> '' and not g.withheld
	join purchases p on p.id = g.purchase_id
	where p.status = 'granted' and p.refund_order is null and p.amount is distinct from 0`

const secondSubscriptions = `
	select 'subscription:' || id, 'second_subscription', tenant_id, '', first_seen_at,
		'The tenant ' || tenant_id || ' has a second live subscription, ' || id || ': cancel one at Stripe, and refund what it billed'
	from (select *, row_number() over (partition by tenant_id order by created_at, first_seen_at) as nth from subscriptions where live) s
	where nth > 1`

const failedDebits = `
	select 'debit:' || s.id, 'failed_debit', s.tenant_id, '', c.changed_at,
		'The first bank debit of the tenant ' || s.tenant_id || ' failed, yet Stripe keeps ' || s.id || ' ' || s.status ||
		' and will not try that debit again: cancel the subscription at Stripe, or collect the money there and dismiss this'
	from subscription_sessions c join subscriptions s on s.id = c.subscription_id
	where c.payment = 'failed' and s.live`
