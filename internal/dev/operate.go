package dev

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/reconcile"
)

// writeSettings saves the service's settings as a shell script, so that operator commands can reach this run.
func (s *Stack) writeSettings(context.Context) error {
	// The empty ones override what a shell may hold for a real deployment.
	script := "# The settings of one run of `oncepaid dev`. Source this file.\nexport ONCEPAID_CATALOG= REDIS_URL= ONCEPAID_TENANT_JWKS_URL=\n"
	for _, name := range slices.Sorted(maps.Keys(s.env)) {
		script += "export " + name + "=" + shellQuote(s.env[name]) + "\n"
	}
	if err := os.WriteFile(s.settingsFile(), []byte(script), 0o600); err != nil {
		return fmt.Errorf("write the settings for operator commands: %w", err)
	}
	if s.opts.Dir != "" {
		s.describeEndpoints()
		s.describeSigningKey()
		fmt.Fprintf(s.opts.Out, "To run operator commands against this service, use another terminal.\n"+
			"If you started with `go run ./cmd/oncepaid`, type that in place of `oncepaid`.\n\n    %s\n", strings.Join(s.commands(), "\n    "))
	}
	return nil
}

func (s *Stack) settingsFile() string { return filepath.Join(s.dir, "env.sh") }

func (s *Stack) sourceCommand() string { return ". " + shellQuote(s.settingsFile()) }

// commands load the settings, list what this catalogue sells, and test its endpoints.
func (s *Stack) commands() []string {
	commands := []string{s.sourceCommand(), "oncepaid purchases list"}
	if !s.catalog.SellsLicenses() && len(s.catalog.Kinds) == 0 {
		commands[1] = "oncepaid tenants list"
	}
	for _, e := range s.endpoints {
		commands = append(commands, "oncepaid endpoints test "+e.name)
	}
	return commands
}

func shellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// reconcile does what the command of that name does.
func (s *Stack) reconcile(ctx context.Context) (reconcile.Report, error) {
	service := s.service.Load()
	if service == nil {
		return reconcile.Report{}, errStarting
	}
	return service.Reconciler().Run(ctx, reconcile.Options{Full: true})
}

func (s *Stack) submitReconcile(w http.ResponseWriter, r *http.Request) {
	report, err := s.reconcile(r.Context())
	said := "Nothing was missing."
	if err != nil {
		said = "Reconciling failed: " + err.Error()
	} else if report.Missing > 0 {
		said = fmt.Sprintf("Found %d missing, now queued.", report.Missing)
	}
	s.renderStart(w, r, startView{Reconciled: said})
}
