// Package audit records who did what, when and why, in the transaction that
// does it.
package audit

import (
	"context"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Actor is who acts, and why.
type Actor struct {
	Name   string
	Reason string
}

// Stripe is the actor behind a change that an event brought.
func Stripe(eventID string) Actor { return Actor{Name: "stripe", Reason: eventID} }

// System is the actor behind what Oncepaid does of its own accord.
func System(reason string) Actor { return Actor{Name: "oncepaid", Reason: reason} }

// Entry is one thing done.
type Entry struct {
	Action     string
	LicenseID  uuid.NullUUID
	PurchaseID uuid.NullUUID
	Ref        string // the session, job, tenant, feature or message concerned
	Detail     string
}

const insert = `insert into audit (actor, reason, action, license_id, purchase_id, ref, detail) values ($1, $2, $3, $4, $5, $6, $7)`

func (e Entry) values(by Actor) []any {
	return []any{postgres.Text(by.Name), postgres.Text(by.Reason), e.Action, e.LicenseID, e.PurchaseID, e.Ref, e.Detail}
}

// Record adds an entry to a transaction.
func Record(tx *postgres.Tx, by Actor, e Entry) { tx.Queue(insert, e.values(by)...) }

// RecordNow stores an entry for something that happened outside the database.
func RecordNow(ctx context.Context, db postgres.DB, by Actor, e Entry) error {
	_, err := postgres.Exec(ctx, db, insert, e.values(by)...)
	return err
}

// ID makes an id fit an Entry. The zero id stands for none.
func ID(id uuid.UUID) uuid.NullUUID { return uuid.NullUUID{UUID: id, Valid: id != uuid.Nil} }

// RecordEach adds the same entry for each of many licences.
func RecordEach(ctx context.Context, tx *postgres.Tx, by Actor, action string, licenses []uuid.UUID) error {
	name, reason := postgres.Text(by.Name), postgres.Text(by.Reason)
	return postgres.Copy(ctx, tx, "audit", "actor, reason, action, license_id, ref, detail", licenses, func(id uuid.UUID) []any {
		return []any{name, reason, action, id, "", ""}
	})
}

// Blank removes what people wrote about a licence and purchases. That it was
// done, when and by whom, stays.
func Blank(tx *postgres.Tx, licenseID uuid.NullUUID, purchases []uuid.UUID) {
	tx.Queue(`
		update audit set detail = '', reason = case when actor = 'stripe' then reason else '' end
		where license_id = $1 or purchase_id = any($2)`, licenseID, purchases)
}

// BlankMentions is Blank for every entry that mentions an address.
func BlankMentions(tx *postgres.Tx, email string) {
	tx.Queue(`
		update audit set detail = '', reason = regexp_replace(reason, $1, '[erased]', 'gi')
		where (reason || ' ' || detail) ~* $1`, postgres.Mention(email))
}
