package jobs_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/reconcile"
)

// reconcileAll reconciles in full, lets the jobs finish, and checks that a second run finds nothing.
func reconcileAll(s *shoptest.Shop) (missing int) {
	s.T.Helper()
	s.Exec(`update installation set created_at = now() - interval '1 hour'`)
	options := reconcile.Options{Full: true}
	first := shoptest.Must(s.Server.Reconciler().Run(s.T.Context(), options))
	s.Settle()
	shoptest.Equal(s.T, "missing in a second run", shoptest.Must(s.Server.Reconciler().Run(s.T.Context(), options)).Missing, 0)
	s.Settle()
	return first.Missing
}

func TestASessionOfOursInAnotherModeNeedsAttention(t *testing.T) {
	s := newFixture(t)
	link := func(mode, kind string, method stripesim.Method) payment {
		tag := stripesim.Metadata{"kind": kind}
		if kind == "gift" {
			tag["app"] = "rentwatch"
		}
		return s.complete(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: tag, Mode: mode, PaymentLink: true, Email: payer}), method)
	}
	delivered, missed := link("subscription", "license", stripesim.Paid), link("subscription", "upgrade", stripesim.Paid)
	unknown, card := link("subscription", "gift", stripesim.Paid), link("setup", "license", stripesim.Paid)
	debit, others := link("subscription", "license", stripesim.Delayed), link("subscription", "newsletter", stripesim.Paid)
	s.Deliver(delivered.paid, debit.paid, shoptest.Must(s.Stripe.Fail(debit.ID)), others.paid)
	s.wantListed(delivered, debit)
	shoptest.Equal(t, "found by reconciling", reconcileAll(s.Shop), 3)
	s.redeliverAll()
	s.wantListed(delivered, missed, unknown, card, debit)
	s.wantMail("", 0)
	shoptest.Equal(t, "jobs that an older worker would grant", s.Count("river_job where kind = 'fulfil'"), 0)

	s.wantCheckout("409 payment_pending")
	shoptest.Equal(t, "dismiss", s.Server.Ops().Dismiss(t.Context(), operator, delivered.ID, card.ID), nil)
	s.wantCheckout("200")
}

func TestAPaymentStatusThatWeDoNotKnowIsNotPaid(t *testing.T) {
	s := newFixture(t)
	odd := func(email string) (payment, stripesim.Event) {
		p := s.complete(s.SideSession(email, theLicense), stripesim.Delayed)
		return p, shoptest.Must(s.Stripe.SetPaymentStatus(p.ID, "under_review"))
	}
	clears, delivered := odd(payer)
	fails, _ := odd("fails@example.com")
	waits, _ := odd("waits@example.com")
	s.Deliver(delivered, clears.paid, fails.paid) // The second is stale news.
	s.wantListed(clears)
	reconcileAll(s.Shop)
	s.wantListed(clears, fails, waits)
	shoptest.Equal(t, "licences", s.Count("licenses"), 0)

	s.Deliver(shoptest.Must(s.Stripe.Clear(clears.ID)), shoptest.Must(s.Stripe.Fail(fails.ID)))
	s.wantRefusal(s.Server.Ops().Assign(t.Context(), operator, waits.ID, ops.Assignment{To: "waits@example.com"}), "is pending")
	s.redeliverAll()
	s.wantListed(waits)
	s.wantOwned(ownsLicense)
	s.wantStatus(fails, "payment_failed")
}

func TestAFirstDebitThatFailsNeedsAttentionUntilTheSubscriptionEnds(t *testing.T) {
	s := planShop(t)
	debit := func(id string) (stripesim.Session, []stripesim.Event) {
		session := s.PlanSession(id, "team")
		return session, shoptest.Must(s.Stripe.SubscribeByDebit(session.ID))
	}
	delivered, begun := debit("delivered")
	s.Deliver(append([]stripesim.Event{shoptest.Must(s.Stripe.Fail(delivered.ID))}, begun...)...)
	shoptest.Equal(t, "by webhook", fmt.Sprint(tenantsNeeding(s)), "[failed_debit delivered]")
	s.Deliver(shoptest.Must(s.Stripe.Cancel(begun[0].ObjectID)))

	cleared, begun := debit("cleared")
	s.Deliver(append(begun, shoptest.Must(s.Stripe.Clear(cleared.ID)))...)
	debit("clearing")
	lost, begun := debit("lost")
	s.Deliver(begun...)
	shoptest.Equal(t, "while debits clear", len(tenantsNeeding(s)), 0)
	shoptest.Must(s.Stripe.Fail(lost.ID))
	shoptest.Equal(t, "missing", reconcileAll(s), 2)
	shoptest.Equal(t, "by reconciling", fmt.Sprint(tenantsNeeding(s)), "[failed_debit lost]")

	never, _ := debit("never")
	shoptest.Must(s.Stripe.Fail(never.ID))
	shoptest.Equal(t, "missing", reconcileAll(s), 1)
	shoptest.Equal(t, "with no webhook at all", fmt.Sprint(tenantsNeeding(s)), "[failed_debit never failed_debit lost]")

	s.Exec(`delete from subscription_sessions where id = $1`, never.ID) // As if an older replica had worked its event.
	shoptest.Equal(t, "missing", reconcileAll(s), 1)
	shoptest.Equal(t, "items", len(tenantsNeeding(s)), 2)

	s.Stripe.Inject(stripesim.Fault{Path: "/v1/invoices/*", Status: http.StatusForbidden})
	shoptest.Equal(t, "missing, for a key that may not read invoices", reconcileAll(s), 0)
}

func TestReconcilingFindsAPaymentLinksSubscriptionThatNamesNoTenant(t *testing.T) {
	s := planShop(t)
	tag := stripesim.Metadata{"app": "rentwatch", "kind": "subscription"}
	s.Pay(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: tag, Mode: "subscription", PaymentLink: true}))
	shoptest.Equal(t, "missing", reconcileAll(s), 1)
	items := shoptest.Must(s.Server.Attention.List(t.Context(), s.DB))
	shoptest.Equal(t, "items", len(items), 1)
	shoptest.Contains(t, "the item", items[0].Cause, "names no tenant")
}

func TestASubscriptionInAShopWithNoPlansNeedsAttention(t *testing.T) {
	s := newFixture(t)
	tag := stripesim.Metadata{"app": "rentwatch", "kind": "subscription", "tenantId": "acme"}
	s.Deliver(s.Pay(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: tag, Mode: "subscription", PaymentLink: true})))
	items := shoptest.Must(s.Server.Attention.List(t.Context(), s.DB))
	shoptest.Equal(t, "items", len(items), 1)
	shoptest.Contains(t, "the item", items[0].Cause, "sells no plans")
}

func TestReconcilingWithHoldRefundsNothingThatItFinds(t *testing.T) {
	s := newFixture(t)
	s.sold(theLicense)
	clearing := s.complete(s.SideSession(payer, theLicense), stripesim.Delayed)
	s.Deliver(clearing.paid)
	s.Stop()

	s.Start(app.RoleWeb)
	shoptest.Must(s.Stripe.Clear(clearing.ID))
	missed, redelivered := s.payUndelivered(theLicense), s.payUndelivered(theLicense)
	s.Send(redelivered.paid) // Stripe's own event will be worked before the run's.
	s.Exec(`update installation set created_at = now() - interval '1 hour'`)
	shoptest.Must(s.Server.Reconciler().Run(t.Context(), reconcile.Options{Hold: true, Full: true}))
	s.Start(app.RoleAll)
	s.Settle()
	s.wantListed(clearing, missed, redelivered)
	shoptest.Equal(t, "refunds", len(s.Stripe.CallsTo(http.MethodPost, "/v1/refunds")), 0)

	later := s.sold(theLicense)
	s.wantStatus(later, "refunded")
}

func TestOnlyAPreventedDisputeThatRefundsTurnsALicenceOff(t *testing.T) {
	s := newFixture(t)
	p := s.sold(theLicense)
	dispute := s.deliverChange(s.dispute(p, stripesim.Chargeback))
	s.deliverChange(shoptest.Must(s.Stripe.Prevent(dispute.ID, stripesim.Blocked)))
	s.wantOwned(ownsLicense)
	shoptest.Equal(t, "missing", reconcileAll(s.Shop), 0)

	// As a release that did not tell the two cases apart stored it.
	s.Exec(`with r as (update reversals set status = 'prevented') update purchases set chargeback = 'lost'`)
	shoptest.Equal(t, "missing", reconcileAll(s.Shop), 1)
	s.wantOwned(ownsLicense)

	s.deliverChange(shoptest.Must(s.Stripe.Prevent(dispute.ID, stripesim.Resolved)))
	s.wantOwned(ownsNothing)
}

func TestAnErrorThatPostgresWouldRefuseAffectsOnlyItsJob(t *testing.T) {
	t.Parallel()
	s := fixture{shoptest.NewMigrated(t, shoptest.Head+shoptest.Products)}
	proxy := newBinaryProxy(t)
	s.Settings["STRIPE_API_BASE"] = proxy
	s.Start(app.RoleAll)
	s.Send(s.refund(s.sold(theLicense), 0).Events[0])
	shoptest.Eventually(t, "the error is kept", func() bool { return s.Count("river_job where kind = 'reverse' and state = 'cancelled'") == 1 })
	s.Deliver(s.Pay(s.SideSession("sam@example.com", "")))
	cause := shoptest.Must(s.Server.Attention.List(t.Context(), s.DB))[0].Cause
	shoptest.Contains(t, "the error", cause, "a \uFFFD byte")
	shoptest.Equal(t, "whether it is bounded", len(cause) < 5000, true)
}

// newBinaryProxy answers every call with a long refusal that has a NUL in it.
func newBinaryProxy(t *testing.T) (url string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprintf(w, `{"error": {"type": "invalid_request_error", "message": "a \u0000 byte%s"}}`, strings.Repeat("é", 9000))
	}))
	t.Cleanup(server.Close)
	return server.URL
}
