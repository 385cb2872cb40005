// Package app reads the settings, wires the parts together, and starts and
// stops them. The commands and the end-to-end tests both boot through it.
package app

import (
	"context"
	"fmt"
	"log/slog"
	"slices"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/alert"
	"github.com/oncepaid/oncepaid/internal/ingest"
	"github.com/oncepaid/oncepaid/internal/metrics"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/outbox"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/reconcile"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/migrations"
)

// App is what every command shares: a migrated database and, if its settings
// were needed, Stripe.
type App struct {
	Settings
	Log      *slog.Logger
	DB       *pgxpool.Pool
	Queue    *queue.Queue
	Outbox   outbox.Outbox
	Counters *ratelimit.Counters
	Stripe   stripeapi.Clients
	Migrated int // how many migrations Open applied

	pools   pools
	metrics *metrics.Metrics
	signals alert.Signals
	closers []func()
}

// Open reads the settings in needs, connects, and applies pending migrations.
func Open(ctx context.Context, env Env, needs Needs, log *slog.Logger) (*App, error) {
	return open(ctx, env, needs, "", log)
}

func open(ctx context.Context, env Env, needs Needs, role Role, log *slog.Logger) (*App, error) {
	settings, err := ReadSettings(env, needs)
	if err != nil {
		return nil, err
	}
	a := &App{Settings: settings, Log: log, metrics: metrics.New()}
	if err := a.connect(ctx, role); err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

// Close releases everything that was opened, last first.
func (a *App) Close() {
	for _, release := range slices.Backward(a.closers) {
		release()
	}
	a.closers = nil
}

func (a *App) connect(ctx context.Context, role Role) (err error) {
	if a.Database, err = a.Database.Probe(ctx); err != nil {
		return fmt.Errorf("DATABASE_URL: %w", err)
	}
	if err := a.openPools(ctx, role); err != nil {
		return err
	}
	if a.Migrated, err = migrations.Apply(ctx, a.pools.general); err != nil {
		return err
	}
	a.DB, a.Queue = a.pools.general, queue.New(a.pools.quick)
	a.Outbox = outbox.Outbox{Catalog: a.Catalog, Queue: a.Queue}
	// A command's changes must reach the servers' endpoints, even if it knows of none itself.
	if role == "" && (a.Catalog == nil || len(a.Catalog.Endpoints) == 0) {
		if a.Outbox.Catalog, err = outbox.Shared(ctx, a.DB); err != nil {
			return err
		}
	}
	if a.StripeKey == "" {
		return nil
	}
	return a.connectStripe(ctx)
}

func (a *App) connectStripe(ctx context.Context) error {
	// Read first, so that a process can start on a read-only database.
	mode, err := postgres.Value[string](ctx, a.DB, `select coalesce(stripe_mode, '') from installation`)
	if err == nil && mode == "" {
		mode, err = postgres.Value[string](ctx, a.DB,
			`update installation set stripe_mode = coalesce(stripe_mode, $1) returning stripe_mode`, a.StripeKey.Mode())
	}
	if err != nil {
		return err
	}
	if mode != a.StripeKey.Mode() {
		return fmt.Errorf("STRIPE_SECRET_KEY: it is a %s key, and this database holds %s payments; give each mode a database of its own",
			a.StripeKey.Mode(), mode)
	}
	a.Counters = ratelimit.New(a.counterStore(), a.Log)
	a.Stripe = stripeapi.New(stripeapi.Config{
		Key: a.StripeKey, BaseURL: a.StripeBase, Budget: a.Catalog.Limits.StripeCalls, Counters: a.Counters, Log: a.Log,
		Answered: a.stripeAnswered,
	})
	return nil
}

// Reconciler returns what asks Stripe for missed events. It needs NeedStripe.
func (a *App) Reconciler() *reconcile.Reconciler {
	return &reconcile.Reconciler{
		Catalog: a.Catalog, DB: a.DB, Events: ingest.Store{Pool: a.DB, Queue: a.Queue}, Stripe: a.Stripe.Background, Live: a.StripeKey.Live(), Log: a.Log,
	}
}

// Ops returns the operator's actions. Each says which settings it needs.
func (a *App) Ops() *ops.Service {
	return &ops.Service{
		Catalog: a.Catalog, DB: a.DB, Queue: a.Queue, Outbox: a.Outbox, Stripe: a.Stripe.Background, Secrets: a.EndpointSecrets, Attention: a.Attention,
		Keys: a.SigningKeys,
	}
}

func (a *App) counterStore() ratelimit.Store {
	if a.Redis == nil {
		return ratelimit.Postgres{DB: a.pools.quick}
	}
	store := ratelimit.NewRedis(a.Redis, "oncepaid:"+a.Catalog.App+":"+a.StripeKey.Mode()+":")
	a.closers = append(a.closers, store.Close)
	return store
}
