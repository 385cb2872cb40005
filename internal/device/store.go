package device

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/term"
)

// Whoever calls a function here that takes a transaction holds the licence's lock.

// Stored is a licence's devices, and its changes that still count.
type Stored struct {
	Devices []Row
	Changes []term.Time
}

// Row is a Device as StoredSQL writes it, with its digest.
type Row struct {
	Digest         string
	Ref            string
	Name           Name
	LastSeenAt     term.Time
	CertifiedUntil term.Time
}

// StoredSQL is the two columns of Stored, for a licence l.
const StoredSQL = `(
	select json_agg(json_build_object('Digest', digest, 'Ref', ref, 'Name', name, 'LastSeenAt', last_seen_at,
		'CertifiedUntil', case when certified_until > now() then certified_until end) order by last_seen_at, ref)
	from license_devices where license_id = l.id),
	array(select at from license_device_changes where license_id = l.id and at > ` + windowStart + ` order by at)`

// windowStart is in hours, because a day's length would depend on the database's time zone.
const windowStart = `now() - interval '720 hours'`

// PlacesOf returns each licence's places, as one statement sees them.
func PlacesOf(ctx context.Context, db postgres.DB, c *catalog.Catalog, licenses ...license.License) ([]Places, error) {
	ids := make([]uuid.UUID, len(licenses))
	for i, l := range licenses {
		ids[i] = l.ID
	}
	stored, err := postgres.All[Stored](ctx, db, `select `+StoredSQL+` from unnest($1::uuid[]) with ordinality l (id, place) order by place`, ids)
	places := make([]Places, len(licenses))
	for i, s := range stored {
		places[i] = Places{s.List(), s.Changes, LimitOf(c, licenses[i]), c.Products[licenses[i].Product].DeviceChanges}
	}
	return places, err
}

// List returns the devices. It is never nil.
func (s Stored) List() []Device {
	devices := make([]Device, len(s.Devices))
	for i, row := range s.Devices {
		devices[i] = Device(row)
	}
	return devices
}

// Save stores a device. One that is stored already keeps its ref, and the later of the two certificates' ends.
func Save(tx *postgres.Tx, licenseID uuid.UUID, d Device) {
	tx.ExecLater(`
		insert into license_devices as d (license_id, digest, ref, name, last_seen_at, certified_until) values ($1, $2, $3, $4, $5, $6)
		on conflict (license_id, digest) do update
		set name = coalesce(nullif(excluded.name, ''), d.name), certified_until = greatest(d.certified_until, excluded.certified_until)`,
		licenseID, d.Digest, d.Ref, string(d.Name), d.LastSeenAt, d.CertifiedUntil)
}

// Delete frees a device's place.
func Delete(tx *postgres.Tx, licenseID uuid.UUID, d Device) {
	tx.ExecLater(`delete from license_devices where license_id = $1 and digest = $2`, licenseID, d.Digest)
}

// Replacement is the names of a device that was freed, and of the one that took its place.
type Replacement struct{ Old, New Name }

// CountChange stores that a buyer has freed a device, and returns the change's id. The replacement may be nil.
func CountChange(tx *postgres.Tx, licenseID uuid.UUID, r *Replacement) uuid.UUID {
	id := uuid.New()
	var was, now *Name
	if r != nil {
		was, now = &r.Old, &r.New
	}
	tx.ExecLater(`insert into license_device_changes (license_id, id, at, old_name, new_name) values ($1, $2, now(), $3, $4)`, licenseID, id, was, now)
	return id
}

// ForgetHolder is for a licence that is about to get a new holder. It removes the names of the
// devices that were freed, and returns those that only an operator can free, without their names.
func ForgetHolder(ctx context.Context, tx *postgres.Tx, licenseID uuid.UUID) (certified []Device, err error) {
	tx.ExecLater(`update license_device_changes set old_name = null, new_name = null where license_id = $1`, licenseID)
	stored, err := postgres.One[Stored](ctx, tx, `select `+StoredSQL+` from (select $1::uuid) l (id)`, licenseID)
	if err != nil {
		return nil, err
	}
	certified = slices.DeleteFunc(stored.List(), func(d Device) bool { return !d.Certified() })
	for i := range certified {
		certified[i].Name = ""
	}
	return certified, nil
}

// SweepChanges deletes the changes that no longer count. It skips those that are locked, so it cannot deadlock.
func SweepChanges(ctx context.Context, db postgres.DB) error {
	_, err := postgres.Exec(ctx, db, `
		delete from license_device_changes where (license_id, id) in (
			select license_id, id from license_device_changes where at <= `+windowStart+` for update skip locked)`)
	return err
}
