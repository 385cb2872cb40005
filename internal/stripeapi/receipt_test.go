package stripeapi_test

import (
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// answering returns a client of a server that expands nothing. SELF in an answer is the server's own host.
func answering(t *testing.T, byPath map[string]string) *stripeapi.Client {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, strings.ReplaceAll(byPath[r.URL.Path], "SELF", r.Host))
	}))
	t.Cleanup(server.Close)
	log := slog.New(slog.DiscardHandler)
	return stripeapi.New(stripeapi.Config{
		Key: "sk_test_1", BaseURL: server.URL, Log: log,
		Budget: catalog.Rate{N: 1000, Window: time.Second}, Counters: ratelimit.New(ratelimit.NewMemory(), log),
	}).Known
}

func TestAReceiptIsFoundThroughIDsThatWereNotExpanded(t *testing.T) {
	t.Parallel()
	client := answering(t, map[string]string{
		"/v1/checkout/sessions/cs_invoiced": `{"invoice": "in_1", "payment_intent": "pi_1"}`,
		"/v1/checkout/sessions/cs_draft":    `{"invoice": {"hosted_invoice_url": null}, "payment_intent": "pi_1"}`,
		"/v1/checkout/sessions/cs_free":     `{"invoice": null, "payment_intent": null}`,
		"/v1/invoices/in_1":                 `{"hosted_invoice_url": "https://stripe.example/i"}`,
		"/v1/payment_intents/pi_1":          `{"latest_charge": "ch_1"}`,
		"/v1/charges/ch_1":                  `{"receipt_url": "https://stripe.example/r"}`,
	})
	for session, want := range map[string]stripeapi.Receipt{
		"cs_invoiced": {URL: "https://stripe.example/i", IsInvoice: true}, "cs_draft": {URL: "https://stripe.example/r"}, "cs_free": {},
	} {
		if got, err := client.Receipt(t.Context(), session, ""); got != want || err != nil {
			t.Errorf("%s: got %+v, %v", session, got, err)
		}
	}
}

func TestAReceiptIsHTTPSOrAtTheSimulator(t *testing.T) {
	t.Parallel()
	for url, safe := range map[string]bool{
		"https://stripe.example/i": true, "http://SELF/i": true,
		"http://stripe.example/i": false, "http://127.0.0.1/i": false, "javascript:alert(1)": false, "//SELF/i": false,
		"https:i": false, "https://stripe.example@other.example/": false, `https://stripe.example/\n`: false,
	} {
		client := answering(t, map[string]string{"/v1/checkout/sessions/cs_1": `{"invoice": {"hosted_invoice_url": "` + url + `"}}`})
		if got, err := client.Receipt(t.Context(), "cs_1", ""); (got.URL != "") != safe || errors.Is(err, stripeapi.ErrUnsafeURL) == safe {
			t.Errorf("%s: got %+v, %v", url, got, err)
		}
	}
}
