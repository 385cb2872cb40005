package ops

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/message"
	"github.com/oncepaid/oncepaid/internal/outbox"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/tenant"
	"github.com/oncepaid/oncepaid/internal/term"
)

// A resend gives a state a new revision, so it must not read a state that is about to
// change. Every change writes or locks its subject's row before it adds its message. So
// each page locks its rows, then reads them, and commits its messages under those locks.

// resendPage is small, because a change of one of its subjects waits for it.
const resendPage = 500

// Each query locks the page after the id $1, of what may have changed since $2.
const (
	lockOrders = `
		select id from purchases p where id > $1 and endpoint is not null
			and (changed_at >= $2 or exists (select from reversals where purchase_id = p.id and changed_at >= $2))
		order by id limit $3 for share`
	lockLicenses = `
		select id from licenses l where id > $1
			and (created_at >= $2 or exists (select from audit where license_id = l.id and at >= $2)
				or exists (select from grants g join purchases p on p.id = g.purchase_id where g.license_id = l.id and p.units is not null and p.changed_at >= $2))
		order by id limit $3 for share`
	lockTenants = `
		select id from tenants t where id > $1 and (created_at >= $2
			or exists (select from events where subject = t.customer_id and finished_at >= $2)
			or exists (select from audit where license_id is null and purchase_id is null and ref = t.id and at >= $2)
			or exists (select from endpoint_messages where subject = t.id and cause <> 'resend' and created_at >= $2))
		order by id limit $3 for share`
)

// Resent says how many messages a resend queued.
type Resent struct {
	Queued        int `json:"queued"` // the sum of the counts below
	Orders        int `json:"orders"`
	Licenses      int `json:"licenses"`
	Subscriptions int `json:"subscriptions"`
}

type resend struct {
	*Service
	by       audit.Actor
	endpoint string
	since    time.Time
}

// ResendTo queues the current state of everything that an endpoint takes and that may have
// changed since a time, which may be zero. If it fails, it is safe to run again. It needs Catalog.
func (svc *Service) ResendTo(ctx context.Context, by audit.Actor, name string, since time.Time) (resent Resent, err error) {
	if err := svc.listed(name); err != nil {
		return resent, err
	}
	detail := name + ": everything"
	if !since.IsZero() {
		detail += " since " + since.UTC().Format(time.RFC3339)
	}
	if err := audit.RecordNow(ctx, svc.DB, by, audit.Entry{Action: "endpoint.resent", Detail: detail}); err != nil {
		return resent, err
	}
	r, takes := resend{svc, by, name, since}, svc.Catalog.Endpoints[name].Takes
	resent.Orders, err = resendAll(ctx, r, lockOrders, r.orders)
	if err == nil && takes(catalog.LicenseChanged) {
		resent.Licenses, err = resendAll(ctx, r, lockLicenses, r.licenses)
	}
	if err == nil && takes(catalog.SubscriptionChanged) {
		resent.Subscriptions, err = resendAll(ctx, r, lockTenants, r.subscriptions)
	}
	if resent.Queued = resent.Orders + resent.Licenses + resent.Subscriptions; err != nil {
		err = fmt.Errorf("the resend stopped after %d messages, and is safe to run again: %w", resent.Queued, err)
	}
	return resent, err
}

func resendAll[ID uuid.UUID | string](ctx context.Context, r resend, lock string,
	read func(context.Context, *postgres.Tx, []ID) ([]message.State, error),
) (queued int, err error) {
	var after ID
	for {
		var ids []ID
		var updates []outbox.Update
		err := r.change(ctx, r.by, func(l *ledger.Ledger) (err error) {
			if ids, err = postgres.Values[ID](ctx, l.Tx, lock, after, r.since, resendPage); err != nil {
				return err
			}
			states, err := read(ctx, l.Tx, ids)
			updates = make([]outbox.Update, len(states))
			for i, state := range states {
				updates[i] = outbox.Update{State: state, Cause: message.Resend, To: []string{r.endpoint}}
			}
			r.Outbox.Add(l.Tx, updates...)
			return err
		})
		if err != nil || len(ids) == 0 {
			return queued, err
		}
		queued, after = queued+len(updates), ids[len(ids)-1]
	}
}

func (r resend) orders(ctx context.Context, tx *postgres.Tx, ids []uuid.UUID) (states []message.State, err error) {
	orders, err := purchase.ByIDs(ctx, tx, ids)
	for _, order := range orders {
		if order.OrderPlaced() && slices.Contains(r.Outbox.Recipients(&order), r.endpoint) {
			states = append(states, message.OfOrder(&order))
		}
	}
	return states, err
}

func (r resend) licenses(ctx context.Context, tx *postgres.Tx, ids []uuid.UUID) (states []message.State, err error) {
	found, err := license.ByIDs(ctx, tx, ids)
	for _, entitlements := range found {
		entitlements.Expired = entitlements.ExpiredAt(term.Now())
		states = append(states, message.OfLicense(r.Catalog, entitlements))
	}
	return states, err
}

// subscriptions leaves out a tenant that has never had one, as changes do.
func (r resend) subscriptions(ctx context.Context, tx *postgres.Tx, ids []string) (states []message.State, err error) {
	var q query
	q.where("id = any(?)", ids)
	rows, err := list[tenantRow](ctx, tx, tenantListing, q, Page{})
	for _, row := range rows {
		if len(row.Subscriptions) > 0 {
			states = append(states, message.OfSubscription(tenant.EntitlementOf(r.Catalog, row.ID, row.Subscriptions)))
		}
	}
	return states, err
}
