//go:build integration

package stripeapi_test

import (
	"bufio"
	"io"
	"log/slog"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// stripeMock returns a client of Stripe's own request checker, which refuses
// parameters and API versions that Stripe's specification does not have.
func stripeMock(t *testing.T) *stripeapi.Client {
	t.Helper()
	// Without both addresses it would listen on every interface.
	mock := exec.CommandContext(t.Context(), "stripe-mock", "-http-addr", "127.0.0.1:0", "-https-addr", "127.0.0.1:0", "-strict-version-check")
	output, err := mock.StdoutPipe()
	if err == nil {
		err = mock.Start()
	}
	if err != nil {
		t.Fatalf("these tests need stripe-mock on PATH (go install github.com/stripe/stripe-mock@v0.203.0): %v", err)
	}
	t.Cleanup(func() { _ = mock.Wait() }) // The test's context has killed it by then.

	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "Listening for HTTP at address: "); ok {
			go func() { _, _ = io.Copy(io.Discard, output) }() // A full pipe would stall it.
			log := slog.New(slog.DiscardHandler)
			return stripeapi.New(stripeapi.Config{
				Key: "sk_test_mock", BaseURL: "http://" + address, Log: log,
				Budget: catalog.Rate{N: 1000, Window: time.Second}, Counters: ratelimit.New(ratelimit.NewMemory(), log),
			}).Background
		}
	}
	t.Fatal("stripe-mock ended without listening")
	return nil
}
