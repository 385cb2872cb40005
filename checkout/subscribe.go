package checkout

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/tenant"
	"github.com/oncepaid/oncepaid/internal/tenantsync"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

var errSubscribed = web.Refuse(http.StatusConflict, "already_subscribed", texts.New("billing.already_subscribed"))

func (s *shop) subscribe(w http.ResponseWriter, r *http.Request) error {
	request, err := web.ReadJSON[struct {
		Plan string `json:"plan"`
	}](w, r)
	if err != nil {
		return err
	}
	plan, ok := s.Catalog.Plans[request.Plan]
	if !ok {
		return web.Refuse(http.StatusBadRequest, "unknown_plan", texts.New("billing.unknown_plan"))
	}
	if plan.Retired {
		return web.ErrRetired
	}
	id := tenantOf(r)
	params := s.builder(r).Plan(plan, id)
	url, err := s.perTenantLock.Do(r.Context(), id, func(ctx context.Context) (string, error) {
		// No answer without the claim's lease: only Stripe knows whether the tenant has subscribed.
		return s.withClaim(ctx, tenantClaimKey(id),
			func(*claim) (string, error) { return "", nil },
			func(ctx context.Context, c *claim) (string, error) { return s.openSubscription(ctx, c, params) })
	})
	return s.sendTo(w, url, err)
}

func (s *shop) openSubscription(ctx context.Context, c *claim, params stripeapi.SessionParams) (string, error) {
	t, err := tenant.ByID(ctx, s.DB, params.Metadata.TenantID)
	if err != nil {
		return "", err
	}
	if err := s.sharedBucket("all_tenant_checkouts", s.Catalog.Limits.AllTenantCheckouts).take(ctx); err != nil {
		return "", err
	}
	if t != nil {
		params.Customer = t.Customer
	}
	if t != nil && !t.Deleted {
		url, deleted, err := s.reopenSubscription(ctx, c, t, params)
		if !deleted {
			return url, err
		}
	}
	// Whatever the old Customer's session came to has been cancelled with it.
	if _, err := c.closeSession(ctx, s.Stripe.Known); err != nil {
		return "", err
	}
	c.forgetSession()
	if params.Customer, err = s.replaceCustomer(ctx, c, params); err != nil {
		return "", err
	}
	return s.openTenantSession(ctx, c, params)
}

// reopenSubscription is checkout for a tenant who has a Customer, unless that
// turns out to be deleted.
func (s *shop) reopenSubscription(ctx context.Context, c *claim, t *tenant.Tenant, params stripeapi.SessionParams) (url string, deleted bool, err error) {
	snapshot, err := tenantsync.ReadTenant(ctx, s.DB, s.Stripe.Known, t)
	if err != nil || snapshot.Missing {
		return "", err == nil, err
	}
	if snapshot.Live() {
		// If its webhook is late or lost, the tenant has paid and is still locked out.
		err := postgres.InTx(ctx, s.DB, func(tx *postgres.Tx) error {
			return tenantsync.Store(ctx, tx, s.Outbox, audit.System("seen at checkout"), t.ID, snapshot)
		})
		return "", false, cmp.Or(err, error(errSubscribed))
	}
	if c.hasSession() {
		look := s.Stripe.Known.CloseSession
		if c.offers(params) {
			look = s.Stripe.Known.Session
		}
		session, err := look(ctx, c.SessionID)
		listed := func(s tenant.Subscription) bool { return s.ID == string(session.Subscription) }
		switch {
		case err != nil && !stripeapi.IsMissing(err):
			return "", false, err
		case session.Status == stripeapi.SessionOpen:
			return c.URL, false, nil
		case session.Status == stripeapi.SessionComplete && string(session.Customer) == params.Customer &&
			!slices.ContainsFunc(snapshot.Subscriptions, listed):
			return "", false, errSubscribed // It was paid after we listed.
		}
	}
	c.forgetSession()
	url, err = s.openTenantSession(ctx, c, params)
	return url, stripeapi.IsMissingCustomer(err), err
}

// openTenantSession withholds a session whose Customer an operator has just
// replaced. If they do so after this looks, they find the session and close it.
func (s *shop) openTenantSession(ctx context.Context, c *claim, params stripeapi.SessionParams) (string, error) {
	url, err := c.openSession(ctx, s.Stripe.Known, params)
	if err != nil {
		return "", err
	}
	t, err := tenant.ByID(ctx, s.DB, params.Metadata.TenantID)
	if err == nil && t.Customer != params.Customer {
		err = errContended
	}
	return url, err
}
