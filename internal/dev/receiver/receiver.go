// Package receiver plays the vendor's server, for dev, the tests and the benchmarks. It
// verifies each message with the Standard Webhooks library, and can be made to fail.
package receiver

import (
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

// Secret is a secret for tests.
const Secret = "whsec_YSBzZWNyZXQgZm9yIHRoZSB0ZXN0cycgZW5kcG9pbnQ="

// Data holds the fields of every type of message. A null is the zero value.
type Data struct {
	ID       string
	Revision int64
	Cause    string
	Status   string
	Email    string
	TenantID string

	Kind, Reference, Currency, PaymentIntent string
	Quantity, Amount, AmountRefunded         int64
	Metadata                                 map[string]string

	Active                  bool
	Features                map[string]bool
	Product                 string
	Trial                   bool
	ExpiresAt, UpdatesUntil time.Time

	Entitled bool
	Plan     string
}

// Message is one post.
type Message struct {
	Type      string
	Timestamp time.Time
	Data      Data

	ID         string      `json:"-"` // the webhook-id
	Header     http.Header `json:"-"`
	Body       string      `json:"-"`
	ReceivedAt time.Time   `json:"-"`
	Verified   bool        `json:"-"`
	Reply      Reply       `json:"-"`
}

// Reply is how to answer a post. The zero Reply is a 200.
type Reply struct {
	Status int
	Header http.Header
	Body   string
	Delay  time.Duration // It ends early if the sender hangs up.
	Drop   bool          // Accept the message, and close the connection with no reply.
}

// Accepted reports whether the receiver acted on the message, even if its sender never heard so.
func (m Message) Accepted() bool { return m.Reply.Status/100 == 2 }

// Receiver is an http.Handler that keeps all that it is sent.
type Receiver struct {
	verifier *standardwebhooks.Webhook

	mu       sync.Mutex
	answer   func(Message) Reply
	messages []Message
}

// New returns a receiver that accepts every message signed with a secret.
func New(secret string) (*Receiver, error) {
	verifier, err := standardwebhooks.NewWebhook(secret)
	return &Receiver{verifier: verifier}, err
}

// Answer sets how verified messages are answered from now on. Nil accepts them all.
func (r *Receiver) Answer(answer func(Message) Reply) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.answer = answer
}

// Always is an answer that is the same for every message.
func Always(reply Reply) func(Message) Reply { return func(Message) Reply { return reply } }

func (r *Receiver) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	body, err := io.ReadAll(req.Body)
	if err != nil {
		return // The sender has gone.
	}
	m := Message{ID: req.Header.Get(standardwebhooks.HeaderWebhookID), Header: req.Header, Body: string(body), ReceivedAt: time.Now()}
	m.Verified = r.verifier.Verify(body, req.Header) == nil && json.Unmarshal(body, &m) == nil
	reply := r.keep(m)
	if reply.Delay > 0 {
		select {
		case <-time.After(reply.Delay):
		case <-req.Context().Done():
		}
	}
	if reply.Drop {
		panic(http.ErrAbortHandler)
	}
	maps.Copy(w.Header(), reply.Header)
	w.WriteHeader(reply.Status)
	_, _ = io.WriteString(w, reply.Body) // A sender who has left needs no reply.
}

func (r *Receiver) keep(m Message) Reply {
	r.mu.Lock()
	answer := r.answer
	r.mu.Unlock()
	switch {
	case !m.Verified:
		m.Reply = Reply{Status: http.StatusUnauthorized, Body: "The signature is wrong."}
	case answer != nil:
		m.Reply = answer(m)
	}
	m.Reply.Status = cmp.Or(m.Reply.Status, http.StatusOK)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.messages = append(r.messages, m)
	return m.Reply
}

// Messages returns every post, oldest first.
func (r *Receiver) Messages() []Message {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.messages)
}

// States returns the data of each accepted message of a type, once each, by revision.
func (r *Receiver) States(messageType string) (states []Data) {
	seen := map[string]bool{}
	for _, m := range r.Messages() {
		if m.Type == messageType && m.Accepted() && !seen[m.ID] {
			states, seen[m.ID] = append(states, m.Data), true
		}
	}
	slices.SortStableFunc(states, func(a, b Data) int { return cmp.Compare(a.Revision, b.Revision) })
	return states
}

// Latest returns the state with the highest revision for each id of a type.
func (r *Receiver) Latest(messageType string) map[string]Data {
	latest := map[string]Data{}
	for _, state := range r.States(messageType) {
		latest[state.ID] = state
	}
	return latest
}
