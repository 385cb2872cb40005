package checkout

import (
	"context"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/tenant"
	"github.com/oncepaid/oncepaid/internal/tenantsync"
)

// tenantClaimKey is one claim for all of a tenant's plans, and for making its Customer.
func tenantClaimKey(id string) string { return digest(string(catalog.KindSubscription), id) }

// customerFor returns the Customer for a tenant's order, and makes one if need be. If the
// order has a Customer already, Stripe has said that it is missing.
func (s *shop) customerFor(ctx context.Context, order sale) (string, error) {
	var t *tenant.Tenant
	return s.withClaim(ctx, tenantClaimKey(order.params.Metadata.TenantID),
		func(*claim) (customer string, err error) {
			t, err = tenant.ByID(ctx, s.DB, order.params.Metadata.TenantID)
			if t == nil || t.Deleted || t.Customer == order.params.Customer {
				return "", err
			}
			return t.Customer, nil
		},
		func(ctx context.Context, c *claim) (string, error) {
			if err := order.bucket.take(ctx); err != nil {
				return "", err
			}
			if t == nil {
				return s.replaceCustomer(ctx, c, order.params)
			}
			if t.Unproven && !t.Deleted { // A mistyped import is an error. Were it replaced, the tenant would pay twice for its plan.
				if _, err := order.stripe.Customer(ctx, t.Customer); err != nil {
					return "", err
				}
			}
			order.params.Customer = t.Customer
			return s.replaceCustomer(ctx, c, order.params)
		})
}

// replaceCustomer gives the tenant a new Customer for the one in params, if any.
func (s *shop) replaceCustomer(ctx context.Context, c *claim, params stripeapi.SessionParams) (string, error) {
	tag := catalog.Metadata{App: params.Metadata.App, TenantID: params.Metadata.TenantID}
	var customer stripeapi.Customer
	// Stored inside once, so that the key is kept until the Customer is ours for good.
	err := c.once(ctx, digest("customer", tag.App, tag.TenantID, params.Customer), func(idempotencyKey string) (err error) {
		if customer, err = s.Stripe.Known.CreateCustomer(ctx, tag, idempotencyKey); err != nil {
			return err
		}
		return s.setCustomer(ctx, tag.TenantID, params.Customer, customer.ID)
	})
	return customer.ID, err
}

// setCustomer does not wait for an import that has written the tenant, because all checkouts share its connection.
func (s *shop) setCustomer(ctx context.Context, tenantID, seen, customer string) error {
	err := postgres.InTx(ctx, s.DB, func(tx *postgres.Tx) error {
		tx.LimitLockWait(250 * time.Millisecond)
		return tenantsync.Announce(ctx, tx, s.Outbox, tenantID, func() error {
			set, err := tenant.SetCustomer(ctx, tx, tenantID, seen, customer)
			if err == nil && !set {
				return errContended // An operator has just linked one.
			}
			return err
		})
	})
	if postgres.IsLockTimeout(err) {
		return errContended
	}
	return err
}
