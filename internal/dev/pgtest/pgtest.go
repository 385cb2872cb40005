// Package pgtest gives each test an empty database, on one throw-away Postgres for the whole package.
package pgtest

import (
	"context"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/oncepaid/oncepaid/internal/dev/localpg"
)

var (
	inMain    bool
	databases atomic.Int64
	running   atomic.Pointer[localpg.Server]

	// server starts Postgres on first use, so that tests that need none do not wait for it.
	server = sync.OnceValues(func() (*localpg.Server, error) {
		s, err := localpg.Start(context.Background(), localpg.Options{Settings: []string{"max_connections=400"}})
		running.Store(s)
		return s, err
	})
)

// Main runs a package's tests, deletes the Postgres that they used, and exits. Call it from TestMain.
func Main(m *testing.M) {
	inMain = true
	code := m.Run()
	if s := running.Load(); s != nil {
		if err := s.Destroy(); err != nil {
			fmt.Fprintln(os.Stderr, "pgtest:", err)
			code = 1
		}
	}
	os.Exit(code)
}

// URL returns the connection string of a new, empty database, which is dropped when the test ends.
func URL(t testing.TB) string {
	t.Helper()
	if !inMain {
		t.Fatal("pgtest: this package needs func TestMain(m *testing.M) { pgtest.Main(m) }")
	}
	s, err := server()
	if err != nil {
		t.Fatal(err)
	}
	name := fmt.Sprintf("test_%d", databases.Add(1))
	execute(t, s, "CREATE DATABASE "+name)
	t.Cleanup(func() { execute(t, s, "DROP DATABASE "+name+" WITH (FORCE)") })
	return s.URL(name)
}

func execute(t testing.TB, s *localpg.Server, statement string) {
	t.Helper()
	ctx := context.Background() // The test's own context has ended by clean-up time.
	conn, err := pgx.Connect(ctx, s.URL("postgres"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statement); err != nil {
		t.Fatalf("%s: %v", statement, err)
	}
}
