package main

import (
	"os"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

// asProgram is the variable that makes the test binary run as oncepaid, for a test that needs its own process.
const asProgram = "TEST_AS_ONCEPAID"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	pgtest.Main(m)
}

// oncepaid runs a command line with a shop's settings.
func oncepaid(s *shoptest.Shop, args ...string) (stdout, stderr string, code int) {
	return oncepaidIn(s.T, s.Env, args...)
}

// oncepaidIn runs a command line in any environment, with nothing on standard input.
func oncepaidIn(t testing.TB, env app.Env, args ...string) (stdout, stderr string, code int) {
	var out, errs strings.Builder
	code = run(t.Context(), args, &shell{in: strings.NewReader(""), out: &out, err: &errs, env: env})
	return out.String(), errs.String(), code
}
