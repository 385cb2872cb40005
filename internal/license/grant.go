package license

import (
	"context"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Itself is the feature name under which the licence itself is stored.
const Itself = ""

// Grant ties the licence itself, or one feature, to the payment that funds it.
type Grant struct {
	Feature    string
	PurchaseID uuid.NullUUID // not valid when an operator gave it
	Withheld   bool          // an operator took it away
	Unit       int64         // which of a pack's licences it is; 1 for any other grant
}

// Grants returns licences' grants.
func Grants(ctx context.Context, db postgres.DB, ids ...uuid.UUID) ([]GrantRow, error) {
	return postgres.All[GrantRow](ctx, db, `select license_id, feature, purchase_id, withheld, unit
		from unnest($1::uuid[]) wanted, lateral (select * from grants where license_id = wanted offset 0) g`, ids)
}

// IDsFundedBy returns the licences that a pack funds.
func IDsFundedBy(ctx context.Context, db postgres.DB, purchaseID uuid.UUID) ([]uuid.UUID, error) {
	return postgres.Values[uuid.UUID](ctx, db, `select license_id from grants where purchase_id = $1 order by unit`, purchaseID)
}

// GrantRow is a grant with the id of its licence.
type GrantRow struct {
	LicenseID uuid.UUID
	Grant
}

func (r GrantRow) values() []any {
	return []any{r.LicenseID, r.Feature, r.PurchaseID, r.Withheld, r.Unit}
}

// InsertGrants stores new grants. A second one for the same feature, or from
// the same unit of a payment, fails the transaction.
func InsertGrants(tx *postgres.Tx, grants ...GrantRow) {
	postgres.ExecRowsLater(tx, `
		insert into grants (license_id, feature, purchase_id, withheld, unit)
		select * from unnest($1::uuid[], $2::text[], $3::uuid[], $4::bool[], $5::int[])`, grants, GrantRow.values)
}

// UpdateGrant stores a grant's changes.
func UpdateGrant(tx *postgres.Tx, id uuid.UUID, g Grant) {
	tx.ExecLater(`update grants set purchase_id = $3, withheld = $4, unit = $5 where license_id = $1 and feature = $2`,
		id, g.Feature, g.PurchaseID, g.Withheld, g.Unit)
}

// DeleteGrant removes a grant.
func DeleteGrant(tx *postgres.Tx, id uuid.UUID, feature string) {
	tx.ExecLater(`delete from grants where license_id = $1 and feature = $2`, id, feature)
}
