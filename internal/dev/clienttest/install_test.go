package clienttest_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

const goModule = "github.com/oncepaid/oncepaid/clients/go"

// buildGoApp builds a main package outside the checkout. It gets the client as a module's zip, as "go get" would.
func buildGoApp(t *testing.T, source string) (program string) {
	t.Helper()
	const version = "v0.1.0"
	proxy, app, files := t.TempDir(), t.TempDir(), os.DirFS(root+"/clients/go")
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	shoptest.Equal(t, "pack the module", fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			_, err = shoptest.Must(archive.Create(goModule + "@" + version + "/" + path)).Write(shoptest.Must(fs.ReadFile(files, path)))
		}
		return err
	}), nil)
	shoptest.Equal(t, "close the zip", archive.Close(), nil)
	published := filepath.Join(proxy, goModule, "@v", version)
	write(t, published+".zip", packed.String())
	write(t, published+".mod", read(root+"/clients/go/go.mod"))
	write(t, published+".info", `{"Version": "`+version+`"}`)
	write(t, filepath.Join(app, "go.mod"), "module app\n\ngo 1.22\n\nrequire "+goModule+" "+version+"\n")
	write(t, filepath.Join(app, "main.go"), source)

	// The JWT library comes from the module cache, so the client must ask for the service's version of it.
	// The app has a cache of its own, which keeps this made-up version out of the real one.
	downloaded := filepath.Join(strings.TrimSpace(run(t, "", nil, "go", "env", "GOMODCACHE")), "cache", "download")
	env := []string{
		"GOPROXY=" + fileURL(proxy) + "," + fileURL(downloaded), "GOMODCACHE=" + t.TempDir(), "GOFLAGS=-mod=mod -modcacherw -buildvcs=false",
		"GOSUMDB=off", "GONOPROXY=none", "GOWORK=off", "GOTOOLCHAIN=local",
	}
	program = filepath.Join(app, "app.exe") // Windows needs the ending.
	build := []string{"go", "build", "-ldflags=-s -w", "-o", program}
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		build = append(build, "-race")
	}
	run(t, app, env, build...)
	return program
}

// fileURL escapes commas, because GOPROXY would take what follows one for a host's name.
func fileURL(path string) string {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	return strings.ReplaceAll(address.String(), ",", "%2C")
}

func write(t *testing.T, path, text string) {
	t.Helper()
	shoptest.Equal(t, "make the folder of "+path, os.MkdirAll(filepath.Dir(path), 0o700), nil)
	shoptest.Equal(t, "write "+path, os.WriteFile(path, []byte(text), 0o600), nil)
}

// run returns what a command printed.
func run(t *testing.T, folder string, env []string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir, cmd.Env = folder, append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
	return string(out)
}
