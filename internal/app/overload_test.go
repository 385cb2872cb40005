package app_test

import (
	"sync/atomic"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

// This is not parallel, because the flood would take the processor from other tests.
func TestAFloodOfValidationsIsRefusedAndDelaysNothingElse(t *testing.T) {
	s := shoptest.NewMigrated(t, shoptest.Everything)
	s.Start(app.RoleAll)
	_, token := s.Buy("pat@example.com")
	stuck := shoptest.Must(s.DB.Begin(t.Context()))
	shoptest.Must(stuck.Exec(t.Context(), `lock table licenses`))

	const requests, room = 400, 256 + 8
	var refused atomic.Int32
	outcomes := make(chan map[string]int)
	go func() {
		outcomes <- shoptest.Race(requests, func(int) string {
			reply := s.Validate("pat@example.com", token)
			if reply.Header.Get("Retry-After") != "" {
				refused.Add(1)
			}
			return reply.Outcome()
		})
	}()
	shoptest.Eventually(t, "the excess is refused while the database is stuck", func() bool { return refused.Load() >= requests-room })
	s.Send(s.Pay(s.SideSession("sam@example.com", "")))
	shoptest.Equal(t, "readiness", s.Get("/readyz").Outcome(), "200")
	shoptest.Equal(t, "a checkout that needs no licence", s.AskForPlan("acme", "team").Outcome(), "200")
	shoptest.Equal(t, "the pool of maintenance", s.Server.DB.Ping(t.Context()), nil)
	shoptest.Equal(t, "unlock", stuck.Rollback(t.Context()), nil)

	got := <-outcomes
	shoptest.Equal(t, "answers that are 200 or 503", got["200"]+got["503 unavailable"], requests)
	shoptest.Equal(t, "the sale made meanwhile", s.Active("sam@example.com", s.Token("sam@example.com")), true)
}

func TestWebAndWorkerReplicasShareTheWork(t *testing.T) {
	t.Parallel()
	s := shoptest.New(t, shoptest.Head+shoptest.Products)
	smtp := s.Settings["SMTP_URL"]
	delete(s.Settings, "SMTP_URL")
	web := s.Start(app.RoleWeb)
	s.Send(s.Pay(s.Checkout("/api/checkout", shoptest.Credentials("pat@example.com", ""))))
	shoptest.Equal(t, "jobs that a web replica has not touched", s.Count(`river_job where attempt = 0`), 1)

	s.Settings["SMTP_URL"] = smtp
	delete(s.Settings, "STRIPE_WEBHOOK_SECRET")
	worker := s.Start(app.RoleWorker)
	credentials := shoptest.Credentials("pat@example.com", s.Token("pat@example.com"))
	shoptest.Equal(t, "the web replica", web.Post("/api/license/validate", credentials).Outcome(), "200")
	shoptest.Equal(t, "the worker", worker.Post("/api/license/validate", credentials).Outcome(), "404 not_found")
	shoptest.Equal(t, "the worker's health", worker.Get("/readyz").Outcome(), "200")
}
