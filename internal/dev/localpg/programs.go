package localpg

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const oldestVersion = 14

// installPatterns are where Debian, Red Hat, Homebrew, Postgres.app and the Windows installer put the programs.
var installPatterns = []string{
	"/usr/lib/postgresql/*/bin",
	"/usr/pgsql-*/bin",
	"/opt/homebrew/opt/postgresql*/bin",
	"/usr/local/opt/postgresql*/bin",
	"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
	"/Applications/Postgres.app/Contents/Versions/*/bin",
	`C:\Program Files\PostgreSQL\*\bin`,
}

var versionPattern = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// programs is one Postgres installation, and the user who runs it.
type programs struct {
	bin  string
	user account
}

// findPrograms prefers an installed Postgres to a download. Data can be read only by the
// major version that wrote it, so a dataVersion other than 0 must be matched.
func findPrograms(ctx context.Context, dataVersion int, downloading func()) (programs, error) {
	user, err := postgresAccount()
	if err != nil {
		return programs{}, err
	}
	for _, bin := range installedFolders() {
		p := programs{bin, user}
		if v := p.version(ctx); v >= oldestVersion && (dataVersion == 0 || v == dataVersion) {
			return p, nil
		}
	}
	if err := ctx.Err(); err != nil {
		return programs{}, err
	}
	if dataVersion != 0 && dataVersion != downloadMajor {
		return programs{}, fmt.Errorf("the data was written by Postgres %d, which is not installed: install it, or delete the data", dataVersion)
	}
	bin, err := download(ctx, mavenCentral, cacheFolder(), downloading)
	return programs{bin, user}, err
}

func installedFolders() []string {
	var folders []string
	if path, err := exec.LookPath("postgres"); err == nil {
		if path, err = filepath.EvalSymlinks(path); err == nil {
			folders = append(folders, filepath.Dir(path))
		}
	}
	for _, pattern := range installPatterns {
		matches, _ := filepath.Glob(pattern)
		slices.Reverse(matches) // Newest first.
		folders = append(folders, matches...)
	}
	return folders
}

// version is the major version, or 0 if the programs do not run.
func (p programs) version(ctx context.Context) int {
	out, _ := p.command(ctx, "initdb", "--version").Output()
	match := versionPattern.FindSubmatch(out)
	if match == nil {
		return 0
	}
	major, _ := strconv.Atoi(string(match[1]))
	return major
}

// reaches reports whether the user who runs Postgres can enter dir.
func (p programs) reaches(ctx context.Context, dir string) bool {
	if !p.user.other() {
		return true
	}
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", `test -x "$0"`, dir)
	cmd.SysProcAttr = p.user.attributes()
	return cmd.Run() == nil
}

func (p programs) command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, filepath.Join(p.bin, name), args...)
	cmd.Dir = p.bin
	// Postgres on macOS refuses to start without a valid locale.
	cmd.Env = append(os.Environ(), "LC_ALL=C")
	cmd.SysProcAttr = p.user.attributes()
	return cmd
}

func (p programs) run(ctx context.Context, name string, args ...string) error {
	if out, err := p.command(ctx, name, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("run %s: %w\n%s", name, err, strings.TrimSpace(string(out)))
	}
	return nil
}
