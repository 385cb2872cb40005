package license

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// AddFormerEmail notes an address that a licence is being moved from. If that address is giving
// it away, transfer is the dedupe key of the emails about that.
func AddFormerEmail(tx *postgres.Tx, id uuid.UUID, email string, transfer uuid.NullUUID) {
	tx.ExecLater(`insert into former_emails (license_id, email, email_key, transfer) values ($1, $2, $3, $4)
		on conflict (license_id, email) do update set moved_at = now(), transfer = $4`, id, email, emailaddr.Key(email), transfer)
}

// FormerEmails returns the addresses that licences have been moved from.
func FormerEmails(ctx context.Context, db postgres.DB, ids ...uuid.UUID) ([]string, error) {
	return postgres.Values[string](ctx, db, `
		select distinct f.email from former_emails f join licenses l on l.id = f.license_id where l.id = any($1) and f.email <> l.email order by 1`, ids)
}

// GivenAwayBy reports whether an address once gave a licence away.
func GivenAwayBy(ctx context.Context, db postgres.DB, id uuid.UUID, email string) (bool, error) {
	return postgres.Value[bool](ctx, db, `
		select exists (select from former_emails where license_id = $1 and email_key = $2 and transfer is not null)`, id, emailaddr.Key(email))
}

// ForgetFormerEmails removes addresses from every licence's past, and returns
// the spellings that it removed.
func ForgetFormerEmails(ctx context.Context, tx *postgres.Tx, emails []string) ([]string, error) {
	keys := make([]string, len(emails))
	for i, email := range emails {
		keys[i] = emailaddr.Key(email)
	}
	return postgres.Values[string](ctx, tx, `delete from former_emails where email_key = any($1) returning email`, keys)
}

// Giver is an address that gave a licence away.
type Giver struct {
	Email string    `json:"email"`
	At    time.Time `json:"at"`
}

// GiversSQL is a licence l's []Giver, the earliest first.
const GiversSQL = `(
	select json_agg(json_build_object('email', email, 'at', moved_at) order by moved_at, email)
	from former_emails where license_id = l.id and transfer is not null)`

// InsertImportedGivers stores who gave away imported licences. No job has a transfer's new key, so no email can follow.
func InsertImportedGivers(ctx context.Context, tx *postgres.Tx, imports []Import) error {
	type row struct {
		licenseID uuid.UUID
		Giver
	}
	var rows []row
	for _, i := range imports {
		for _, giver := range i.Givers {
			rows = append(rows, row{i.ID, giver})
		}
	}
	if len(rows) == 0 {
		return nil
	}
	return postgres.Copy(ctx, tx, "former_emails", "license_id, email, email_key, moved_at, transfer", rows, func(r row) []any {
		return []any{r.licenseID, r.Email, emailaddr.Key(r.Email), r.At, uuid.New()}
	})
}
