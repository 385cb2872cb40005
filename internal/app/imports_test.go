package app_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

const (
	root     = "../.."
	module   = "github.com/oncepaid/oncepaid/"
	sdk      = "github.com/stripe/stripe-go"
	riverPkg = "github.com/riverqueue/river"
)

func under(path string, parents ...string) bool {
	return slices.ContainsFunc(parents, func(parent string) bool { return path == parent || strings.HasPrefix(path, parent+"/") })
}

// importsByFile reads the source itself, so that no build tag can hide a file.
func importsByFile(t *testing.T) map[string][]string {
	t.Helper()
	imports := map[string][]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, path), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imports[path] = append(imports[path], strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), module))
		}
		return nil
	})
	shoptest.Equal(t, "read the source", err, nil)
	return imports
}

func TestImportsKeepToTheirBounds(t *testing.T) {
	t.Parallel()
	imports := importsByFile(t)
	shoptest.Equal(t, "the walk found the dev command", slices.Contains(imports["cmd/oncepaid/dev.go"], "internal/dev"), true)
	for _, rule := range []struct {
		why                  string
		imported, only, none []string
	}{
		{why: "every Stripe call must spend from the budget", imported: []string{sdk}, only: []string{"internal/stripeapi", "bench/baseline"}},
		{why: "every route must have a limit", imported: []string{"github.com/go-chi/chi"}, only: []string{"internal/web"}},
		{why: "serve must never run the simulator", imported: []string{"internal/dev"},
			only: []string{"internal/dev", "cmd/oncepaid/dev.go", "bench"}},
		{why: "the simulator must not share the client's mistakes", imported: []string{"internal/stripeapi", sdk},
			none: []string{"internal/dev/stripesim"}},
		{why: "the ledger and what it stores never enqueue", imported: []string{"internal/queue", riverPkg}, none: []string{
			"internal/ledger", "internal/license", "internal/purchase", "internal/tenant", "internal/inbox", "internal/audit", "internal/message",
		}},
		{why: "jobs holds only workers", imported: []string{"jobs"}, only: []string{"internal/app"}},
		{why: "only the queue and its workers know River", imported: []string{riverPkg},
			only: []string{"internal/queue", "jobs", "internal/migrate", "bench/baseline"}},
	} {
		for file, paths := range imports {
			barred := under(file, rule.none...) || rule.only != nil && !under(file, rule.only...)
			for _, path := range paths {
				if barred && under(path, rule.imported...) {
					t.Errorf("%s imports %s, but %s", file, path, rule.why)
				}
			}
		}
	}
}

func TestSomeTablesAreKnownToOneFile(t *testing.T) {
	t.Parallel()
	for pattern, allowed := range map[string][]string{
		`(from|into|update|join) river_job`: {"internal/queue/table.go", "internal/queue/held.go"},
		`(from|join) standing`:              nil, // Package license has the rule of ownership. The view is for earlier releases.
	} {
		for file := range importsByFile(t) {
			source := shoptest.Must(os.ReadFile(filepath.Join(root, file)))
			if !under(file, append(allowed, "internal/dev", "bench")...) && regexp.MustCompile(pattern).Match(source) {
				t.Errorf("%s has SQL that matches %q", file, pattern)
			}
		}
	}
}
