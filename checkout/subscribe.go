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
	sale, err := s.readPlanSale(w, r)
	if err != nil {
		return err
	}
	id := tenantOf(r)
	url, err := s.perTenantLock.Do(r.Context(), id, func(ctx context.Context) (string, error) {
		// No answer without the claim's lease: only Stripe knows whether the tenant has subscribed.
		return s.withClaim(ctx, tenantClaimKey(id),
			func(*claim) (string, error) { return "", nil },
			func(ctx context.Context, c *claim) (string, error) { return s.openSubscription(ctx, c, sale) })
	})
	return s.sendTo(w, url, err)
}

func (s *shop) openSubscription(ctx context.Context, c *claim, sale planSale) (string, error) {
	t, err := tenant.ByID(ctx, s.DB, sale.params.Metadata.TenantID)
	if err != nil {
		return "", err
	}
	if err := s.sharedBucket("all_tenant_checkouts", s.Catalog.Limits.AllTenantCheckouts).take(ctx); err != nil {
		return "", err
	}
	if t != nil {
		sale.params.Customer = t.Customer
	}
	if t != nil && !t.Deleted {
		url, deleted, err := s.reopenSubscription(ctx, c, t, sale)
		if !deleted {
			return url, err
		}
	}
	// Whatever the old Customer's session came to has been cancelled with it.
	if _, err := c.closeSession(ctx, s.Stripe.Known); err != nil {
		return "", err
	}
	c.forgetSession()
	if sale.params.Customer, err = s.replaceCustomer(ctx, c, sale.params); err != nil {
		return "", err
	}
	if err := s.setEmail(ctx, sale); err != nil {
		return "", err
	}
	return s.openTenantSession(ctx, c, sale.params)
}

// reopenSubscription is checkout for a tenant who has a Customer, unless that
// turns out to be deleted.
func (s *shop) reopenSubscription(ctx context.Context, c *claim, t *tenant.Tenant, sale planSale) (url string, deleted bool, err error) {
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
	params := sale.params
	if params.TrialDays > 0 {
		if trial, err := tenant.TrialOf(ctx, s.DB, t.ID); err != nil {
			return "", false, err
		} else if trial.Used {
			params.TrialDays = 0
		}
	}
	if url, err = s.keepOrCloseSession(ctx, c, params, snapshot); err != nil {
		return "", false, err
	}
	// Only now is it sure that the request will not be refused as already_subscribed.
	if err := s.setEmail(ctx, sale); err != nil {
		return "", stripeapi.IsMissing(err), err
	}
	if url == "" {
		url, err = s.openTenantSession(ctx, c, params)
	}
	return url, stripeapi.IsMissingCustomer(err), err
}

// setEmail is a call of its own even for a new Customer, whose idempotency key must fit a retry with any email.
func (s *shop) setEmail(ctx context.Context, sale planSale) error {
	if sale.email == "" {
		return nil
	}
	return s.Stripe.Known.SetCustomerEmail(ctx, sale.params.Customer, sale.email)
}

// keepOrCloseSession returns the URL of the claim's session if that is open and sells the same.
// Otherwise it makes sure that nobody can pay it.
func (s *shop) keepOrCloseSession(ctx context.Context, c *claim, params stripeapi.SessionParams, snapshot tenant.Snapshot) (string, error) {
	if c.hasSession() {
		look := s.Stripe.Known.CloseSession
		if c.offers(params) {
			look = s.Stripe.Known.Session
		}
		session, err := look(ctx, c.SessionID)
		listed := func(s tenant.Subscription) bool { return s.ID == string(session.Subscription) }
		switch {
		case err != nil && !stripeapi.IsMissing(err):
			return "", err
		case session.Status == stripeapi.SessionOpen:
			return c.URL, nil
		case session.Status == stripeapi.SessionComplete && string(session.Customer) == params.Customer &&
			!slices.ContainsFunc(snapshot.Subscriptions, listed):
			return "", errSubscribed // It was paid after we listed.
		}
	}
	c.forgetSession()
	return "", nil
}

// openTenantSession withholds a session whose Customer an operator has just
// replaced. If they do so after this looks, they find the session and close it.
func (s *shop) openTenantSession(ctx context.Context, c *claim, params stripeapi.SessionParams) (string, error) {
	url, err := s.openWithTrialIfLeft(ctx, c, params)
	if err != nil {
		return "", err
	}
	t, err := tenant.ByID(ctx, s.DB, params.Metadata.TenantID)
	if err == nil && t.Customer != params.Customer {
		err = errContended
	}
	return url, err
}

// openWithTrialIfLeft hands out a session with a trial only once the tenant's row names it. Whoever
// finds the trial used after that also finds the session, and closes it.
func (s *shop) openWithTrialIfLeft(ctx context.Context, c *claim, params stripeapi.SessionParams) (string, error) {
	id := params.Metadata.TenantID
	if params.TrialDays == 0 {
		return c.openSession(ctx, s.Stripe.Known, params)
	}
	left, ended, err := tenantsync.TrialLeft(ctx, s.DB, s.Stripe.Known, tenant.Link{Tenant: id, Customer: params.Customer})
	if err != nil {
		return "", err
	}
	if !left {
		params.TrialDays = 0
		return c.openSession(ctx, s.Stripe.Known, params)
	}
	url, err := c.openSession(ctx, s.Stripe.Known, params)
	if err == nil && c.SessionID == ended { // A kept idempotency key brought it back.
		c.forgetSession()
		url, err = c.openSession(ctx, s.Stripe.Known, params)
	}
	if err != nil {
		return "", err
	}
	if offered, err := tenant.OfferTrial(ctx, s.DB, id, c.SessionID); !offered {
		c.Terms = "" // No request matches it now, so the next one closes it.
		return "", cmp.Or(err, error(errContended))
	}
	return url, nil
}
