package stripeapi

import (
	"context"
	"net/http"
)

// TaxSettings is how far the account has set up Stripe Tax.
type TaxSettings struct {
	Status        string `json:"status"`
	StatusDetails struct {
		Pending struct {
			MissingFields []string `json:"missing_fields"`
		} `json:"pending"`
	} `json:"status_details"`
	Defaults struct {
		TaxCode string `json:"tax_code"`
	} `json:"defaults"`
}

// Active reports whether Stripe can calculate tax.
func (s TaxSettings) Active() bool { return s.Status == "active" }

// TaxSettings reads the account's settings for Stripe Tax.
func (c *Client) TaxSettings(ctx context.Context) (TaxSettings, error) {
	return call[TaxSettings](ctx, c, request{action: "read the tax settings", method: http.MethodGet, path: "/v1/tax/settings"})
}

// TaxRegistration is a place in which Stripe collects tax for the account.
type TaxRegistration struct {
	Country string `json:"country"`
}

// ActiveTaxRegistrations lists the registrations that have begun and not ended.
func (c *Client) ActiveTaxRegistrations(ctx context.Context) Pages[TaxRegistration] {
	return list[TaxRegistration](ctx, c, "tax registrations", "/v1/tax/registrations", Filter{Status: "active"})
}
