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
		{"Change the seats", (*tour).changeSeats},
		{"Pause collection, and resume it", (*tour).pauseCollection},
		{"End the period", (*tour).renew},
		{"Cancel at the end of the next period", (*tour).cancelLater},
		{"End that period too", (*tour).lapse},
		{"Let one tenant flood checkout", (*tour).flood},
	}
)

func (t *tour) firstSeats() int64 { return min(3, t.catalog.Plans[t.plan].SeatLimit()) }

func (t *tour) subscribe(ctx context.Context) (string, error) {
	session, err := t.checkOutSeats(ctx, demoTenant, t.plan, t.firstSeats())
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
	return fmt.Sprintf("%s is %s on the plan %s, and entitled. Seats: %d", now.TenantID, now.Status, t.plan, t.firstSeats()),
		cmp.Or(err, expect(now.Plan != nil && *now.Plan == t.plan && hasSeats(now, t.firstSeats()), "the tenant reads %+v", now),
			expect(at.Path == "/billing", "the subscriber landed on %s", at.Path))
}

func (t *tour) subscribeTwice(ctx context.Context) (string, error) {
	_, err := t.checkOutPlan(ctx, demoTenant, t.plan)
	return refusedWith(err, "/api/billing/checkout", "already_subscribed")
}

// usePortal presses a button in the tenant's portal, and returns its subscription afterwards.
func (t *tour) usePortal(ctx context.Context, action string) (tenant.Entitlement, error) {
	return t.submitPortal(ctx, url.Values{"action": {action}})
}

func (t *tour) submitPortal(ctx context.Context, form url.Values) (tenant.Entitlement, error) {
	session, sessionErr := t.stripe.Session(t.payURL)
	portal, err := t.openPortal(ctx, demoTenant)
	if err := cmp.Or(sessionErr, err); err != nil {
		return tenant.Entitlement{}, err
	}
	form.Set("subscription", string(session.Subscription))
	_, _, err = visit(ctx, portal.URL, form)
	if err := cmp.Or(err, t.awaitIdle(ctx)); err != nil {
		return tenant.Entitlement{}, err
	}
	return t.subscription(ctx, demoTenant)
}

func (t *tour) switchPlan(ctx context.Context) (string, error) {
	now, err := t.usePortal(ctx, "switch:"+t.catalog.Plans[t.otherPlan].Price)
	return "It is on the plan " + t.otherPlan, cmp.Or(err, expect(now.Entitled && now.Plan != nil && *now.Plan == t.otherPlan, "the tenant reads %+v", now))
}

func hasSeats(e tenant.Entitlement, seats int64) bool { return e.Seats != nil && *e.Seats == seats }

func (t *tour) changeSeats(ctx context.Context) (string, error) {
	now, err := t.submitPortal(ctx, url.Values{"action": {"seats"}, "seats": {"5"}})
	return "It has 5 seats", cmp.Or(err, expect(hasSeats(now, 5), "the tenant reads %+v", now))
}

func (t *tour) pauseCollection(ctx context.Context) (string, error) {
	paused, err := t.usePortal(ctx, "pause-collection")
	if err := cmp.Or(err, expect(paused.Paused && paused.Entitled, "the tenant reads %+v", paused)); err != nil {
		return "", err
	}
	now, err := t.usePortal(ctx, "resume-collection")
	return "It reads paused: true meanwhile, and stays entitled", cmp.Or(err, expect(!now.Paused, "the tenant reads %+v", now))
}

func (t *tour) renew(ctx context.Context) (string, error) {
	before, beforeErr := t.subscription(ctx, demoTenant)
	if before.Status == "trialing" {
		now, err := t.usePortal(ctx, "end-trial")
		return "That ends its one trial, and it is active", cmp.Or(err, expect(now.Status == "active" && now.TrialEnd != nil, "the tenant reads %+v", now))
	}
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
