package jobs_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ops"
)

func TestATrialIsGivenOnceAndBecomesThePaidLicence(t *testing.T) {
	s := newProductFixture(t, "")
	replies := shoptest.Race(3, func(int) string { return s.Post("/api/license/trial", shoptest.Credentials(payer, "")).Body })
	token := s.Token(payer)
	shoptest.Equal(t, "a second trial", s.Trial("ADA@example.com"), "")
	trial := s.ValidateProduct(payer, token, desktop)
	shoptest.Equal(t, "replies, licences and mails", [3]int{len(replies), s.Count("licenses"), len(s.Mail.To(payer))}, [3]int{1, 1, 1})
	shoptest.Equal(t, "a trial that expires", trial.Trial && !trial.ExpiresAt.IsZero(), true)
	s.wantDaysLeft(token, desktop, 14)
	shoptest.Equal(t, "upgrading", s.Post("/api/checkout/upgrade", shoptest.Credentials(payer, token)).Outcome(), "403 no_license")
	shoptest.Equal(t, "renewing", s.Post("/api/checkout/renewal", shoptest.Credentials(payer, token)).Outcome(), "400 not_renewable")
	shoptest.Contains(t, "a gift of a feature", fmt.Sprint(s.Server.Ops().SetFeature(t.Context(), theOperator, payer, theUpgrade, true)), "is a trial")
	s.wantListed(s.sold(theUpgrade))

	s.extend(trial.LicenseID, 3*day+time.Hour)
	s.passTime()
	s.wantMail("soon", 0)
	s.extend(trial.LicenseID, 3*day-time.Hour)
	s.passTime()
	s.wantMail("Your trial of Rentwatch ends soon", 1)
	s.extend(trial.LicenseID, -day)

	_, mailed := s.buy(desktop, 0)
	shoptest.Contains(t, "the mail", s.Mail.To(payer)[2].Text+s.Mail.To(payer)[3].Text, "the token that we sent you before")
	paid := s.ValidateProduct(payer, token, desktop)
	shoptest.Equal(t, "the paid licence", fmt.Sprint(mailed, paid.LicenseID, paid.Trial, paid.ExpiresAt.IsZero(), paid.Features[theUpgrade]), fmt.Sprint([]string{token}, trial.LicenseID, false, true, true))
	shoptest.Equal(t, "a year of updates", time.Until(paid.UpdatesUntil).Round(7*day), 52*7*day)
	s.wantListed()
}

func TestAPurchaseEndsATrialForGoodEvenIfItWasRefundedFirst(t *testing.T) {
	s := newProductFixture(t, "")
	token := s.Trial(payer)
	bought := s.payUndelivered(theLicense)
	s.deliverChange(s.refund(bought, 0))
	s.wantActive(1, token)
	s.Deliver(bought.paid)
	s.wantActive(0, token)
	shoptest.Equal(t, "another trial", s.Trial(payer), "")
	s.wantCheckout("200")
}

func TestAnAddressThatHasOrHadTheProductGetsNoTrial(t *testing.T) {
	s := newProductFixture(t, "")
	s.BuyProduct(colleague, desktop, 1)
	shoptest.Equal(t, "beside a pack", s.Trial(colleague), "")
	s.buy(cli, 0)
	id := s.idOf(s.Trial(payer), desktop)
	s.must(s.Server.Ops().SetEmail(t.Context(), theOperator, id, "cy@example.com"))
	shoptest.Equal(t, "after its trial has moved", s.Trial(payer), "")
}

func TestAPackLeavesATrialAsItIs(t *testing.T) {
	s := newProductFixture(t, "")
	token := s.Trial(payer)
	_, tokens := s.buy(desktop, 1)
	s.sold(theUpgrade)
	shoptest.Equal(t, "the trial, and the upgrade of the other", [2]bool{s.ValidateProduct(payer, token, desktop).Trial, s.Validate(payer, tokens[0]).Features[theUpgrade]}, [2]bool{true, true})
	s.extend(s.idOf(token, desktop), day)
	s.passTime()
	mails := s.Mail.To(payer)
	shoptest.Contains(t, "the upgrade's mail", mails[2].Text, "token ends in "+tokens[0][10:])
	shoptest.Contains(t, "the reminder", mails[3].Text, "You have a licence too")
}

func TestAPaymentForARevokedTrialIsHeld(t *testing.T) {
	s := newProductFixture(t, "")
	token := s.Trial(payer)
	s.must(s.Server.Ops().Revoke(t.Context(), theOperator, payer))
	s.wantCheckout("409 already_owned")
	s.wantHeld(s.sold(theLicense))
	s.must(s.Server.Ops().Restore(t.Context(), theOperator, payer))
	shoptest.Contains(t, "validate", s.Validate(payer, token).Body, `"trial":false`)
	s.wantListed()
}

func TestAnOperatorCanReplaceOrJoinATrial(t *testing.T) {
	s := newProductFixture(t, "")
	ctx, service := t.Context(), s.Server.Ops()
	token := s.Trial(payer)
	shoptest.Must(service.Issue(ctx, theOperator, payer, ops.Gift{}))
	shoptest.Contains(t, "the gift, with the trial's token", s.Validate(payer, token).Body, `"trial":false,"expiresAt":null,"updatesUntil":"`)
	s.Trial(colleague)
	s.must(service.SetEmail(ctx, theOperator, payer, colleague))
	shoptest.Equal(t, "it works at an address that has a trial", s.Active(colleague, token), true)
	second := s.complete(s.SideSession(colleague, theLicense), stripesim.Paid)
	s.Deliver(second.paid)
	s.wantStatus(second, "duplicate")
}
