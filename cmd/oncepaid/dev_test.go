package main

import (
	"os"
	"os/exec"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestDevTourNeedsNothingAndLeavesNothing(t *testing.T) {
	t.Parallel()
	tour := exec.CommandContext(t.Context(), shoptest.Must(os.Executable()), "dev", "--tour")
	tour.Dir, tour.Env = t.TempDir(), append(os.Environ(), asProgram+"=1")
	// The service would refuse to start if it read any of these.
	for _, name := range []string{"DATABASE_URL", "STRIPE_SECRET_KEY", "STRIPE_API_BASE", "SMTP_URL", "REDIS_URL", "ONCEPAID_CONFIG"} {
		tour.Env = append(tour.Env, name+"=malformed")
	}
	out, err := tour.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	shoptest.Contains(t, "the tour", string(out), "auto_reply: true")
	shoptest.Contains(t, "the tour", string(out), "says refunded. The balance is 3 × 100 credits")
	shoptest.Contains(t, "the tour", string(out), "one mail with 3 tokens")
	shoptest.Contains(t, "the tour", string(out), "The trial's token works again")
	shoptest.Contains(t, "the tour", string(out), "Renew it from the app")
	if left, err := os.ReadDir(tour.Dir); err != nil || len(left) != 0 {
		t.Errorf("the tour left %v (%v)", left, err)
	}
}
