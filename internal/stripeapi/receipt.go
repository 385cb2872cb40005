package stripeapi

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/netip"
	"net/url"

	"github.com/stripe/stripe-go/v76"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
)

// Receipt is Stripe's page for a payment. Its URL needs no sign-in and expires, so it is neither stored nor logged.
type Receipt struct {
	URL       string `json:"url"` // empty if Stripe has no page
	IsInvoice bool   `json:"isInvoice"`
	// OtherPayer is the address that paid, if the session's metadata names another as the buyer.
	OtherPayer string `json:"-"`
}

// ErrUnsafeURL says that Stripe's answer held an address that no browser should be sent to.
var ErrUnsafeURL = errors.New("the address that Stripe gave for an invoice or a receipt is not https")

// expandable is a field that holds null, an id, or the object itself.
type expandable[T any] struct {
	id     string
	object *T
}

func (e *expandable[T]) UnmarshalJSON(data []byte) error {
	if data[0] == '{' {
		return json.Unmarshal(data, &e.object)
	}
	return json.Unmarshal(data, &e.id)
}

// read calls Stripe only if the field holds an id. Null gives the zero T.
func (e expandable[T]) read(ctx context.Context, c *Client, what, path string, expand ...string) (object T, err error) {
	switch {
	case e.object != nil:
		return *e.object, nil
	case e.id == "":
		return object, nil
	}
	return call[T](ctx, c, request{action: "read " + what, method: http.MethodGet, path: stripe.FormatURLPath(path, e.id),
		form: encode(&stripe.InvoiceParams{Expand: stripe.StringSlice(expand)})})
}

type (
	receiptSession struct {
		Invoice  expandable[hostedInvoice] `json:"invoice"`
		Payment  expandable[receiptIntent] `json:"payment_intent"`
		Metadata catalog.Metadata          `json:"metadata"`
		Details  struct {
			Email string `json:"email"`
		} `json:"customer_details"`
	}
	hostedInvoice struct {
		URL string `json:"hosted_invoice_url"`
	}
	receiptIntent struct {
		Charge expandable[receiptCharge] `json:"latest_charge"`
	}
	receiptCharge struct {
		URL string `json:"receipt_url"`
	}
)

// Receipt returns a session's invoice, or else its charge's receipt, normally for one call. Either id may be empty.
func (c *Client) Receipt(ctx context.Context, sessionID, paymentIntent string) (Receipt, error) {
	receipt, err := c.receiptOf(ctx, sessionID, paymentIntent, true)
	if failure(err).Status == http.StatusForbidden && sessionID != "" { // A restricted key need not be allowed to read invoices.
		receipt, err = c.receiptOf(ctx, sessionID, paymentIntent, false)
	}
	if err == nil && receipt.URL != "" && !c.mayFollow(receipt.URL) {
		return Receipt{}, ErrUnsafeURL
	}
	return receipt, err
}

func (s receiptSession) otherPayer() string {
	if s.Metadata.Email == "" || emailaddr.Key(s.Metadata.Email) == emailaddr.Key(s.Details.Email) {
		return ""
	}
	return s.Details.Email
}

func (c *Client) receiptOf(ctx context.Context, sessionID, paymentIntent string, invoices bool) (Receipt, error) {
	expand := []string{"payment_intent.latest_charge"}
	if invoices {
		expand = []string{"invoice", expand[0]}
	}
	session, err := expandable[receiptSession]{id: sessionID}.read(ctx, c, "a Checkout Session", "/v1/checkout/sessions/%s", expand...)
	if err != nil {
		return Receipt{}, err
	}
	if invoices {
		invoice, err := session.Invoice.read(ctx, c, "an invoice", "/v1/invoices/%s")
		if err != nil || invoice.URL != "" {
			return Receipt{URL: invoice.URL, IsInvoice: true, OtherPayer: session.otherPayer()}, err
		}
	}
	if session.Payment.id == "" {
		session.Payment.id = paymentIntent
	}
	intent, err := session.Payment.read(ctx, c, "a payment", "/v1/payment_intents/%s", "latest_charge")
	if err != nil {
		return Receipt{}, err
	}
	charge, err := intent.Charge.read(ctx, c, "a charge", "/v1/charges/%s")
	return Receipt{URL: charge.URL, OtherPayer: session.otherPayer()}, err
}

// mayFollow allows plain http only to the API itself, when that is a simulator on this machine.
func (c *Client) mayFollow(address string) bool {
	page, err := url.Parse(address)
	if err != nil || page.Hostname() == "" || page.User != nil {
		return false
	}
	if page.Scheme == "https" {
		return true
	}
	ip, _ := netip.ParseAddr(page.Hostname())
	backend, ok := c.backend.(*stripe.BackendImplementation)
	return ok && backend.URL == page.Scheme+"://"+page.Host && (ip.IsLoopback() || page.Hostname() == "localhost")
}
