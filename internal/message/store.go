package message

import (
	"context"
	"encoding/hex"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Waiting is SQL that holds for a message that is neither delivered nor dismissed. It names an index.
const Waiting = `(delivered_at is null and dismissed_at is null)`

// Draft is a message that is not yet stored.
type Draft struct {
	ID, Endpoint string
	State
	Cause Cause
	// Earlier is how many other changes of its subject are stored with it, and came first.
	Earlier int
}

// NewID returns a webhook-id. It is random, so none is used again after a restore from backup.
func NewID() string {
	id := uuid.Must(uuid.NewV7())
	return "msg_" + hex.EncodeToString(id[:])
}

// Insert stores messages, and gives each its revision and body. The caller holds
// their subjects' locks, and has written their changes.
//
// A revision is the database's clock in microseconds, so it grows across a restore from
// backup, and stays below 2^53 until the year 2255. If that clock steps back, the
// subject's last revision decides.
func Insert(tx *postgres.Tx, drafts []Draft) {
	postgres.ExecRowsLater(tx, `
		with drafts as (
			select * from unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::text[], $6::text[], $7::text[], $8::bool[], $9::int[])
				d (id, endpoint, type, subject, cause, data, email, erased, earlier)
		), unknown as ( -- A command may have a newer catalogue than any server.
			insert into endpoint_health (name, in_catalog)
			select distinct endpoint, false from drafts where not exists (select from endpoint_health where name = endpoint)
			on conflict do nothing
		)
		insert into endpoint_messages (id, endpoint, type, subject, revision, cause, body, email, erased, created_at)
		select id, endpoint, type, subject, revision, cause, jsonb_build_object(
				'type', type, 'timestamp', to_char(clock.at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"'),
				'data', data::jsonb || jsonb_build_object('id', subject, 'revision', revision, 'cause', cause))::text,
			nullif(email, ''), erased, clock.at
		from drafts d, (select statement_timestamp()) clock (at), lateral (
			select earlier + greatest((extract(epoch from clock.at) * 1e6)::bigint,
				(select revision + 1 from endpoint_messages where subject = d.subject order by revision desc limit 1))
			offset 0) next (revision)`,
		drafts, func(d Draft) []any {
			return []any{d.ID, d.Endpoint, string(d.Type), d.Subject, string(d.Cause), d.data, d.email, d.erased, d.Earlier}
		})
}

// Reopen makes messages wait again, because an operator has replayed them.
func Reopen(tx *postgres.Tx, ids []string) {
	tx.ExecLater(`update endpoint_messages set delivered_at = null, dismissed_at = null where id = any($1) and not `+Waiting, ids)
}

// Undismiss is Reopen for messages that may be delivered at any moment, and must then stay so.
func Undismiss(tx *postgres.Tx, ids []string) {
	tx.ExecLater(`update endpoint_messages set dismissed_at = null where id = any($1) and dismissed_at is not null`, ids)
}

// Dismiss notes that an operator has dealt with a message. If its job fails for good later, that needs attention again.
func Dismiss(tx *postgres.Tx, id string) {
	tx.ExecLater(`update endpoint_messages set dismissed_at = now() where id = $1 and delivered_at is null`, id)
}

// DismissAll is Dismiss for every message that waits for an endpoint.
func DismissAll(tx *postgres.Tx, endpoint string) {
	tx.ExecLater(`update endpoint_messages set dismissed_at = now() where endpoint = $1 and `+Waiting, endpoint)
}

// Sweep deletes the messages that were delivered over 90 days ago. It
// goes in batches, so as to hold no lock for long.
func Sweep(ctx context.Context, db postgres.DB) error {
	for {
		deleted, err := postgres.Exec(ctx, db, `
			delete from endpoint_messages where id in (
				select id from endpoint_messages where delivered_at < now() - interval '90 days'
				limit 5000 for update skip locked)`)
		if err != nil || deleted == 0 {
			return err
		}
	}
}
