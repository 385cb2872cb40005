package main

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/tenant"
)

type tenantsCmd struct {
	List   tenantsListCmd   `cmd:"" help:"List tenants, newest first."`
	Show   tenantsShowCmd   `cmd:"" help:"Show a tenant and its history."`
	Link   tenantsLinkCmd   `cmd:"" help:"Link a tenant to the Customer that it already has, with its subscriptions."`
	Import tenantsImportCmd `cmd:"" help:"Link many tenants, from a CSV file with tenant_id and customer_id."`
}

type tenantsListCmd struct{ listFlags }

func (cmd tenantsListCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error {
		tenants, err := service.Tenants(ctx, cmd.page())
		if err != nil {
			return err
		}
		return printList(c.out, cmd.outputFlags, tenants, "TENANT,CUSTOMER,STATUS,PLAN,PERIOD ENDS,SEATS,COLLECTION", func(t ops.Tenant) []string {
			return []string{t.TenantID, t.CustomerID, t.Status, planOf(t), clockOr(t.CurrentPeriodEnd, ""), seatsOf(t), collectionOf(t)}
		})
	})
}

func planOf(t ops.Tenant) string { return *cmp.Or(t.Plan, new("")) }

func seatsOf(t ops.Tenant) string {
	if t.Seats == nil {
		return ""
	}
	return strconv.FormatInt(*t.Seats, 10)
}

func collectionOf(t ops.Tenant) string {
	if t.Paused {
		return "paused"
	}
	return ""
}

type tenantsShowCmd struct {
	Tenant string `arg:"" help:"The tenant's id."`
	outputFlags
}

func (cmd tenantsShowCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error {
		t, err := service.Tenant(ctx, cmd.Tenant)
		if err != nil {
			return err
		}
		if cmd.JSON {
			return printJSON(c.out, t)
		}
		facts := []string{"Tenant", t.TenantID, "Customer", t.CustomerID, "Entitled", strconv.FormatBool(t.Entitled), "Status", t.Status,
			"Plan", planOf(t.Tenant), "Seats", seatsOf(t.Tenant), "Collection", collectionOf(t.Tenant),
			"Trial used", strconv.FormatBool(t.TrialUsed), "End of trial", clockOr(t.TrialEnd, ""),
			"Period ends", clockOr(t.CurrentPeriodEnd, ""), "Cancels", clockOr(t.CancelAt, "")}
		for _, s := range t.Subscriptions {
			facts = append(facts, "Subscription", s.ID+"  "+s.Status+"  "+strings.Join(s.Prices, ", "))
		}
		return printDetail(c.out, t.Timeline, facts...)
	})
}

type tenantsLinkCmd struct {
	Tenant   string `arg:"" help:"The tenant's id, as in its tokens."`
	Customer string `arg:"" help:"Its Customer at Stripe."`
	changeFlags
}

func (cmd tenantsLinkCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedStripe, func(service *ops.Service) error {
		if err := service.LinkTenant(ctx, cmd.actor(), tenant.Link{Tenant: cmd.Tenant, Customer: cmd.Customer}); err != nil {
			return err
		}
		t, err := service.Tenant(ctx, cmd.Tenant)
		if err != nil {
			return err
		}
		return report(c.out, cmd.outputFlags, t.Tenant, fmt.Sprintf("%s is the Customer %s. Its subscription: %s.",
			t.TenantID, t.CustomerID, strings.TrimSpace(t.Status+" "+planOf(t.Tenant))))
	})
}

type tenantsImportCmd struct{ importFlags }

func (cmd tenantsImportCmd) Run(ctx context.Context, c *shell) error {
	return cmd.run(ctx, c, 0, "tenant", (*ops.Service).ImportTenants)
}
