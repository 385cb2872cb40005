package stripeapi

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

// ParamsBuilder builds the SessionParams for each thing that a catalogue sells. The checkout
// routes and doctor both use it, so that doctor tries what buyers get.
type ParamsBuilder struct {
	Catalog   *catalog.Catalog
	PublicURL string // without a trailing slash
	Managed   bool   // whether Stripe is the merchant of record for this buyer
}

// License is the session for the licence.
func (b ParamsBuilder) License(email string) SessionParams {
	return b.oneTime(*b.Catalog.License, "", catalog.Metadata{Kind: catalog.KindLicense, Email: email})
}

// Upgrade is the session for a feature of a licence.
func (b ParamsBuilder) Upgrade(feature, email, licenseID string) SessionParams {
	return b.oneTime(b.Catalog.Upgrades[feature].Product, "upgrade=1&",
		catalog.Metadata{Kind: catalog.KindUpgrade, Email: email, LicenseID: licenseID, Feature: feature})
}

// Order is the session for one of the vendor's own kinds.
func (b ParamsBuilder) Order(key string, quantity int64, email, reference string) SessionParams {
	kind := b.Catalog.Kinds[key]
	params := b.oneTime(catalog.Product{Name: kind.Name, Amount: kind.Amount}, "order=1&",
		catalog.Metadata{Kind: catalog.Kind(key), Email: email, Quantity: strconv.FormatInt(quantity, 10)})
	params.Quantity, params.Reference = quantity, reference
	return params
}

// TenantOrder is Order for a tenant. The caller adds the tenant's Customer.
func (b ParamsBuilder) TenantOrder(key string, quantity int64, tenantID string) SessionParams {
	params := b.Order(key, quantity, "", "")
	params.Metadata.TenantID, params.CancelURL = tenantID, b.ReturnURL()
	return params
}

// Plan is the session for a subscription. The caller adds the tenant's Customer.
func (b ParamsBuilder) Plan(plan catalog.Plan, tenantID string) SessionParams {
	return SessionParams{
		Metadata:       catalog.Metadata{Kind: catalog.KindSubscription, App: b.Catalog.App, TenantID: tenantID},
		SuccessURL:     b.ReturnURL(),
		CancelURL:      b.ReturnURL(),
		PromotionCodes: b.Catalog.Checkout.PromotionCodes,
		Managed:        b.Managed,
		PriceID:        plan.Price,
	}
}

// ReturnURL is where a tenant goes after Checkout or the billing portal.
func (b ParamsBuilder) ReturnURL() string { return cmp.Or(b.Catalog.Tenants.ReturnURL, b.PublicURL) }

func (b ParamsBuilder) oneTime(product catalog.Product, query string, tag catalog.Metadata) SessionParams {
	tag.App = b.Catalog.App
	settings := b.Catalog.Checkout
	return SessionParams{
		Metadata:       tag,
		SuccessURL:     withQuery(cmp.Or(settings.SuccessURL, b.PublicURL+"/success"), query+"session_id={CHECKOUT_SESSION_ID}"),
		CancelURL:      cmp.Or(settings.CancelURL, b.PublicURL+"/pricing"),
		PromotionCodes: settings.PromotionCodes,
		Managed:        b.Managed,
		Name:           product.Name,
		Price:          catalog.Money{Amount: product.Amount, Currency: b.Catalog.Currency},
		TaxCode:        b.Catalog.ManagedPayments.TaxCode,
	}
}

// withQuery adds to a URL's query by hand: net/url would escape the braces that
// Stripe has to see.
func withQuery(url, query string) string {
	url, fragment, hasFragment := strings.Cut(url, "#")
	if strings.Contains(url, "?") {
		url += "&" + query
	} else {
		url += "?" + query
	}
	if hasFragment {
		url += "#" + fragment
	}
	return url
}
