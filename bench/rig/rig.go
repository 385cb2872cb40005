// Package rig runs real Oncepaid processes on loopback, with a durable Postgres,
// the Stripe simulator and sinks for mail and messages. It reads memory and CPU time from
// /proc, so those need Linux.
package rig

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/dev/localpg"
)

// Rig is what outlasts a single run: the built program and a Postgres server.
type Rig struct {
	Postgres *localpg.Server
	// Admin reaches the database "postgres", so that watching a shop adds
	// nothing to the statistics of the shop's own database.
	Admin *pgxpool.Pool

	dir      string
	oncepaid string
	shops    int
}

// Start builds Oncepaid and starts Postgres. It must run inside the module.
func Start(ctx context.Context) (*Rig, error) {
	dir, err := os.MkdirTemp("", "oncepaid-rig-")
	if err != nil {
		return nil, err
	}
	r := &Rig{dir: dir}
	if err := r.start(ctx); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

func (r *Rig) start(ctx context.Context) (err error) {
	if r.oncepaid, err = r.Build(ctx, "cmd/oncepaid"); err != nil {
		return err
	}
	r.Postgres, err = localpg.Start(ctx, localpg.Options{Durable: true, Settings: []string{
		"shared_preload_libraries=pg_stat_statements",
		"pg_stat_statements.track=none", // until a shop asks for it
		"pg_stat_statements.track_planning=on",
	}})
	if err != nil {
		return err
	}
	if r.Admin, err = pgxpool.New(ctx, r.Postgres.URL("postgres")); err != nil {
		return err
	}
	_, err = r.Admin.Exec(ctx, `create extension pg_stat_statements`)
	return err
}

// Build compiles a main package of this module, as a release is compiled, and
// returns the program's path.
func (r *Rig) Build(ctx context.Context, pkg string) (string, error) {
	program := filepath.Join(r.dir, path.Base(pkg))
	build := exec.CommandContext(ctx, "go", "build", "-o", program, "github.com/oncepaid/oncepaid/"+pkg)
	build.Env = append([]string{"CGO_ENABLED=0"}, os.Environ()...) // As a release is built, unless the environment says otherwise.
	if said, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build %s: %w\n%s", pkg, err, said)
	}
	return program, nil
}

// Close stops Postgres and deletes everything. Close each shop first.
func (r *Rig) Close() (err error) {
	if r.Admin != nil {
		r.Admin.Close()
	}
	if r.Postgres != nil {
		err = r.Postgres.Destroy()
	}
	return errors.Join(err, os.RemoveAll(r.dir))
}
