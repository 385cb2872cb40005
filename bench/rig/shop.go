package rig

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// The secrets that every replica is given, besides the simulator's own.
const (
	AdminToken   = "the-rig's-console-token"
	TenantSecret = "the-rig's-secret-for-tenant-tokens"
)

//go:embed catalog.toml
var baseCatalog string

// Shop is one deployment: a fresh database, a Stripe account, a mail server,
// and any number of replicas.
type Shop struct {
	DB     *pgxpool.Pool
	Stripe *stripesim.Sim
	Mail   *Sink
	// Endpoints holds those that StartEndpoint started, by name.
	Endpoints map[string]*Endpoint
	// Env is the whole environment of later replicas, but for their addresses.
	// Of two entries with one name, the last counts.
	Env []string
	// Program is the Oncepaid of later replicas and commands. It begins as the rig's own build.
	Program string

	rig      *Rig
	name     string
	catalog  string
	replicas []*Replica
}

// NewShop returns a shop with an empty database and no replicas.
func (r *Rig) NewShop(ctx context.Context) (*Shop, error) {
	r.shops++
	s := &Shop{Endpoints: map[string]*Endpoint{}, Program: r.oncepaid, rig: r, name: fmt.Sprintf("shop_%d", r.shops)}
	if err := s.open(ctx); err != nil {
		s.Close()
		return nil, fmt.Errorf("open a shop: %w", err)
	}
	return s, nil
}

func (s *Shop) open(ctx context.Context) (err error) {
	database := s.rig.Postgres.URL(s.name)
	if err = s.AddToCatalog(baseCatalog); err != nil {
		return err
	}
	if _, err = s.rig.Admin.Exec(ctx, `create database `+s.name); err != nil {
		return err
	}
	if s.DB, err = pgxpool.New(ctx, database); err != nil {
		return err
	}
	if s.Stripe, err = stripesim.Start(stripesim.Options{}); err != nil {
		return err
	}
	if s.Mail, err = startSink(takeMail); err != nil {
		return err
	}
	s.Env = []string{
		"DATABASE_URL=" + database,
		"STRIPE_SECRET_KEY=" + stripesim.Key,
		"STRIPE_WEBHOOK_SECRET=" + stripesim.WebhookSecret,
		"STRIPE_API_BASE=" + s.Stripe.URL(),
		"SMTP_URL=smtp://" + s.Mail.Addr(),
		"MAIL_FROM=Rentwatch <sales@example.com>",
		"ONCEPAID_CONFIG=" + s.catalogFile(),
		"ONCEPAID_PUBLIC_URL=http://127.0.0.1",
		"ONCEPAID_ADMIN_TOKEN=" + AdminToken,
		"ONCEPAID_TENANT_JWT_SECRET=" + TenantSecret,
		// So that one load generator can stand for many clients.
		"ONCEPAID_TRUSTED_PROXIES=127.0.0.1/32",
	}
	return nil
}

func (s *Shop) catalogFile() string { return filepath.Join(s.rig.dir, s.name+".toml") }

// AddToCatalog adds tables to the catalogue of later replicas.
func (s *Shop) AddToCatalog(tables string) error {
	s.catalog += tables
	return os.WriteFile(s.catalogFile(), []byte(s.catalog), 0o600)
}

// CountDevices gives the default product a limit of devices, and later replicas a signing key.
// It is not in every shop's catalogue, because an earlier release would refuse that.
func (s *Shop) CountDevices(limit int) error {
	key, _ := certificate.Generate()
	s.Env = append(s.Env, "ONCEPAID_SIGNING_KEY="+key)
	s.catalog = strings.Replace(s.catalog, "[license]", fmt.Sprintf("[license]\ndevices = %d", limit), 1)
	return s.AddToCatalog("")
}

// Serve starts `oncepaid serve` in a role: all, web or worker.
func (s *Shop) Serve(ctx context.Context, role string) (*Replica, error) {
	return s.Run(ctx, s.Program, "serve", "--role", role)
}

// Command runs an operator's command, and returns its standard output.
func (s *Shop) Command(ctx context.Context, args ...string) ([]byte, error) {
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, s.Program, args...)
	cmd.Env, cmd.Stderr = s.Env, &complaints
	said, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%w\n%s", err, complaints.String())
	}
	return said, nil
}

// Run starts any program that takes Oncepaid's settings and answers /healthz.
func (s *Shop) Run(ctx context.Context, program string, args ...string) (*Replica, error) {
	addrs, err := FreeAddrs(2)
	if err != nil {
		return nil, err
	}
	r := &Replica{
		Addr: addrs[0], AdminAddr: addrs[1], program: program, args: args,
		Log: filepath.Join(s.rig.dir, fmt.Sprintf("%s_%d.log", s.name, len(s.replicas))),
		env: append([]string{"ONCEPAID_LISTEN=" + addrs[0], "ONCEPAID_ADMIN_LISTEN=" + addrs[1]}, s.Env...),
	}
	s.replicas = append(s.replicas, r)
	return r, r.Start(ctx)
}

// Close kills the replicas and drops the database. The drop forces a
// checkpoint, so the next shop does not pay for this one's writes.
func (s *Shop) Close() {
	for _, r := range s.replicas {
		r.Kill()
		_ = os.Remove(r.Log) // Rig.Close removes whatever is left.
	}
	if s.Mail != nil {
		s.Mail.Close()
	}
	for _, e := range s.Endpoints {
		e.Close()
	}
	if s.Stripe != nil {
		s.Stripe.Close()
	}
	if s.DB != nil {
		s.DB.Close()
		_, _ = s.rig.Admin.Exec(context.Background(), `drop database `+s.name+` with (force)`)
	}
}
