// Package storefront serves the pages that buyers see: pricing, the wait after
// checkout, token recovery, and their own licences. Every link is relative, so
// the pages work under whatever path a proxy puts before them.
package storefront

import (
	"net/http"
	"net/url"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/web"
)

// Routes returns the buyers' pages and their assets. With plans and no licence,
// the page at / is where tenants land on their way back from Stripe.
func Routes(c *catalog.Catalog, db postgres.DB, pages web.Limit) []web.Route {
	home := web.Handler(toPricing)
	if !c.SellsLicenses() && len(c.Plans) > 0 {
		home = showReturn(frameOf(c))
	}
	routes := append(assetRoutes(c.Brand, pages), web.Get("/", pages, home), web.Get("/pricing", pages, showPricing(c)))
	if c.SellsLicenses() {
		routes = append(routes, web.Get("/recover", pages, showRecovery(c)))
	}
	if c.SellsLicenses() || len(c.Kinds) > 0 {
		routes = append(routes, web.Get("/success", pages, success(c, db)))
	}
	return routes
}

func showReturn(shop frame) web.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		return returnPage.write(w, r, http.StatusOK, shop.at(r))
	}
}

// toPricing does without http.Redirect, which would make the path absolute.
func toPricing(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	kept := url.Values{"locale": query["locale"], "currency": query["currency"]}
	w.Header().Set("Location", (&url.URL{Path: "pricing", RawQuery: kept.Encode()}).String())
	w.WriteHeader(http.StatusFound)
	return nil
}
