package stripeapi

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/stripe/stripe-go/v76"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

// Session is a Checkout Session.
type Session struct {
	ID                string           `json:"id"`
	Mode              string           `json:"mode"`
	Status            string           `json:"status"`
	PaymentStatus     string           `json:"payment_status"`
	URL               string           `json:"url"`
	Created           int64            `json:"created"`
	ExpiresAt         int64            `json:"expires_at"`
	AmountTotal       int64            `json:"amount_total"`
	Currency          string           `json:"currency"`
	Locale            string           `json:"locale"` // of Stripe's page; "auto" or empty if the browser chose
	Metadata          catalog.Metadata `json:"metadata"`
	PaymentIntent     Ref              `json:"payment_intent"`
	Customer          Ref              `json:"customer"`
	Subscription      Ref              `json:"subscription"`
	Invoice           Ref              `json:"invoice"`
	PaymentLink       Ref              `json:"payment_link"`
	ClientReferenceID string           `json:"client_reference_id"`
	CustomerDetails   struct {
		Email string `json:"email"`
	} `json:"customer_details"`
}

// The values of Session.Status.
const (
	SessionOpen     = "open"
	SessionComplete = "complete"
	SessionExpired  = "expired"
)

// OneTime reports whether the session takes a single payment.
func (s Session) OneTime() bool { return s.Mode == "payment" }

// Recurring reports whether the session starts a subscription.
func (s Session) Recurring() bool { return s.Mode == "subscription" }

// Subscribes reports whether a session of ours starts a tenant's subscription. One
// with no kind does, because the vendor's own code may tag an add-on with only our app.
func (s Session) Subscribes() bool {
	return s.Recurring() && s.Customer != "" && (s.Metadata.Kind == catalog.KindSubscription || s.Metadata.Kind == "")
}

// Paid reports whether the money has come, or none was due.
func (s Session) Paid() bool {
	return s.Status == SessionComplete && (s.PaymentStatus == "paid" || s.PaymentStatus == "no_payment_required")
}

// PaymentUnknown reports whether a completed session has a payment status that
// this release cannot interpret.
func (s Session) PaymentUnknown() bool {
	return s.Status == SessionComplete && !s.Paid() && s.PaymentStatus != "unpaid"
}

// Ref is the id of another object, whether Stripe sent the id, the object or null.
type Ref string

// UnmarshalJSON implements json.Unmarshaler.
func (r *Ref) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*string)(r))
	}
	return json.Unmarshal(data, &struct {
		ID *string `json:"id"`
	}{(*string)(r)})
}

// CreateSession opens a Checkout Session.
func (c *Client) CreateSession(ctx context.Context, params SessionParams, idempotencyKey string) (Session, error) {
	return call[Session](ctx, c, request{"open a Checkout Session", http.MethodPost, "/v1/checkout/sessions", params.form(), idempotencyKey})
}

// Session reads a Checkout Session.
func (c *Client) Session(ctx context.Context, id string) (Session, error) {
	session, err := c.RawSession(ctx, id)
	return session.Value, err
}

// RawSession reads a Checkout Session, and keeps its JSON.
func (c *Client) RawSession(ctx context.Context, id string) (Raw[Session], error) {
	return get[Raw[Session]](ctx, c, "a Checkout Session", "/v1/checkout/sessions/%s", id)
}

// Sessions lists Checkout Sessions.
func (c *Client) Sessions(ctx context.Context, filter Filter) Pages[Session] {
	return list[Session](ctx, c, "Checkout Sessions", "/v1/checkout/sessions", filter)
}

// LineItem is one line of a Checkout Session. Events never hold them.
type LineItem struct {
	Quantity int64 `json:"quantity"`
}

// LineItems lists a Checkout Session's lines.
func (c *Client) LineItems(ctx context.Context, sessionID string) Pages[LineItem] {
	return list[LineItem](ctx, c, "a Checkout Session's line items", stripe.FormatURLPath("/v1/checkout/sessions/%s/line_items", sessionID), Filter{})
}

// CloseSession makes sure that nobody can pay a session from now on, and
// returns it as it ended: expired, or complete if the buyer paid first.
func (c *Client) CloseSession(ctx context.Context, id string) (Session, error) {
	session, refusal := call[Session](ctx, c, request{action: "expire a Checkout Session", method: http.MethodPost,
		path: stripe.FormatURLPath("/v1/checkout/sessions/%s/expire", id)})
	if !IsPermanent(refusal) {
		return session, refusal
	}
	session, err := c.Session(ctx, id)
	switch {
	case IsMissing(err):
		return Session{ID: id, Status: SessionExpired}, nil
	case err == nil && session.Status == SessionOpen:
		return session, refusal
	default:
		return session, err
	}
}
