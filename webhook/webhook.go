// Package webhook receives Stripe's events: verify, commit, answer. A 200 means
// that the event and its job are on disk, or that the event is not ours.
package webhook

import (
	"errors"
	"log/slog"
	"net/http"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/inbox"
	"github.com/oncepaid/oncepaid/internal/logging"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/web"
	"github.com/oncepaid/oncepaid/jobs"
)

// Config is what the route needs.
type Config struct {
	Secrets []string
	Live    bool // whether our key is a live one
	Catalog *catalog.Catalog
	Queue   *jobs.Queue
}

type receiver struct {
	Config
	bodies    *bodies
	committer *committer
}

// Route returns the webhook's route.
func Route(config Config) web.Route {
	rc := &receiver{config, newBodies(), &committer{queue: config.Queue}}
	// Stripe must never be refused for rate, so the limit is on what deliveries
	// can make us hold: see bodies and committer.
	return web.Post("/webhooks/stripe", web.Bounded("deliveries in memory"), rc.receive)
}

func (rc *receiver) receive(w http.ResponseWriter, r *http.Request) error {
	body, err := rc.verifiedBody(w, r)
	if err != nil {
		return err
	}
	// What cannot be decoded is left to the event's job, whose failure is seen.
	event, _ := stripeapi.ParseEvent(body)
	if arrival, ours := jobs.Admit(rc.Catalog, event, body, inbox.Webhook); ours && event.Livemode == rc.Live {
		logging.Add(r.Context(), slog.String("event_id", event.ID))
		if err := rc.committer.commit(r.Context(), arrival); err != nil {
			return err
		}
	}
	return web.WriteJSON(w, http.StatusOK, struct {
		Received bool `json:"received"`
	}{true})
}

func (rc *receiver) verifiedBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if r.ContentLength > maxBody {
		return nil, errTooLarge
	}
	signature := r.Header.Get("Stripe-Signature")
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
	return web.Refuse(http.StatusBadRequest, "invalid_signature", "The delivery is refused: "+why.Error()+".")
}
