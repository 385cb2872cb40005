package jobs_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ledgertx"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/tenant"
	"github.com/oncepaid/oncepaid/internal/tenantsync"
)

const teamPlan = "[plans.team]\nprice = \"price_team\"\n"

func TestEachChangeOfALicenceIsToldOnceWithoutItsToken(t *testing.T) {
	s := newOrderFixture(t, shoptest.Products)
	ctx, service := t.Context(), s.Server.Ops()
	shoptest.Must(service.ImportLicenses(ctx, byOperator, strings.NewReader("email,token\nold@example.com,old-key-0001"), ops.Mapping{}, false))
	first := s.sold(theLicense)
	s.sold(theUpgrade)
	s.sold(theLicense) // A duplicate, which is refunded.
	s.deliverChange(s.refund(first, 100))
	s.deliverChange(s.decide(s.deliverChange(s.dispute(first, stripesim.Chargeback)), stripesim.Won))
	s.redeliverAll()
	shoptest.Equal(t, "the actions", errors.Join(
		service.Rotate(ctx, byOperator, payer), service.Resend(ctx, byOperator, payer), service.SetFeature(ctx, byOperator, payer, theUpgrade, false),
		service.Revoke(ctx, byOperator, payer), service.Revoke(ctx, byOperator, payer), service.Restore(ctx, byOperator, payer),
		service.SetEmail(ctx, byOperator, payer, "new@example.com"),
	), nil)
	s.Settle()
	shoptest.Must(service.Erase(ctx, byOperator, "new@example.com"))
	s.Settle()

	var got []string
	for _, state := range s.vendor.States("license.changed") {
		got = append(got, fmt.Sprintf("%s %t %t %.3s", state.Cause, state.Active, state.Features[theUpgrade], state.Email))
	}
	shoptest.Equal(t, "the messages", strings.Join(got, ", "), "payment true false ada, payment true true ada, dispute false true ada, dispute_closed true true ada, "+
		"ungranted true false ada, revoked false false ada, restored true false ada, moved true false new, erased false false ")
	shoptest.Equal(t, "licences told of", len(s.vendor.Latest("license.changed")), 1)
	for _, token := range append(s.Tokens(payer), s.Tokens("new@example.com")...) {
		shoptest.Equal(t, "a token was sent", strings.Contains(strings.ReplaceAll(fmt.Sprint(s.vendor.Messages()), "-", ""), strings.ReplaceAll(token, "-", "")), false)
	}
	shoptest.Equal(t, "messages that still name the buyer", s.Count(`endpoint_messages m where m::text like '%example.com%'`), 0)
}

func TestTwoChangesInOneTransactionGetTheirRevisionsInOrder(t *testing.T) {
	s := newOrderFixture(t, shoptest.Products)
	s.sold(theLicense)
	ctx := t.Context()
	id := shoptest.Must(license.PlainID(ctx, s.DB, payer, catalog.DefaultProduct)).UUID
	err := ledgertx.Runner{Pool: s.DB, Queue: s.Server.Queue, Outbox: s.Server.Outbox}.Run(ctx, byOperator, func(l *ledger.Ledger) error {
		return errors.Join(l.Revoke(ctx, id), l.Restore(ctx, id))
	})
	shoptest.Equal(t, "the transaction", err, nil)
	shoptest.Equal(t, "the causes", shoptest.Query[string](s.Shop, `
		select string_agg(cause, ' ' order by revision) from (select distinct on (revision) * from endpoint_messages) m`), "payment revoked restored")
}

func TestEachChangeOfASubscriptionIsToldOnce(t *testing.T) {
	s := newOrderFixture(t, teamPlan)
	ctx, service := t.Context(), s.Server.Ops()
	paying := func() string {
		customer := s.Stripe.NewCustomer()
		shoptest.Must(s.Stripe.NewSubscription(stripesim.SubscriptionSpec{Customer: customer, Price: "price_team"}))
		return customer
	}
	shoptest.Must(service.ImportTenants(ctx, byOperator, strings.NewReader("tenant_id,customer_id\nimported,"+paying()), false))
	shoptest.Equal(t, "link", service.LinkTenant(ctx, byOperator, tenant.Link{Tenant: "linked", Customer: paying()}), nil)
	subscription := s.Subscribe("acme", "team")
	s.Deliver(shoptest.Must(s.Stripe.CancelAtPeriodEnd(subscription.ID)))
	s.Deliver(shoptest.Must(s.Stripe.Cancel(subscription.ID)))
	s.redeliverAll()
	s.WantSubscription("imported", "active team entitled")

	var got []string
	for _, state := range s.vendor.States("subscription.changed") {
		got = append(got, fmt.Sprint(state.ID, " ", state.Status, " ", state.Plan, " ", state.Entitled))
	}
	shoptest.Equal(t, "the messages", strings.Join(got, ", "), "linked active team true, acme active team true, acme active team true, acme canceled team false")
}

func TestAChangeThatComesBeforeAnImportedTenantIsReadIsTold(t *testing.T) {
	s := newOrderFixture(t, teamPlan)
	customer := s.Stripe.NewCustomer()
	shoptest.Must(s.Stripe.NewSubscription(stripesim.SubscriptionSpec{Customer: customer, Price: "price_team"}))
	s.Exec(`insert into events (id, type, subject, source) values ('evt_waiting', 'customer.subscription.updated', $1, 'webhook')`, customer)
	shoptest.Must(s.Server.Ops().ImportTenants(t.Context(), byOperator, strings.NewReader("tenant_id,customer_id\nimported,"+customer), false))
	s.Settle()
	shoptest.Equal(t, "the status as told", s.vendor.Latest("subscription.changed")["imported"].Status, "active")
}

// whileUncommitted runs change in a transaction, starts second, and commits once that waits for a lock.
func (s fixture) whileUncommitted(change func(*postgres.Tx) error, second func() error) {
	s.T.Helper()
	done := make(chan error, 1)
	err := postgres.InTx(s.T.Context(), s.DB, func(tx *postgres.Tx) error {
		if err := errors.Join(change(tx), tx.Flush(s.T.Context())); err != nil {
			return err
		}
		go func() { done <- second() }()
		shoptest.Eventually(s.T, "the second waits or ends", func() bool {
			return len(done) > 0 || s.Count(`pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`) > 0
		})
		return nil
	})
	shoptest.Equal(s.T, "the two changes", errors.Join(err, <-done), nil)
	s.Settle()
}

func TestAResendWaitsForAChangeThatIsUnderWay(t *testing.T) {
	s := newOrderFixture(t, shoptest.Products+teamPlan)
	s.Deliver(s.ordered().paid)
	s.sold(theLicense)
	s.Subscribe("acme", "team")
	for _, c := range []struct{ messageType, change, want string }{
		{"order.changed", `update purchases set refunded = true where endpoint is not null`, "refunded false"},
		{"license.changed", `update licenses set revoked_at = now()`, " false"},
		{"subscription.changed", `with locked as (update tenants set ticket = ticket + 1) update subscriptions set status = 'canceled'`, "canceled false"},
	} {
		s.whileUncommitted(func(tx *postgres.Tx) error { tx.ExecLater(c.change); return nil }, func() error {
			_, err := s.Server.Ops().ResendTo(t.Context(), byOperator, "app", time.Time{})
			return err
		})
		states := s.vendor.States(c.messageType)
		last := states[len(states)-1]
		shoptest.Equal(t, "the highest revision of "+c.messageType, fmt.Sprint(last.Cause, ": ", last.Status, " ", last.Active), "resend: "+c.want)
	}
}

// Without the tenant's lock, the second change would compare with a state from before the first, and tell nothing.
func TestAChangeThatUndoesAnUncommittedOneIsTold(t *testing.T) {
	s := newOrderFixture(t, teamPlan)
	s.Subscribe("acme", "team")
	set := func(status string) func(*postgres.Tx) error {
		return func(tx *postgres.Tx) error {
			return tenantsync.Announce(t.Context(), tx, s.Server.Outbox, "acme", func() error {
				tx.ExecLater(`update subscriptions set status = $1`, status)
				return nil
			})
		}
	}
	s.whileUncommitted(set("unpaid"), func() error { return postgres.InTx(t.Context(), s.DB, set("active")) })
	shoptest.Equal(t, "the status as told", s.vendor.Latest("subscription.changed")["acme"].Status, "active")
}
