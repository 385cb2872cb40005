package stripeapi

import (
	"context"
	"net/http"

	"github.com/stripe/stripe-go/v76"
)

// These are calls that only the tests of our assumptions make.

// PayByTestCard takes a payment in US cents with no browser, and returns its PaymentIntent.
func (c *Client) PayByTestCard(ctx context.Context, amount int64) (string, error) {
	params := &stripe.PaymentIntentParams{
		Amount: &amount, Currency: stripe.String("usd"), PaymentMethod: stripe.String("pm_card_visa"), Confirm: stripe.Bool(true),
		AutomaticPaymentMethods: &stripe.PaymentIntentAutomaticPaymentMethodsParams{Enabled: stripe.Bool(true), AllowRedirects: stripe.String("never")},
	}
	id, err := call[Ref](ctx, c, request{action: "take a test payment", method: http.MethodPost, path: "/v1/payment_intents", form: encode(params)})
	return string(id), err
}

// RefundPart refunds an amount, as an operator can in the Dashboard.
func (c *Client) RefundPart(ctx context.Context, paymentIntent string, amount int64) (Reversal, error) {
	params := &stripe.RefundParams{PaymentIntent: &paymentIntent, Amount: &amount}
	return call[Reversal](ctx, c, request{action: "refund part of a payment", method: http.MethodPost, path: "/v1/refunds", form: encode(params)})
}

// ExpireSession is CloseSession's first call, with Stripe's own answer.
func (c *Client) ExpireSession(ctx context.Context, id string) (Session, error) {
	return call[Session](ctx, c, request{action: "expire a Checkout Session", method: http.MethodPost,
		path: stripe.FormatURLPath("/v1/checkout/sessions/%s/expire", id)})
}

// OneRefund reads a page that holds one refund, so that two refunds make two pages.
func (c *Client) OneRefund(ctx context.Context, filter Filter, after string) (page []Reversal, more bool, err error) {
	query := filter.form(after)
	query.Set("limit", "1")
	got, err := call[struct {
		Data    []Reversal `json:"data"`
		HasMore bool       `json:"has_more"`
	}](ctx, c, request{action: "list refunds", method: http.MethodGet, path: "/v1/refunds", form: query})
	return got.Data, got.HasMore, err
}

// CheckoutLocales are the locales that a session may name.
var CheckoutLocales = checkoutLocales
