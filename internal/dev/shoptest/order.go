package shoptest

import (
	"fmt"
	"net/http/httptest"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// Credits is a kind for a catalogue that has the endpoint app.
const Credits = "[kinds.credits]\nname = \"100 credits\"\namount = 1000\nmax_quantity = 10\nendpoint = \"app\"\n"

// Endpoint is the vendor's server, on loopback.
type Endpoint struct {
	*receiver.Receiver
	URL string
	// Table is its part of a catalogue. More of its keys may follow.
	Table string
}

// NewEndpoint starts an endpoint, and gives its secret to replicas started later.
func (s *Shop) NewEndpoint(name string) *Endpoint {
	r := Must(receiver.New(receiver.Secret))
	server := httptest.NewServer(r)
	s.T.Cleanup(server.Close)
	s.Settings[catalog.SecretSetting(name)] = receiver.Secret
	return &Endpoint{r, server.URL, fmt.Sprintf("[endpoints.%s]\nurl = %q\n", name, server.URL)}
}

// NewWithCredits returns a shop that sells Credits, with more catalogue tables and no replica yet, and its endpoint.
func NewWithCredits(t testing.TB, tables string) (*Shop, *Endpoint) {
	t.Helper()
	s := NewMigrated(t, "")
	vendor := s.NewEndpoint("app")
	s.SetCatalog(Head + vendor.Table + Credits + tables)
	return s, vendor
}

// OpenWithCredits is NewWithCredits with a running replica.
func OpenWithCredits(t testing.TB, tables string) (*Shop, *Endpoint) {
	t.Helper()
	s, vendor := NewWithCredits(t, tables)
	s.Start(app.RoleAll)
	return s, vendor
}

// OrderSession asks the order route for a session of credits.
func (s *Shop) OrderSession(email string, quantity int, reference string) stripesim.Session {
	s.T.Helper()
	return s.Checkout("/api/checkout/order", fmt.Sprintf(`{"kind": "credits", "email": %q, "quantity": %d, "reference": %q}`, email, quantity, reference))
}

// SideOrder opens a session for one lot of credits that did not come through a route.
func (s *Shop) SideOrder(email string) stripesim.Session {
	tag := stripesim.Metadata{"app": "rentwatch", "kind": "credits", "email": email, "quantity": "1"}
	return s.Stripe.NewSession(stripesim.SessionSpec{Metadata: tag, Email: email, Amount: 1000})
}

// Order buys credits, waits until every job has ended, and returns the paid session.
func (s *Shop) Order(email string, quantity int, reference string) stripesim.Session {
	s.T.Helper()
	session := s.OrderSession(email, quantity, reference)
	s.Deliver(s.Pay(session))
	return Must(s.Stripe.Session(session.ID))
}
