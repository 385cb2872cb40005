//go:build unix

package localpg

import (
	"archive/zip"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
)

// The archive holds shell scripts that stand in for the programs and only print a version.
func TestDownloadIsUnpackedOnce(t *testing.T) {
	t.Parallel()
	archive, err := os.ReadFile("testdata/stand-in.txz")
	must(t, err)
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ".jar") {
			http.NotFound(w, r)
			return
		}
		jar := zip.NewWriter(w)
		file, _ := jar.Create("postgres.txz")
		_, _ = file.Write(archive)
		_ = jar.Close()
	}))
	defer mirror.Close()

	cache, downloads := t.TempDir(), 0
	for range 2 {
		bin, err := download(t.Context(), mirror.URL, cache, func() { downloads++ })
		must(t, err)
		if v := (programs{bin: bin}).version(t.Context()); v != downloadMajor || downloads != 1 {
			t.Fatalf("version %d after %d downloads", v, downloads)
		}
	}
}

func TestAFailedDownloadSaysWhatToInstall(t *testing.T) {
	t.Parallel()
	mirror := httptest.NewServer(http.NotFoundHandler())
	defer mirror.Close()
	_, err := download(t.Context(), mirror.URL, t.TempDir(), nil)
	if err == nil || !strings.Contains(err.Error(), "apt install postgresql") {
		t.Fatalf("got %v", err)
	}
}
