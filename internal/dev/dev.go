// Package dev runs Oncepaid on loopback with everything it needs: Postgres, a Stripe simulator and a mail inbox.
package dev

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/localpg"
	"github.com/oncepaid/oncepaid/internal/dev/mailbox"
	"github.com/oncepaid/oncepaid/internal/dev/once"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

var errStarting = errors.New("the service is still starting")

// Options configures a Stack.
type Options struct {
	// Dir keeps data and ports between runs. If it is empty, the data is temporary and the ports are free ones.
	Dir string
	// Config is a catalogue file to use in place of the demo's.
	Config string
	// Out takes messages for a person, and Log the service's log.
	Out io.Writer
	Log *slog.Logger
	// Env, if set, is read only to say that an endpoint's secret in it is not used.
	Env app.Env

	touring      bool // The tour plays every endpoint and page itself, and sets the limits.
	fromTemplate bool // Tests start many stacks. `dev` itself puts no cluster in the user's cache.
}

// Stack is the real service, wired to stand-ins for the outside world.
type Stack struct {
	// StartURL serves the start page, the inbox and the simulator. PublicURL is the service.
	StartURL, PublicURL string

	opts      Options
	dir       string
	admin     string // The admin listener's URL.
	catalog   *catalog.Catalog
	env       map[string]string
	publicKey string // What a vendor builds into an app, to verify certificates.
	machines  machineStore
	stripe    *stripesim.Sim
	mail      *mailbox.Mailbox
	service   atomic.Pointer[app.Server] // The start page is up before it is.
	tenants   lastAnswers
	endpoints []*vendorEndpoint
	stops     []func() error
}

// Start brings everything up. If a part fails, those before it are stopped.
func Start(ctx context.Context, opts Options) (*Stack, error) {
	// The service sees only this map, so real keys and databases in the environment are out of its reach.
	s := &Stack{opts: opts, env: map[string]string{
		"STRIPE_SECRET_KEY":          stripesim.Key,
		"STRIPE_WEBHOOK_SECRET":      stripesim.WebhookSecret,
		"MAIL_FROM":                  "Oncepaid dev <shop@example.com>",
		"ONCEPAID_ALERT_EMAIL":       "operator@example.com",
		"ONCEPAID_ADMIN_TOKEN":       "oncepaid-dev-admin-token",
		"ONCEPAID_TENANT_JWT_SECRET": "oncepaid-dev-tenant-secret-not-for-production",
	}}
	for _, start := range []func(context.Context) error{
		s.makeFolder, s.startPostgres, s.loadCatalog, s.loadEndpoints, s.loadSigningKey, s.loadMachines,
		s.startMail, s.startServers, s.refillReceivers, s.writeSettings,
	} {
		if err := start(ctx); err != nil {
			return nil, errors.Join(err, s.Stop())
		}
	}
	return s, nil
}

// Stop stops every part, the last started first.
func (s *Stack) Stop() (err error) {
	for _, stop := range slices.Backward(s.stops) {
		err = errors.Join(err, stop())
	}
	s.stops = nil
	return err
}

// DatabaseURL is the connection string of the service's database.
func (s *Stack) DatabaseURL() string { return s.env["DATABASE_URL"] }

func (s *Stack) onStop(stop func() error) { s.stops = append(s.stops, stop) }

func (s *Stack) makeFolder(context.Context) (err error) {
	if s.dir = s.opts.Dir; s.dir != "" {
		err = os.MkdirAll(s.dir, 0o755)
	} else if s.dir, err = os.MkdirTemp("", "oncepaid-dev-"); err == nil {
		s.onStop(func() error { return os.RemoveAll(s.dir) })
	}
	if err != nil {
		return fmt.Errorf("make the data folder: %w", err)
	}
	return nil
}

// startPostgres comes before anything that writes to the folder, because its lock keeps a second run out.
func (s *Stack) startPostgres(ctx context.Context) error {
	opts := localpg.Options{Downloading: func() { fmt.Fprintln(s.opts.Out, "Postgres is not installed, so it is being downloaded, once.") }}
	opts.FromTemplate = s.opts.fromTemplate
	if s.opts.Dir != "" {
		opts.Dir, opts.Durable = filepath.Join(s.dir, "postgres"), true
	}
	pg, err := localpg.Start(ctx, opts)
	if errors.Is(err, localpg.ErrInUse) {
		return fmt.Errorf("another `oncepaid dev` is using %s: stop it, or give this one its own --dir", s.dir)
	} else if err != nil {
		return err
	}
	s.onStop(pg.Stop)
	s.env["DATABASE_URL"] = pg.URL("postgres")
	return nil
}

func (s *Stack) startMail(context.Context) (err error) {
	if s.mail, err = mailbox.Start(); err != nil {
		return err
	}
	s.onStop(func() error { s.mail.Close(); return nil })
	s.env["SMTP_URL"] = s.mail.URL()
	return nil
}

func (s *Stack) startServers(ctx context.Context) error {
	l, err := s.listen()
	if err != nil {
		return err
	}
	s.StartURL, s.PublicURL = "http://"+l.start.Addr().String(), "http://"+l.public.Addr().String()
	s.admin = "http://" + l.admin.Addr().String()
	s.env["STRIPE_API_BASE"], s.env["ONCEPAID_PUBLIC_URL"] = s.StartURL, s.PublicURL
	if err := s.adaptCatalog(); err != nil {
		return err
	}
	if err := s.startTools(l.start); err != nil {
		return err
	}
	service, err := app.Start(ctx, app.Config{
		Env:  func(name string) string { return s.env[name] },
		Role: app.RoleAll, Log: s.opts.Log, Public: l.public, Admin: l.admin,
	})
	if err != nil {
		return err
	}
	s.onStop(service.Stop)
	s.service.Store(service)
	return nil
}

// startTools serves the start page, the inbox and the simulator.
func (s *Stack) startTools(listener net.Listener) (err error) {
	s.stripe, err = stripesim.New(stripesim.Options{
		URL: s.StartURL, Endpoint: s.PublicURL + "/webhooks/stripe", SendAPIEvents: true,
		StateFile: filepath.Join(s.dir, "stripe.gob"), Clock: true, Plans: s.simulatorPlans(),
	})
	if err != nil {
		return err
	}
	s.setUpSimulator()
	var forms once.Forms
	mux := http.NewServeMux()
	mux.Handle("/", s.stripe)
	mux.Handle("GET /inbox", s.mail)
	mux.HandleFunc("GET /{$}", s.showStart)
	mux.HandleFunc("POST /{$}", forms.Handle(s.submitDesktop))
	if len(s.catalog.Plans) > 0 {
		mux.HandleFunc("GET /billing", s.showBilling)
	}
	mux.HandleFunc("GET /buy/{product}", s.serveBuy)
	mux.HandleFunc("POST /buy/{product}", forms.Handle(s.serveBuy))
	mux.HandleFunc("GET /machines/{product}", s.showMachines)
	mux.HandleFunc("POST /machines/{product}", forms.Handle(s.submitMachine))
	mux.HandleFunc("POST /ends/{product}", forms.Handle(s.submitEnd))
	mux.HandleFunc("GET /order/{kind}", s.serveOrder)
	mux.HandleFunc("POST /order/{kind}", forms.Handle(s.serveOrder))
	s.mountServers(mux, &forms)
	mux.HandleFunc("POST /tenant", forms.Handle(s.submitTenant))
	mux.HandleFunc("POST /neighbour", forms.Handle(s.submitNeighbour))
	mux.HandleFunc("GET /console", s.openConsole)
	mux.HandleFunc("POST /reconcile", forms.Handle(s.submitReconcile))
	server := &http.Server{Handler: http.NewCrossOriginProtection().Handler(mux), ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }() // It returns on Close.
	s.onStop(func() error {
		defer s.stripe.Close()
		return server.Close()
	})
	return nil
}

// setUpSimulator does what a vendor would have done at Stripe, so that doctor passes.
func (s *Stack) setUpSimulator() {
	for _, plan := range s.catalog.Plans {
		for _, price := range append([]string{plan.Price}, plan.OldPrices...) {
			s.stripe.AddPrice(price, "recurring", true)
		}
	}
	if len(s.stripe.WebhookEndpoints()) == 0 {
		s.stripe.AddWebhookEndpoint(stripesim.WebhookEndpoint{
			URL: s.PublicURL + "/webhooks/stripe", Status: "enabled", Events: []string{"*"}, APIVersion: stripesim.APIVersion,
		})
	}
}
