package jobs

import (
	"cmp"
	"context"
	"fmt"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/inbox"
	"github.com/oncepaid/oncepaid/internal/ingest"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/tenant"
	"github.com/oncepaid/oncepaid/internal/tenantsync"
)

// sync never believes what an event says of a subscription, so their order
// cannot matter.
func (w *Workers) sync(ctx context.Context, args queue.SyncTenant) error {
	if args.Event == "" {
		return w.syncLinked(ctx, args.Tenant)
	}
	event, err := w.event(ctx, args.Event)
	if err != nil {
		return err
	}
	parsed, _ := stripeapi.ParseEvent(event.Body) // With no body, it has no session and no tag.
	object := parsed.Data.Object
	if object.Subscribes() {
		session := tenant.Session{ID: object.ID, Customer: event.Subject, Subscription: string(object.Subscription), Payment: ingest.PaymentOf(object, event.Type)}
		if err := tenant.SaveSession(ctx, w.pool, session); err != nil {
			return err
		}
	}
	if err := w.syncCustomer(ctx, event, object); err != nil {
		return err
	}
	if object.Subscribes() && len(w.Catalog.Plans) == 0 {
		return queue.Permanent(fmt.Errorf("the Customer %s has subscribed, and the catalogue sells no plans: add the plan and replay, or cancel at Stripe and dismiss this", event.Subject))
	}
	return nil
}

func (w *Workers) syncCustomer(ctx context.Context, event *inbox.Event, object stripeapi.Session) error {
	t, err := tenant.ByCustomer(ctx, w.pool, event.Subject)
	if err != nil {
		return err
	}
	if t == nil {
		return w.adopt(ctx, event, object)
	}
	snapshot, err := tenantsync.Read(ctx, w.pool, w.Stripe, t.Customer)
	if err != nil {
		return err
	}
	// If this fails the job runs again, but the tenant must not wait for that.
	withdrawErr := tenantsync.WithdrawTrial(ctx, w.pool, w.Stripe, snapshot)
	return cmp.Or(postgres.InTx(ctx, w.pool, func(tx *postgres.Tx) error {
		if withdrawErr == nil {
			inbox.Finish(tx, event.ID, inbox.Synced)
		}
		return tenantsync.Store(ctx, tx, w.Outbox, audit.Stripe(event.ID), t.ID, snapshot)
	}), withdrawErr)
}

func (w *Workers) syncLinked(ctx context.Context, id string) error {
	t, err := tenant.ByID(ctx, w.pool, id)
	if err != nil || t == nil {
		return err
	}
	snapshot, err := tenantsync.ReadTenant(ctx, w.pool, w.Stripe, t)
	if stripeapi.IsMissing(err) {
		return queue.Permanent(fmt.Errorf("the Customer %s of tenant %s is not at Stripe: link the right one, then replay", t.Customer, id))
	}
	if err != nil {
		return err
	}
	withdrawErr := tenantsync.WithdrawTrial(ctx, w.pool, w.Stripe, snapshot)
	return cmp.Or(postgres.InTx(ctx, w.pool, func(tx *postgres.Tx) error {
		// The first read completes an import, which is no change, unless an event says that there has been one.
		tenant.Lock(tx, id)
		if onlyImported, err := postgres.Value[bool](ctx, tx, `
			select ticket = 0 and not exists (select from events where subject = customer_id and outcome is null) from tenants where id = $1`, id); err != nil {
			return err
		} else if onlyImported {
			return tenantsync.StoreQuietly(ctx, tx, audit.System("linked"), id, snapshot)
		}
		return tenantsync.Store(ctx, tx, w.Outbox, audit.System("linked"), id, snapshot)
	}), withdrawErr)
}

// adopt deals with a Customer that is no tenant's. If its subscription carries
// our tag, as after a restore from backup, it must not go on billing unseen.
func (w *Workers) adopt(ctx context.Context, event *inbox.Event, object stripeapi.Session) error {
	tag := object.Metadata
	if !w.Catalog.ClaimsSubscription(tag) {
		return w.finish(ctx, event, inbox.Ignored)
	}
	snapshot, err := tenantsync.Read(ctx, w.pool, w.Stripe, event.Subject)
	switch {
	case err != nil:
		return err
	case !tenant.ValidID(tag.TenantID) && (snapshot.Live() || object.Paid()): // A session's money counts after the end too.
		return queue.Permanent(fmt.Errorf("the Customer %s pays for a subscription that names no tenant: link it to its tenant, then replay", event.Subject))
	case !snapshot.Live():
		return w.finish(ctx, event, inbox.Ignored)
	}
	return postgres.InTx(ctx, w.pool, func(tx *postgres.Tx) error {
		tenant.Lock(tx, tag.TenantID) // Against the job of another event about it.
		t, err := tenant.ByID(ctx, tx, tag.TenantID)
		if err != nil {
			return err
		}
		if t != nil && t.Customer != event.Subject {
			return queue.Permanent(fmt.Errorf("tenant %s is the Customer %s, yet the Customer %s also pays for it: cancel that subscription at Stripe or link that Customer, then replay",
				t.ID, t.Customer, event.Subject))
		}
		if t == nil {
			tenant.Insert(tx, []tenant.Link{{Tenant: tag.TenantID, Customer: event.Subject}})
			audit.Record(tx, audit.Stripe(event.ID), audit.Entry{Action: "tenant.linked", Ref: tag.TenantID, Detail: event.Subject})
		}
		inbox.Finish(tx, event.ID, inbox.Synced)
		return tenantsync.Store(ctx, tx, w.Outbox, audit.Stripe(event.ID), tag.TenantID, snapshot)
	})
}
