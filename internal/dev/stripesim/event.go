package stripesim

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
)

// Event is a webhook event. A test may deliver one with a Body of its own making.
type Event struct {
	Base
	Type     string
	ObjectID string
	// Body is the JSON that is sent, with the object as it was when the event happened.
	Body       []byte
	Deliveries []Delivery
}

// Delivery is one attempt to send an event. Status is 0 if there was no answer.
type Delivery struct {
	Time   time.Time
	Status int
}

type envelope struct {
	Base
	Type       string `json:"type"`
	APIVersion string `json:"api_version"`
	Data       struct {
		Object any `json:"object"`
	} `json:"data"`
	PendingWebhooks int `json:"pending_webhooks"`
	Request         struct {
		ID             Nullable `json:"id"`
		IdempotencyKey Nullable `json:"idempotency_key"`
	} `json:"request"`
}

func (s *Sim) emit(eventType string, about object) {
	s.emitted = append(s.emitted, s.record(eventType, about.base().ID, about))
}

func (s *Sim) record(eventType, objectID string, data any) Event {
	e := envelope{Base: s.newBase("event", "evt"), Type: eventType, APIVersion: APIVersion, PendingWebhooks: 1}
	e.Data.Object = data
	body, _ := json.MarshalIndent(e, "", "  ") // The simulator's own types always encode.
	event := &Event{Base: e.Base, Type: eventType, ObjectID: objectID, Body: body}
	s.events.add(event)
	return *event
}

// Twin returns the same change under a new event id, as Stripe sometimes sends it.
func (s *Sim) Twin(event Event) (Event, error) {
	var e struct {
		Data struct{ Object json.RawMessage }
	}
	if err := json.Unmarshal(event.Body, &e); err != nil {
		return Event{}, fmt.Errorf("read event %s: %w", event.ID, err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.record(event.Type, event.ObjectID, e.Data.Object), s.save()
}

// Events returns every event, delivered or not, oldest first.
func (s *Sim) Events() []Event {
	s.mu.Lock()
	defer s.mu.Unlock()
	events := make([]Event, len(s.events.rows))
	for i, event := range s.events.rows {
		events[i] = *event
	}
	return events
}

// SetEndpoint sets the URL that events are delivered to.
func (s *Sim) SetEndpoint(url string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.opts.Endpoint = url
}

// Signature is the Stripe-Signature header for a body sent at a time.
func Signature(secret string, at time.Time, body []byte) string {
	mac := hmac.New(sha256.New, []byte(secret))
	fmt.Fprintf(mac, "%d.%s", at.Unix(), body)
	return fmt.Sprintf("t=%d,v1=%x", at.Unix(), mac.Sum(nil))
}

// Deliver signs an event, posts it once to the endpoint, and returns the answer's status.
func (s *Sim) Deliver(ctx context.Context, event Event) (int, error) {
	s.mu.Lock()
	endpoint := s.opts.Endpoint
	s.mu.Unlock()
	return s.DeliverTo(ctx, endpoint, event)
}

// DeliverTo is Deliver with another endpoint, such as one replica's.
func (s *Sim) DeliverTo(ctx context.Context, endpoint string, event Event) (int, error) {
	status, err := s.post(ctx, endpoint, event.Body)
	if err != nil {
		err = fmt.Errorf("deliver %s: %w", event.ID, err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if stored := s.events.byID[event.ID]; stored != nil {
		stored.Deliveries = append(stored.Deliveries, Delivery{time.Now(), status})
	}
	return status, errors.Join(err, s.save())
}

func (s *Sim) post(ctx context.Context, endpoint string, body []byte) (int, error) {
	if endpoint == "" {
		return 0, errors.New("the simulator has no webhook endpoint")
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, endpoint, bytes.NewReader(body))
	if err != nil {
		return 0, err
	}
	req.Header.Set("Content-Type", "application/json; charset=utf-8")
	req.Header.Set("Stripe-Signature", Signature(s.opts.WebhookSecret, time.Now(), body))
	resp, err := s.client.Do(req)
	if err != nil {
		return 0, err
	}
	defer resp.Body.Close()
	_, err = io.Copy(io.Discard, resp.Body)
	return resp.StatusCode, err
}

// deliverLater sends events in the background. The events page shows how each delivery went.
func (s *Sim) deliverLater(delay time.Duration, events ...Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(events) == 0 || s.life.Err() != nil {
		return
	}
	s.background.Go(func() {
		select {
		case <-time.After(delay):
			for _, event := range events {
				_, _ = s.Deliver(s.life, event)
			}
		case <-s.life.Done():
		}
	})
}
