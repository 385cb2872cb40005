package main

import (
	"net/http"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ops"
)

func TestPurchasesAreListedByStatusAndBuyer(t *testing.T) {
	o := newOperator(t)
	first, token := o.Buy(pat)
	upgrade := o.Upgrade(pat, token)
	pending := o.sell(o.SideSession(sam, ""), stripesim.Delayed)

	o.does("purchases list", "upgrade auto_reply", "£15.00", pat)
	for field, want := range map[string]string{
		"kind": "license upgrade license", "email": sam + " " + pat + " " + pat, "amount": "2000 1500 2000",
		"currency": "gbp gbp gbp", "status": "pending granted granted",
	} {
		o.lists("purchases list", field, want)
	}
	o.lists("purchases list --status pending", "sessionId", pending.ID)
	o.lists("purchases list --status granted --email PAT@example.com", "sessionId", upgrade.ID, first.ID)
	o.lists("purchases list --status granted --email "+sam, "sessionId")
	o.isRefused("purchases list --email pat", "not an email address")
}

func TestShowPrintsAPaymentsWholeHistoryInOrder(t *testing.T) {
	o := newOperator(t)
	job := o.bounce(pat)
	session := o.column("purchases list", "sessionId")
	o.Mail.Accept()
	o.does("jobs replay " + job.Key())
	o.Settle()
	o.Buy(sam)
	o.does("purchases refund " + session + " --reason unhappy")
	o.Settle()

	history := o.does("purchases show "+session, pat, "no such mailbox", "unhappy")
	shoptest.Equal(t, "it tells of others", strings.Count(history, "checkout.session.completed"), 1)
	rest := history
	for _, step := range []string{
		"checkout.session.completed", "purchase.granted", "mail attempt 1 failed", "job.replayed", "mail.sent",
		"refund.ordered", "refund succeeded", "£20.00", "purchase.refunded",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, step); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", step, history)
		}
	}
	told := decoded[ops.PurchaseDetail](o, "purchases show "+session)
	o.does("purchases show "+told.PaymentIntent, session, told.Timeline[0].Ref)
	o.does("licenses show "+pat, session, "off (refunded or disputed)", "mail attempt 1 failed", "purchase.refunded")
	o.isRefused("purchases show cs_none", "there is no purchase cs_none", "reconcile")
	o.isRefused("purchases show "+pat, "purchases list --email "+pat)
}

func TestRefundWorksWithNoServerAndOnlyOnce(t *testing.T) {
	o := newOperator(t)
	session, token := o.Buy(pat)
	o.Stop()
	o.changes("refund.ordered", "purchases refund "+session.ID, "is now refunded")
	o.isRefused("purchases refund "+session.ID, "refunded already")
	o.Start(app.RoleAll)
	o.Settle()
	shoptest.Equal(t, "refunds", len(o.Stripe.Refunds(session.ID)), 1)
	shoptest.Equal(t, "active", o.Active(pat, token), false)
}

func TestARefundThatStripeCannotMakeNowIsLeftToAJob(t *testing.T) {
	o := newOperator(t)
	session, _ := o.Buy(pat)
	lift := o.Stripe.Inject(stripesim.Fault{Method: http.MethodPost, Status: http.StatusInternalServerError})
	stdout, stderr := o.exits(0, "purchases refund "+session.ID)
	shoptest.Contains(t, "what it says", stdout+stderr, "granted (refund queued)", "will keep trying")
	lift()
	o.Settle()
	o.lists("purchases list", "status", "refunded")
	shoptest.Equal(t, "refunds", len(o.Stripe.Refunds(session.ID)), 1)
}

func TestRefundAndAssignSayWhyTheyCannot(t *testing.T) {
	o := newOperator(t)
	disputed, _ := o.Buy(pat)
	o.deliverChange(o.Stripe.Dispute(disputed.ID, stripesim.Chargeback))
	free := o.sell(o.SideSession(sam, ""), stripesim.Free)
	pending := o.sell(o.SideSession("kim@example.com", ""), stripesim.Delayed)
	assign := "assign " + o.sellUnknown("lee@example.com").ID
	o.does("licenses revoke " + sam)
	trail := o.Count("audit")
	for line, why := range map[string]string{
		"refund " + disputed.ID:                          "under a chargeback",
		"refund " + free.ID:                              "it was free",
		"refund " + pending.ID:                           "no money to refund",
		"refund cs_none":                                 "there is no purchase",
		"assign " + free.ID + " " + pat:                  "only a held duplicate or an undeliverable payment",
		assign + " lee":                                  "not an email address",
		assign + " " + sam:                               "restore it first",
		assign + " " + pat + " --feature flying":         "it has: auto_reply",
		assign + " lee@example.com --feature auto_reply": "no licence to upgrade",
	} {
		o.isRefused("purchases "+line, why)
	}
	shoptest.Equal(t, "audit rows", o.Count("audit"), trail)
	shoptest.Equal(t, "refunds asked for", len(o.Stripe.CallsTo(http.MethodPost, "/v1/refunds")), 0)
}

func TestAssignOrRefundResolvesAnUndeliverablePaymentAndItsJob(t *testing.T) {
	o := newOperator(t)
	license, upgrade, unwanted := o.sellUnknown(pat), o.sellUnknown(pat), o.sellUnknown(pat)
	o.needs(attention.Undeliverable, attention.Undeliverable, attention.Undeliverable)
	o.lists("jobs list", "state", "failed", "failed", "failed")
	o.does("purchases show "+license.ID, "Problem:", `the kind "lifetime" is not in the catalogue`)

	o.changes("purchase.assigned", "purchases assign "+license.ID+" "+sam, "is now granted")
	o.changes("purchase.assigned", "purchases assign "+upgrade.ID+" "+sam+" --feature auto_reply --json", `"feature": "auto_reply"`)
	o.changes("refund.ordered", "purchases refund "+unwanted.ID+" --json", `"status": "refunded"`)
	o.needs()
	o.lists("jobs list --state failed", "id")
	shoptest.Equal(t, "the upgrade", o.Validate(sam, o.Token(sam)).Features["auto_reply"], true)

	o.does("events replay " + o.column("events list", "id"))
	o.Settle()
	o.needs()
	o.lists("purchases list", "status", "refunded", "granted", "granted")
	o.lists("licenses list", "email", sam)
}

func TestAssignSaysWhosePaymentItDisplacesAndKeepsThePayer(t *testing.T) {
	o := newOperator(t)
	first, _ := o.Buy(pat)
	own, _ := o.Buy(sam)
	second := o.sell(o.SideSession(pat, ""), stripesim.Paid)
	o.isRefused("purchases assign "+second.ID+" "+pat, "only swap the two payments", first.ID)

	_, warning := o.exits(0, "purchases assign "+second.ID+" "+sam)
	shoptest.Contains(t, "the warning", warning, own.ID, "goes to "+sam+", not to "+pat)
	shoptest.Contains(t, "the item", o.needs(attention.Held)[0].Cause, "someone else's payment was assigned")
	o.does("licenses set-email " + pat + " kim@example.com")
	o.does("licenses show kim@example.com", "Formerly:", second.ID, "paid by kim@example.com, assigned to "+sam, "purchase.assigned")

	o.does("purchases assign " + own.ID + " " + sam) // This swap undoes the assignment.
	shoptest.Equal(t, "what is held", o.needs(attention.Held)[0].Subject, second.ID)
}

func TestAPartRefundIsShownWithItsPayment(t *testing.T) {
	o := newOperator(t)
	session, _ := o.Buy(pat)
	o.deliverChange(o.Stripe.FailRefund(o.deliverChange(o.Stripe.Refund(session.ID, 300))))
	o.deliverChange(o.Stripe.Refund(session.ID, 500))
	o.lists("purchases list", "amountRefunded", "500")
	for _, command := range []string{"purchases list", "purchases show " + session.ID, "licenses show " + pat} {
		o.does(command, "£20.00 (£5.00 refunded)")
	}
}

func TestInvoicePrintsStripesAddressOrSaysWhyThereIsNone(t *testing.T) {
	o := newOperator(t)
	session, _ := o.Buy(pat)
	o.does("purchases invoice "+session.ID, o.Stripe.URL()+"/receipts/ch_")
	o.does("purchases invoice --json "+string(session.PaymentIntent), `"url"`, `"isInvoice"`)
	o.isRefused("purchases invoice "+o.sell(o.SideSession(sam, ""), stripesim.Delayed).ID, "still clearing")
	o.isRefused("purchases invoice cs_unknown", "no purchase")
}
