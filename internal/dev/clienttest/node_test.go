//go:build integration

package clienttest_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestTheJavaScriptClient(t *testing.T) {
	t.Parallel()
	app, modules := installPackage(t)

	t.Run("cases", func(t *testing.T) {
		t.Parallel()
		write(t, filepath.Join(app, "driver.mjs"), read("testdata/driver.mjs"))
		playCases(t, exec.Command("node", filepath.Join(app, "driver.mjs")))
	})
	t.Run("require", func(t *testing.T) {
		t.Parallel()
		shoptest.Equal(t, "the exports", run(t, app, nil, "node", "-p", `Object.keys(require("oncepaid")).join()`), "Client,OncepaidError\n")
	})
	t.Run("the README's lines, beside those for Go", func(t *testing.T) {
		t.Parallel()
		write(t, filepath.Join(app, "readme.mjs"), jsAroundREADME+readmeLines(t, "js"))
		run(t, app, nil, "node", filepath.Join(modules, "typescript", "bin", "tsc"), "--noEmit", "--strict", "--allowJs", "--checkJs", "--skipLibCheck",
			"--module", "nodenext", "--types", "node", "--typeRoots", filepath.Join(modules, "@types"), "readme.mjs")
		playREADME(t, []string{"node", filepath.Join(app, "readme.mjs")}, []string{buildGoApp(t, goAroundREADME+readmeLines(t, "go")+"}\n")})
	})
}

// installPackage returns an app's folder, in which the client is installed from the file that "npm pack" makes.
func installPackage(t *testing.T) (app, modules string) {
	checkout := shoptest.Must(filepath.Abs(root + "/clients/js"))
	app, modules = t.TempDir(), filepath.Join(checkout, "node_modules")
	if _, err := os.Stat(modules); err != nil {
		t.Fatalf(`this test needs "npm ci" in clients/js: %v`, err)
	}
	shoptest.Equal(t, "the lock file names a registry", strings.Contains(read(checkout+"/package-lock.json"), `"resolved"`), false)

	// Packing a copy leaves the checkout alone, and shows that no earlier build is needed.
	source := t.TempDir()
	for _, name := range []string{"package.json", "tsconfig.json", "README.md", "LICENSE"} {
		write(t, filepath.Join(source, name), read(filepath.Join(checkout, name)))
	}
	shoptest.Equal(t, "copy the source", os.CopyFS(filepath.Join(source, "src"), os.DirFS(checkout+"/src")), nil)
	shoptest.Equal(t, "link the modules", os.Symlink(modules, filepath.Join(source, "node_modules")), nil)

	env := []string{"npm_config_offline=true", "npm_config_update_notifier=false", "npm_config_cache=" + t.TempDir()}
	run(t, app, env, "npm", "pack", source)
	run(t, app, env, "npm", "pack", "--ignore-scripts", filepath.Join(modules, "jose"))
	write(t, filepath.Join(app, "package.json"), `{"private": true}`)
	run(t, app, env, append([]string{"npm", "install", "--no-audit", "--no-fund"}, shoptest.Must(filepath.Glob(filepath.Join(app, "*.tgz")))...)...)
	return app, modules
}

// What the README leaves to the app.
const (
	jsAroundREADME = `const [serviceUrl, publicKey, typedEmail, typedToken] = process.argv.slice(2);
const askBuyer = async () => ({ email: typedEmail, token: typedToken });
`
	goAroundREADME = `package main
import ("context"; "fmt"; "log"; "os"; "` + goModule + `")
func askBuyer() (email, token string) { return os.Args[3], os.Args[4] }
func main() {
ctx, serviceURL, publicKey := context.Background(), os.Args[1], os.Args[2]
`
)

func readmeLines(t *testing.T, language string) string {
	blocks := regexp.MustCompile("(?s)```"+language+"\r?\n(.*?)```").FindAllStringSubmatch(read(root+"/README.md"), -1)
	shoptest.Equal(t, "the README's blocks of "+language, len(blocks), 1)
	return blocks[0][1]
}

// playREADME activates with one app, and then runs both with no token and no network. So
// they must agree on this machine's device id, on where the file is, and on what is in it.
func playREADME(t *testing.T, apps ...[]string) {
	service := openService(t)
	for _, first := range apps {
		w, home := newWorld(t, service, ""), t.TempDir()
		w.play("grant auto_reply")
		launch := func(app []string, token string) {
			env := []string{"HOME=" + home, "XDG_CONFIG_HOME=", "APPDATA=" + home}
			printed := run(t, "", env, append(app, w.network.url, service.keys["old"], w.held().email, token)...)
			shoptest.Equal(t, "what "+app[0]+" printed", printed, "Auto-reply: true\n")
		}
		launch(first, w.held().token)
		w.play("network down")
		for _, app := range apps {
			launch(app, "")
		}
		want := []string{"requests=1", "places=" + shoptest.Must(os.Hostname())}
		if got := w.play("service"); !got.meet(want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
