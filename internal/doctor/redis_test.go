//go:build integration

package doctor_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestRedisMustTakeThePassword(t *testing.T) {
	t.Parallel()
	socket := filepath.Join(t.TempDir(), "s")
	server := exec.CommandContext(t.Context(), "redis-server", "--port", "0", "--unixsocket", socket, "--save", "", "--requirepass", "hunter2")
	if err := server.Start(); err != nil {
		t.Fatalf("this test needs redis-server on PATH: %v", err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // The test's context has killed it by then.
	shoptest.Eventually(t, "Redis listens", func() bool {
		_, err := os.Stat(socket)
		return err == nil
	})
	s := soundShop(t)
	s.Settings["REDIS_URL"] = "unix://:hunter2@" + socket
	shoptest.Contains(t, "findings", examine(t, s, ""), "Redis ok")
	s.Settings["REDIS_URL"] = "unix://:hunter22@" + socket
	shoptest.Contains(t, "findings", examine(t, s, "Redis: failure"), "WRONGPASS")
}
