package clienttest_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

const catalogue = shoptest.Head + `
[license]
name = "Rentwatch licence"
amount = 2000
updates_for = "365d"
trial = "14d"
devices = 2
device_changes = 2
[products.cli]
name = "Rentwatch CLI"
amount = 700
valid_for = "90d"
[upgrades.auto_reply]
name = "Auto-reply"
amount = 1500
`

// service is one shop for many cases. Its replicas differ in their signing keys.
type service struct {
	*shoptest.Shop
	keys     map[string]string // what an app might build in
	replicas map[string]string // addresses, by the name of the network that leads there
}

func openService(t *testing.T) *service {
	oldPrivate, oldPublic := certificate.Generate()
	newPrivate, newPublic := certificate.Generate()
	s := &service{
		Shop:     shoptest.NewMigrated(t, catalogue),
		keys:     map[string]string{"old": oldPublic, "new": newPublic, "private": oldPrivate, "junk": "not-a-key"},
		replicas: map[string]string{},
	}
	s.replicas["no-key"] = s.Start(app.RoleWeb).URL
	s.Settings["ONCEPAID_SIGNING_KEY"] = newPrivate + "," + oldPrivate
	s.replicas["new-key"] = s.Start(app.RoleWeb).URL
	s.Settings["ONCEPAID_SIGNING_KEY"] = oldPrivate
	s.replicas["up"] = s.Start(app.RoleAll).URL
	return s
}

const (
	html      = "<html><body>Please sign in.</body></html>"
	noLicense = `{"error": "No active licence matches that email and token.", "code": "no_license"}`
	limited   = `{"error": "Too many requests.", "code": "rate_limited"}`
)

func answer(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if len(header) > 0 {
			w.Header().Set(header[0], header[1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// faults are what may answer in the service's place.
var faults = map[string]http.HandlerFunc{
	"down":           func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	"500":            answer(500, "Internal Server Error"),
	"503":            answer(503, `{"error": "The service is unavailable.", "code": "unavailable"}`),
	"503-for-a-year": answer(503, html, "Retry-After", "31536000"),
	"429":            answer(429, limited, "Retry-After", "600"),
	"portal":         answer(200, html),
	"portal-json":    answer(200, `{"captive": true}`),
	"html-403":       answer(403, html),
	"json-403":       answer(403, `{"error": "Forbidden", "code": "forbidden"}`),
	"wrong-status":   answer(500, noLicense),
	"file-url":       answer(200, `{"url": "file:///program"}`),
	"429-date": func(w http.ResponseWriter, r *http.Request) {
		answer(429, limited, "Retry-After", time.Now().Add(10*time.Minute).UTC().Format(http.TimeFormat))(w, r)
	},
	"echo-403": func(w http.ResponseWriter, r *http.Request) {
		answer(403, fmt.Sprintf(`{"error": %q, "code": "blocked"}`, shoptest.Must(io.ReadAll(r.Body))))(w, r)
	},
	"redirect": func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/elsewhere" {
			answer(403, noLicense)(w, r)
			return
		}
		http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
	},
	"hang": func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body) // Only then does the server notice that the client has left.
		<-r.Context().Done()
	},
	"endless": func(w http.ResponseWriter, _ *http.Request) {
		for err := error(nil); err == nil; {
			_, err = io.WriteString(w, strings.Repeat(" ", 1<<16))
		}
	},
}

// network is the proxy between one case's clients and the service.
type network struct {
	url      string
	mode     atomic.Value // a key of faults, or of the service's replicas
	requests atomic.Int64

	// With holding set, the next request closes held, and goes on after release.
	holding atomic.Bool
	held    chan struct{}
	release func()
}

var networks atomic.Uint32

func newNetwork(t *testing.T, s *service) *network {
	released, id := make(chan struct{}), networks.Add(1)
	n := &network{held: make(chan struct{}), release: sync.OnceFunc(func() { close(released) })}
	n.mode.Store("up")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		n.requests.Add(1)
		if n.holding.Swap(false) {
			close(n.held)
			<-released
		}
		mode := n.mode.Load().(string)
		if fault, ok := faults[mode]; ok {
			fault(w, r)
			return
		}
		(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(shoptest.Must(url.Parse(s.replicas[mode])))
			r.Out.Header.Set("X-Forwarded-For", fmt.Sprintf("198.19.%d.%d", id>>8&255, id&255)) // Each case has its own rate limits.
			r.Out.Close = true                                                                  // An unused connection would hold up the replica's drain.
		}}).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	n.url = server.URL
	return n
}
