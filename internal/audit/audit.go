// Package audit records who did what, when and why, in the transaction that
// does it.
package audit

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Actor is who acts, and why.
type Actor struct {
	Name   string
	Reason string
}

// Stripe is the actor of a change that an event caused.
func Stripe(eventID string) Actor { return Actor{Name: "stripe", Reason: eventID} }

// System is the actor of what Oncepaid does by itself.
func System(reason string) Actor { return Actor{Name: "oncepaid", Reason: reason} }

// Buyer is the actor of what a buyer does on their own page.
var Buyer = Actor{Name: "buyer"}

// Entry is one thing done.
type Entry struct {
	Action     string
	LicenseID  uuid.NullUUID
	PurchaseID uuid.NullUUID
	Ref        string // the session, job, tenant, feature, device or message concerned
	Detail     string
	JobSubject string // what the job was for, if Ref is a job
}

// Row is an entry with its actor.
type Row struct {
	By Actor
	Entry
}

const insert = `insert into audit (actor, reason, action, license_id, purchase_id, ref, detail, job_subject)
	select * from unnest($1::text[], $2::text[], $3::text[], $4::uuid[], $5::uuid[], $6::text[], $7::text[], $8::text[])`

func (r Row) values() []any {
	return []any{postgres.Text(r.By.Name), postgres.Text(r.By.Reason), r.Action, r.LicenseID, r.PurchaseID, r.Ref, r.Detail, postgres.NonEmpty(r.JobSubject)}
}

// Record adds an entry to a transaction.
func Record(tx *postgres.Tx, by Actor, e Entry) { RecordAll(tx, []Row{{by, e}}) }

// RecordAll adds entries to a transaction, in their order.
func RecordAll(tx *postgres.Tx, rows []Row) { postgres.ExecRowsLater(tx, insert, rows, Row.values) }

// RecordNow stores an entry for something that happened outside the database.
func RecordNow(ctx context.Context, db postgres.DB, by Actor, e Entry) error {
	_, err := postgres.Exec(ctx, db, insert, postgres.Columns([]Row{{by, e}}, Row.values)...)
	return err
}

// RecordIn is Record for a batch, which commits as one transaction.
func RecordIn(b *pgx.Batch, by Actor, e Entry) {
	b.Queue(insert, postgres.Columns([]Row{{by, e}}, Row.values)...)
}

// ID makes an id fit an Entry. The zero id means none.
func ID(id uuid.UUID) uuid.NullUUID { return uuid.NullUUID{UUID: id, Valid: id != uuid.Nil} }

// RecordEach adds the same entry for each of many licences.
func RecordEach(ctx context.Context, tx *postgres.Tx, by Actor, action string, licenses []uuid.UUID) error {
	name, reason := postgres.Text(by.Name), postgres.Text(by.Reason)
	return postgres.Copy(ctx, tx, "audit", "actor, reason, action, license_id, ref, detail", licenses, func(id uuid.UUID) []any {
		return []any{name, reason, action, id, "", ""}
	})
}

// Blank removes what people wrote about licences, purchases, and the sessions
// and events that refs names. That it was done, when and by whom, stays. An action
// on many things gives them all one reason, so that goes from all of its entries.
func Blank(tx *postgres.Tx, licenses, purchases []uuid.UUID, refs []string) {
	tx.ExecLater(`
		with theirs as (
			select id, at, actor, reason from audit
			where license_id = any($1) or purchase_id = any($2) or job_subject = any($3::text[] || $2::uuid[]::text[] || $1::uuid[]::text[])
				or job_subject in (select id from endpoint_messages where subject = any($3::text[] || $1::uuid[]::text[]))
				or (license_id is null and purchase_id is null and ref = any($3) and ref <> '')
		), alongside as (
			update audit set reason = ''
			where actor not in ('stripe', 'oncepaid') and action in ('job.replayed', 'event.replayed', 'message.replayed', 'item.dismissed')
				and (at, actor, reason) in (select at, actor, reason from theirs) and id not in (select id from theirs)
		)
		update audit set detail = '', reason = case when actor = 'stripe' then reason else '' end where id in (select id from theirs)`,
		licenses, purchases, refs)
}

// BlankMentions removes an address from every entry that mentions it.
func BlankMentions(tx *postgres.Tx, email string) {
	tx.ExecLater(`
		update audit set detail = '', reason = regexp_replace(reason, $1, '[erased]', 'gi')
		where (reason || ' ' || detail) ~* $1`, postgres.Mention(email))
}
