package attention

import (
	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// These are SQL about a row j of queue.Jobs, for items and for operators' lists alike.
const (
	// JobSubject is the id of the event, purchase, licence, tenant or message that it is for.
	JobSubject = `coalesce(j.event_id, j.purchase_id::text, j.license_id::text, j.tenant_id, j.message_id, '')`

	// JobPurchase is the id of the purchase that it is about. It may be null, or name no purchase.
	JobPurchase = `coalesce(j.purchase_id, j.dedupe_key, (
		select p.id from events e, lateral (select id from purchases where session_id = e.subject or payment_intent = e.subject offset 0) p
		where e.id = j.event_id limit 1),
		(select id from purchases where session_id = (select subject from endpoint_messages where id = j.message_id and type = 'order.changed')))`

	// JobBuyer is the address of whom it concerns, or empty. The mail about a gift goes to the giver.
	JobBuyer = `coalesce(
		case when j.kind = 'transfer_mail' then
			coalesce((select email from former_emails where license_id = j.license_id and transfer::text = j.args->>'transfer'), '') end,
		(select email from licenses where id = j.license_id),
		(select email from purchases where id = ` + JobPurchase + `),
		(select buyer from events where id = j.event_id),
		(select email from endpoint_messages where id = j.message_id), '')`

	// JobTenant is the tenant that it concerns, or empty.
	JobTenant = `coalesce(j.tenant_id,
		(select t.id from events e join tenants t on t.customer_id = e.subject where e.id = j.event_id),
		(select subject from endpoint_messages where id = j.message_id and type = 'subscription.changed'), '')`

	// JobDismissed holds if it has failed, and an operator or a later email has dealt
	// with that. Dismissing an undeliverable payment dismisses its jobs too.
	JobDismissed = `(j.failed and (
		exists (select from dismissals where item_id = 'job:' || j.id and since = j.finalized_at) or
		(j.message_id is not null and not ` + messageOpen + `) or
		exists (select from events e join purchases p on p.session_id = e.subject join dismissals d on d.item_id = 'undeliverable:' || p.session_id
			where e.id = j.event_id and e.outcome = 'undeliverable' and d.since = ` + paymentSince + `)))`
)

// Supersede dismisses licences' token emails that have failed or wait for another attempt, because
// a later email replaces them. It dismisses a failed email of several tokens if it replaces them all.
func Supersede(tx *postgres.Tx, licenses ...uuid.UUID) {
	queue.CancelTokenEmails(tx, licenses...)
	tx.ExecLater(`
		insert into dismissals
		select 'job:' || id, finalized_at from `+queue.Jobs+` j
		where id = any(array`+queue.OfLicenses+`) and failed and (`+queue.OneToken+` or (template = 'token_all' and cardinality($1) > 1))
		union all
		select 'job:' || j.id, finalized_at from (select distinct purchase_id from grants where license_id = any($1) and feature = '') paid,
			lateral (select * from `+queue.Jobs+` j where args @> jsonb_build_object('purchase', paid.purchase_id) offset 0) j
		where failed and kind = 'pack_mail' and not exists (
			select from grants g join licenses l on l.id = g.license_id
			where g.purchase_id = paid.purchase_id and l.id <> all($1) and l.revoked_at is null and l.email = (select email from purchases where id = paid.purchase_id))
		on conflict (item_id) do update set since = excluded.since`, licenses)
}
