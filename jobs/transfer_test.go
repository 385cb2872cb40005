package jobs_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ops"
)

const friend = "kim@example.com"

var support = audit.Actor{Name: "test"}

// newGiver returns a shop in which payer has bought a licence.
func newGiver(t *testing.T) (s fixture, bought payment, token string) {
	t.Helper()
	t.Parallel()
	s = fixture{shoptest.OpenWithDevices(t, "")}
	bought = s.sold(theLicense)
	return s, bought, s.Token(payer)
}

// mentions counts the rows of all tables that hold a text.
func (s fixture) mentions(text string) (n int) {
	for _, table := range shoptest.Query[[]string](s.Shop, `select array_agg(tablename::text) from pg_tables where schemaname = current_schema()`) {
		n += s.Count(table+` t where strpos(t::text, $1) + strpos(t::text, encode(convert_to($1, 'UTF8'), 'hex')) > 0`, text)
	}
	return n
}

func (s fixture) erase(email string) {
	shoptest.Must(s.Server.Ops().Erase(s.T.Context(), support, email))
}

func (s fixture) paidBy(email string) (refs []string) {
	for _, p := range shoptest.Must(s.Server.Ops().Purchases(s.T.Context(), ops.PurchaseFilter{Email: email})) {
		if p.PaidBy() == email {
			refs = append(refs, p.Ref())
		}
	}
	return refs
}

func TestAGivenLicenceFollowsItsPaymentAndIsNobodysDuplicate(t *testing.T) {
	s, bought, token := newGiver(t)
	s.sold(theUpgrade)
	_, own := s.Buy(friend)
	was := s.License(token)
	given := s.Transfer(token, friend)
	s.redeliverAll()
	now := s.License(given)
	shoptest.Equal(t, "the licence", fmt.Sprint(now.ID, now.Additional, now.EndsAt, now.Owns(theUpgrade)), fmt.Sprint(was.ID, true, was.EndsAt, true))
	shoptest.Equal(t, "who can use it", fmt.Sprint(s.Active(friend, given), s.Active(payer, given), s.Active(friend, token), s.Active(payer, token)), "true false false false")
	shoptest.Contains(t, "the holder's mail", s.Mail.To(friend)[1].Text, payer+" has given you")
	s.wantMail("given away", 1)
	shoptest.Equal(t, "the audit log", s.Count(`audit where actor = 'buyer' and action = 'license.transferred'`), 1)
	shoptest.Equal(t, "the giver's payments", len(s.paidBy(payer)), 2)
	shoptest.Equal(t, "a trial for the giver", s.Trial(payer), "")

	again, second := s.Buy(payer)
	shoptest.Equal(t, "buying again", s.StatusOf(again), "granted")
	s.deliverChange(s.refund(bought, 0))
	shoptest.Equal(t, "after a refund", fmt.Sprint(s.Active(friend, given), s.Active(friend, own), s.Active(payer, second)), "false true true")
}

func TestOnlyAnActiveLicenceIsGivenAndOnlyAsItWasSeen(t *testing.T) {
	s, bought, token := newGiver(t)
	seen, trial := s.License(token), s.License(s.Trial("lee@example.com"))
	refusal := func(err error) string { return fmt.Sprintf("%.12s", fmt.Sprint(err)) }
	give := func(to string) string { return refusal(s.Server.Accounts().Transfer(t.Context(), seen, to)) }
	shoptest.Equal(t, "a trial", refusal(s.Server.Accounts().Transfer(t.Context(), trial, friend)), "not_transfer")
	shoptest.Equal(t, "to no address", give("kim@"), "invalid_emai")
	for range 2 { // Its trial was the first mail.
		s.AccountLink(trial.Email)
	}
	shoptest.Equal(t, "to an address that has had its mails", give(trial.Email), "rate_limited")

	dispute := s.deliverChange(s.dispute(bought, "needs_response"))
	shoptest.Equal(t, "under a chargeback", give("a@example.com"), "not_transfer")
	s.deliverChange(s.decide(dispute, "won"))
	shoptest.Equal(t, "moving it", s.Server.Ops().SetEmail(t.Context(), support, payer, friend), nil)
	shoptest.Equal(t, "after it has moved", give("b@example.com"), "not_transfer")
	seen = s.License(token)
	shoptest.Equal(t, "to the same address, twice", give(friend)+" "+give(friend), "<nil> not_transfer")
}

func TestAGivenLicenceKeepsItsChangesAndCertifiedPlacesButNoNames(t *testing.T) {
	s, _, token := newGiver(t)
	s.Activate(payer, token, "first", "")
	s.Activate(payer, token, "second", s.Ref("first"))
	shoptest.Must(s.Server.Ops().Certify(t.Context(), support, payer, ops.CertificateRequest{Device: "machine-vault", Name: "Laptop vault"}))
	s.Settle()
	given := s.Transfer(token, friend)
	shoptest.Equal(t, "the giver's names", s.mentions("Laptop"), 0)
	places := shoptest.Must(s.Server.Ops().Devices(t.Context(), friend))
	shoptest.Equal(t, "the places", fmt.Sprint(places.Usage(), places.Devices[0].Certified(), places.ChangesLeft()), "{1 3} true 1")

	// As if the email of the replacement had been delayed.
	s.Exec(`delete from sent_emails where message_id like 'device.%'; update river_job set state = 'available', finalized_at = null where kind = 'device_mail'`)
	s.Settle()
	shoptest.Equal(t, "mails to the new holder", len(s.Mail.To(friend)), 1)
	s.Activate(friend, given, "third", "")
	s.erase(friend)
	shoptest.Equal(t, "what is left", s.Count("license_devices")+s.Count("license_device_changes"), 0)
}

func TestEmailsAboutTheGiversMoneyGoToTheGiver(t *testing.T) {
	s, _, token := newGiver(t)
	debit := s.complete(s.Checkout("/api/checkout/renewal", shoptest.Credentials(payer, token)), stripesim.Delayed)
	s.Deliver(debit.paid)
	lift := s.Stripe.Inject(stripesim.Fault{Method: "POST", Path: "/v1/refunds", Status: 500})
	duplicate := s.payUndelivered(theLicense)
	s.Send(duplicate.paid)
	shoptest.Eventually(t, "the duplicate is recorded", func() bool { return s.StatusOf(duplicate.Session) == "duplicate" })
	shoptest.Equal(t, "giving it", s.Server.Accounts().Transfer(t.Context(), s.License(token), friend), nil)
	lift()
	s.Deliver(shoptest.Must(s.Stripe.Fail(debit.ID)))
	s.wantStatus(duplicate, "refunded")
	s.wantMail("is refunded", 1)
	s.wantMail("did not go through", 1)
	shoptest.Equal(t, "mails to the new holder", len(s.Mail.To(friend)), 1)
}

func TestErasingTheGiverLeavesTheLicenceWhole(t *testing.T) {
	s, bought, token := newGiver(t)
	late := s.Checkout("/api/checkout/upgrade", shoptest.Credentials(payer, token))
	given := s.Transfer(token, friend)
	s.Deliver(s.Pay(late))
	s.erase(payer)
	s.redeliverAll()
	shoptest.Equal(t, "rows that name the giver", s.mentions(payer), 0)
	shoptest.Equal(t, "the upgrade", s.Validate(friend, given).Features[theUpgrade], true)
	shoptest.Equal(t, "payments said to be the holder's", len(s.paidBy(friend)), 0)
	s.deliverChange(s.refund(bought, 0))
	shoptest.Equal(t, "after a refund", s.Active(friend, given), false)
}

func TestErasingTheHolderLeavesTheGiverTheirPaymentAndLicences(t *testing.T) {
	s, bought, token := newGiver(t)
	s.Renew(friend, s.Transfer(token, friend))
	_, second := s.Buy(payer)
	s.erase(friend)
	s.redeliverAll()
	shoptest.Equal(t, "rows that name the holder", s.mentions(friend), 0)
	shoptest.Equal(t, "the giver's own licence, and all licences", fmt.Sprint(s.Active(payer, second), s.Count("licenses")), "true 1")
	shoptest.Contains(t, "the giver's payments", fmt.Sprint(s.paidBy(payer)), bought.ID)
	s.erase(payer)
	shoptest.Equal(t, "rows that name the giver", s.mentions(payer), 0)
}

func TestAnErasureKeepsTheEventOfAnotherPersonsPaymentUntilItIsProcessed(t *testing.T) {
	s, _, token := newGiver(t)
	debit := s.complete(s.Checkout("/api/checkout/renewal", shoptest.Credentials(payer, token)), stripesim.Delayed)
	s.Deliver(debit.paid)
	s.Transfer(token, friend)
	s.Stop()
	s.Start(app.RoleWeb)
	s.Send(shoptest.Must(s.Stripe.Clear(debit.ID)))
	s.erase(friend)
	s.Start(app.RoleAll)
	s.Settle()
	s.wantStatus(debit, "undeliverable")
	shoptest.Equal(t, "bodies kept", s.Count("events where body is not null"), 0)
}

func TestAGiversChargebackDoesNotStopTheHolderBuying(t *testing.T) {
	s, bought, token := newGiver(t)
	s.Transfer(token, friend)
	buy := func() string { return s.Post("/api/checkout", shoptest.Credentials(friend, "")).Outcome() }
	shoptest.Equal(t, "while the gift works", buy(), "409 already_owned")
	s.deliverChange(s.dispute(bought, "needs_response"))
	shoptest.Equal(t, "while it does not", buy(), "200")
	s.erase(payer)
	shoptest.Equal(t, "after the giver is erased", buy(), "200")
}

func TestErasingALaterGiverLeavesAnEarlierOne(t *testing.T) {
	s, _, token := newGiver(t)
	shoptest.Equal(t, "moving the first giver", s.Server.Ops().SetEmail(t.Context(), support, payer, "ada@example.org"), nil)
	s.Settle()
	s.Transfer(s.Transfer(token, friend), "lee@example.com")
	s.erase(friend)
	shoptest.Equal(t, "their addresses", s.Count(`former_emails where email like 'ada@%'`), 2)
}

func TestErasingEitherPersonErasesTheAddressThatTheyHadBefore(t *testing.T) {
	s, _, token := newGiver(t)
	const giverNow, holderNow = "ada@example.org", "kim@example.org"
	shoptest.Equal(t, "moving the giver", s.Server.Ops().SetEmail(t.Context(), support, payer, giverNow), nil)
	s.Settle()
	late := s.Checkout("/api/checkout/upgrade", shoptest.Credentials(friend, s.Transfer(token, friend)))
	shoptest.Equal(t, "moving the holder", s.Server.Ops().SetEmail(t.Context(), support, friend, holderNow), nil)
	s.Deliver(s.Pay(late))
	s.erase(giverNow)
	shoptest.Equal(t, "rows that name the giver", s.mentions("ada@"), 0)
	s.erase(holderNow)
	shoptest.Equal(t, "rows that name the holder", s.mentions("kim@"), 0)
}

func TestTheHolderIsNotToldOfAnErasedGiversMoney(t *testing.T) {
	s, _, token := newGiver(t)
	debit := s.complete(s.Checkout("/api/checkout/renewal", shoptest.Credentials(payer, token)), stripesim.Delayed)
	s.Deliver(debit.paid)
	s.sold(theLicense)
	s.Transfer(token, friend)
	s.erase(payer)
	s.Exec(`delete from sent_emails where message_id like 'refund.%'; update river_job set state = 'available', finalized_at = null where args->>'letter' = 'refund'`)
	s.Deliver(shoptest.Must(s.Stripe.Fail(debit.ID)))
	shoptest.Equal(t, "mails to the new holder", len(s.Mail.To(friend)), 1)
}

func TestGivingALicenceAwayBringsNoSecondTrial(t *testing.T) {
	s, _, token := newGiver(t)
	const tester = "lee@example.com"
	trial := s.Trial(tester)
	shoptest.Must(s.Server.Ops().Issue(t.Context(), support, tester, ops.Gift{}))
	s.Settle()
	s.Transfer(trial, "sam@example.com")
	shoptest.Equal(t, "after an operator's gift", s.Trial(tester), "")
	s.Transfer(token, friend)
	s.erase(friend)
	shoptest.Equal(t, "after the holder is erased", s.Trial(payer), "")
}

func TestUndoingAGiftLeavesEachPersonTheirPayments(t *testing.T) {
	s, bought, token := newGiver(t)
	token = s.Transfer(token, friend)
	upgrade := s.Upgrade(friend, token)
	mails := len(s.Mail.To(friend))
	shoptest.Equal(t, "moving it back", s.Server.Ops().SetEmail(t.Context(), support, friend, payer), nil)
	s.redeliverAll()
	shoptest.Equal(t, "who paid", fmt.Sprint(s.paidBy(payer), s.paidBy(friend)), fmt.Sprint([]string{bought.ID}, []string{upgrade.ID}))
	shoptest.Equal(t, "mails that call it a gift", len(s.Mail.To(friend))-mails+strings.Count(s.lastMailTo(payer), "has given you"), 0)
	shoptest.Contains(t, "the giver's mail", s.lastMailTo(payer), token)
	s.erase(friend)
	shoptest.Equal(t, "rows that name the other person", s.mentions(friend), 0)
	shoptest.Equal(t, "the upgrade", s.Validate(payer, token).Features[theUpgrade], true)
}

func (s fixture) lastMailTo(email string) string {
	mails := s.Mail.To(email)
	return mails[len(mails)-1].Text
}

func TestAGiftToOneselfIsMailedAsANewToken(t *testing.T) {
	s, _, token := newGiver(t)
	token = s.Transfer(token, payer)
	shoptest.Equal(t, "mails", len(s.Mail.To(payer)), 2)
	shoptest.Contains(t, "the last one", s.lastMailTo(payer), token, "Any earlier token")
}

func TestErasingAGiverNamesTheEarlierAddressThatItKeeps(t *testing.T) {
	t.Parallel()
	const now = "ada@example.org"
	for name, giveAndMove := range map[string]func(s fixture) error{
		"one of a pack was given away": func(s fixture) error {
			_, tokens := s.BuyProduct(payer, "", 2)
			s.Transfer(tokens[0], friend)
			return s.Server.Ops().MoveAll(s.T.Context(), support, payer, now, false)
		},
		"each address gave one away": func(s fixture) error {
			_, first := s.Buy(payer)
			s.Transfer(first, friend)
			_, second := s.Buy(payer)
			err := s.Server.Ops().SetEmail(s.T.Context(), support, payer, now)
			s.Settle()
			s.Transfer(second, "lee@example.com")
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := fixture{shoptest.OpenWithDevices(t, "")}
			shoptest.Equal(t, "moving the giver", giveAndMove(s), nil)
			s.Settle()
			shoptest.Equal(t, "what is kept", fmt.Sprint(shoptest.Must(s.Server.Ops().Erase(t.Context(), support, now)).Former), "["+payer+"]")
			s.erase(payer)
			shoptest.Equal(t, "rows that name the giver", s.mentions("ada@"), 0)
		})
	}
}
