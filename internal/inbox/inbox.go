// Package inbox stores the events that Stripe sent us or that reconciling found.
package inbox

import (
	"context"
	"time"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Event is a stored event. The schema says what each field means.
type Event struct {
	ID         string
	Type       string
	Subject    string
	Buyer      string
	Source     Source
	ReceivedAt time.Time
	Outcome    Outcome
	Body       []byte // nil once dropped
}

// Source is how an event reached us.
type Source string

// The sources.
const (
	Webhook   Source = "webhook"
	Reconcile Source = "reconcile"
)

// Outcome is the result of an event: one of these, or the status in which it
// left its purchase.
type Outcome string

// The outcomes that are not a purchase's status.
const (
	Waiting       Outcome = "waiting"   // its job has not finished
	Unchanged     Outcome = "unchanged" // it told us nothing new
	Expired       Outcome = "expired"
	Noted         Outcome = "noted" // a reversal of a payment that we do not know
	Synced        Outcome = "synced"
	Ignored       Outcome = "ignored"
	Undeliverable Outcome = "undeliverable"
	Resolved      Outcome = "mended" // it was undeliverable, and no longer is
)

// Insert stores events in one statement, and returns the ids of those that are new.
func Insert(ctx context.Context, tx *postgres.Tx, events []Event) ([]string, error) {
	if len(events) == 0 {
		return nil, nil
	}
	// "on conflict" waits for whoever is changing the stored event, such as an erasure,
	// and all other deliveries would wait too. "not exists" does not wait.
	return postgres.Values[string](ctx, tx, `
		insert into events (id, type, subject, buyer, source, body)
		select id, type, subject, nullif(buyer, ''), source, body
		from unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::text[], $6::bytea[]) e (id, type, subject, buyer, source, body)
		where not exists (select from events where id = e.id offset 0)
		on conflict (id) do nothing returning id`,
		postgres.Columns(events, func(e Event) []any { return []any{e.ID, e.Type, e.Subject, e.Buyer, string(e.Source), e.Body} })...)
}

// Get returns an event with its body, or nil.
func Get(ctx context.Context, db postgres.DB, id string) (*Event, error) {
	return postgres.One[Event](ctx, db, `
		select id, type, subject, coalesce(buyer, ''), source, received_at, coalesce(outcome, 'waiting'), body
		from events where id = $1`, postgres.Text(id))
}

// Finish records an event's outcome. A replay that changes nothing leaves the
// first outcome, and an undeliverable event does not count as finished.
func Finish(tx *postgres.Tx, id string, outcome Outcome) {
	tx.ExecLater(`
		update events set outcome = $2, finished_at = case when $2 <> 'undeliverable' then now() end
		where id = $1 and ($2 <> 'unchanged' or finished_at is null or outcome = 'noted')`, id, outcome)
}

// Resolve finishes the undeliverable events about a subject and returns their ids.
func Resolve(ctx context.Context, tx *postgres.Tx, subject string) ([]string, error) {
	return postgres.Values[string](ctx, tx, `
		update events set outcome = 'mended', finished_at = now()
		where subject = $1 and outcome = 'undeliverable' returning id`, subject)
}

// Forget drops what an event says about an erased person.
func Forget(tx *postgres.Tx, id string) {
	tx.ExecLater(`update events set body = null, buyer = null where id = $1`, id)
}

// Unprocessed returns a sale of the buyer that is stored and not yet in the ledger, or "".
func Unprocessed(ctx context.Context, db postgres.DB, buyer string) (id string, err error) {
	return postgres.Value[string](ctx, db, `select id from events where buyer = any($1) and outcome is null limit 1`, emailaddr.Spellings(buyer))
}

// ForgetPerson is Forget for every event about the subjects or that names one of
// the addresses, and returns their ids. It leaves a session's event that waits for its job,
// because its body is the only record of a payment. That job forgets it.
func ForgetPerson(ctx context.Context, tx *postgres.Tx, emails, subjects []string) ([]string, error) {
	return postgres.Values[string](ctx, tx, `
		update events set body = null, buyer = null
		where ((subject = any($2) or buyer = any($1)) and (outcome is not null or type not like 'checkout.session.%')) or (finished_at is not null and exists (
			select from unnest($1::text[]) email
			where strpos(lower(encode(body, 'escape')), encode(convert_to('"' || email || '"', 'UTF8'), 'escape')) > 0))
		returning id`, emails, subjects)
}

// DropOldBodies is Forget for the events that finished over 90 days ago. It
// goes in batches, so as to hold no lock for long.
func DropOldBodies(ctx context.Context, db postgres.DB) error {
	for {
		dropped, err := postgres.Exec(ctx, db, `
			update events set body = null, buyer = null where id in (
				select id from events
				where received_at < now() - interval '90 days' and finished_at < now() - interval '90 days' and body is not null
				limit 5000 for update skip locked)`)
		if err != nil || dropped == 0 {
			return err
		}
	}
}
