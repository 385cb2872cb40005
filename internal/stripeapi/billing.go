package stripeapi

import (
	"context"
	"net/http"

	"github.com/stripe/stripe-go/v76"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

// Customer is who a subscription bills.
type Customer struct {
	ID      string `json:"id"`
	Deleted bool   `json:"deleted"`
}

// Subscription is a subscription. Its period is on its items.
type Subscription struct {
	ID                string           `json:"id"`
	Customer          Ref              `json:"customer"`
	Status            string           `json:"status"`
	Created           int64            `json:"created"`
	CancelAt          int64            `json:"cancel_at"`
	CancelAtPeriodEnd bool             `json:"cancel_at_period_end"`
	TrialEnd          int64            `json:"trial_end"` // stays once the trial is over
	PauseCollection   *struct{}        `json:"pause_collection"`
	Metadata          catalog.Metadata `json:"metadata"`
	Items             struct {
		Data []struct {
			CurrentPeriodEnd int64  `json:"current_period_end"`
			Price            Ref    `json:"price"`
			Quantity         *int64 `json:"quantity"` // a metered item has none
		} `json:"data"`
	} `json:"items"`
}

// AnyStatus makes a list of subscriptions include the cancelled ones.
const AnyStatus = "all"

// IsMissingCustomer reports whether a call named a Customer that has been deleted.
func IsMissingCustomer(err error) bool { return IsMissing(err) && failure(err).Param == "customer" }

// CreateCustomer makes a tenant's Customer.
func (c *Client) CreateCustomer(ctx context.Context, tag catalog.Metadata, idempotencyKey string) (Customer, error) {
	params := &stripe.CustomerParams{Metadata: tag.Encode(), Description: stripe.String("Tenant " + tag.TenantID)}
	return call[Customer](ctx, c, request{"create a Customer", http.MethodPost, "/v1/customers", encode(params), idempotencyKey})
}

// SetCustomerEmail changes where Stripe sends a Customer's invoices.
func (c *Client) SetCustomerEmail(ctx context.Context, id, email string) error {
	_, err := call[Customer](ctx, c, request{action: "change a Customer's email", method: http.MethodPost,
		path: stripe.FormatURLPath("/v1/customers/%s", id), form: encode(&stripe.CustomerParams{Email: &email})})
	return err
}

// Customer reads a Customer.
func (c *Client) Customer(ctx context.Context, id string) (Customer, error) {
	return get[Customer](ctx, c, "a Customer", "/v1/customers/%s", id)
}

// Subscriptions lists subscriptions.
func (c *Client) Subscriptions(ctx context.Context, filter Filter) Pages[Subscription] {
	return list[Subscription](ctx, c, "subscriptions", "/v1/subscriptions", filter)
}

// Portal opens the billing portal for a Customer, and returns its URL.
func (c *Client) Portal(ctx context.Context, customer, returnURL, locale string) (string, error) {
	params := &stripe.BillingPortalSessionParams{Customer: &customer, ReturnURL: &returnURL, Locale: unlessEmpty(checkoutLocale(locale))}
	session, err := call[struct {
		URL string `json:"url"`
	}](ctx, c, request{action: "open the billing portal", method: http.MethodPost, path: "/v1/billing_portal/sessions", form: encode(params)})
	return session.URL, err
}
