package ops

import (
	"context"
	"time"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/tenant"
	"github.com/oncepaid/oncepaid/internal/tenantsync"
)

// Tenant is a row of the list of tenants.
type Tenant struct {
	tenant.Entitlement
	CustomerID    string                `json:"customerId"`
	CreatedAt     time.Time             `json:"createdAt"`
	Subscriptions []tenant.Subscription `json:"subscriptions"`
}

// Key is for Page.Before.
func (t Tenant) Key() string { return t.TenantID }

type tenantRow struct {
	ID, Customer  string
	CreatedAt     time.Time
	Subscriptions []tenant.Subscription
}

var tenantListing = listing{
	from: `select id, customer_id, created_at, coalesce((
			select json_agg(json_build_object('id', id, 'status', status, 'prices', prices, 'currentPeriodEnd', current_period_end,
				'cancelAt', cancel_at, 'createdAt', s.created_at, 'quantities', quantities, 'trialEnd', trial_end, 'paused', paused)
				order by s.created_at desc, first_seen_at desc, id)
			from subscriptions s where tenant_id = t.id), '[]') from tenants t`,
	time: "created_at", before: "(created_at, id) < (select created_at, id from tenants where id = ?)", order: "created_at desc, id desc",
}

func (svc *Service) describeTenant(row tenantRow) Tenant {
	return Tenant{tenant.EntitlementOf(svc.Catalog, row.ID, row.Subscriptions), row.Customer, row.CreatedAt, row.Subscriptions}
}

// Tenants lists tenants. It needs Catalog.
func (svc *Service) Tenants(ctx context.Context, page Page) ([]Tenant, error) {
	rows, err := list[tenantRow](ctx, svc.DB, tenantListing, query{}, page)
	tenants := make([]Tenant, len(rows))
	for i, row := range rows {
		tenants[i] = svc.describeTenant(row)
	}
	return tenants, err
}

// tenantOrders is how many of its orders a TenantDetail has.
const tenantOrders = 20

// TenantDetail is a tenant and all that happened to its subscriptions and its latest orders.
type TenantDetail struct {
	Tenant
	TrialUsed bool            `json:"trialUsed"`
	Orders    []Purchase      `json:"orders,omitempty"`
	Timeline  []TimelineEntry `json:"timeline"`
}

// Tenant returns a tenant in full. It needs Catalog.
func (svc *Service) Tenant(ctx context.Context, id string) (detail TenantDetail, err error) {
	row, err := one[tenantRow](ctx, svc.DB, tenantListing, "id = ?", postgres.Text(id),
		ledger.Refusef("the tenant %s has never started a checkout, and is not linked to a Customer", id))
	if err != nil {
		return detail, err
	}
	detail.Tenant = svc.describeTenant(row)
	trial, err := tenant.TrialOf(ctx, svc.DB, row.ID)
	if err != nil {
		return detail, err
	}
	detail.TrialUsed = trial.Used
	if detail.Orders, err = svc.Purchases(ctx, PurchaseFilter{Tenant: row.ID, Page: Page{Limit: tenantOrders}}); err != nil {
		return detail, err
	}
	all := scopeOf(detail.Orders...)
	all.tenant, all.subjects = row.ID, append(all.subjects, row.Customer)
	detail.Timeline, err = svc.timeline(ctx, all)
	return detail, err
}

// TenantAttentionItems returns what needs attention about a tenant's subscriptions.
func (svc *Service) TenantAttentionItems(ctx context.Context, id string) (listed []AttentionItem, err error) {
	items, err := svc.Attention.Named(ctx, svc.DB, id)
	for _, item := range items {
		if item.Kind.AboutTenant() {
			listed = append(listed, AttentionItem{Item: item})
		}
	}
	return listed, err
}

// LinkTenant adopts a Customer that a tenant already has, with its
// subscriptions. It needs Stripe.
func (svc *Service) LinkTenant(ctx context.Context, by audit.Actor, link tenant.Link) error {
	if problem := checkLink(link); problem != "" {
		return ledger.Refusal(problem)
	}
	switch customer, err := svc.Stripe.Customer(ctx, link.Customer); {
	case stripeapi.IsMissing(err) || customer.Deleted:
		return ledger.Refusef("there is no Customer %s in this Stripe account and mode", link.Customer)
	case err != nil:
		return err
	}
	if other, err := tenant.ByCustomer(ctx, svc.DB, link.Customer); err != nil {
		return err
	} else if other != nil && other.ID != link.Tenant {
		return ledger.Refusef("%s is already the Customer of the tenant %s", link.Customer, other.ID)
	}
	former, err := svc.leaveCustomer(ctx, link)
	if err != nil {
		return err
	}
	snapshot, err := tenantsync.Read(ctx, svc.DB, svc.Stripe, link.Customer)
	if err != nil {
		return err
	}
	if err := svc.link(ctx, by, link, former, snapshot); err != nil || former == "" || former == link.Customer {
		return err
	}
	return svc.closeSessions(ctx, link.Tenant, former) // A checkout may have opened one since we last looked.
}

func (svc *Service) link(ctx context.Context, by audit.Actor, link tenant.Link, former string, snapshot tenant.Snapshot) error {
	return svc.change(ctx, by, func(l *ledger.Ledger) error {
		return tenantsync.Announce(ctx, l.Tx, svc.Outbox, link.Tenant, func() error {
			if set, err := tenant.SetCustomer(ctx, l.Tx, link.Tenant, former, link.Customer); err != nil {
				return err
			} else if !set {
				return ledger.Refusef("the tenant %s has just got another Customer: try again", link.Tenant)
			}
			audit.Record(l.Tx, by, audit.Entry{Action: "tenant.linked", Ref: link.Tenant, Detail: link.Customer})
			// An event that came between our snapshot and this commit was ignored.
			svc.syncTenants(l.Tx, link)
			return tenantsync.StoreQuietly(ctx, l.Tx, by, link.Tenant, snapshot)
		})
	})
}

// leaveCustomer returns the Customer that a tenant has so far, once it is sure
// that the tenant is not paying through it, and cannot start to.
func (svc *Service) leaveCustomer(ctx context.Context, link tenant.Link) (former string, err error) {
	t, err := tenant.ByID(ctx, svc.DB, link.Tenant)
	if err != nil || t == nil {
		return "", err
	}
	if t.Customer == link.Customer {
		return t.Customer, nil
	}
	if err := svc.closeSessions(ctx, t.ID, t.Customer); err != nil {
		return "", err
	}
	snapshot, err := tenantsync.Read(ctx, svc.DB, svc.Stripe, t.Customer)
	if err == nil && snapshot.Live() {
		err = ledger.Refusef("the tenant %s pays through the Customer %s: cancel that subscription at Stripe first", t.ID, t.Customer)
	}
	return t.Customer, err
}

func (svc *Service) closeSessions(ctx context.Context, id, customer string) error {
	open, err := stripeapi.Collect(svc.Stripe.Sessions(ctx, stripeapi.Filter{Customer: customer, Status: stripeapi.SessionOpen}))
	if err != nil && !stripeapi.IsMissingCustomer(err) {
		return err
	}
	for _, session := range open {
		if session.Metadata.TenantID == id {
			if _, err := svc.Stripe.CloseSession(ctx, session.ID); err != nil {
				return err
			}
		}
	}
	return nil
}

// syncTenants queues a sync for each link that tx has made.
func (svc *Service) syncTenants(tx *postgres.Tx, links ...tenant.Link) {
	jobs := make([]queue.Job, len(links))
	for i, link := range links {
		jobs[i] = queue.SyncTenant{Tenant: link.Tenant}
	}
	svc.Queue.Add(tx, jobs...)
}
