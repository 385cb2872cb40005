package licenseapi_test

import (
	"fmt"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

// whileLocked holds the licence's lock until request waits for it or ends, and then commits a change.
func (s counted) whileLocked(request func(), change string) {
	s.T.Helper()
	ctx := s.T.Context()
	tx := shoptest.Must(s.DB.Begin(ctx))
	shoptest.Must(tx.Exec(ctx, `select from licenses for update`))
	ended := make(chan bool, 1)
	go func() {
		request()
		ended <- true
	}()
	shoptest.Eventually(s.T, "the request waits or ends", func() bool {
		return len(ended) > 0 || s.Count(`pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`) > 0
	})
	shoptest.Must(tx.Exec(ctx, change))
	shoptest.Equal(s.T, "committing", tx.Commit(ctx), nil)
	<-ended
}

func TestAPlaceIsDecidedUnderTheLicencesLock(t *testing.T) {
	t.Parallel()
	const add = `insert into license_devices select id, encode(sha256('machine-%s'), 'hex'), 'dev_other', '', now() from licenses`
	for name, c := range map[string]struct {
		change, replace, want string
		devices               int
	}{
		"another device takes the last place": {fmt.Sprintf(add, "other"), "", "409 device_limit", 3},
		"the same device takes it":            {fmt.Sprintf(add, "c"), "a", "200", 3},
		"the limit is lowered":                {`update licenses set device_limit = 2`, "", "409 device_limit", 2},
		"the last changes are used":           {`insert into license_device_changes select id, gen_random_uuid(), now() from licenses, generate_series(1, 2)`, "a", "409 too_many_changes", 2},
		"the token is replaced":               {`update licenses set token = 'ANOTHERTOKEN'`, "", "403 no_license", 0},
	} {
		t.Run(name, func(t *testing.T) {
			s := openCounted(t, "a", "b")
			var got string
			replace := s.Ref(c.replace)
			s.whileLocked(func() { got = s.Activate(pat, s.token, "c", replace).Outcome() }, c.change)
			shoptest.Equal(t, "the reply", got, c.want)
			shoptest.Equal(t, "devices", s.Count("license_devices"), c.devices)
		})
	}
}
