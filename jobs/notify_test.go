package jobs_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// refusal asks for a long pause, so that only a test brings a retry or a probe forward.
var refusal = receiver.Reply{Status: http.StatusServiceUnavailable, Body: "closed for lunch", Header: http.Header{"Retry-After": {"1800"}}}

// orderMany pays for n orders and delivers their events.
func (s orderFixture) orderMany(n int) {
	for range n {
		s.Send(s.ordered().paid)
	}
}

func (s orderFixture) waitForJobs(n int, condition string) {
	s.T.Helper()
	shoptest.Eventually(s.T, fmt.Sprintf("%d jobs have %s", n, condition), func() bool { return s.Count(`river_job where kind = 'notify' and `+condition) == n })
}

// wantItems checks the kinds of what would need attention if nothing changed.
func (s orderFixture) wantItems(want ...attention.Kind) {
	s.T.Helper()
	var got []attention.Kind
	for _, item := range shoptest.Must(attention.Rules{}.List(s.T.Context(), s.DB)) {
		got = append(got, item.Kind)
	}
	shoptest.Equal(s.T, "needing attention", fmt.Sprint(got), fmt.Sprint(want))
}

func (s orderFixture) endpointState() ops.EndpointState {
	return shoptest.Must(s.Server.Ops().Endpoints(s.T.Context()))[0].State
}

func TestARetryHeedsRetryAfterAndHasTheSameIDAndBody(t *testing.T) {
	s := newOrderFixture(t, "")
	s.vendor.Answer(receiver.Always(refusal))
	s.orderMany(1)
	s.waitForJobs(1, `state = 'retryable' and scheduled_at > now() + interval '20 minutes'`)
	s.wantListed()
	s.wantItems(attention.FailingEndpoint)
	shoptest.Contains(t, "the metrics", s.Do(http.MethodGet, s.AdminURL+"/metrics", "").Body,
		`oncepaid_messages_waiting{endpoint="app"} 1`, `oncepaid_endpoint_up{endpoint="app"} 0`,
		`oncepaid_message_attempts_total{endpoint="app",outcome="failed"} 1`, `oncepaid_message_attempts_total{endpoint="app",outcome="delivered"} 0`)

	s.vendor.Answer(nil)
	s.Settle()
	m := s.vendor.Messages()
	shoptest.Equal(t, "the retry", m[1].ID+m[1].Body, m[0].ID+m[0].Body)
	s.wantItems()
	shoptest.Equal(t, "the state", s.endpointState(), ops.EndpointOK)
	shoptest.Equal(t, "the reply or the secret is in the log", strings.Contains(s.Log(), "lunch") || strings.Contains(s.Log(), receiver.Secret[6:]), false)
}

func TestWhileAnEndpointIsDownItIsProbedAndTheRestWait(t *testing.T) {
	s := newOrderFixture(t, "")
	s.Start(app.RoleWorker)
	s.vendor.Answer(receiver.Always(refusal))
	s.orderMany(5)
	s.waitForJobs(5, `state = 'retryable'`)
	shoptest.Equal(t, "the state", s.endpointState(), ops.EndpointDown)
	s.orderMany(20)
	s.waitForJobs(20, `state = 'pending' and attempt = 0 and attempted_at is null`)
	s.Exec(`update river_job set state = 'available' where state = 'pending'`) // As if they had been queued before the outage.
	s.WakeWorkers()
	s.waitForJobs(20, `state = 'pending' and attempt = 0`)
	shoptest.Equal(t, "posts", len(s.vendor.Messages()), 5)

	s.Exec(`update endpoint_health set probe_at = now()`)
	s.waitForJobs(1, `state = 'pending' and scheduled_at > now()`)
	s.waitForJobs(20, `state = 'pending' and attempt = 0`)
	shoptest.Equal(t, "posts by two replicas", len(s.vendor.Messages()), 6)
	s.wantItems(attention.FailingEndpoint)

	// After a long outage, a message sits through its pause only if the endpoint asked for that.
	s.vendor.Answer(nil)
	s.Exec(`update endpoint_messages set attempts = attempts #- '{0,retryAfter}' where id in (select id from endpoint_messages order by id limit 4)`)
	s.Exec(`update river_job set errors = array[jsonb_set(errors[1], '{at}', to_jsonb(now() - interval '1 hour'))] where errors is not null;
		update endpoint_health set probe_at = now(), failing_since = now() - interval '1 hour'`)
	s.waitForJobs(23, `state = 'completed'`)
	s.waitForJobs(2, `state in ('available', 'retryable') and scheduled_at > now()`)
	s.wantItems() // Their failures were the outage's.
	shoptest.Must(s.Server.Ops().ReplayEndpoint(t.Context(), byOperator, "app"))
	s.waitForJobs(25, `state = 'completed'`)
	shoptest.Equal(t, "orders told", len(s.vendor.Latest("order.changed")), 25)
	s.wantItems()
}

func TestAnOrderIsTheFirstProbeAmongRefusedMessages(t *testing.T) {
	s := newOrderFixture(t, shoptest.Products)
	s.Exec(`update endpoint_health set failures = 5, failing_since = now() - interval '1 hour', probe_at = now() + interval '1 hour'`)
	s.vendor.Answer(func(m receiver.Message) receiver.Reply {
		if m.Type == "order.changed" {
			return receiver.Reply{}
		}
		return refusal
	})
	for i := range 7 {
		session := s.SideSession(fmt.Sprint(i, payer), theLicense)
		if i == 3 {
			session = s.SideOrder(payer)
		}
		s.Send(s.Pay(session))
		s.waitForJobs(i+1, `state = 'pending'`)
	}
	s.Exec(`update endpoint_health set probe_at = now()`)
	shoptest.Eventually(t, "a probe", func() bool { return len(s.vendor.Messages()) > 0 })
	shoptest.Equal(t, "the first probe", s.vendor.Messages()[0].Type, "order.changed")
}

func TestAnEndpointIsNotMissingWhileAnyWorkerHasIt(t *testing.T) {
	s := newOrderFixture(t, "")
	s.SetCatalog(shoptest.Head + shoptest.Products)
	s.Start(app.RoleWorker)
	shoptest.Eventually(t, "the endpoint is stored again", func() bool {
		return s.Count(`endpoint_health, installation where in_catalog and message_catalog is not null`) == 1
	})
}

func TestAMessageThatIsAlwaysRefusedHoldsUpNoOthers(t *testing.T) {
	s := newOrderFixture(t, "")
	poison := s.ordered()
	s.vendor.Answer(func(m receiver.Message) receiver.Reply {
		if m.Data.ID == poison.ID {
			return refusal
		}
		return receiver.Reply{}
	})
	s.Send(poison.paid)
	for attempt := 1; attempt <= 6; attempt++ {
		s.waitForJobs(1, fmt.Sprintf(`state = 'retryable' and attempt = %d`, attempt))
		s.Exec(`update river_job set state = 'available', scheduled_at = now() where state = 'retryable' and attempt < 6`)
		s.WakeWorkers()
	}
	s.orderMany(1)
	s.waitForJobs(1, `state = 'completed'`)
	s.wantItems(attention.StuckJob)

	// Its last attempt leaves a failed job, and says nothing against the endpoint.
	// That needs attention even if the message was dismissed while it was being retried.
	shoptest.Equal(t, "dismiss", s.Server.Ops().Dismiss(t.Context(), byOperator, s.vendor.Messages()[0].ID), nil)
	s.wantItems()
	s.Exec(`update river_job set max_attempts = attempt + 1 where state = 'retryable'`)
	s.Settle()
	s.wantItems(attention.FailedJob)
	shoptest.Equal(t, "the state", s.endpointState(), ops.EndpointOK)
	s.vendor.Answer(nil)
	shoptest.Equal(t, "messages replayed", shoptest.Must(s.Server.Ops().ReplayEndpoint(t.Context(), byOperator, "app")), 1)
	s.Settle()
	s.wantTold(poison, "payment: paid 0")
	s.wantItems()
}

func TestAStalledEndpointDelaysNothingElse(t *testing.T) {
	t.Parallel()
	shop, vendor := shoptest.NewWithCredits(t, "")
	s, stalled := orderFixture{fixture{shop}, vendor}, shop.NewEndpoint("stalled")
	stall, posts := make(chan struct{}), make(chan struct{}, 100)
	stalled.Answer(func(receiver.Message) receiver.Reply { posts <- struct{}{}; <-stall; return receiver.Reply{} })
	s.SetCatalog(shoptest.Head + vendor.Table + stalled.Table + shoptest.Credits + shoptest.Products)
	s.Start(app.RoleAll)
	defer close(stall)

	s.orderMany(endpoint.Concurrency + 1)
	shoptest.Eventually(t, "all its workers are busy", func() bool { return len(posts) >= endpoint.Concurrency })
	s.Send(s.payUndelivered(theLicense).paid)
	s.Token(payer)
	s.waitForJobs(endpoint.Concurrency+2, `state = 'completed' and args->>'endpoint' = 'app'`)
	shoptest.Equal(t, "the stalled endpoint's replies", len(stalled.Messages()), 0)
}

func TestAnEndpointInTroubleRaisesOneAlert(t *testing.T) {
	s := newOrderFixture(t, "")
	s.vendor.Answer(receiver.Always(refusal))
	s.orderMany(3)
	s.waitForJobs(3, `state = 'retryable'`)
	unannounced := func(stuckAfter time.Duration) string {
		return fmt.Sprint(shoptest.Must(attention.Rules{StuckAfter: stuckAfter}.Unannounced(t.Context(), s.DB, 0, 0)))
	}
	shoptest.Equal(t, "alerts at first", unannounced(time.Hour), "[]")
	shoptest.Equal(t, "alerts later", unannounced(0), "[failing_endpoint]")
	s.Exec(`insert into alerts values ('failing_endpoint', now())`)
	s.orderMany(1)
	s.waitForJobs(4, `state = 'retryable'`)
	shoptest.Equal(t, "alerts after one more", unannounced(0), "[]")

	s.Restart(shoptest.Head + shoptest.Products)
	shoptest.Equal(t, "alerts once it has left the catalogue", unannounced(time.Hour), "[missing_endpoint]")
	s.wantItems(attention.MissingEndpoint)
	s.vendor.Answer(nil)
	s.Restart(shoptest.Head + s.vendor.Table + shoptest.Credits)
	s.Settle()
	shoptest.Equal(t, "orders told once it is back", len(s.vendor.Latest("order.changed")), 4)
	s.wantItems()
}
