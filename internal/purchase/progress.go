package purchase

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Progress is all that may be told to whoever knows a session's id.
type Progress struct {
	Kind   catalog.Kind
	Status Status // empty until we have heard of the session
	Usable bool   // whether the licence that it belongs to is active
}

// ProgressOf returns how far a session has come. The id may be any string.
func ProgressOf(ctx context.Context, db postgres.DB, sessionID string) (Progress, error) {
	progress, err := postgres.One[Progress](ctx, db, `
		select p.kind, p.status, exists (
			select from licenses l join standing s on s.license_id = l.id
			where l.id = p.license_id and l.revoked_at is null and s.feature = '' and s.stands)
		from purchases p where p.session_id = $1`, postgres.Text(sessionID))
	if progress == nil {
		return Progress{}, err
	}
	return *progress, nil
}
