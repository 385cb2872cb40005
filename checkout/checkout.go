// Package checkout sends people to Stripe. Each route runs its checks cheapest
// first, and only a request that passes them all costs a Stripe call.
//
// It is part of the oncepaid command, and is not a library. Only Sweep is kept for
// other modules.
package checkout

import (
	"errors"
	"net/http"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/outbox"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/tenantauth"
	"github.com/oncepaid/oncepaid/internal/texts"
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

// withHelp fills the end of a refusal that only the seller can change.
func (s *shop) withHelp(text texts.Message) texts.Message {
	if s.Catalog.SupportEmail == "" {
		return text.WithValue("Help", texts.New("refusal.help_makers").With("Product", s.Catalog.Name))
	}
	return text.WithValue("Help", texts.New("refusal.help_support").With("Support", s.Catalog.SupportEmail))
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
		refusal := web.Refuse(http.StatusBadGateway, "stripe_unavailable", texts.New("refusal.stripe_unavailable"))
		if stripeapi.IsPermanent(failed) { // A refused key raises an alert of its own.
			s.Refused(failed.Error())
		}
		if stripeapi.IsPermanent(failed) || failed.Credentials() {
			refusal = web.Refuse(refusal.Status, refusal.Code, s.withHelp(texts.New("refusal.misconfigured"))).Because("misconfigured")
		}
		refusal.Cause = failed
		return refusal
	}
	return err
}
