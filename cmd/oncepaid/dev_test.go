package main

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

func TestDevTourNeedsNothingAndLeavesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	// The service would refuse to start if it read any of these.
	for _, name := range []string{"DATABASE_URL", "STRIPE_SECRET_KEY", "STRIPE_API_BASE", "SMTP_URL", "REDIS_URL", "ONCEPAID_CONFIG"} {
		t.Setenv(name, "malformed")
	}
	var out, log bytes.Buffer
	if err := (&devCmd{Tour: true}).Run(t.Context(), &shell{out: &out, err: &log, env: os.Getenv}); err != nil {
		t.Fatalf("%v\n%s%s", err, &out, &log)
	}
	if !strings.Contains(out.String(), "auto_reply: true") {
		t.Errorf("the tour printed:\n%s", &out)
	}
	if left, err := os.ReadDir("."); err != nil || len(left) != 0 {
		t.Errorf("the tour left %v (%v)", left, err)
	}
}
