package stripeapi

import (
	"context"
	"net/http"

	"github.com/stripe/stripe-go/v76"
	"github.com/stripe/stripe-go/v76/form"
)

// Price is what a plan costs.
type Price struct {
	Active bool   `json:"active"`
	Type   string `json:"type"`
}

// Recurring reports whether a subscription can be sold at the price.
func (p Price) Recurring() bool { return p.Type == "recurring" }

// Price reads a price.
func (c *Client) Price(ctx context.Context, id string) (Price, error) {
	return get[Price](ctx, c, "a price", "/v1/prices/%s", id)
}

// HasDefaultPortal reports whether the billing portal has a configuration to open with.
func (c *Client) HasDefaultPortal(ctx context.Context) (bool, error) {
	params := &stripe.BillingPortalConfigurationListParams{Active: stripe.Bool(true), IsDefault: stripe.Bool(true)}
	page, err := call[struct {
		Data []Ref `json:"data"`
	}](ctx, c, request{action: "list portal configurations", method: http.MethodGet, path: "/v1/billing_portal/configurations", form: encode(params)})
	return len(page.Data) > 0, err
}

// Permission is something that a restricted key may or may not be allowed.
// One to write includes the one to read.
type Permission struct {
	Resource string
	Write    bool
	path     string
	param    string // names the object that does not exist, unless the path does
	id       string
}

// The permissions that Oncepaid uses.
var (
	WriteSessions     = Permission{"Checkout Sessions", true, "/v1/checkout/sessions/cs_oncepaid_doctor/expire", "", ""}
	WriteRefunds      = Permission{"Refunds", true, "/v1/refunds", "payment_intent", "pi_oncepaid_doctor"}
	WriteCustomers    = Permission{"Customers", true, "/v1/customers/cus_oncepaid_doctor", "", ""}
	WritePortal       = Permission{"Customer portal", true, "/v1/billing_portal/sessions", "customer", "cus_oncepaid_doctor"}
	ReadSessions      = Permission{Resource: "Checkout Sessions", path: "/v1/checkout/sessions"}
	ReadPayments      = Permission{Resource: "PaymentIntents", path: "/v1/payment_intents"}
	ReadRefunds       = Permission{Resource: "Refunds", path: "/v1/refunds"}
	ReadDisputes      = Permission{Resource: "Disputes", path: "/v1/disputes"}
	ReadSubscriptions = Permission{Resource: "Subscriptions", path: "/v1/subscriptions"}
)

func (p Permission) String() string {
	if p.Write {
		return "write " + p.Resource
	}
	return "read " + p.Resource
}

// Try returns nil if the key has a permission, and changes nothing. A read lists
// one object. A write names one that does not exist, which Stripe looks for only
// once the key is allowed to.
func (c *Client) Try(ctx context.Context, p Permission) error {
	probe := request{action: p.String(), method: http.MethodPost, path: p.path, form: &form.Values{}}
	if !p.Write {
		probe.method = http.MethodGet
		probe.form.Add("limit", "1")
	} else if p.param != "" {
		probe.form.Add(p.param, p.id)
	}
	_, err := call[struct{}](ctx, c, probe)
	if p.Write && IsMissing(err) {
		return nil
	}
	return err
}

// IsForbidden reports whether Stripe knows the key, and does not allow it the call.
func IsForbidden(err error) bool { return failure(err).Status == http.StatusForbidden }
