package texts

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestGermanHasEveryMessageWithTheSamePlaceholders(t *testing.T) {
	t.Parallel()
	english, german := English().messages, Builtin().For("de").messages
	for key, original := range english {
		if german[key] == nil {
			t.Errorf("German lacks %s", key)
			continue
		}
		want, err := placeholdersOf(original)
		if got, _ := placeholdersOf(german[key]); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s has %v in English and %v in German: %v", key, want, got, err)
		}
	}
	for _, m := range german {
		if err := check(m); err != nil {
			t.Error(err)
		}
	}
}

// A missing key would panic on some rare page, and a spare one would waste a translator's time.
func TestTheSourceAndTheMessageFilesNameTheSameKeys(t *testing.T) {
	t.Parallel()
	call := regexp.MustCompile(`(?:\btexts\.New\(|[^.\w]New\(|(?:\{\{-? *|\()(?:t|tn|text|textn) )"([a-z_]+\.[a-z0-9_.]+)"[^+]`)
	quoted := regexp.MustCompile(`"([a-z_]+\.[a-z0-9_.]+)"`)
	unused := maps.Clone(English().messages)
	root := os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules") {
			return fs.SkipDir
		}
		if err != nil || strings.HasSuffix(name, "_test.go") || !slices.Contains([]string{".go", ".html", ".txt"}, path.Ext(name)) {
			return err
		}
		source, err := fs.ReadFile(root, name)
		for _, found := range call.FindAllSubmatch(source, -1) {
			if English().messages[string(found[1])] == nil {
				t.Errorf("%s uses %s, which no message file has", name, found[1])
			}
		}
		for _, found := range quoted.FindAllSubmatch(source, -1) {
			delete(unused, string(found[1]))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for key := range unused {
		if !strings.HasPrefix(key, "month.") {
			t.Errorf("nothing uses %s", key)
		}
	}
}
