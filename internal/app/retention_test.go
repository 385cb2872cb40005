package app_test

import (
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/inbox"
)

func TestOnlyBodiesFinishedOver90DaysAgoAreDropped(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "")
	old, recent := s.Pay(s.SideSession("old@example.com", "")), s.Pay(s.SideSession("recent@example.com", ""))
	undelivered := s.Pay(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: stripesim.Metadata{"app": "rentwatch", "kind": "gift"}}))
	s.Deliver(old, recent, undelivered)
	s.Exec(`update events set received_at = received_at - interval '91 days', finished_at = finished_at - interval '91 days'`)
	s.Exec(`update events set finished_at = now() - interval '89 days' where id = $1`, recent.ID)

	shoptest.Equal(t, "drop", inbox.DropOldBodies(t.Context(), s.DB), nil)
	shoptest.Equal(t, "dropped", shoptest.Query[string](s, `select string_agg(id, ' ') from events where body is null and buyer is null`), old.ID)

	// The row stays, so a late redelivery is still known for one.
	s.Deliver(old)
	shoptest.Equal(t, "mails", len(s.Mail.To("old@example.com")), 1)
}
