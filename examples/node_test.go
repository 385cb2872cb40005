//go:build integration

package examples_test

import (
	"os"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestTheNodeReceiver(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat("receiver-node/node_modules"); err != nil {
		t.Fatalf(`this test needs "npm ci" in examples/receiver-node: %v`, err)
	}
	shoptest.Equal(t, "it imports another file", strings.Contains(read(nodeSource), `from ".`), false)
	shoptest.Equal(t, "the lock file names a registry", strings.Contains(read("receiver-node/package-lock.json"), `"resolved"`), false)
	testReceiver(t, "node", nodeSource)
}
