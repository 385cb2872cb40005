package doctor_test

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/doctor"
)

func TestEndpointsAreCheckedAndSentNothing(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	vendor := s.NewEndpoint("app")
	sound := shoptest.Head + strings.Replace(vendor.Table, "//", "//user:hunter2@", 1) + shoptest.Credits + "[kinds.course]\nname = 'Course'\nendpoint = 'app'\n" + tail
	s.SetCatalog(sound)
	said := judge(t, doctor.Examine(t.Context(), s.Env, doctor.Options{Checkout: true}), "")
	shoptest.Contains(t, "the report", said, "takes connections. Nothing was sent", "checkout kinds.credits ok", "may refund payments", "may make a tenant's Customer")
	shoptest.Equal(t, "a kind with no amount was tried", strings.Contains(said, "kinds.course"), false)

	untrusted := httptest.NewTLSServer(vendor)
	t.Cleanup(untrusted.Close)
	s.SetCatalog(sound + fmt.Sprintf("[endpoints.crm-2]\nurl = %q\n", untrusted.URL))
	said = examine(t, s, "settings: failure, endpoints.crm-2: failure")
	shoptest.Contains(t, "the report", said, "Set ONCEPAID_ENDPOINT_SECRET_CRM_2 as", "certificate")

	s.SetCatalog(sound)
	s.Exec(`insert into endpoint_health (name, in_catalog, failing_since, last_error) values ('app', true, now(), 'it answered 401'), ('old', false, null, '')`)
	s.Exec(`insert into endpoint_messages (id, endpoint, type, subject, revision, cause, body, erased, created_at) select name, name, '', '', 1, '', '{}', false, now() from endpoint_health`)
	said = examine(t, s, "messages to app: warning, messages to old: warning")
	shoptest.Contains(t, "the report", said, "it answered 401", "does not have this endpoint")
	shoptest.Equal(t, "the secret is in the report", strings.Contains(said, receiver.Secret[6:]), false)
	shoptest.Equal(t, "messages sent", len(vendor.Messages()), 0)
}
