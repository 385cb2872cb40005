package stripesim_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// shop takes webhooks, checks their signatures, and passes on their bodies.
func shop(t *testing.T) (endpoint string, bodies chan string) {
	t.Helper()
	bodies = make(chan string, 10)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		stamp, signature, _ := strings.Cut(strings.TrimPrefix(r.Header.Get("Stripe-Signature"), "t="), ",v1=")
		mac := hmac.New(sha256.New, []byte(stripesim.WebhookSecret))
		mac.Write([]byte(stamp + "." + string(body)))
		if signature != hex.EncodeToString(mac.Sum(nil)) {
			t.Errorf("wrong signature %q", signature)
		}
		bodies <- string(body)
	}))
	t.Cleanup(server.Close)
	return server.URL, bodies
}

func browse(sim *stripesim.Sim, method, address string, form url.Values) *httptest.ResponseRecorder {
	req := httptest.NewRequest(method, address, strings.NewReader(form.Encode()))
	req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	page := httptest.NewRecorder()
	sim.ServeHTTP(page, req)
	return page
}

func TestThePayPageRepeatsAndDropsWebhooks(t *testing.T) {
	t.Parallel()
	endpoint, bodies := shop(t)
	sim := start(t, stripesim.Options{Endpoint: endpoint})
	session := call(t, sim, sessions, order())
	if page := browse(sim, "GET", session.URL, nil).Body.String(); !strings.Contains(page, "A &lt;b&gt; licence") || !strings.Contains(page, "¥2,000") {
		t.Fatalf("the pay page: %s", page)
	}

	paid := browse(sim, "POST", session.URL, url.Values{"action": {"delayed"}, "webhook": {"redeliver"}})
	if next := paid.Header().Get("Location"); !strings.HasSuffix(next, "session_id="+session.ID) {
		t.Fatalf("the buyer went to %q", next)
	}
	if first, second := <-bodies, <-bodies; first != second || !strings.Contains(first, `"payment_status": "unpaid"`) {
		t.Fatalf("got %s and %s", first, second)
	}

	browse(sim, "POST", session.URL, url.Values{"action": {"clear"}, "webhook": {"drop"}})
	if page := browse(sim, "GET", "/events", nil).Body.String(); !strings.Contains(page, "Not delivered") {
		t.Fatalf("the events page: %s", page)
	}
	browse(sim, "POST", "/events/"+sim.Events()[1].ID+"/deliver", nil)
	if body := <-bodies; !strings.Contains(body, "async_payment_succeeded") || len(bodies) != 0 {
		t.Fatalf("got %s and %d more", body, len(bodies))
	}

	if again := browse(sim, "POST", session.URL, url.Values{"action": {"paid"}, "webhook": {"deliver"}}); again.Code != http.StatusConflict {
		t.Fatalf("paying again gave %d", again.Code)
	}
}
