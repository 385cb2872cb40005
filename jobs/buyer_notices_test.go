package jobs_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// amend does something to the payer's licence, and lets its mail go.
func (s fixture) amend(email string, action ops.LicenseAction) {
	s.T.Helper()
	shoptest.Equal(s.T, "the operator's change", action(s.Server.Ops(), s.T.Context(), operator, email), nil)
	s.Settle()
}

func (s fixture) setUpgrade(on bool) {
	s.T.Helper()
	shoptest.Equal(s.T, "the operator's change", s.Server.Ops().SetFeature(s.T.Context(), operator, payer, theUpgrade, on), nil)
}

func (s fixture) askForUpgrade() shoptest.Reply {
	s.T.Helper()
	return s.Post("/api/checkout/upgrade", shoptest.Credentials(payer, s.Token(payer)))
}

func TestAFailedDebitIsMailedOnceWithTheWayToBuyAgain(t *testing.T) {
	s := newFixture(t, `support_email = "help@example.com"`)
	fail := func(feature string) (text string) {
		p := s.complete(s.SideSession(payer, feature), stripesim.Delayed)
		s.Deliver(p.paid, shoptest.Must(s.Stripe.Fail(p.ID)))
		messages := s.Mail.To(payer)
		return messages[len(messages)-1].Text
	}
	shoptest.Contains(t, "about the licence", fail(theLicense), "£20.00", "Rentwatch licence", "try again", s.URL+"/pricing")
	s.sold(theLicense)
	shoptest.Contains(t, "about the upgrade", fail(theUpgrade), "Auto-reply", "buy the upgrade there")
	shoptest.Contains(t, "about what they have by now", fail(theLicense), "nothing you need to do")

	s.redeliverAll()
	s.Exec(`update river_job set state = 'available', finalized_at = null where kind = 'debit_mail'`)
	s.Settle()
	s.wantMail("did not go through", 3)
	for _, message := range s.Mail.Messages() {
		shoptest.Contains(t, "where to write", message.Text, "help@example.com")
		shoptest.Equal(t, "Reply-To", message.Header.Get("Reply-To"), "<help@example.com>")
	}
}

func TestATokenThatWouldNotWorkIsMailedOnlyOnceItDoes(t *testing.T) {
	s := newFixture(t)
	const gifted, moved = "gifted@example.com", "moved@example.com"
	move := func(svc *ops.Service, ctx context.Context, by audit.Actor, email string) error {
		return svc.SetEmail(ctx, by, email, moved)
	}
	p := s.sold(theLicense)
	s.amend(gifted, issue)
	s.amend(gifted, (*ops.Service).Revoke)
	refund := s.deliverChange(s.refund(p, 0))
	s.amend(gifted, (*ops.Service).Rotate)
	s.amend(payer, move)
	shoptest.Equal(t, "mails, which are the first two", len(s.Mail.Messages()), 2)

	s.deliverChange(s.failRefund(refund.ID))
	for range 2 {
		s.amend(gifted, (*ops.Service).Revoke)
		s.amend(gifted, (*ops.Service).Restore)
	}
	shoptest.Equal(t, "the tokens work", [2]bool{s.Active(gifted, s.Token(gifted)), s.Active(moved, s.Token(moved))}, [2]bool{true, true})
	shoptest.Equal(t, "mails", len(s.Mail.Messages()), 4)
}

func TestARefusalSaysWhenWhatIsOwnedDoesNotWork(t *testing.T) {
	s := newFixture(t)
	wantOff := func(what string, reply shoptest.Reply, off bool) {
		t.Helper()
		shoptest.Equal(t, what, reply.Outcome(), "409 already_owned")
		said := [3]bool{strings.Contains(reply.Body, `"reason":"inactive"`), strings.Contains(reply.Body, "licences@example.com"), !strings.Contains(reply.Body, "already has")}
		shoptest.Equal(t, what+": "+reply.Body, said, [3]bool{off, off, off})
	}
	askForLicense := func() shoptest.Reply { return s.Post("/api/checkout", shoptest.Credentials(payer, "")) }
	licence, upgrade := s.sold(theLicense), s.sold(theUpgrade)
	wantOff("an active licence", askForLicense(), false)
	wantOff("an upgrade that is on", s.askForUpgrade(), false)
	s.setUpgrade(false)
	wantOff("a withheld upgrade", s.askForUpgrade(), true)
	s.setUpgrade(true)
	s.deliverChange(s.dispute(upgrade, stripesim.Chargeback))
	wantOff("a disputed upgrade", s.askForUpgrade(), true)
	s.amend(payer, (*ops.Service).Revoke)
	wantOff("a revoked licence", askForLicense(), true)
	s.amend(payer, (*ops.Service).Restore)
	s.deliverChange(s.dispute(licence, stripesim.Chargeback))
	wantOff("a disputed licence", askForLicense(), true)
}

func TestAWithheldGiftCanBeBoughtOnceItsPaymentIsReversedOrMoved(t *testing.T) {
	s := newFixture(t)
	s.sold(theLicense)
	withhold := func() payment {
		s.setUpgrade(true)
		p := s.sold(theUpgrade)
		s.setUpgrade(false)
		shoptest.Equal(t, "while we have the money", s.askForUpgrade().Outcome(), "409 already_owned")
		return p
	}
	s.amend("sam@example.com", issue)
	shoptest.Equal(t, "assign", s.Server.Ops().Assign(t.Context(), operator, withhold().ID, ops.Assignment{To: "sam@example.com"}), nil)
	shoptest.Equal(t, "once it is assigned away", s.askForUpgrade().Outcome(), "200")

	s.deliverChange(s.refund(withhold(), 0))
	s.wantOwned(ownsLicense)
	shoptest.Equal(t, "once it is refunded", s.askForUpgrade().Outcome(), "200")
	s.sold(theUpgrade)
	s.wantOwned(ownsBoth)
}

func TestOnlyWhoeverPaidIsToldOfARefund(t *testing.T) {
	s := newFixture(t, `duplicates = "hold"`)
	const sam = "sam@example.com"
	service := s.Server.Ops()
	s.sold(theLicense)
	given, own := s.sold(theLicense), s.complete(s.SideSession(sam, theLicense), stripesim.Paid)
	s.Deliver(own.paid)
	shoptest.Equal(t, "assign", service.Assign(t.Context(), operator, given.ID, ops.Assignment{To: sam, Displaces: own.ID}), nil)
	shoptest.Equal(t, "undo it", service.Assign(t.Context(), operator, own.ID, ops.Assignment{To: sam, Displaces: given.ID}), nil)
	s.Settle()
	before := len(s.Mail.To(sam))
	delay, err := service.Refund(t.Context(), operator, given.ID)
	shoptest.Equal(t, "refund", errors.Join(delay, err), nil)
	s.Settle()
	shoptest.Equal(t, "mails to sam about another's refund", len(s.Mail.To(sam))-before, 0)
}

func TestARecoveredTokenDoesNotReplaceTheMailOfANewerOne(t *testing.T) {
	s := newFixture(t)
	s.sold(theLicense)
	resume := s.Mail.Stall()
	s.Post("/api/license/recover", shoptest.Credentials(payer, ""))
	shoptest.Eventually(t, "the old token is being sent", func() bool { return s.Mail.Attempts() == 2 })
	// As a rotation whose own mail has failed meanwhile.
	s.Exec(`with l as (update licenses set token = 'NEWTOKEN2345', token_version = 2 returning id)
		insert into river_job (kind, args, max_attempts, state, finalized_at)
		select 'mail', jsonb_build_object('letter', 'token_issued', 'license', id), 1, 'cancelled', now() from l`)
	resume()
	s.Settle()
	shoptest.Equal(t, "items", len(s.listed()), 1)
}

func TestSalesToTwoSpellingsOfAnAddressTakeTurns(t *testing.T) {
	s := newFixture(t)
	other := shoptest.Must(s.DB.Begin(t.Context()))
	shoptest.Must(other.Exec(t.Context(), `select pg_advisory_xact_lock(hashtextextended('address zoe@xn--bcher-kva.example', 0))`))
	s.Send(s.Pay(s.SideSession("zoe@bücher.example", theLicense)))
	shoptest.Eventually(t, "the sale waits, or is recorded", func() bool {
		return s.Count("pg_stat_activity where datname = current_database() and wait_event = 'advisory'")+s.Count("licenses") > 0
	})
	licenses := s.Count("licenses")
	shoptest.Equal(t, "release the address", other.Rollback(t.Context()), nil)
	shoptest.Equal(t, "licences while the other spelling was locked", licenses, 0)
}

// issue gives a plain licence of the default product.
var issue ops.LicenseAction = func(service *ops.Service, ctx context.Context, by audit.Actor, name string) error {
	_, err := service.Issue(ctx, by, name, ops.Gift{})
	return err
}
