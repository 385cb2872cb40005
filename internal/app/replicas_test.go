//go:build integration

package app_test

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/daemontest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/reconcile"
)

func TestEverythingWorksThroughPgBouncer(t *testing.T) {
	t.Parallel()
	s := shoptest.New(t, shoptest.Everything+"[limits]\nstripe_calls = \"2000/1s\"\n")
	s.Settings["DATABASE_URL"] = daemontest.PgBouncer(t, s.Settings["DATABASE_URL"])
	migrated := shoptest.Race(3, func(int) error {
		a, err := app.Open(t.Context(), s.Env, 0, slog.New(slog.DiscardHandler))
		if err == nil {
			a.Close()
		}
		return err
	})
	shoptest.Equal(t, fmt.Sprint("migrations at once: ", migrated), migrated[nil], 3)
	replicas := []*shoptest.Replica{s.Start(app.RoleAll), s.Start(app.RoleAll)}

	const buyer = "pat@example.com"
	urls := shoptest.Race(6, func(i int) string { return replicas[i%2].Post("/api/checkout", shoptest.Credentials(buyer, "")).URL })
	shoptest.Equal(t, "sessions for a double click", len(urls), 1)
	_, token := s.Buy(buyer)
	s.Upgrade(buyer, token)
	second := s.SideSession(buyer, "")
	s.Deliver(s.Pay(second))
	shoptest.Equal(t, "a second payment", s.StatusOf(second), "refunded")
	shoptest.Equal(t, "the upgrade", s.Validate(buyer, token).Features["auto_reply"], true)

	s.Subscribe("acme", "team")
	s.WantSubscription("acme", "active team entitled")

	for i := range 40 {
		s.Pay(s.SideSession(fmt.Sprint(i, "@example.com"), ""))
	}
	shoptest.Equal(t, "missed sales", shoptest.Must(s.Server.Reconciler().Run(t.Context(), reconcile.Options{Full: true})).Sales, 40)
	shoptest.Must(s.Server.Ops().ImportLicenses(t.Context(), audit.System("test"), strings.NewReader("email,token\nsam@example.com,SAMSTOKEN\n"), ops.Mapping{}, false))
	s.Settle()
	shoptest.Equal(t, "licences", s.Count(`licenses`), 42)
	shoptest.Equal(t, "jobs that needed a second attempt", s.Count(`river_job where errors is not null`), 0)
	shoptest.Equal(t, "counters are shared", refusedOverReplicas(replicas, "203.0.113.7"), 3)
	for _, level := range []string{"WARN", "ERROR"} {
		shoptest.Equal(t, level+" lines", strings.Contains(strings.ReplaceAll(s.Log(), `"ERROR","msg":"alert:`, ""), `"level":"`+level), false)
	}
}

// refusedOverReplicas sends eight checkouts of one client, whose limit is five.
func refusedOverReplicas(replicas []*shoptest.Replica, client string) (refused int) {
	for i := range 8 {
		if replicas[i%len(replicas)].Post("/api/checkout", "{}", "X-Forwarded-For", client).Code == "rate_limited" {
			refused++
		}
	}
	return refused
}

func TestRedisCountsForAllReplicasAndItsDeathBlocksNoSale(t *testing.T) {
	t.Parallel()
	s := shoptest.New(t, shoptest.Everything)
	var killRedis func()
	s.Settings["REDIS_URL"], killRedis = daemontest.Redis(t)
	replicas := []*shoptest.Replica{s.Start(app.RoleAll), s.Start(app.RoleAll)}
	s.Buy("pat@example.com")
	shoptest.Equal(t, "refused", refusedOverReplicas(replicas, "203.0.113.7"), 3)
	shoptest.Equal(t, "hits in Postgres", s.Count(`rate_hits`), 0)

	killRedis()
	_, token := s.Buy("sam@example.com")
	shoptest.Equal(t, "a sale without Redis", s.Active("sam@example.com", token), true)
	shoptest.Equal(t, "refused by one replica alone", refusedOverReplicas(replicas[:1], "203.0.113.8"), 3)
}
