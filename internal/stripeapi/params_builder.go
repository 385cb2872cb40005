package stripeapi

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/texts"
)

// ParamsBuilder builds the SessionParams for each thing that a catalogue sells. The checkout
// routes and doctor both use it, so that doctor tries what buyers get.
type ParamsBuilder struct {
	Catalog   *catalog.Catalog
	PublicURL string // without a trailing slash
	Managed   bool   // whether Stripe is the merchant of record for this buyer
	Currency  string // one that the item has a price in; empty for the catalogue's own
	Locale    string // the tag of one of the shop's languages; empty if the buyer named none
	// LocaleInURLs is for a browser that would get our pages in another language when it returns from Stripe.
	LocaleInURLs bool
}

// License is the session for a plain licence or a pack.
func (b ParamsBuilder) License(item catalog.Item, email string) SessionParams {
	tag := catalog.Metadata{Kind: item.Kind, Email: email}
	if item.Kind == catalog.KindProduct {
		tag.Product = item.Product
	}
	if item.IsPack() {
		tag.Quantity = strconv.FormatInt(item.Units, 10)
	}
	params := b.oneTime(item, b.Catalog.Products[item.Product].Name, "", tag)
	params.Quantity = item.Units
	return params
}

// Upgrade is the session for a feature of a licence.
func (b ParamsBuilder) Upgrade(feature, email, licenseID string) SessionParams {
	upgrade := b.Catalog.Upgrades[feature]
	return b.forHolder(catalog.ItemFor(upgrade.Product, feature), upgrade.Name, "upgrade=1&",
		catalog.Metadata{Kind: catalog.KindUpgrade, Email: email, LicenseID: licenseID, Feature: feature})
}

// Renewal is the session for one more term of a licence.
func (b ParamsBuilder) Renewal(key, email, licenseID string) SessionParams {
	product := b.Catalog.Products[key]
	name := texts.New("checkout.renewal").With("Item", product.Name).WithValue("Length", texts.Length(product.Term().TermLength))
	params := b.forHolder(catalog.Item{Kind: catalog.KindRenewal, Product: key}, name.In(b.Catalog.Texts.Default()), "renewal=1&",
		catalog.Metadata{Kind: catalog.KindRenewal, Email: email, LicenseID: licenseID})
	if local := name.In(b.Catalog.Texts.For(b.Locale)); local != params.Name {
		params.Local.Name = local
	}
	return params
}

func (b ParamsBuilder) forHolder(item catalog.Item, name, query string, tag catalog.Metadata) SessionParams {
	params := b.oneTime(item, name, query, tag)
	params.AskEmail = !b.Catalog.RequireEmail
	return params
}

// Order is the session for one of the vendor's own kinds.
func (b ParamsBuilder) Order(key string, quantity int64, email, reference string) SessionParams {
	params := b.oneTime(catalog.Item{Kind: catalog.Kind(key)}, b.Catalog.Kinds[key].Name, "order=1&",
		catalog.Metadata{Kind: catalog.Kind(key), Email: email, Quantity: strconv.FormatInt(quantity, 10)})
	params.Quantity, params.Reference = quantity, reference
	return params
}

// TenantOrder is Order for a tenant. The caller adds the tenant's Customer.
func (b ParamsBuilder) TenantOrder(key string, quantity int64, tenantID string) SessionParams {
	params := b.Order(key, quantity, "", "")
	params.Metadata.TenantID, params.CancelURL = tenantID, b.ReturnURL()
	params.Local.CancelURL = ""
	return params
}

// Plan is the session for a subscription. The caller adds the tenant's Customer, and removes a trial that it has had.
func (b ParamsBuilder) Plan(plan catalog.Plan, tenantID string) SessionParams {
	return SessionParams{
		Metadata:       catalog.Metadata{Kind: catalog.KindSubscription, App: b.Catalog.App, TenantID: tenantID, Locale: b.Locale},
		SuccessURL:     b.ReturnURL(),
		CancelURL:      b.ReturnURL(),
		PromotionCodes: b.Catalog.Checkout.PromotionCodes,
		Managed:        b.Managed,
		Tax:            b.Catalog.TaxFor(b.Managed),
		PriceID:        plan.Price,
		TrialDays:      plan.TrialDays(time.Now()),
	}
}

// ReturnURL is where a tenant goes after Checkout or the billing portal.
func (b ParamsBuilder) ReturnURL() string { return cmp.Or(b.Catalog.Tenants.ReturnURL, b.PublicURL) }

func (b ParamsBuilder) oneTime(item catalog.Item, name, query string, tag catalog.Metadata) SessionParams {
	tag.App, tag.Locale = b.Catalog.App, b.Locale
	settings := b.Catalog.Checkout
	params := SessionParams{
		Metadata:       tag,
		SuccessURL:     withQuery(cmp.Or(settings.SuccessURL, b.PublicURL+"/success"), query+"session_id={CHECKOUT_SESSION_ID}"),
		CancelURL:      cmp.Or(settings.CancelURL, b.PublicURL+"/pricing"),
		PromotionCodes: settings.PromotionCodes,
		Managed:        b.Managed,
		Name:           name,
		Tax:            b.Catalog.TaxFor(b.Managed),
		Price:          b.Catalog.PricesOf(item).Preferring(b.Currency),
		TaxCode:        b.Catalog.ManagedPayments.TaxCode,
	}
	if b.LocaleInURLs && settings.SuccessURL == "" {
		params.Local.SuccessURL = withQuery(params.SuccessURL, "locale="+b.Locale)
	}
	if b.LocaleInURLs && settings.CancelURL == "" {
		params.Local.CancelURL = withQuery(params.CancelURL, "locale="+b.Locale)
	}
	return params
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
