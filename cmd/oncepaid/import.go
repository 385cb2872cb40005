package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// importFlags is what both imports share.
type importFlags struct {
	File   string `arg:"" help:"A CSV file, or - for standard input."`
	DryRun bool   `help:"Check the file, and change nothing."`
	changeFlags
}

type importer func(d *ops.Service, ctx context.Context, by audit.Actor, file io.Reader, dryRun bool) (ops.Imported, error)

func (f importFlags) run(ctx context.Context, c *shell, needs app.Needs, noun string, load importer) error {
	source := c.in
	if f.File != "-" {
		file, err := os.Open(f.File)
		if err != nil {
			return err
		}
		defer file.Close()
		source = file
	}
	return c.withService(ctx, needs, func(service *ops.Service) error {
		result, err := load(service, ctx, f.actor(), source, f.DryRun)
		if err != nil {
			return fmt.Errorf("%s: %w", f.File, err)
		}
		verb := "Imported"
		if f.DryRun {
			verb = "Would import"
		}
		sentence := fmt.Sprintf("%s %s. Already there: %d.", verb, count(result.Imported, noun), result.Unchanged)
		if result.Skipped > 0 {
			sentence += fmt.Sprintf(" Rows left out: %d.", result.Skipped)
		}
		if len(result.Ignored) > 0 {
			sentence += " Columns left out: " + strings.Join(result.Ignored, ", ") + "."
		}
		return report(c.out, f.outputFlags, result, sentence+warningsOf(result))
	})
}

func warningsOf(result ops.Imported) (text string) {
	if len(result.WithoutToken) > 0 {
		text += " These buyers have no token, and get no licence: " + someLines(result.WithoutToken) + "."
	}
	if len(result.Erased) > 0 {
		text += " These rows name an erased licence or its payment, and are not imported: " + someLines(result.Erased) + "."
	}
	if result.Endless > 0 {
		text += fmt.Sprintf(" With no date, %s will never end, although the catalogue has a term.", count(result.Endless, "licence"))
	}
	return text
}

func someLines(lines []int) string {
	const most = 20
	text := "line " + strings.ReplaceAll(strings.Trim(fmt.Sprint(lines[:min(len(lines), most)]), "[]"), " ", ", ")
	if len(lines) > most {
		text += fmt.Sprintf(" and %d more, which --json lists", len(lines)-most)
	}
	return text
}

// A heading may have commas in it, so no list is split at them.
type licensesImportCmd struct {
	importFlags
	Map              []string `sep:"none" placeholder:"'THEIRS=OURS'" help:"Read one of the file's columns as one of ours. May be repeated."`
	Ignore           []string `sep:"none" placeholder:"'THEIRS'" help:"Leave out a column, whatever it holds. May be repeated."`
	Product          []string `sep:"none" placeholder:"'THEIRS=KEY'" help:"Say which product a name in the file means. KEY alone is for rows that name none, and 'THEIRS=' leaves rows out. May be repeated."`
	SkipWithoutToken bool     `help:"Leave out the rows that have no token."`
}

func (cmd licensesImportCmd) Run(ctx context.Context, c *shell) error {
	mapping := ops.Mapping{Columns: cmd.Map, Ignore: cmd.Ignore, Products: cmd.Product, SkipWithoutToken: cmd.SkipWithoutToken}
	return cmd.run(ctx, c, app.NeedCatalog, "licence", func(service *ops.Service, ctx context.Context, by audit.Actor, file io.Reader, dryRun bool) (ops.Imported, error) {
		return service.ImportLicenses(ctx, by, file, mapping, dryRun)
	})
}
