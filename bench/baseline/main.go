// Command baseline is the textbook way to sell a licence with Stripe and River,
// for the benchmark to measure Oncepaid against: the SDK decodes each event, one
// transaction stores it with its job, that job inserts the licence, and another
// mails it over a connection of its own. It keeps no ledger, and takes
// Oncepaid's settings.
package main

import (
	"context"
	"log/slog"
	"net/http"
	"os"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
)

// connections is as many as an Oncepaid replica has in all its pools.
const connections = 25

const schema = `
	create table events (
		id          text primary key,
		type        text not null,
		object      bytea not null,
		received_at timestamptz not null default now()
	);
	create table licenses (
		id         bigint generated always as identity primary key,
		email      text not null unique,
		token      text not null unique,
		session_id text not null unique,
		created_at timestamptz not null default now()
	)`

type shop struct {
	db     *pgxpool.Pool
	queue  *river.Client[pgx.Tx]
	mailer *mailer
	secret string
}

func main() {
	slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, nil)))
	slog.Error("stopped", "error", serve(context.Background()))
	os.Exit(1)
}

func serve(ctx context.Context) (err error) {
	s := &shop{secret: os.Getenv("STRIPE_WEBHOOK_SECRET")}
	if s.mailer, err = newMailer(os.Getenv("SMTP_URL"), os.Getenv("MAIL_FROM")); err != nil {
		return err
	}
	if s.db, err = openDatabase(ctx, os.Getenv("DATABASE_URL")); err != nil {
		return err
	}
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(s.fulfil))
	river.AddWorker(workers, river.WorkFunc(s.mail))
	s.queue, err = river.NewClient(riverpgxv5.New(s.db), &river.Config{
		Workers: workers,
		Queues:  map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: 100}, mailQueue: {MaxWorkers: 100}},
	})
	if err != nil {
		return err
	}
	if err := s.queue.Start(ctx); err != nil {
		return err
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("POST /webhooks/stripe", s.webhook)
	server := &http.Server{Addr: os.Getenv("ONCEPAID_LISTEN"), Handler: mux, ReadHeaderTimeout: 10 * time.Second}
	return server.ListenAndServe()
}

// openDatabase expects an empty one.
func openDatabase(ctx context.Context, url string) (*pgxpool.Pool, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	config.MaxConns = connections
	db, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	migrator, err := rivermigrate.New(riverpgxv5.New(db), nil)
	if err != nil {
		return nil, err
	}
	if _, err := migrator.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return nil, err
	}
	_, err = db.Exec(ctx, schema)
	return db, err
}
