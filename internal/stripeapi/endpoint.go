package stripeapi

import (
	"context"
	"net/http"

	"github.com/stripe/stripe-go/v76"
)

// Endpoint is an address to which Stripe delivers events.
type Endpoint struct {
	ID     string   `json:"id"`
	URL    string   `json:"url"`
	Status string   `json:"status"`
	Events []string `json:"enabled_events"`
	// APIVersion is empty when events follow the account's default.
	APIVersion string `json:"api_version"`
	// Application is set on an endpoint that belongs to a Connect application.
	Application string `json:"application"`
	// Secret is set only in the reply that creates the endpoint.
	Secret string `json:"secret"`
}

// Enabled reports whether Stripe delivers to the endpoint.
func (e Endpoint) Enabled() bool { return e.Status == "enabled" }

// Endpoints lists the account's webhook endpoints.
func (c *Client) Endpoints(ctx context.Context) Pages[Endpoint] {
	return list[Endpoint](ctx, c, "webhook endpoints", "/v1/webhook_endpoints", Filter{})
}

// CreateEndpoint registers an endpoint whose events are in our Version.
func (c *Client) CreateEndpoint(ctx context.Context, url, description string, events []string, idempotencyKey string) (Endpoint, error) {
	params := &stripe.WebhookEndpointParams{
		URL: &url, Description: &description, EnabledEvents: stripe.StringSlice(events), APIVersion: stripe.String(Version),
	}
	return call[Endpoint](ctx, c, request{"create a webhook endpoint", http.MethodPost, "/v1/webhook_endpoints", encode(params), idempotencyKey})
}

// EnableEndpoint turns an endpoint on, and replaces its list of events.
func (c *Client) EnableEndpoint(ctx context.Context, id string, events []string) (Endpoint, error) {
	params := &stripe.WebhookEndpointParams{Disabled: stripe.Bool(false), EnabledEvents: stripe.StringSlice(events)}
	return call[Endpoint](ctx, c, request{
		action: "update a webhook endpoint", method: http.MethodPost, path: stripe.FormatURLPath("/v1/webhook_endpoints/%s", id), form: encode(params),
	})
}
