package purchase

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// A payment's payer is stored only if that is not the address that it is for. It
// follows that person, not the licence, so Update does not write it.

// SetPayer stores who paid for a purchase.
func SetPayer(tx *postgres.Tx, id uuid.UUID, payer pgtype.Text) {
	tx.ExecLater(`update purchases set payer = $2 where id = $1`, id, payer)
}

// MovePayer gives a payer's assigned payments their new address.
func MovePayer(tx *postgres.Tx, from, to string) {
	tx.ExecLater(`update purchases set payer = $2 where payer = any($1)`, emailaddr.Spellings(from), to)
}

// ForgetPayer removes an address from the payments that were assigned away from
// it, and returns them.
func ForgetPayer(ctx context.Context, tx *postgres.Tx, email string) ([]Purchase, error) {
	return postgres.All[Purchase](ctx, tx, `update purchases set payer = '' where payer = any($1) returning `+columns, emailaddr.Spellings(email))
}
