package jobs_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ledgertx"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/term"
)

const day = 24 * time.Hour

// wantDaysLeft checks how far away a licence's end is, whichever kind it has.
func (s productFixture) wantDaysLeft(token, product string, want int) {
	s.T.Helper()
	v := s.ValidateProduct(payer, token, product)
	end := v.ExpiresAt
	if end.IsZero() {
		end = v.UpdatesUntil
	}
	shoptest.Equal(s.T, "days left, after "+v.Outcome, int(time.Until(end).Round(day)/day), want)
}

func (s productFixture) extend(id string, ahead time.Duration) {
	s.T.Helper()
	s.must(s.Server.Ops().Extend(s.T.Context(), theOperator, id, term.At(time.Now().Add(ahead))))
}

// passTime does what each replica does every few seconds.
func (s productFixture) passTime() {
	s.T.Helper()
	runner := ledgertx.Runner{Pool: s.DB, Queue: s.Server.Queue, Outbox: s.Server.Outbox}
	s.must(runner.ExpireLicenses(s.T.Context()))
	s.must(runner.QueueReminders(s.T.Context()))
}

func (s productFixture) renewalOf(id string) payment {
	return s.tagged(stripesim.Metadata{"app": "rentwatch", "kind": "renewal", "email": payer, "licenseId": id}, payer)
}

func TestRenewalsAddUpAndEachRefundTakesBackItsOwn(t *testing.T) {
	s := newProductFixture(t, "")
	_, tokens := s.buy(cli, 2)
	first, second := s.renewalOf(s.idOf(tokens[0], cli)), s.renewalOf(s.idOf(tokens[0], cli))
	s.Deliver(second.paid, first.paid)
	s.redeliverAll()
	s.wantDaysLeft(tokens[0], cli, 90)
	s.wantDaysLeft(tokens[1], cli, 30)
	s.wantMail("renewed", 2)
	back := s.deliverChange(s.refund(first, 0))
	s.wantDaysLeft(tokens[0], cli, 60)
	s.deliverChange(s.failRefund(back.ID))
	s.wantDaysLeft(tokens[0], cli, 90)
	s.wantMail("renewed", 2)

	s.extend(s.idOf(tokens[0], cli), 40*day)
	s.deliverChange(s.refund(second, 0))
	s.wantDaysLeft(tokens[0], cli, 40)
	s.Renew(payer, tokens[0])
	s.wantDaysLeft(tokens[0], cli, 70)
}

func TestAPaymentKeepsTheTermThatItWasRecordedWith(t *testing.T) {
	s := newProductFixture(t, "")
	debit := s.complete(s.Checkout("/api/checkout", fmt.Sprintf(`{"email": %q, "product": "cli"}`, payer)), stripesim.Delayed)
	s.Deliver(debit.paid)
	s.Restart(s.catalogue("", strings.Replace(shoptest.TwoProducts, `"30d"`, `"7d"`, 1)))
	token := s.Mailed(payer, func() { s.Send(shoptest.Must(s.Stripe.Clear(debit.ID))) })[0]
	s.redeliverAll()
	s.wantDaysLeft(token, cli, 30)
	s.Renew(payer, token)
	s.wantDaysLeft(token, cli, 37)

	late := s.renewalOf(s.idOf(token, cli))
	s.Restart(s.catalogue("", strings.Replace(shoptest.TwoProducts, `valid_for = "30d"`, "", 1)))
	shoptest.Equal(t, "renewing", s.Post("/api/checkout/renewal", shoptest.Credentials(payer, token)).Outcome(), "400 not_renewable")
	s.Deliver(late.paid)
	s.wantListed(late)
	s.wantDaysLeft(token, cli, 37)
}

func TestAnExpiredLicenceIsStillItsHolders(t *testing.T) {
	s := newProductFixture(t, "")
	_, tokens := s.buy(cli, 0)
	token, id := tokens[0], s.idOf(tokens[0], cli)
	s.Upgrade(payer, token)
	s.Exec(`with p as (update purchases set sold_at = sold_at - interval '40 days') update licenses set ends_at = ends_at - interval '40 days'`)
	shoptest.Equal(t, "validate", s.ValidateProduct(payer, token, cli).Outcome, "403 expired")
	s.wantDaysLeft(token, cli, -10)
	shoptest.Equal(t, "with another address", s.ValidateProduct(colleague, token, cli).Outcome, "403 no_license")
	shoptest.Equal(t, "as another product", s.Validate(payer, token).Outcome(), "403 no_license")
	shoptest.Equal(t, "upgrading", s.Post("/api/checkout/upgrade", shoptest.Credentials(payer, token)).Outcome(), "403 expired")
	shoptest.Equal(t, "buying it again", s.Post("/api/checkout", fmt.Sprintf(`{"email": %q, "product": "cli"}`, payer)).Outcome(), "409 already_owned")
	shoptest.Equal(t, "recovering", fmt.Sprint(s.Mailed(payer, func() { s.Post("/api/license/recover", shoptest.Credentials(payer, "")) })), fmt.Sprint(tokens))
	shoptest.Contains(t, "that mail", s.Mail.To(payer)[2].Text, "It stopped working", "/pricing#renew")
	s.passTime()
	s.passTime()
	s.wantMail("soon", 0)
	s.wantListed()

	s.Renew(payer, token)
	s.wantDaysLeft(token, cli, 30)
	shoptest.Equal(t, "messages", fmt.Sprint(s.causes(id)), "[payment:true payment:true expired:false payment:true]")
}

func TestARunningServerRemindsAndExpiresByItself(t *testing.T) {
	s := newProductFixture(t, "")
	_, tokens := s.buy(cli, 2)
	ended := s.idOf(tokens[0], cli)
	s.extend(s.idOf(tokens[1], cli), day)
	s.Exec(`update licenses set (set_kind, set_ends_at, ends_at) = ('valid_for', now(), now()) where id = $1`, ended)
	s.Maintenance = true
	s.Restart(s.catalogue("", shoptest.TwoProducts))
	shoptest.Eventually(t, "the message and the reminder come", func() bool { return len(s.causes(ended)) == 2 && len(s.Mail.To(payer)) == 2 })
	s.wantMail("licence expires soon", 1)
}

func TestARenewalThatCannotCountNeedsAttention(t *testing.T) {
	s := newProductFixture(t, "")
	ctx, service := t.Context(), s.Server.Ops()
	bought, tokens := s.buy(cli, 0)
	id := s.idOf(tokens[0], cli)
	before, after := s.renewalOf(id), s.renewalOf(id)
	s.Deliver(before.paid)
	s.must(service.Revoke(ctx, theOperator, id))
	s.Deliver(after.paid)
	s.wantListed(before, after)
	s.must(service.Restore(ctx, theOperator, id))
	s.wantListed()
	s.wantFailedJobs(0)
	s.wantDaysLeft(tokens[0], cli, 90)
	s.deliverChange(s.refund(bought, 0))
	s.wantListed(before, after)

	_, others := s.buy(cli, 1)
	s.must(service.Assign(ctx, theOperator, after.ID, ops.Assignment{To: s.idOf(others[0], cli)}))
	s.wantDaysLeft(others[0], cli, 60)
	s.deliverChange(s.refund(before, 0))
	s.wantListed()

	ofTrial, unnamed, ofErased := s.renewalOf(s.idOf(s.Trial(payer), desktop)), s.renewalOf(""), s.renewalOf(id)
	s.Deliver(ofTrial.paid, unnamed.paid)
	shoptest.Must(service.Erase(ctx, theOperator, payer))
	s.Deliver(ofErased.paid)
	s.wantListed(ofTrial, unnamed, ofErased)
}

func TestALicenceSoldForLifeStaysSo(t *testing.T) {
	s := newProductFixture(t, "")
	s.Restart(s.catalogue("", shoptest.Products))
	_, token := s.Buy(payer)
	s.Restart(s.catalogue("", shoptest.TwoProducts))
	s.redeliverAll()
	shoptest.Equal(t, "renewing", s.Post("/api/checkout/renewal", shoptest.Credentials(payer, token)).Outcome(), "400 not_renewable")
	renewal := s.renewalOf(s.idOf(token, desktop))
	s.Deliver(renewal.paid)
	s.wantListed(renewal)
	shoptest.Contains(t, "validate", s.Validate(payer, token).Body, `"expiresAt":null,"updatesUntil":null`)
}

func TestEachEndHasOneReminderForAllThatShareIt(t *testing.T) {
	s := newProductFixture(t, "")
	s.Restart(s.catalogue("", strings.Replace(shoptest.TwoProducts, `"30d"`, `"10d"`, 1)))
	ctx, service := t.Context(), s.Server.Ops()
	_, far := s.buy(desktop, 0)
	_, tokens := s.buy(cli, 4)
	revoked := s.idOf(tokens[3], cli)
	s.must(service.Revoke(ctx, theOperator, revoked))
	s.extend(s.idOf(far[0], desktop), 14*day+time.Hour)
	shoptest.Equal(t, "tokens in reminders", len(s.Mailed(payer, func() { s.passTime(); s.passTime() })), 0)
	s.wantMail("3 of your Rentwatch CLI licences expire soon", 1)
	s.wantMail("soon", 1)

	renewal := s.Renew(payer, tokens[0])
	s.deliverChange(s.refund(payment{Session: renewal}, 0))
	s.passTime()
	s.wantMail("soon", 1)
	s.must(service.Restore(ctx, theOperator, revoked))
	s.extend(s.idOf(far[0], desktop), 14*day-time.Hour)
	s.passTime()
	s.wantMail("Your Rentwatch CLI licence expires soon", 1)
	s.wantMail("Updates for your Rentwatch licence end soon", 1)
	s.extend(s.idOf(far[0], desktop), 5*day)
	s.passTime()
	s.wantMail("Updates for your Rentwatch licence end soon", 2)
}

func TestAReminderThatIsLateIsNotSent(t *testing.T) {
	s := newProductFixture(t, "")
	_, tokens := s.buy(cli, 0)
	id := s.idOf(tokens[0], cli)
	s.extend(id, day)
	s.Mail.Refuse(550, "no such mailbox")
	s.passTime()
	s.Mail.Accept()
	s.extend(id, -day)
	s.Exec(`update river_job set state = 'available', finalized_at = null where kind = 'reminder_mail'`)
	s.Settle()
	shoptest.Equal(t, "reminder jobs that are done", s.Count(`river_job where kind = 'reminder_mail' and state = 'completed'`), 1)
	s.wantMail("soon", 0)
}

func TestReconcilingFindsPacksAndRenewalsWithTheirDates(t *testing.T) {
	s := newProductFixture(t, "")
	s.Exec(`update installation set created_at = now() - interval '30 days'`)
	s.Pay(s.Stripe.NewSession(stripesim.SessionSpec{
		Metadata: stripesim.Metadata{"kind": "product", "product": cli}, Email: payer, PaymentLink: true, Quantities: []int64{2}, Created: time.Now().Add(-20 * time.Hour),
	}))
	reconcile := func() {
		s.Exec(`update reconciliation set succeeded_at = now() - interval '1 hour', lease_until = now()`)
		s.must(s.Server.Reconciler().RunIfDue(t.Context()))
	}
	tokens := s.Mailed(payer, reconcile)
	s.wantDaysLeft(tokens[1], cli, 29)
	s.renewalOf(s.idOf(tokens[1], cli))
	reconcile()
	s.wantDaysLeft(tokens[1], cli, 59)
}

func TestAnOperatorsDateReplacesAPurchaseThatIsStillClearing(t *testing.T) {
	s := newProductFixture(t, "")
	debit := s.complete(s.Checkout("/api/checkout", fmt.Sprintf(`{"email": %q, "product": "cli"}`, payer)), stripesim.Delayed)
	s.Deliver(debit.paid)
	id := shoptest.Must(s.Server.Ops().Issue(t.Context(), theOperator, payer, ops.Gift{Product: cli})).String()
	s.extend(id, 40*day)
	s.Deliver(shoptest.Must(s.Stripe.Clear(debit.ID)))
	s.must(s.Server.Ops().Assign(t.Context(), theOperator, debit.ID, ops.Assignment{To: id}))
	s.wantStatus(debit, "granted")
	s.wantDaysLeft(s.Token(payer), cli, 40)
}
