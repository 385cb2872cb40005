package storefront

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/oncepaid/oncepaid/internal/account"
	"github.com/oncepaid/oncepaid/internal/activation"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/web"
)

// AccountConfig is what the buyer's own page needs.
type AccountConfig struct {
	Catalog   *catalog.Catalog
	PublicURL string // without a trailing slash
	DB        postgres.DB
	Accounts  account.Service
	Devices   activation.Service
	// Checkout returns the URL at Stripe for a renewal or an upgrade of an Owned licence.
	Checkout func(*http.Request, license.Entitlements, catalog.Item, string) (url string, err error)
	Stripe   *stripeapi.Client // for invoices and receipts
	Counters *ratelimit.Counters
	Pages    web.Limit
}

type accountPages struct {
	AccountConfig
	frame frame
	// home is the page's address as browsers know it, with any path that a proxy puts before it.
	home *url.URL
	// The first two are the API's limits. A form spends from one only when it is about to act,
	// so that another site's forms cannot use it up.
	mails, checkouts, invoices *ratelimit.Limiter
}

// AccountRoutes returns the buyer's own page and its forms. The router must treat UnderAccount as private.
func AccountRoutes(config AccountConfig) []web.Route {
	if !config.Catalog.SellsLicenses() {
		return nil
	}
	home, err := url.Parse(config.PublicURL + "/account")
	if err != nil {
		panic("storefront: the public URL was not checked: " + err.Error())
	}
	a := &accountPages{
		AccountConfig: config, frame: frameOf(config.Catalog), home: home,
		mails:     config.Counters.Shared("recover", config.Catalog.Limits.Recover),
		checkouts: config.Counters.Shared("upgrade_checkout", config.Catalog.Limits.UpgradeCheckout),
		invoices:  config.Counters.Shared("invoices", config.Catalog.Limits.Invoices),
	}
	return []web.Route{
		web.Get("/account", a.Pages, a.show),
		web.Post("/account/link", a.Pages, a.form(a.mailLink)),
		web.Post("/account/sign-out", a.Pages, a.form(a.signOut)),
		web.Post("/account/free", a.Pages, a.signedForm(a.free)),
		web.Post("/account/renew", a.Pages, a.signedForm(a.renew)),
		web.Post("/account/upgrade", a.Pages, a.signedForm(a.upgrade)),
		web.Post("/account/invoice", a.Pages, a.signedForm(a.invoice)),
		web.Post("/account/review-gift", a.Pages, a.signedForm(a.reviewGift)),
		web.Post("/account/give", a.Pages, a.signedForm(a.give)),
	}
}

// UnderAccount reports whether a request is for the buyer's own page, or for any address below it.
func UnderAccount(r *http.Request) bool {
	return r.URL.Path == "/account" || strings.HasPrefix(r.URL.Path, "/account/")
}
