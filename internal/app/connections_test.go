package app_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// limitedShop runs as a role for which Postgres refuses more than that many connections.
func limitedShop(t *testing.T, limit int) (s *shoptest.Shop, role string) {
	s = shoptest.NewMigrated(t, shoptest.Head+shoptest.Products)
	s.Maintenance = true
	role, s.Settings["DATABASE_URL"] = pgtest.Role(t, s.Settings["DATABASE_URL"], "shop")
	s.Exec(fmt.Sprintf(`alter role %s connection limit %d; grant all on all tables in schema public to %[1]s;
		grant all on all sequences in schema public to %[1]s; grant all on all functions in schema public to %[1]s`, role, limit))
	return s, role
}

// This is not parallel: the burst queues for one connection, and may wait only five seconds for it.
func TestTheFewestConnectionsAreEnoughForABurst(t *testing.T) {
	s, role := limitedShop(t, -1)
	s.SetCatalog(shoptest.Head + shoptest.Products + "[limits]\nstripe_calls = '1000/1s'\n")
	s.Settings["ONCEPAID_DB_CONNECTIONS"] = fmt.Sprint(app.MinDBConnections)
	s.Start(app.RoleAll)
	const buyers = 20
	got := shoptest.Race(buyers, func(i int) bool {
		email := fmt.Sprint("buyer", i, "@example.com")
		session, token := s.Buy(email)
		s.Upgrade(email, token)
		s.Deliver(shoptest.Must(s.Stripe.Refund(session.ID, 0)).Events...)
		return s.Active(email, token)
	})
	shoptest.Equal(t, "refunded licences that are off", got[false], buyers)
	shoptest.Equal(t, "jobs that had an error", s.Count(`river_job where errors is not null`), 0)
	shoptest.Equal(t, "connections past the setting", max(0, s.Count(`pg_stat_activity where usename = $1`, role)-app.MinDBConnections), 0)
}

func TestTheWebhookKeepsItsConnectionAndIdleOnesAreGivenBack(t *testing.T) {
	t.Parallel()
	s, role := limitedShop(t, 15)
	url := s.Settings["DATABASE_URL"]
	pool := shoptest.Must(shoptest.Must(postgres.ParseURL(url)).Pool(t.Context(), 1))
	pool.Close()
	shoptest.Equal(t, "how long a connection may be idle", pool.Config().MaxConnIdleTime, 10*time.Second)

	s.Settings["DATABASE_URL"] = url + "&pool_max_conn_idle_time=2s"
	s.Start(app.RoleWeb)
	shoptest.Race(30, func(int) string { return s.Validate("pat@example.com", "K7MQ2XWD9HRT").Outcome() })
	sessions := func() int {
		return s.Count(`pg_stat_activity where usename = $1 and query like '%from licenses%'`, role)
	}
	shoptest.Equal(t, "whether validate has connections", sessions() > 0, true)
	shoptest.Eventually(t, "they are closed", func() bool { return sessions() == 0 })

	s.Exec(`alter role ` + role + ` connection limit 0`) // as if others had taken all the rest
	shoptest.Equal(t, "validate", s.Validate("pat@example.com", "K7MQ2XWD9HRT").Outcome(), "503 unavailable")
	s.Send(s.Pay(s.SideSession("pat@example.com", "")))
	shoptest.Equal(t, "stored events", s.Count("events"), 1)
}

func TestWorkersAreToldOfANewJob(t *testing.T) {
	t.Parallel()
	s := shoptest.NewMigrated(t, shoptest.Head+shoptest.Products)
	s.Start(app.RoleWeb)
	listener := shoptest.Must(pgx.Connect(t.Context(), s.Settings["DATABASE_URL"]))
	defer listener.Close(t.Context())
	shoptest.Must(listener.Exec(t.Context(), `listen "public.river_insert"`))
	s.Send(s.Pay(s.SideSession("pat@example.com", "")))
	shoptest.Equal(t, "the notification", shoptest.Must(listener.WaitForNotification(t.Context())).Payload, `{"queue" : "sales"}`)

	s.Start(app.RoleWorker)
	shoptest.Eventually(t, "a worker listens on that channel", func() bool {
		return shoptest.Must(postgres.Value[bool](t.Context(), s.DB, `select count(*) = 2 from pg_stat_activity where datname = current_database() and query ilike 'listen "public.river\_%'`))
	})
}
