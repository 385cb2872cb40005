package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

// initAt runs init for the catalogue at a path, and returns all that it printed.
func initAt(t *testing.T, path string, wantCode int, args ...string) string {
	t.Helper()
	stdout, stderr, code := oncepaidIn(t, onlySetting("ONCEPAID_CONFIG", path), append([]string{"init"}, args...)...)
	shoptest.Equal(t, "the exit code after "+stdout+stderr, code, wantCode)
	return stdout + stderr
}

func writeText(t *testing.T, path, text string) {
	t.Helper()
	shoptest.Equal(t, "write "+path, os.WriteFile(path, []byte(text), 0o600), nil)
}

func uncomment(t *testing.T, path string) {
	t.Helper()
	writeText(t, path, regexp.MustCompile(`(?m)^# (\[|[\w.]+ += )`).ReplaceAllString(string(shoptest.Must(os.ReadFile(path))), "$1"))
}

func TestEachStarterSellsOneThingAndItsExamplesLoad(t *testing.T) {
	t.Parallel()
	for sells, c := range map[string]struct{ says, unsold string }{
		"licences":      {"docs/api.md", "upgrades, packs, trials, terms, orders, subscriptions."},
		"orders":        {"ONCEPAID_ENDPOINT_SECRET_APP", "licences, upgrades, packs, trials, terms, subscriptions."},
		"subscriptions": {"ONCEPAID_TENANT_JWT_SECRET", "licences, upgrades, packs, trials, terms, orders."},
	} {
		t.Run(sells, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), "my shop.toml")
			shoptest.Contains(t, "the next steps", initAt(t, path, 0, sells), "sells "+sells, "dev --config '"+path+"'", c.says)
			out, stderr, code := oncepaidIn(t, onlySetting("ONCEPAID_CONFIG", ""), "dev", "--tour", "--config", path)
			shoptest.Equal(t, "the exit code after "+out+stderr, code, 0)
			shoptest.Contains(t, "the tour", out, "does not sell them: "+c.unsold)

			uncomment(t, path)
			writeText(t, filepath.Join(filepath.Dir(path), "logo.png"), "an image")
			shoptest.Equal(t, "tax in the examples", shoptest.Must(catalog.Load(path)).Tax.Automatic, true)
		})
	}
}

func TestInitNamesTheOtherStartersAndOverwritesNothing(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "shop.toml")
	shoptest.Contains(t, "the message", initAt(t, path, 0), "init orders", "init subscriptions")
	shoptest.Equal(t, "it sells licences", shoptest.Must(catalog.Load(path)).SellsLicenses(), true)

	writeText(t, path, "mine")
	shoptest.Contains(t, "a second time", initAt(t, path, exitFailure, "licenses"), path, "exists already")
	shoptest.Equal(t, "the file", string(shoptest.Must(os.ReadFile(path))), "mine")
}

func TestInitWritesNothingForAWrongRequest(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	path := filepath.Join(folder, "shop.toml")
	for line, says := range map[string]string{"hats": "orders or subscriptions", "orders --texts": "writes no catalogue", "--language de": "needs --texts"} {
		shoptest.Contains(t, line, initAt(t, path, exitUsage, strings.Fields(line)...), says)
	}
	shoptest.Contains(t, "a path as the language", initAt(t, path, exitFailure, "--texts", "--language", "../de"), "not the code of a language")
	shoptest.Equal(t, "files", len(shoptest.Must(os.ReadDir(folder))), 0)
}

func TestAStarterMessageFileLoadsAsItIsAndWithEveryMessageOn(t *testing.T) {
	t.Parallel()
	for code, says := range map[string]string{"en": "en.toml", "de": "model's translation", "pt-BR": "for you to translate", "ja": "ja.toml"} {
		folder := t.TempDir()
		path := filepath.Join(folder, "shop.toml")
		writeText(t, path, shoptest.Everything+"[brand]\ntexts = 'words/new'\n")
		said := initAt(t, path, 0, "--texts", "--language", code)
		shoptest.Contains(t, code, said, says)
		shoptest.Equal(t, "advice to edit the catalogue", strings.Contains(said, "[brand]"), false)
		shoptest.Equal(t, "the language", shoptest.Must(catalog.Load(path)).Texts.For(code).Tag(), code)

		uncomment(t, filepath.Join(folder, "words", "new", code+".toml"))
		shoptest.Equal(t, "messages that "+code+" lacks", len(shoptest.Must(catalog.Load(path)).Texts.For(code).Missing()), 0)
	}
}

func TestAMessageFileNeedsNoCatalogueAndReplacesNone(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	path := filepath.Join(folder, "shop.toml")
	shoptest.Contains(t, "the message", initAt(t, path, 0, "--texts"), filepath.Join(folder, "texts", "en.toml"), "[brand]\ntexts = \"texts\"\n")

	theirs := filepath.Join(folder, "texts", "pt-br.toml")
	writeText(t, theirs, "# mine")
	shoptest.Contains(t, "another spelling", initAt(t, path, exitFailure, "--texts", "--language", "pt-BR"), theirs, "exists already")
	shoptest.Equal(t, "the file", string(shoptest.Must(os.ReadFile(theirs))), "# mine")
}
