package migrations_test

import (
	"fmt"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

func TestTheSchemaAloneKeepsOneRowForADeviceUntilItsTokenGoes(t *testing.T) {
	t.Parallel()
	s := shoptest.NewMigrated(t, "")
	pats, sams := license.New(at("pat"), "default"), license.New(at("sam"), "default")
	bypass(s, func(tx *postgres.Tx) {
		license.Insert(tx, pats, sams)
		device.CountChange(tx, pats.ID, nil)
		device.CountChange(tx, sams.ID, nil)
	})
	shoptest.Equal(t, "three devices on each of two licences", fmt.Sprint(shoptest.Race(12, func(i int) string {
		return bypass(s, func(tx *postgres.Tx) {
			tx.ExecLater(`insert into license_devices (license_id, digest, ref, name, last_seen_at) values ($1, $2, $3, '', now())`,
				[]license.License{pats, sams}[i%2].ID, fmt.Sprint(i%3), fmt.Sprint("dev_", i))
		})
	})), "map[license_devices_pkey:6 stored:6]")

	for _, step := range []struct {
		statement        string
		devices, changes int
	}{
		{`update licenses set token = token, email = 'moved@example.com' where id = $1`, 6, 2},
		{`update licenses set token = 'ANOTHERTOKEN' where id = $1`, 3, 2},
		{`delete from licenses where id <> $1`, 0, 1},
	} {
		s.Exec(step.statement, pats.ID)
		shoptest.Equal(t, "devices and changes after "+step.statement,
			[2]int{s.Count("license_devices"), s.Count("license_device_changes")}, [2]int{step.devices, step.changes})
	}
}
