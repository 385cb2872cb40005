package jobs_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/reconcile"
)

const roomyBudget = "[limits]\nstripe_calls = \"2000/1s\"\n"

var byOperator = audit.Actor{Name: "operator"}

// orderFixture is a fixture that also sells credits.
type orderFixture struct {
	fixture
	vendor *shoptest.Endpoint
}

// newOrderFixture takes more catalogue tables, and marks the test as parallel.
func newOrderFixture(t *testing.T, tables string) orderFixture {
	t.Helper()
	t.Parallel()
	s, vendor := shoptest.OpenWithCredits(t, tables+roomyBudget)
	return orderFixture{fixture{s}, vendor}
}

// ordered pays for credits, and delivers nothing.
func (s orderFixture) ordered() payment { return s.complete(s.SideOrder(payer), stripesim.Paid) }

// wantTold checks each message about an order, as "cause: status amountRefunded".
func (s orderFixture) wantTold(p payment, want ...string) {
	s.T.Helper()
	var got []string
	for _, state := range s.vendor.States("order.changed") {
		if state.ID == p.ID {
			got = append(got, fmt.Sprintf("%s: %s %d", state.Cause, state.Status, state.AmountRefunded))
		}
	}
	shoptest.Equal(s.T, "the messages", strings.Join(got, ", "), strings.Join(want, ", "))
}

func (s fixture) replayFailed() {
	service := s.Server.Ops()
	shoptest.Must(service.Replay(s.T.Context(), byOperator, shoptest.Must(service.Replayable(s.T.Context(), ops.JobFilter{State: ops.Failed}))))
	s.Settle()
}

func TestEachChangeOfAnOrderIsToldOnce(t *testing.T) {
	s := newOrderFixture(t, "")
	p := s.complete(s.OrderSession(payer, 2, "user-7"), stripesim.Delayed)
	s.Deliver(p.paid)
	s.wantTold(p)
	s.Deliver(shoptest.Must(s.Stripe.Clear(p.ID)))
	shoptest.Equal(t, "calls to Stripe for the sale", len(s.Stripe.Calls()), 1)
	m := s.vendor.Messages()[0]
	shoptest.Equal(t, "the body", m.Body, fmt.Sprintf(`{"data": {"id": %q, "kind": "credits", "cause": "payment", "email": "ada@example.com", "amount": 2000, "status": "paid", `+
		`"currency": "gbp", "metadata": {"app": "rentwatch", "kind": "credits", "email": "ada@example.com", "quantity": "2"}, "quantity": 2, "revision": %d, "tenantId": null, `+
		`"reference": "user-7", "paymentIntent": %q, "amountRefunded": 0}, "type": "order.changed", "timestamp": %q}`,
		p.ID, m.Data.Revision, p.PaymentIntent, m.Timestamp.Format("2006-01-02T15:04:05.000000Z")))
	shoptest.Equal(t, "the revision is safe in JavaScript", m.Data.Revision > 0 && m.Data.Revision < 1<<53, true)

	s.deliverChange(s.decide(s.deliverChange(s.dispute(p, stripesim.Chargeback)), stripesim.Won))
	s.deliverChange(s.dispute(p, stripesim.Inquiry))
	s.deliverChange(s.failRefund(s.deliverChange(s.refund(p, 500)).ID))
	shoptest.Equal(t, "why the refund is delayed", shoptest.Must(s.Server.Ops().Refund(t.Context(), byOperator, p.ID)), nil)
	s.redeliverAll()
	s.wantTold(p, "payment: paid 0", "dispute: disputed 0", "dispute_closed: paid 0", "refund: paid 500", "refund_failed: paid 0", "refund: refunded 2000")
	shoptest.Equal(t, "posts", len(s.vendor.Messages()), 6)
	s.wantListed()
}

func TestOrdersAreNeverDuplicatesAndCauseNoMail(t *testing.T) {
	s := newOrderFixture(t, shoptest.Products)
	first, second, early := s.ordered(), s.ordered(), s.ordered()
	free, failing := s.complete(s.SideOrder(payer), stripesim.Free), s.complete(s.SideOrder(payer), stripesim.Delayed)
	s.deliverChange(s.refund(early, 0))
	s.Send(first.paid, second.paid, early.paid, free.paid, failing.paid, shoptest.Must(s.Stripe.Fail(failing.ID)))
	s.Settle()
	for _, p := range []payment{first, second, free} {
		s.wantTold(p, "payment: paid 0")
		s.wantStatus(p, "granted")
	}
	s.wantTold(early, "refund: refunded 1000")
	s.wantTold(failing)
	shoptest.Equal(t, "mails", len(s.Mail.Messages()), 0)
	s.wantCheckout("200")
	s.wantStatus(s.sold(theLicense), "granted")
	s.wantListed()
}

func TestLineItemsSayHowManyWereBought(t *testing.T) {
	s := newOrderFixture(t, shoptest.Products)
	var undeliverable []payment
	for i, c := range []struct {
		link           bool
		kind, quantity string
		lines          []int64
		want           string // the order's quantity, or why it needs attention
	}{
		{false, "credits", "4", []int64{1}, "4"},
		{false, "credits", "", []int64{50}, "50"}, // over max_quantity
		{false, "credits", "many", []int64{2}, "2"},
		{true, "credits", "1", []int64{3}, "3"},
		{true, "credits", "1", []int64{1, 1}, "has 2 line items"},
		{true, "credits", "", []int64{0}, "has no quantity"},
		{true, "license", "", []int64{1001}, "only 1000 licences"},
		{true, "upgrade", "", []int64{2}, "only one upgrade"},
		{true, "license", "", []int64{1, 1}, "has 2 line items"},
	} {
		tag := stripesim.Metadata{"kind": c.kind, "quantity": c.quantity, "Note": "a\x00<b>"}
		p := s.complete(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: tag, Email: payer, PaymentLink: c.link, Quantities: c.lines, Reference: "r\x00"}), stripesim.Paid)
		s.Deliver(p.paid)
		state, told := s.vendor.Latest("order.changed")[p.ID]
		if told {
			shoptest.Equal(t, fmt.Sprint("case ", i), fmt.Sprint(state.Quantity, " ", state.Metadata["Note"], state.Reference), c.want+" a\uFFFD<b>r\uFFFD")
			continue
		}
		shoptest.Contains(t, fmt.Sprint("case ", i), shoptest.Must(s.Server.Ops().Purchase(t.Context(), p.ID)).Problem, c.want)
		undeliverable = append(undeliverable, p)
	}
	shoptest.Equal(t, "undeliverable payments", len(undeliverable), 5)
	s.wantListed(undeliverable...)
	shoptest.Equal(t, "jobs that read Stripe beside other sales", s.Count(`river_job where kind = 'fulfil' and queue = 'sales'`), 1)
	shoptest.Equal(t, "licences", s.Count("licenses"), 0)
}

func TestAnOrderWhoseLinesCannotBeReadIsRetriedOrSeen(t *testing.T) {
	s := newOrderFixture(t, "")
	passing, lasting := s.tagged(stripesim.Metadata{"kind": "credits"}, payer), s.tagged(stripesim.Metadata{"kind": "credits"}, payer)
	lines := func(p payment) string { return "/v1/checkout/sessions/" + p.ID + "/line_items" }
	s.Stripe.Inject(stripesim.Fault{Method: http.MethodGet, Path: lines(passing), Status: http.StatusInternalServerError, Times: 1})
	lift := s.Stripe.Inject(stripesim.Fault{Method: http.MethodGet, Path: lines(lasting), Status: http.StatusNotFound})
	s.Deliver(passing.paid, lasting.paid)
	s.wantTold(passing, "payment: paid 0")
	s.wantListed(lasting)
	lift()
	s.replayFailed()
	s.wantTold(lasting, "payment: paid 0")
	s.wantListed()
}

func TestAnOrderFollowsItsKindIntoAndOutOfTheCatalogue(t *testing.T) {
	s := newOrderFixture(t, "")
	tag := stripesim.Metadata{"app": "rentwatch", "kind": "course", "quantity": "1"}
	early, credits := s.tagged(tag, ""), s.ordered()
	recurring := s.complete(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: stripesim.Metadata{"kind": "credits"}, Mode: "subscription"}), stripesim.Paid)
	s.Deliver(early.paid, credits.paid, recurring.paid)
	s.deliverChange(s.refund(early, 300))
	s.wantListed(early, recurring)

	school := s.NewEndpoint("school")
	s.Restart(shoptest.Head + s.vendor.Table + "events = []\n" + school.Table + "events = []\n[kinds.course]\nname = \"Course\"\nendpoint = \"school\"\n" + roomyBudget)
	s.replayFailed()
	s.deliverChange(s.refund(credits, 0))
	s.wantListed(recurring)
	s.wantTold(credits, "payment: paid 0", "refund: refunded 1000")
	s.wantTold(early)
	s.wantTold(recurring)
	s.vendor = school
	s.wantTold(early, "payment: paid 300")
	s.wantTold(credits)
}

func TestARevisionGrowsAfterARestoreAndIfTheClockStepsBack(t *testing.T) {
	s := newOrderFixture(t, "")
	p := s.ordered()
	s.Deliver(p.paid)
	s.Exec(`truncate endpoint_messages, purchases, events, river_job restart identity cascade`)
	s.Deliver(p.paid)
	s.Exec(`update endpoint_messages set revision = revision + 3600e6`)
	s.deliverChange(s.refund(p, 0))
	m := s.vendor.Messages()
	shoptest.Equal(t, "the revision grew after the restore", m[1].Data.Revision > m[0].Data.Revision, true)
	shoptest.Equal(t, "the next revision", m[2].Data.Revision, m[1].Data.Revision+3600e6+1)
	shoptest.Equal(t, "different ids", len(slices.Compact([]string{m[0].ID, m[1].ID, m[2].ID})), 3)
}

func TestAnOrderIsNotRecordedWithoutItsMessage(t *testing.T) {
	s := newOrderFixture(t, "")
	s.Exec(`alter table endpoint_messages add constraint broken check (false)`)
	p := s.ordered()
	s.Send(p.paid)
	shoptest.Eventually(t, "the job fails", func() bool { return s.Count(`river_job where errors is not null`) > 0 })
	s.wantStatus(p, "")
	s.Exec(`alter table endpoint_messages drop constraint broken`)
	s.Settle()
	s.wantTold(p, "payment: paid 0")
}

func TestADebitThatClearsAfterItsKindOrItsBuyerHasGoneIsNotLost(t *testing.T) {
	s := newOrderFixture(t, "[kinds.course]\nname = \"Course\"\n")
	clearing := func(tag stripesim.Metadata) payment {
		p := s.complete(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: tag, Email: tag["email"], Reference: "user-7"}), stripesim.Delayed)
		s.Deliver(p.paid)
		return p
	}
	untagged := clearing(stripesim.Metadata{"kind": "course"})
	erased := clearing(stripesim.Metadata{"kind": "credits", "email": payer})
	tenants := clearing(stripesim.Metadata{"kind": "credits", "email": payer, "tenantId": "acme"})
	shoptest.Must(s.Server.Ops().Erase(t.Context(), byOperator, payer))
	s.Restart(shoptest.Head + s.vendor.Table + shoptest.Credits + roomyBudget)
	for _, p := range []payment{untagged, erased, tenants} {
		s.Deliver(shoptest.Must(s.Stripe.Clear(p.ID)))
	}
	shoptest.Must(s.Server.Reconciler().Run(t.Context(), reconcile.Options{}))
	s.Settle()
	s.wantListed(untagged, erased)
	shoptest.Equal(t, "messages", len(s.vendor.Messages()), 1)
	shoptest.Contains(t, "the tenant's order", s.vendor.Messages()[0].Body, `"tenantId": "acme"`, `"email": null`, `"reference": null`, `"metadata": {}`)
}
