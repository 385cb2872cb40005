// Package licenseapi serves the vendor's app and site: is this licence good,
// mail me my token again, give me a trial, and what is for sale.
package licenseapi

import (
	"net/http"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledgertx"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/web"
)

// Config is what the routes need.
type Config struct {
	Catalog  *catalog.Catalog
	DB       postgres.DB
	Queue    *queue.Queue
	Ledger   ledgertx.Runner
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
	mailing := web.PerClient(a.Counters.Shared("recover", limits.Recover))
	return append(routes,
		web.Post("/api/license/validate", web.PerClient(a.Counters.PerProcess("validate", limits.Validate)), a.validate),
		web.Post("/api/license/recover", mailing, a.recover),
		web.Post("/api/license/trial", mailing, a.trial))
}

func (a api) validate(w http.ResponseWriter, r *http.Request) error {
	request, err := web.ReadJSON[struct {
		license.Credentials
		Product string `json:"product"`
	}](w, r)
	if err != nil {
		return err
	}
	product, ok := a.Catalog.Product(request.Product)
	if !ok {
		return web.ErrUnknownProduct
	}
	holder, err := license.Authenticate(r.Context(), a.DB, a.Catalog, request.Credentials)
	switch {
	case err != nil:
		return err
	case holder == nil || holder.Product != product:
		return web.NoLicense(a.Catalog.RequireEmail)
	case !holder.Active():
		return web.Expired(holder.ExpiresAt())
	}
	report := holder.Report(a.Catalog)
	if !a.Catalog.RequireEmail { // Whoever has the token need not be whoever bought it.
		report.Email = nil
	}
	return web.WriteJSON(w, http.StatusOK, report)
}
