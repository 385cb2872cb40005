package localpg

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	embedded "github.com/fergusstrange/embedded-postgres"
)

const (
	mavenCentral    = "https://repo1.maven.org/maven2"
	downloadVersion = embedded.V17
	downloadMajor   = 17
)

// cacheFolder is where downloads are kept. Root's own cache would be closed to the user that Postgres runs as.
func cacheFolder() string {
	cache, err := os.UserCacheDir()
	if os.Geteuid() == 0 {
		cache = "/var/cache"
	} else if err != nil {
		cache = os.TempDir()
	}
	return filepath.Join(cache, "oncepaid")
}

// download returns the bin folder of a Postgres in cache, fetching it from a Maven repository the first time.
func download(ctx context.Context, repository, cache string, downloading func()) (string, error) {
	home := filepath.Join(cache, "postgres-"+string(downloadVersion))
	if !unpacked(home) {
		if downloading != nil {
			downloading()
		}
		done := make(chan error, 1)
		go func() { done <- fetch(repository, home) }()
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case err := <-done:
			// Another run may have won the race to fill the cache.
			if !unpacked(home) {
				return "", fmt.Errorf("no Postgres %d or later is installed, and the download failed: %w\n"+
					"Install it with `apt install postgresql` or `brew install postgresql@%d`, or put its programs on PATH",
					oldestVersion, err, downloadMajor)
			}
		}
	}
	return filepath.Join(home, "bin"), nil
}

func fetch(repository, home string) error {
	if err := os.MkdirAll(filepath.Dir(home), 0o755); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(filepath.Dir(home), "download-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)

	// The library has no call that only downloads, and a server that it starts can outlive us.
	// An encoding that initdb refuses stops it just after it has unpacked the programs.
	draft := filepath.Join(staging, "postgres")
	err = embedded.NewDatabase(embedded.DefaultConfig().
		Version(downloadVersion).BinaryRepositoryURL(repository).
		CachePath(staging).BinariesPath(draft).RuntimePath(filepath.Join(staging, "run")).
		Port(0).Encoding("none").Logger(io.Discard)).Start()
	if !unpacked(draft) {
		return errors.Join(err, errors.New("no programs were unpacked"))
	}
	return os.Rename(draft, home)
}

func unpacked(home string) bool {
	_, err := exec.LookPath(filepath.Join(home, "bin", "postgres"))
	return err == nil
}
