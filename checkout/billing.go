package checkout

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/tenant"
	"github.com/oncepaid/oncepaid/internal/tenantauth"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

var errNoCustomer = web.Refuse(http.StatusConflict, "no_customer", texts.New("billing.no_customer"))

type tenantKey struct{}

func tenantOf(r *http.Request) string {
	id, _ := r.Context().Value(tenantKey{}).(string)
	return id
}

func (s *shop) billingRoutes() []web.Route {
	limits := s.Catalog.Limits
	return []web.Route{
		web.Post("/api/billing/checkout", s.perTenant(s.Counters.Shared("tenant_checkout", limits.TenantCheckout)), s.subscribe),
		web.Post("/api/billing/portal", s.perTenant(s.Counters.Shared("tenant_portal", limits.TenantPortal)), s.portal),
		web.Get("/api/billing/subscription", s.perTenant(s.Counters.PerProcess("tenant_reads", limits.TenantReads)), s.subscription),
	}
}

// perTenant checks the token, then the tenant's own bucket. Only a refused token
// counts against its address, because one backend may call for every tenant.
func (s *shop) perTenant(limiter *ratelimit.Limiter) web.Limit {
	return web.NewLimit(limiter.Name(), func(next web.Handler) web.Handler {
		return func(w http.ResponseWriter, r *http.Request) error {
			id, err := s.Tokens.Tenant(r)
			if err != nil {
				return s.refuseToken(w, r, err)
			}
			if wait := limiter.Take(r.Context(), id); wait > 0 {
				return web.RateLimited(wait)
			}
			return next(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, id)))
		}
	})
}

func (s *shop) refuseToken(w http.ResponseWriter, r *http.Request, why error) error {
	if wait := s.Counters.PerProcess("pages", s.Catalog.Limits.Pages).Take(r.Context(), web.ClientOf(r).Key()); wait > 0 {
		return web.RateLimited(wait)
	}
	if errors.Is(why, tenantauth.ErrNoTenant) {
		return web.Refuse(http.StatusForbidden, "no_tenant", texts.New("billing.no_tenant").With("Claim", s.Catalog.Tenants.Claim))
	}
	w.Header().Set("WWW-Authenticate", `Bearer error="invalid_token"`)
	return web.Refuse(http.StatusUnauthorized, "unauthorized", texts.New("billing.unauthorized"))
}

func (s *shop) subscription(w http.ResponseWriter, r *http.Request) error {
	subscriptions, err := tenant.Subscriptions(r.Context(), s.DB, tenantOf(r))
	if err != nil {
		return err
	}
	return web.WriteJSON(w, http.StatusOK, tenant.EntitlementOf(s.Catalog, tenantOf(r), subscriptions))
}

func (s *shop) portal(w http.ResponseWriter, r *http.Request) error {
	body, err := web.ReadBody(w, r)
	if err != nil {
		return err
	}
	var request preferences
	_ = json.Unmarshal(body, &request) // The route takes any body, or none.
	web.SetLocale(r, request.Locale)
	t, err := tenant.ByID(r.Context(), s.DB, tenantOf(r))
	if err != nil {
		return err
	}
	if t == nil || t.Deleted {
		return errNoCustomer
	}
	url, err := s.perTenantLock.Do(r.Context(), t.ID, func(ctx context.Context) (string, error) {
		if err := s.sharedBucket("all_tenant_portals", s.Catalog.Limits.AllTenantPortals).take(ctx); err != nil {
			return "", err
		}
		return s.Stripe.Known.Portal(ctx, t.Customer, s.builder(r).ReturnURL(), web.StatedLocale(r))
	})
	if stripeapi.IsMissingCustomer(err) {
		return errNoCustomer
	}
	return s.sendTo(w, url, err)
}
