// Package tenantsync copies a tenant's subscriptions from Stripe. Jobs, checkout and
// operators all use it.
package tenantsync

import (
	"context"
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/message"
	"github.com/oncepaid/oncepaid/internal/outbox"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/tenant"
)

// Read asks Stripe for all of a Customer's subscriptions. It records a trial among them at once, because
// not every snapshot is stored.
func Read(ctx context.Context, db postgres.DB, stripe *stripeapi.Client, customer string) (tenant.Snapshot, error) {
	readSeq, err := postgres.ReadSeq(ctx, db)
	if err != nil {
		return tenant.Snapshot{}, err
	}
	listed, err := stripeapi.Collect(stripe.Subscriptions(ctx, stripeapi.Filter{Customer: customer, Status: stripeapi.AnyStatus}))
	snapshot := tenant.Snapshot{Customer: customer, ReadSeq: readSeq, Missing: stripeapi.IsMissingCustomer(err)}
	for _, s := range listed {
		snapshot.Subscriptions = append(snapshot.Subscriptions, CopyOf(s))
	}
	if snapshot.Missing {
		err = nil
	}
	if err == nil && snapshot.HadTrial() {
		err = tenant.UseTrial(ctx, db, customer)
	}
	return snapshot, err
}

// ReadTenant is Read for a tenant. An imported Customer that Stripe
// has never had is an error, not a deleted one: it is a mistyped id, and were it
// replaced, the tenant would pay twice.
func ReadTenant(ctx context.Context, db postgres.DB, stripe *stripeapi.Client, t *tenant.Tenant) (tenant.Snapshot, error) {
	snapshot, err := Read(ctx, db, stripe, t.Customer)
	if err == nil && t.Unproven && len(snapshot.Subscriptions) == 0 {
		_, err = stripe.Customer(ctx, t.Customer)
	}
	return snapshot, err
}

// Store stores a snapshot, and tells the endpoints if that changes what the tenant has.
func Store(ctx context.Context, tx *postgres.Tx, box outbox.Outbox, by audit.Actor, id string, snapshot tenant.Snapshot) error {
	return Announce(ctx, tx, box, id, func() error { return StoreQuietly(ctx, tx, by, id, snapshot) })
}

// Announce runs change, and tells the endpoints if the tenant's entitlement differs afterwards.
func Announce(ctx context.Context, tx *postgres.Tx, box outbox.Outbox, id string, change func() error) error {
	to := box.Subscribers(catalog.SubscriptionChanged)
	if len(to) == 0 {
		return change()
	}
	state := func() (tenant.Entitlement, error) {
		subscriptions, err := tenant.Subscriptions(ctx, tx, id)
		return tenant.EntitlementOf(box.Catalog, id, subscriptions), err
	}
	tenant.Lock(tx, id)
	was, err := state()
	if err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	now, err := state()
	if err == nil && isNews(was, now) {
		box.Add(tx, outbox.Update{State: message.OfSubscription(now), Cause: message.Subscription, To: to})
	}
	return err
}

// isNews is false when all that we have learnt is that a subscription has one seat. Earlier releases
// sold only that and did not store it, so an upgrade would otherwise send a message for every tenant.
func isNews(was, now tenant.Entitlement) bool {
	if was.Seats == nil && now.Seats != nil && *now.Seats == 1 {
		was.Seats = now.Seats
	}
	return message.OfSubscription(was) != message.OfSubscription(now)
}

// StoreQuietly stores a snapshot, with audit rows for what changed. It tells no endpoint.
func StoreQuietly(ctx context.Context, tx *postgres.Tx, by audit.Actor, id string, snapshot tenant.Snapshot) error {
	changed, err := tenant.Sync(ctx, tx, id, snapshot)
	for _, change := range changed {
		record(tx, by, id, change)
	}
	return err
}

// CopyOf returns what we keep of a subscription.
func CopyOf(s stripeapi.Subscription) tenant.Subscription {
	at := func(seconds int64) *time.Time {
		if seconds == 0 {
			return nil
		}
		return new(time.Unix(seconds, 0))
	}
	prices, ends, quantities := []string{}, []int64{0}, map[string]int64{}
	for _, item := range s.Items.Data {
		prices, ends = append(prices, string(item.Price)), append(ends, item.CurrentPeriodEnd)
		if item.Quantity != nil {
			quantities[string(item.Price)] = *item.Quantity
		}
	}
	// The portal sets one of these and the API's flag the other.
	if s.CancelAt == 0 && s.CancelAtPeriodEnd {
		s.CancelAt = slices.Max(ends)
	}
	return tenant.Subscription{
		ID: s.ID, Status: s.Status, Prices: prices, Quantities: quantities, TrialEnd: at(s.TrialEnd), Paused: s.PauseCollection != nil,
		CurrentPeriodEnd: at(slices.Max(ends)), CancelAt: at(s.CancelAt), CreatedAt: time.Unix(s.Created, 0),
	}
}
