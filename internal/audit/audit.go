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

// Has reports whether a licence's trail has an entry with the ref.
func Has(ctx context.Context, db postgres.DB, licenseID uuid.UUID, ref string) (bool, error) {
	return postgres.Value[bool](ctx, db, `select exists (select from audit where license_id = $1 and ref = $2)`, licenseID, ref)
}

// ID makes an id fit an Entry. The zero id stands for none.
func ID(id uuid.UUID) uuid.NullUUID { return uuid.NullUUID{UUID: id, Valid: id != uuid.Nil} }
