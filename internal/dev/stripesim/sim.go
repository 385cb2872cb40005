// Package stripesim is a stateful stand-in for Stripe: its API, its pay page and its signed webhooks.
//
// It shares no types with the code that calls Stripe, so it cannot share that code's mistakes.
// Methods that change something return the Event that Stripe would send, and do not send it:
// a test passes it to Deliver when it likes, as often as it likes, or never.
//
// A new resource needs a type that embeds Base, a table in Sim and in tables, and its routes.
package stripesim

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/once"
)

// The API version that requests must name, and the credentials used unless Options gives others.
const (
	APIVersion    = "2026-08-26.dahlia"
	Key           = "sk_test_simulator"
	WebhookSecret = "whsec_simulator"
)

// Options configures a Sim. The zero value works with Start.
type Options struct {
	// URL is where the simulator is served. Start sets it.
	URL string
	// Key is the only API key accepted. One with "_live_" in it makes every object live.
	Key string
	// WebhookSecret signs deliveries.
	WebhookSecret string
	// Endpoint is where events are delivered; see also SetEndpoint.
	Endpoint string
	// SendAPIEvents delivers the events that API calls cause, which otherwise are only recorded.
	SendAPIEvents bool
	// Clock calls AdvanceTo as time passes, and delivers its events.
	Clock bool
	// Plans names prices on the pages, and is what the portal can switch between.
	Plans []Plan
	// StateFile, if set, keeps objects and events between runs.
	StateFile string
}

// Sim is one Stripe account. It is safe for concurrent use, and hands out copies of its objects.
type Sim struct {
	opts       Options
	mux        *http.ServeMux
	forms      once.Forms
	client     *http.Client
	server     *http.Server // Nil unless Start made it.
	life       context.Context
	end        context.CancelFunc
	background sync.WaitGroup

	mu            sync.Mutex
	sessions      table[*Session]
	intents       table[*PaymentIntent]
	charges       table[*Charge]
	refunds       table[*Refund]
	disputes      table[*Dispute]
	customers     table[*Customer]
	subscriptions table[*Subscription]
	invoices      table[*Invoice]
	portals       table[*portalSession]
	events        table[*Event]
	account       account
	emitted       []Event // By the change in progress.
	replies       map[string]*storedReply
	calls         []Call
	faults        []*Fault
}

// IdleConnTimeout is for clients of the service. After a burst, a client keeps connections that carried
// no request. The service closes those after five seconds, and a POST sent at that moment would fail.
const IdleConnTimeout = time.Second

// New makes a simulator for the caller to serve at opts.URL.
func New(opts Options) (*Sim, error) {
	opts.Key = cmp.Or(opts.Key, Key)
	opts.WebhookSecret = cmp.Or(opts.WebhookSecret, WebhookSecret)
	s := &Sim{
		opts:    opts,
		mux:     http.NewServeMux(),
		client:  &http.Client{Timeout: 20 * time.Second, Transport: &http.Transport{MaxIdleConnsPerHost: 64, IdleConnTimeout: IdleConnTimeout}},
		replies: map[string]*storedReply{},
	}
	if err := s.load(); err != nil {
		return nil, err
	}
	s.life, s.end = context.WithCancel(context.Background())
	s.routes()
	if opts.Clock {
		s.background.Go(s.runClock)
	}
	return s, nil
}

// Start makes a simulator and serves it on a free loopback port.
func Start(opts Options) (*Sim, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("listen for the Stripe simulator: %w", err)
	}
	opts.URL = "http://" + listener.Addr().String()
	s, err := New(opts)
	if err != nil {
		_ = listener.Close()
		return nil, err
	}
	s.server = &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = s.server.Serve(listener) }() // It returns on Close.
	return s, nil
}

func (s *Sim) routes() {
	s.api("POST /v1/checkout/sessions", s.createSession)
	s.api("GET /v1/checkout/sessions", s.listSessions)
	s.api("GET /v1/checkout/sessions/{id}", s.getSession)
	s.api("GET /v1/checkout/sessions/{id}/line_items", s.listLineItems)
	s.api("POST /v1/checkout/sessions/{id}/expire", s.expireSession)
	s.api("GET /v1/payment_intents/{id}", s.getIntent)
	s.api("GET /v1/charges", s.listCharges)
	s.api("GET /v1/charges/{id}", s.getCharge)
	s.api("POST /v1/refunds", s.createRefund)
	s.api("GET /v1/refunds", s.listRefunds)
	s.api("GET /v1/refunds/{id}", s.getRefund)
	s.api("GET /v1/disputes", s.listDisputes)
	s.api("GET /v1/disputes/{id}", s.getDispute)
	s.api("POST /v1/customers", s.createCustomer)
	s.api("GET /v1/customers/{id}", s.getCustomer)
	s.api("GET /v1/subscriptions", s.listSubscriptions)
	s.api("GET /v1/subscriptions/{id}", s.getSubscription)
	s.api("GET /v1/invoices", s.invoices.pageOfAll)
	s.api("GET /v1/invoices/{id}", s.getInvoice)
	s.api("POST /v1/billing_portal/sessions", s.createPortal)
	s.accountRoutes()
	s.api("/v1/", unknownRoute)

	s.mux.HandleFunc("GET /pay/{id}", s.showPayPage)
	s.mux.HandleFunc("POST /pay/{id}", s.forms.Handle(s.submitPayPage))
	s.mux.HandleFunc("GET /portal/{id}", s.servePortal)
	s.mux.HandleFunc("POST /portal/{id}", s.forms.Handle(s.servePortal))
	s.mux.HandleFunc("GET /receipts/{id}", s.showReceipt)
	s.mux.HandleFunc("GET /payments", s.showPayments)
	s.mux.HandleFunc("POST /payments/{id}/{action}", s.forms.Handle(s.submitPayment))
	s.mux.HandleFunc("GET /events", s.showEvents)
	s.mux.HandleFunc("POST /events/{id}/deliver", s.forms.Handle(s.submitRedelivery))
}

// ServeHTTP serves the API under /v1/, pay pages under /pay/, portals under /portal/, invoices and receipts under /receipts/, /payments and /events.
func (s *Sim) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.mux.ServeHTTP(w, r) }

// URL is the value for STRIPE_API_BASE.
func (s *Sim) URL() string { return s.opts.URL }

// Close stops serving, releases stalled calls and gives up on deliveries that are still waiting.
func (s *Sim) Close() {
	s.mu.Lock()
	s.end()
	s.mu.Unlock()
	if s.server != nil {
		_ = s.server.Close()
	}
	s.background.Wait()
	s.client.CloseIdleConnections()
}

func (s *Sim) live() bool { return strings.Contains(s.opts.Key, "_live_") }

// newBase starts an object. Ids are random, so they never repeat those of an earlier run.
func (s *Sim) newBase(object, prefix string) Base {
	return Base{ID: prefix + "_" + rand.Text(), Object: object, Created: time.Now().Unix(), Livemode: s.live()}
}

// change runs do under the lock, saves the result, and returns the events that do emitted.
func (s *Sim) change(do func() error) ([]Event, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.emitted = nil
	if err := do(); err != nil {
		return nil, err
	}
	return s.emitted, s.save()
}

// last returns the last event of a change.
func last(events []Event, err error) (Event, error) {
	if err != nil {
		return Event{}, err
	}
	return events[len(events)-1], nil
}
