// Package webhook receives Stripe's events: verify, commit, answer. A 200 means
// that the event and its job are on disk, or that the event is not ours.
//
// It is part of the oncepaid command, and is not a library. Only Outcome and Outcomes
// are kept for other modules.
package webhook

import (
	"errors"
	"log/slog"
	"net/http"
	"time"

	"github.com/oncepaid/oncepaid/internal/batch"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/inbox"
	"github.com/oncepaid/oncepaid/internal/ingest"
	"github.com/oncepaid/oncepaid/internal/logging"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/web"
)

const (
	signatureHeader  = "Stripe-Signature"
	invalidSignature = "invalid_signature"
)

// Config is what the route needs.
type Config struct {
	Secrets   []string
	Live      bool // whether our key is a live one
	Catalog   *catalog.Catalog
	Events    ingest.Store
	Delivered func(Outcome) // told of each delivery
}

// Outcome is what became of a delivery.
type Outcome string

// The outcomes.
const (
	Accepted     Outcome = "accepted" // stored, now or before
	Ignored      Outcome = "ignored"
	BadSignature Outcome = "bad_signature"
	Unread       Outcome = "unread" // unsigned, too large or too slow
	Unavailable  Outcome = "unavailable"
)

// Outcomes lists every outcome.
func Outcomes() []Outcome { return []Outcome{Accepted, Ignored, BadSignature, Unread, Unavailable} }

type receiver struct {
	Config
	bodies  *bodies
	commits *batch.Batcher[ingest.Arrival]
}

// Route returns the webhook's route.
func Route(config Config) web.Route {
	rc := &receiver{config, newBodies(), batch.New(config.Events.Accept)}
	// Stripe must never be refused for rate, so the limit is on what deliveries
	// can make us hold: see bodies and batch.
	return web.Post("/webhooks/stripe", web.Bounded("deliveries in memory"), rc.receive)
}

func (rc *receiver) receive(w http.ResponseWriter, r *http.Request) error {
	outcome, err := rc.take(w, r)
	rc.Delivered(outcome)
	if err != nil {
		return err
	}
	return web.WriteJSON(w, http.StatusOK, struct {
		Received bool `json:"received"`
	}{true})
}

func (rc *receiver) take(w http.ResponseWriter, r *http.Request) (Outcome, error) {
	body, err := rc.verifiedBody(w, r)
	// A request with no signature at all says nothing about our secret.
	if refusal, ok := errors.AsType[*web.Refusal](err); ok && refusal.Code == invalidSignature && r.Header.Get(signatureHeader) != "" {
		return BadSignature, err
	}
	if err != nil {
		return Unread, err
	}
	// What cannot be decoded is left to the event's job, whose failure is seen.
	event, _ := stripeapi.ParseEvent(body)
	arrival, ours := ingest.Admit(rc.Catalog, event, body, inbox.Webhook)
	if !ours || event.Livemode != rc.Live {
		return Ignored, nil
	}
	logging.Add(r.Context(), slog.String("event_id", event.ID))
	if err := rc.commits.Add(arrival, len(body)); err != nil {
		return Unavailable, err
	}
	return Accepted, nil
}

func (rc *receiver) verifiedBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if r.ContentLength > maxBody {
		return nil, errTooLarge
	}
	signature := r.Header.Get(signatureHeader)
	if err := stripeapi.CheckTimestamp(signature, time.Now()); err != nil {
		return nil, badSignature(err)
	}
	body, release, err := rc.bodies.read(w, r)
	defer release()
	if err != nil {
		return nil, err
	}
	if !stripeapi.Signed(body, signature, rc.Secrets) {
		return nil, badSignature(errors.New("no secret in STRIPE_WEBHOOK_SECRET made this signature"))
	}
	return body, nil
}

func badSignature(why error) error {
	return web.RefuseInEnglish(http.StatusBadRequest, invalidSignature, "The delivery is refused: "+why.Error()+".")
}
