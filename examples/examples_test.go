// Package examples_test runs each example receiver as a process, against the real service.
package examples_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

const (
	goSource   = "receiver-go/main.go"
	nodeSource = "receiver-node/receiver.js"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// read also tells go test's cache that the result depends on the file.
func read(path string) string { return string(shoptest.Must(os.ReadFile(path))) }

func TestTheGoReceiver(t *testing.T) {
	t.Parallel()
	shoptest.Equal(t, "it imports Oncepaid", strings.Contains(read(goSource), "github.com/oncepaid"), false)
	program := filepath.Join(t.TempDir(), "receiver.exe") // Windows needs the ending.
	if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, goSource).CombinedOutput(); err != nil {
		t.Fatalf("build: %v\n%s", err, out)
	}
	testReceiver(t, program)
}

func TestBothReceiversHaveTheSameSQL(t *testing.T) {
	t.Parallel()
	sqlOf := func(path string) string {
		statements := regexp.MustCompile("(?m)^const \\w+ = (`[^`]+`)").FindAllStringSubmatch(read(path), -1)
		shoptest.Equal(t, "statements in "+path, len(statements), 2)
		return strings.Join(strings.Fields(statements[0][1]+statements[1][1]), " ")
	}
	shoptest.Equal(t, "the Node receiver's SQL", sqlOf(nodeSource), sqlOf(goSource))
}
