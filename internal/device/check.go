package device

import (
	"context"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Most checks come from a device that has its place. They take one read, and no lock.

// Holder is a licence, with what it knows of one device.
type Holder struct {
	license.Entitlements
	Used  int
	Known bool // the device has a place
	Stale bool // it is due for a Touch
}

const stale = `last_seen_at <= now() - interval '1 hour'`

// SelectHolder is the query that validates the token $1 for the digest $2.
const SelectHolder = `
	select l.*, d.* from (` + license.SelectByToken + `) l, lateral (
		select count(*), coalesce(bool_or(digest = $2), false), coalesce(bool_or(digest = $2 and ` + stale + `), false)
		from license_devices where license_id = l.id) d`

// Authenticate is license.Authenticate for a device.
func Authenticate(ctx context.Context, db postgres.DB, c *catalog.Catalog, typed license.Credentials, i Identity) (*Holder, error) {
	return license.AuthenticateWith[Holder](ctx, db, c, typed, SelectHolder, i.Digest())
}

// Touch stores that a device was seen, and its name, unless that was done in the last hour.
// It waits for neither a lock nor the disk, because losing it loses only that time.
func Touch(ctx context.Context, db postgres.DB, licenseID uuid.UUID, i Identity) error {
	_, err := postgres.Exec(ctx, db, `
		update license_devices set last_seen_at = now(), name = coalesce(nullif($3, ''), name)
		where license_id = $1 and digest = (
			select digest from license_devices where license_id = $1 and digest = $2 and `+stale+` for update skip locked)
			and set_config('synchronous_commit', 'off', true) = 'off'`, licenseID, i.Digest(), string(i.Name))
	return err
}
