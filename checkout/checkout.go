// Package checkout sends people to Stripe. Each route runs its checks cheapest
// first, and only a request that passes them all costs a Stripe call.
//
// It is part of the oncepaid command, and is not a library. Only Sweep is kept for
// other modules.
package checkout

import (
	"errors"
	"net/http"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/outbox"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/tenantauth"
	"github.com/oncepaid/oncepaid/internal/web"
)

// Config is what the routes need.
type Config struct {
	Catalog   *catalog.Catalog
	PublicURL string // without a trailing slash
	DB        *pgxpool.Pool
	Counters  *ratelimit.Counters
	Stripe    stripeapi.Clients
	Outbox    outbox.Outbox
	Tokens    *tenantauth.Verifier // needed if plans or kinds are sold
	Refused   func(why string)     // told when Stripe refuses a request for a reason that will not pass
}

// Routes returns the routes for what the catalogue sells.
func Routes(config Config) []web.Route {
	s, limits := &shop{Config: config}, config.Catalog.Limits
	var routes []web.Route
	holders := web.PerClient(s.Counters.Shared("upgrade_checkout", limits.UpgradeCheckout))
	if s.Catalog.SellsLicenses() {
		routes = append(routes,
			web.Post("/api/checkout", web.PerClient(s.Counters.Shared("license_checkout", limits.LicenseCheckout)), s.buyLicense),
			web.Post("/api/checkout/renewal", holders, s.renew))
	}
	if len(s.Catalog.Upgrades) > 0 {
		routes = append(routes, web.Post("/api/checkout/upgrade", holders, s.buyUpgrade))
	}
	if len(s.Catalog.Plans) > 0 {
		routes = append(routes, s.billingRoutes()...)
	}
	if len(s.Catalog.Kinds) > 0 {
		routes = append(routes, s.orderRoutes()...)
	}
	return routes
}

type shop struct {
	Config
	perTenantLock stripeapi.KeyedMutex
}

// managed reports whether Stripe is the merchant of record for this caller.
func (s *shop) managed(r *http.Request) bool {
	var country string
	if header := s.Catalog.ManagedPayments.CountryHeader; header != "" && web.ClientOf(r).ViaProxy {
		country = strings.ToUpper(strings.TrimSpace(r.Header.Get(header)))
	}
	// Proxies write XX or ZZ when they cannot tell, and T1 for Tor.
	if len(country) != 2 || country == "XX" || country == "ZZ" || country == "T1" {
		country = ""
	}
	return s.Catalog.ManagedPayments.Covers(country)
}

// help ends a refusal that only the seller can change.
func (s *shop) help() string {
	if s.Catalog.SupportEmail == "" {
		return "Please contact the makers of " + s.Catalog.Name + "."
	}
	return "Please write to " + s.Catalog.SupportEmail + "."
}

// sendTo answers with a URL at Stripe, or with why there is none.
func (s *shop) sendTo(w http.ResponseWriter, url string, err error) error {
	if err != nil {
		return s.refusalFor(err)
	}
	return web.WriteJSON(w, http.StatusOK, struct {
		URL string `json:"url"`
	}{url})
}

// refusalFor words an error from Stripe, and returns any other as it is.
func (s *shop) refusalFor(err error) error {
	if busy, ok := errors.AsType[*stripeapi.BusyError](err); ok {
		return web.Busy(busy.Wait)
	}
	if stripeapi.IsBadEmail(err) {
		return web.ErrInvalidEmail
	}
	if failed, ok := errors.AsType[*stripeapi.Error](err); ok {
		refusal := &web.Refusal{Status: http.StatusBadGateway, Code: "stripe_unavailable", Cause: failed,
			Message: "The payment provider did not answer. Nothing was charged. Try again in a moment."}
		if stripeapi.IsPermanent(failed) { // A refused key raises an alert of its own.
			s.Refused(failed.Error())
		}
		if stripeapi.IsPermanent(failed) || failed.Credentials() {
			refusal.Reason = "misconfigured"
			refusal.Message = "The payment provider refused this because of a fault in the shop's set-up, which the seller must fix. Nothing was charged. " + s.help()
		}
		return refusal
	}
	return err
}
