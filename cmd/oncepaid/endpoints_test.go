package main

import (
	"net/http"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/message"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// newVendor is newOperator for a shop that also sells credits and a plan. What fails needs attention at once.
func newVendor(t *testing.T) (operator, *shoptest.Endpoint) {
	t.Helper()
	t.Parallel()
	s, vendor := shoptest.NewWithCredits(t, shoptest.Products+"[plans.team]\nprice = \"price_team\"\n[limits]\nstripe_calls = \"2000/1s\"\n")
	s.Settings["ONCEPAID_STUCK_AFTER"] = "1ms"
	s.Start(app.RoleAll)
	return operator{s, &strings.Builder{}}, vendor
}

// refusing quotes the buyer, and asks for a long pause, so that only a command causes another attempt.
var refusing = receiver.Always(receiver.Reply{Status: http.StatusInternalServerError, Body: "no user\x1b[2J " + pat, Header: http.Header{"Retry-After": {"1800"}}})

// refusedOrder sells an order whose message fails, and returns that message.
func (o operator) refusedOrder(email string) ops.Message {
	o.T.Helper()
	session := o.OrderSession(email, 2, "user-7")
	o.Send(o.Pay(session))
	shoptest.Eventually(o.T, "its message fails or is held", func() bool {
		return o.Count(`river_job where state in ('retryable', 'pending') and args->>'message' in (select id from endpoint_messages where subject = $1)`, session.ID) > 0
	})
	return decoded[[]ops.Message](o, "messages list --waiting --endpoint app")[0]
}

func (o operator) waitUntilDelivered() {
	o.T.Helper()
	shoptest.Eventually(o.T, "every job is done", func() bool { return o.Count(`river_job where state <> 'completed'`) == 0 })
}

func TestAnEndpointIsListedTestedAndReplayed(t *testing.T) {
	o, vendor := newVendor(t)
	o.does("endpoints list", vendor.URL, "ok", "none yet")
	o.does("endpoints test app", "it answered 200")
	shoptest.Equal(t, "the ping", vendor.Messages()[0].Type, "ping")
	o.isRefused("endpoints test crm", `no endpoint "crm"; it has: app`)

	vendor.Answer(refusing)
	stdout, _ := o.exits(exitFailure, "endpoints test app")
	shoptest.Contains(t, "the reply", stdout, "it answered 500: no user [2J")
	m := o.refusedOrder(pat)
	for range 6 {
		o.refusedOrder(sam)
	}
	o.lists("endpoints list", "state", "down")
	o.lists("endpoints list", "waiting", "7")
	o.lists("endpoints list", "lastSuccessAt", "null")
	shoptest.Contains(t, "the cause", o.needs(attention.FailingEndpoint)[0].Cause, "app", "it answered 500")
	o.does("purchases list --kind credits --email "+pat, "credits × 2", "granted (message waiting)")
	o.does("purchases show "+m.Subject, "user-7", "order.changed message", "it answered 500: no user")
	o.does("messages show "+m.ID, `"reference": "user-7"`, "message attempt failed")
	o.lists("jobs list --kind notify --state retrying --limit 1", "buyer", sam)

	vendor.Answer(nil)
	o.changes("endpoint.replayed", "endpoints replay app", "7 waiting messages")
	o.waitUntilDelivered()
	o.lists("endpoints list", "waiting", "0")
	o.needs()

	// A delivered message can be sent again, even after its job is deleted, and is seen if it then fails.
	o.Exec(`delete from river_job`)
	vendor.Answer(refusing)
	o.changes("message.replayed", "messages replay "+m.ID, "1 message")
	shoptest.Eventually(t, "the replay fails", func() bool { return o.Count(`river_job where state = 'retryable'`) == 1 })
	o.needs(attention.FailingEndpoint)
	vendor.Answer(nil)
	o.does("jobs replay --state retrying --kind notify")
	o.waitUntilDelivered()
	posts := vendor.Messages()
	shoptest.Equal(t, "the replay", posts[len(posts)-1].ID+posts[len(posts)-1].Body, m.ID+posts[2].Body)
	o.isRefused("messages replay msg_1", "there is no message msg_1")

	o.Exec(`update endpoint_messages set delivered_at = now() - interval '91 days' where id <> $1`, m.ID)
	shoptest.Equal(t, "sweep", message.Sweep(t.Context(), o.DB), nil)
	o.lists("messages list", "id", m.ID)
}

func TestResendQueuesWhatAnEndpointTakes(t *testing.T) {
	o, vendor := newVendor(t)
	old := o.Order(pat, 1, "")
	o.Buy(pat)
	o.Subscribe("acme", "team")
	o.PlanSession("browsing", "team")
	o.Exec(`update purchases set changed_at = '2020-01-01'; update licenses set created_at = '2020-01-01'; update audit set at = '2020-01-01';
		update tenants set created_at = '2020-01-01'; update events set finished_at = '2020-01-01'; update endpoint_messages set created_at = '2020-01-01'`)
	before := vendor.Latest("order.changed")[old.ID]
	o.changes("endpoint.resent", "endpoints resend app", "3 messages: 1 order, 1 licence and 1 subscription")
	o.Settle()
	after := vendor.Latest("order.changed")[old.ID]
	shoptest.Equal(t, "the revision grew", after.Revision > before.Revision && after.Cause == "resend", true)
	o.does("endpoints resend app --since 1h", "0 messages")

	o.deliverChange(o.Stripe.Refund(old.ID, 100))
	o.does("licenses revoke " + pat)
	o.does("endpoints resend app --since 1h", "1 order, 1 licence and 0 subscriptions")

	crm := o.NewEndpoint("crm")
	o.SetCatalog(shoptest.Everything + vendor.Table + shoptest.Credits + crm.Table + "events = [\"license.changed\"]\n")
	o.does("endpoints resend crm", "0 orders, 1 licence and 0 subscriptions")
	o.needs(attention.MissingEndpoint) // No server has it yet.
	o.Stop()
	o.Start(app.RoleAll)
	o.Settle()
	shoptest.Equal(t, "messages to the new endpoint", len(crm.Messages()), 1)
	o.needs()
}

func TestACommandWithNoCatalogueStillSendsMessages(t *testing.T) {
	o, vendor := newVendor(t)
	o.Buy(pat)
	o.SetCatalog(shoptest.Head + shoptest.Products) // An old copy.
	o.does("licenses revoke " + pat)
	o.Settings["ONCEPAID_CONFIG"] = "missing.toml"
	o.does("licenses erase " + pat)
	o.Settle()
	states := vendor.States("license.changed")
	shoptest.Equal(t, "the causes", states[1].Cause+" "+states[2].Cause, "revoked erased")
	shoptest.Equal(t, "features in the last", len(states[2].Features), 1)
}

func TestErasingWaitsForAnOrdersMessageAndThenBlanksIt(t *testing.T) {
	o, vendor := newVendor(t)
	vendor.Answer(refusing)
	m, other := o.refusedOrder(pat), o.refusedOrder(sam)
	o.isRefused("licenses erase "+pat, m.ID, "has not reached the endpoint app")
	o.does("status dismiss " + m.ID + " --reason pat-phoned")
	o.does("purchases list --email "+pat, "granted (message never delivered)")
	o.does("licenses erase "+pat, "Your own servers")
	o.lists("messages list --waiting", "id", other.ID)

	// Its retry and a later message are blank, and their replies are not kept.
	o.Send(shoptest.Must(o.Stripe.Refund(m.Subject, 0)).Events...)
	o.does("messages replay " + m.ID)
	shoptest.Eventually(t, "both are tried", func() bool { return len(vendor.Messages()) == 4 })
	vendor.Answer(receiver.Always(receiver.Reply{Body: "thanks, " + pat}))
	o.Settle()
	for _, post := range vendor.Messages()[2:] {
		if post.Data.ID == m.Subject {
			shoptest.Contains(t, "a later body", post.Body, `"email": null`, `"reference": null`, `"metadata": {}`, `"quantity": 2`)
		}
	}
	shoptest.Equal(t, "the messages about the order", o.Count(`endpoint_messages where subject = $1 and delivered_at is not null`, m.Subject), 2)
	for _, rows := range []string{`endpoint_messages t where subject = '` + m.Subject + `' and`, `purchases t where erased and`} {
		shoptest.Equal(t, rows+" name the buyer", o.Count(rows+` t::text ~ 'pat@|user-7'`), 0)
	}
	shoptest.Equal(t, "jobs and audit rows that name the buyer", o.Count(`river_job t where t::text ~ 'pat@'`)+o.Count(`audit t where t::text ~ 'pat[@-]'`), 0)
	shoptest.Equal(t, "undelivered in the end", decoded[ops.Purchase](o, "purchases show "+m.Subject).Order.Undelivered, false)
	o.does("messages show "+other.ID, sam, "user-7")
}

func TestDismissingAnEndpointHidesOnlyTheMessagesSoFar(t *testing.T) {
	o, vendor := newVendor(t)
	vendor.Answer(refusing)
	first := o.refusedOrder(pat)
	o.changes("item.dismissed", "status dismiss "+o.needs(attention.FailingEndpoint)[0].ID)
	o.needs()
	shoptest.Equal(t, "audit rows that a tenant named app would show", o.Count(`audit where ref = 'app'`), 0)
	o.lists("jobs list --kind notify", "state", "retrying")
	o.refusedOrder(sam)
	o.needs(attention.FailingEndpoint)

	o.Restart(shoptest.Head + shoptest.Products)
	o.lists("endpoints list", "state", "missing")
	o.does("status dismiss " + o.needs(attention.MissingEndpoint)[0].ID)
	o.needs()
	o.lists("jobs list --kind notify", "id")
	o.lists("endpoints list", "name")

	// The order's endpoint has gone, and its refund must not go unseen.
	o.does("purchases refund " + first.Subject)
	o.needs(attention.MissingEndpoint)
}
