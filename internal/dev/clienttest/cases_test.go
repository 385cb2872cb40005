// Package clienttest_test installs each licence client as an app would, and plays testdata/cases.txt with it against the real service.
package clienttest_test

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

const root = "../../.."

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestTheGoClient(t *testing.T) {
	t.Parallel()
	playCases(t, exec.Command(buildGoApp(t, read("testdata/driver.go"))))
}

// read also tells go test's cache that the result depends on the file.
func read(path string) string { return string(shoptest.Must(os.ReadFile(path))) }

type testCase struct {
	name  string
	steps []string
}

func readCases() (cases []testCase) {
	for _, block := range strings.Split(strings.ReplaceAll(read("testdata/cases.txt"), "\r", ""), "\n== ")[1:] {
		name, steps, _ := strings.Cut(strings.TrimSpace(block), "\n")
		if !strings.HasPrefix(steps, "each ") {
			cases = append(cases, testCase{name, strings.Split(steps, "\n")})
			continue
		}
		each, steps, _ := strings.Cut(steps, "\n")
		for _, word := range strings.Fields(each)[1:] {
			cases = append(cases, testCase{name + ": " + word, strings.Split(strings.ReplaceAll(steps, "$", word), "\n")})
		}
	}
	return cases
}

func playCases(t *testing.T, driver *exec.Cmd) {
	driverURL, service := startDriver(t, driver), openService(t)
	for _, c := range readCases() {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, service, driverURL)
			for i, line := range c.steps {
				step, wants, _ := strings.Cut(line, " -> ")
				if got := w.play(step); !got.meet(strings.Fields(wants)) {
					t.Fatalf("step %d, %q, gave %q", i+1, line, got)
				}
			}
		})
	}
}

// facts are what a step found, in the words of a case.
type facts []string

// meet also fails on an error that was not wanted.
func (f facts) meet(wants []string) bool {
	unwanted := slices.ContainsFunc(f, func(fact string) bool { return strings.HasPrefix(fact, "!") && !slices.Contains(wants, fact) })
	return !unwanted && !slices.ContainsFunc(wants, func(want string) bool { return !slices.Contains(f, want) })
}

func startDriver(t *testing.T, cmd *exec.Cmd) (url string) {
	var logged bytes.Buffer
	cmd.Stderr = &logged
	in, out := shoptest.Must(cmd.StdinPipe()), shoptest.Must(cmd.StdoutPipe())
	shoptest.Equal(t, "start the driver", cmd.Start(), nil)
	t.Cleanup(func() {
		_ = in.Close()
		if err := cmd.Wait(); err != nil || logged.Len() > 0 { // A client logs nothing.
			t.Errorf("the driver ended with %v, and logged:\n%s", err, &logged)
		}
	})
	url, err := bufio.NewReader(out).ReadString('\n')
	shoptest.Equal(t, "read the driver's address", err, nil)
	return strings.TrimSpace(url)
}
