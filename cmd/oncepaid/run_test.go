package main

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

// onlySetting is an environment with one variable.
func onlySetting(name, value string) app.Env {
	return func(asked string) string { return map[string]string{name: value}[asked] }
}

func TestExitCodesAndOutputStreams(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		line           string
		code           int
		stdout, stderr string
	}{
		{"version", 0, "oncepaid ", ""},
		{"--help", 0, "migrate", ""},
		{"serve --help", 0, "--role", ""},
		{"migrate", exitFailure, "", "DATABASE_URL is not set"},
		{"serve", exitFailure, "", "ONCEPAID_LOG_LEVEL"},
		{"", exitUsage, "", "--help"},
		{"sell", exitUsage, "", "sell"},
		{"serve --role chef", exitUsage, "", "--role"},
	} {
		stdout, stderr, code := oncepaidIn(t, onlySetting("ONCEPAID_LOG_LEVEL", "loud"), strings.Fields(c.line)...)
		if code != c.code || !strings.Contains(stdout, c.stdout) || !strings.Contains(stderr, c.stderr) || (stdout == "") == (stderr == "") {
			t.Errorf("oncepaid %s: exit %d, stdout %q, stderr %q", c.line, code, stdout, stderr)
		}
	}
}

func TestMigrateNeedsOnlyTheDatabaseAndIsSafeToRepeat(t *testing.T) {
	t.Parallel()
	env := onlySetting("DATABASE_URL", pgtest.URL(t))
	for _, again := range []bool{false, true} {
		stdout, stderr, code := oncepaidIn(t, env, "migrate")
		shoptest.Equal(t, "exit code with "+stderr, code, 0)
		shoptest.Equal(t, stdout, strings.Contains(stdout, "applied now: 0."), again)
	}
}

func TestServeWorksJobsUntilItIsToldToStop(t *testing.T) {
	t.Parallel()
	s := shoptest.New(t, shoptest.Head+shoptest.Products)
	s.Start(app.RoleWeb)
	s.Send(s.Pay(s.SideSession("pat@example.com", "")))
	s.Settings["ONCEPAID_LISTEN"], s.Settings["ONCEPAID_ADMIN_LISTEN"] = "127.0.0.1:0", "127.0.0.1:0"

	ctx, stop := context.WithCancel(t.Context())
	exited := make(chan int, 1)
	go func() {
		exited <- run(ctx, []string{"serve", "--role", "worker"}, &shell{out: io.Discard, err: io.Discard, env: s.Env})
	}()
	s.Token("pat@example.com")
	stop()
	shoptest.Equal(t, "exit code", <-exited, 0)

	stdout, _, _ := oncepaid(s, "migrate")
	shoptest.Contains(t, "migrate afterwards", stdout, "applied now: 0.")
}
