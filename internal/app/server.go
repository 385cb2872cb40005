package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"sync"
	"time"

	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/mail"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/web"
	"github.com/oncepaid/oncepaid/jobs"
)

// drainTimeout is under the 30 s that orchestrators commonly wait before they kill.
const drainTimeout = 20 * time.Second

// Role is which work a server does.
type Role string

// The roles.
const (
	RoleAll    Role = "all"
	RoleWeb    Role = "web"
	RoleWorker Role = "worker"
)

func (r Role) needs() Needs {
	switch r {
	case RoleWeb:
		return NeedAll &^ (NeedMail | NeedSecrets)
	case RoleWorker:
		return NeedAll &^ (NeedWeb | NeedSigningKeys)
	default:
		return NeedAll
	}
}

// Config says how to run a server.
type Config struct {
	Env  Env
	Role Role
	Log  *slog.Logger
	// Public and Admin, if given, are served instead of the addresses in Env.
	Public, Admin net.Listener
	// SkipMaintenance is for tests that are about something else.
	SkipMaintenance bool
}

// Server is a running replica.
type Server struct {
	*App
	Public, Admin *web.Router

	workers         *jobs.Workers // nil for RoleWeb
	listening       []*web.Server
	failed          chan error
	startingWorkers sync.WaitGroup
	maintenance     sync.WaitGroup
	stopBackground  context.CancelFunc
}

// Start migrates the database, then serves and works jobs until Stop.
func Start(ctx context.Context, config Config) (*Server, error) {
	a, err := open(ctx, config.Env, config.Role.needs(), cmp.Or(config.Role, RoleAll), config.Log)
	if err != nil {
		return nil, err
	}
	s := &Server{App: a, failed: make(chan error, 2)}
	if err := s.start(ctx, config); err != nil {
		return nil, errors.Join(err, s.Stop())
	}
	return s, nil
}

func (s *Server) start(ctx context.Context, config Config) error {
	var background context.Context
	background, s.stopBackground = context.WithCancel(context.WithoutCancel(ctx))
	if err := s.shareCatalog(ctx); err != nil && !postgres.IsReadOnly(err) { // Maintenance tries again.
		return fmt.Errorf("store the catalogue's endpoints: %w", err)
	}
	if config.Role != RoleWeb {
		if err := s.startWorkers(background); err != nil {
			return err
		}
	}
	if err := s.route(ctx, config.Role); err != nil {
		return err
	}
	if err := s.listen("ONCEPAID_ADMIN_LISTEN", s.AdminListen, config.Admin, s.Admin); err != nil {
		return err
	}
	if err := s.listen("ONCEPAID_LISTEN", s.Listen, config.Public, s.Public); err != nil {
		return err
	}
	if !config.SkipMaintenance {
		s.startMaintenance(background)
	}
	return nil
}

func (s *Server) startWorkers(ctx context.Context) error {
	config := jobs.Config{
		Catalog: s.Catalog, PublicURL: s.PublicURL, Queue: s.Queue, Stripe: s.Stripe.Background, AlertEmail: s.AlertEmail, Attention: s.Attention, Log: s.Log,
		Granted: s.metrics.Grant, SMTPRefused: s.signals.SMTPRefused, Attempted: s.metrics.Attempt,
		Outbox: s.Outbox, Endpoints: map[string]*endpoint.Client{},
	}
	for name, e := range s.Catalog.Endpoints {
		config.Endpoints[name] = endpoint.NewClient(e.URL, s.EndpointSecrets[name])
		s.closers = append(s.closers, config.Endpoints[name].Close)
	}
	if s.SMTP != nil {
		config.Mail = mail.NewSender(*s.SMTP, s.MailFrom)
		s.closers = append(s.closers, config.Mail.Close)
	}
	workers, err := jobs.NewWorkers(jobs.Pools{Transactions: s.pools.jobs, River: s.pools.quick, Pooled: s.Database.Pooled}, config)
	if err == nil {
		err = workers.Start(ctx)
	}
	if postgres.IsReadOnly(err) { // Licences must still validate after a restart.
		s.Log.Error("the database is read-only, so the workers will start when it is writable")
		s.startingWorkers.Go(func() { s.startWhenWritable(ctx, workers) })
	} else if err != nil {
		return fmt.Errorf("start the workers: %w", err)
	}
	s.workers = workers
	return nil
}

func (s *Server) startWhenWritable(ctx context.Context, workers *jobs.Workers) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
		if readOnly, err := postgres.ReadOnly(ctx, s.pools.quick); err != nil || readOnly {
			continue
		}
		if err := workers.Start(ctx); err != nil {
			s.Log.Error("the workers did not start, and will try again", "error", err.Error())
			continue
		}
		s.Log.Info("the database is writable, and the workers have started")
		return
	}
}

func (s *Server) listen(setting, address string, listener net.Listener, router *web.Router) (err error) {
	if listener == nil {
		if listener, err = net.Listen("tcp", address); err != nil {
			return fmt.Errorf("%s: %w", setting, err)
		}
	}
	server := web.NewServer(router)
	s.listening = append(s.listening, server)
	go func() {
		if err := server.Serve(listener); err != nil {
			s.failed <- fmt.Errorf("%s: %w", setting, err)
		}
	}()
	s.Log.Info("listening", "setting", setting, "address", listener.Addr().String())
	return nil
}

// Failed delivers the error of a listener that has stopped by itself.
func (s *Server) Failed() <-chan error { return s.failed }

// Stop drains: it takes no more requests or jobs, and lets those under way finish.
func (s *Server) Stop() error {
	ctx, cancel := context.WithTimeout(context.Background(), drainTimeout)
	defer cancel()
	s.stopBackground()
	errs := make([]error, len(s.listening)+1)
	var stopping sync.WaitGroup
	for i, server := range s.listening {
		stopping.Go(func() { errs[i] = server.Shutdown(ctx) })
	}
	if s.startingWorkers.Wait(); s.workers != nil {
		errs[len(s.listening)] = s.workers.Stop(ctx)
	}
	stopping.Wait()
	s.maintenance.Wait()
	if err := errors.Join(errs...); err != nil {
		// Closing the pools would wait for the very work that did not stop.
		return fmt.Errorf("the drain did not finish: %w", err)
	}
	s.Close()
	return nil
}
