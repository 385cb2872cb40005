package dev

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"time"

	"github.com/oncepaid/oncepaid/internal/tenant"
)

// These play the life of one tenant's subscription.
var (
	subscribeSteps = []step{
		{"Subscribe a tenant to a plan", (*tour).subscribe},
		{"Try to subscribe it again", (*tour).subscribeTwice},
	}
	switchSteps = []step{{"Open the portal, and switch plan", (*tour).switchPlan}}
	periodSteps = []step{
		{"End the period", (*tour).renew},
		{"Cancel at the end of the next period", (*tour).cancelLater},
		{"End that period too", (*tour).lapse},
		{"Let one tenant flood checkout", (*tour).flood},
	}
)

func (t *tour) subscribe(ctx context.Context) (string, error) {
	session, err := t.checkOutPlan(ctx, demoTenant, t.plan)
	if err != nil {
		return "", err
	}
	t.payURL = session.URL
	_, at, err := visit(ctx, t.payURL, url.Values{"action": {"paid"}, "webhook": {"deliver"}})
	if err != nil {
		return "", err
	}
	var now tenant.Entitlement
	err = await(ctx, "the tenant to be entitled", func() (_ bool, err error) {
		now, err = t.subscription(ctx, demoTenant)
		return now.Entitled, err
	})
	return fmt.Sprintf("%s is %s on the plan %s, and entitled", now.TenantID, now.Status, t.plan),
		cmp.Or(err, expect(now.Plan != nil && *now.Plan == t.plan, "the tenant reads %+v", now),
			expect(at.Path == "/billing", "the subscriber landed on %s", at.Path))
}

func (t *tour) subscribeTwice(ctx context.Context) (string, error) {
	_, err := t.checkOutPlan(ctx, demoTenant, t.plan)
	return refusedWith(err, "/api/billing/checkout", "already_subscribed")
}

// usePortal presses a button in the tenant's portal, and returns its subscription afterwards.
func (t *tour) usePortal(ctx context.Context, action string) (tenant.Entitlement, error) {
	session, sessionErr := t.stripe.Session(t.payURL)
	portal, err := t.openPortal(ctx, demoTenant)
	if err := cmp.Or(sessionErr, err); err != nil {
		return tenant.Entitlement{}, err
	}
	_, _, err = visit(ctx, portal.URL, url.Values{"subscription": {string(session.Subscription)}, "action": {action}})
	if err := cmp.Or(err, t.awaitIdle(ctx)); err != nil {
		return tenant.Entitlement{}, err
	}
	return t.subscription(ctx, demoTenant)
}

func (t *tour) switchPlan(ctx context.Context) (string, error) {
	now, err := t.usePortal(ctx, "switch:"+t.catalog.Plans[t.otherPlan].Price)
	return "It is on the plan " + t.otherPlan, cmp.Or(err, expect(now.Entitled && now.Plan != nil && *now.Plan == t.otherPlan, "the tenant reads %+v", now))
}

func (t *tour) renew(ctx context.Context) (string, error) {
	before, beforeErr := t.subscription(ctx, demoTenant)
	now, err := t.usePortal(ctx, "end-period")
	renewed := before.CurrentPeriodEnd != nil && now.CurrentPeriodEnd != nil && now.CurrentPeriodEnd.After(*before.CurrentPeriodEnd)
	return "It renews for another month", cmp.Or(beforeErr, err, expect(now.Entitled && renewed, "the tenant reads %+v", now))
}

func (t *tour) cancelLater(ctx context.Context) (string, error) {
	now, err := t.usePortal(ctx, "cancel")
	if err := cmp.Or(err, expect(now.Entitled && now.CancelAt != nil, "the tenant reads %+v", now)); err != nil {
		return "", err
	}
	return "It stays entitled until " + now.CancelAt.Format(time.DateOnly), nil
}

func (t *tour) lapse(ctx context.Context) (string, error) {
	now, err := t.usePortal(ctx, "end-period")
	return "The cancellation takes effect, and it is no longer entitled", cmp.Or(err, expect(!now.Entitled && now.Status == "canceled", "the tenant reads %+v", now))
}
