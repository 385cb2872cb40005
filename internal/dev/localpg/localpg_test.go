package localpg

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

const childDir = "LOCALPG_TEST_CHILD_DIR"

// TestMain doubles as a parent process that a test can kill.
func TestMain(m *testing.M) {
	if dir := os.Getenv(childDir); dir != "" {
		s, err := Start(context.Background(), Options{Dir: dir})
		if err != nil {
			panic(err)
		}
		fmt.Println(s.URL("postgres"))
		_, _ = io.Copy(io.Discard, os.Stdin)
		return
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, opts Options) *Server {
	t.Helper()
	s, err := Start(t.Context(), opts)
	must(t, err)
	t.Cleanup(func() { must(t, s.Destroy()) })
	return s
}

// addRow returns how many rows there are with the new one.
func addRow(t *testing.T, s *Server) (rows int) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), s.URL("postgres"))
	must(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), "CREATE TABLE IF NOT EXISTS runs (); INSERT INTO runs DEFAULT VALUES")
	must(t, err)
	must(t, conn.QueryRow(t.Context(), "SELECT count(*) FROM runs").Scan(&rows))
	return rows
}

func TestDataOutlivesACrashAndARun(t *testing.T) {
	t.Parallel()
	dir := t.TempDir() // Closed to other users, as /root is.
	s := start(t, Options{Dir: dir})
	addRow(t, s)

	if _, err := Start(t.Context(), Options{Dir: dir}); !errors.Is(err, ErrInUse) || !strings.Contains(err.Error(), dir) {
		t.Fatalf("a second run on the folder: %v", err)
	}

	address := s.URL("postgres")
	must(t, s.Crash())
	if _, err := pgx.Connect(t.Context(), address); err == nil {
		t.Fatal("Postgres answers after a crash")
	}
	must(t, s.Restart(t.Context()))
	if rows := addRow(t, s); rows != 2 || s.URL("postgres") != address {
		t.Fatalf("after a restart: %d rows at %s", rows, s.URL("postgres"))
	}

	must(t, s.Stop())
	if rows := addRow(t, start(t, Options{Dir: dir})); rows != 3 {
		t.Fatalf("the next run has %d rows", rows)
	}
}

func TestThrowAwayDataIsDeleted(t *testing.T) {
	t.Parallel()
	s := start(t, Options{})
	must(t, s.Stop())
	if _, err := os.Stat(s.folder.dir); !os.IsNotExist(err) {
		t.Fatalf("the folder is still there: %v", err)
	}
}

func TestAFailedStartQuotesPostgres(t *testing.T) {
	t.Parallel()
	_, err := Start(t.Context(), Options{Settings: []string{"no_such_setting=1"}})
	if err == nil || !strings.Contains(err.Error(), "no_such_setting") {
		t.Fatalf("got %v", err)
	}
}

func TestPostgresEndsWithAKilledParent(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	parent := exec.CommandContext(t.Context(), os.Args[0])
	parent.Env = append(os.Environ(), childDir+"="+dir)
	parent.Stderr = os.Stderr
	_, err := parent.StdinPipe()
	must(t, err)
	out, err := parent.StdoutPipe()
	must(t, err)
	must(t, parent.Start())
	line, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	address, err := url.Parse(strings.TrimSpace(line))
	must(t, err)

	must(t, parent.Process.Kill())
	_ = parent.Wait()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		conn, err := net.Dial("tcp", address.Host)
		if err != nil {
			break
		}
		_ = conn.Close()
		if time.Now().After(deadline) {
			t.Fatal("Postgres outlived its parent")
		}
	}
	addRow(t, start(t, Options{Dir: dir}))
}
