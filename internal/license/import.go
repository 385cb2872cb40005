package license

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Import is a licence that an earlier system issued.
type Import struct {
	License
	EmailKey string // its address's emailaddr.Key, or the address itself if another spelling has that key
	Grants   []Grant
	Givers   []Giver
	// Fingerprint stands for the row that it came from. It is how that row is
	// known again after the licence has moved or had its token replaced.
	Fingerprint uuid.UUID
}

// InsertImports stores new licences in one statement. Their grants follow with
// InsertImportedGrants, once their purchases are stored.
func InsertImports(ctx context.Context, tx *postgres.Tx, imports []Import) error {
	return postgres.Copy(ctx, tx, "licenses", "id, email, email_key, token, token_text, token_version, revoked_at, imported_as, device_limit, locale, "+termColumns, imports, func(i Import) []any {
		key := pgtype.Text{String: i.EmailKey, Valid: i.EmailKey != i.Email}
		limit := pgtype.Int8{Int64: int64(i.DeviceLimit), Valid: i.DeviceLimit > 0}
		return append([]any{i.ID, i.Email, key, string(i.Token), i.TokenText, max(i.TokenVersion, 1), postgres.NowIf(i.Revoked), i.Fingerprint, limit, postgres.NonEmpty(i.Locale)}, i.termValues()...)
	})
}

// InsertImportedGrants stores the grants of imported licences.
func InsertImportedGrants(ctx context.Context, tx *postgres.Tx, imports []Import) error {
	var rows []GrantRow
	for _, i := range imports {
		for _, grant := range i.Grants {
			rows = append(rows, GrantRow{i.ID, grant})
		}
	}
	return postgres.Copy(ctx, tx, "grants", "license_id, feature, purchase_id, withheld, unit", rows, GrantRow.values)
}

// Delete removes a licence and its grants. No purchase may refer to it.
func Delete(tx *postgres.Tx, id uuid.UUID) { tx.ExecLater(`delete from licenses where id = $1`, id) }
