// Package licenseapi serves the vendor's app and site: is this licence good on
// this device, mail me my token again, give me a trial, and what is for sale.
package licenseapi

import (
	"github.com/oncepaid/oncepaid/internal/account"
	"github.com/oncepaid/oncepaid/internal/activation"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// Config is what the routes need.
type Config struct {
	Catalog  *catalog.Catalog
	DB       postgres.DB
	Accounts account.Service
	Devices  activation.Service
	Keys     certificate.Keys
	Counters *ratelimit.Counters
	Pages    web.Limit
}

type api struct{ Config }

// Routes returns the routes for what the catalogue sells.
func Routes(config Config) []web.Route {
	a, limits := api{config}, config.Catalog.Limits
	routes := []web.Route{web.Get("/api/catalog", a.Pages, listing(a.Catalog))}
	if !a.Catalog.SellsLicenses() {
		return routes
	}
	checks := web.PerClient(a.Counters.PerProcess("validate", limits.Validate))
	mails := web.PerClient(a.Counters.Shared("recover", limits.Recover))
	return append(routes,
		web.Post("/api/license/validate", checks, a.validate),
		web.Post("/api/license/deactivate", checks, a.deactivate),
		web.Post("/api/license/recover", mails, mailing(a.Accounts.MailTokens, texts.New("accepted.recover"))),
		web.Post("/api/account/link", mails, mailing(a.Accounts.MailLink, texts.New("accepted.link"))),
		web.Post("/api/license/trial", mails, a.trial),
		web.Get("/.well-known/jwks.json", a.Pages, a.keySet))
}
