package jobs_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ops"
)

const (
	desktop, cli = "default", "cli"
	colleague    = "bob@example.com"
)

var theOperator = audit.Actor{Name: "operator"}

// productFixture is a shop that sells shoptest.TwoProducts.
type productFixture struct {
	fixture
	vendor *shoptest.Endpoint
}

func newProductFixture(t *testing.T, keys string) productFixture {
	t.Helper()
	t.Parallel()
	s := productFixture{fixture: fixture{shoptest.NewMigrated(t, "")}}
	s.vendor = s.NewEndpoint("app")
	s.SetCatalog(s.catalogue(keys, shoptest.TwoProducts))
	s.Start(app.RoleAll)
	return s
}

func (s productFixture) catalogue(keys, products string) string {
	return shoptest.Head + keys + "\n" + products + s.vendor.Table +
		"[limits]\nstripe_calls = \"2000/1s\"\nlicense_checkout = \"100/1m\"\nupgrade_checkout = \"100/1m\"\nrecover = \"100/1m\"\n"
}

func (s productFixture) buy(product string, units int) (payment, []string) {
	s.T.Helper()
	session, tokens := s.BuyProduct(payer, product, units)
	return payment{Session: session}, tokens
}

// link pays a Payment Link's session, delivers its event, and returns the tokens that it brought.
func (s productFixture) link(tag stripesim.Metadata, quantity int64) (payment, []string) {
	p := s.complete(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: tag, Email: payer, PaymentLink: true, Quantities: []int64{quantity}}), stripesim.Paid)
	return p, s.Mailed(payer, func() { s.Send(p.paid) })
}

func (s productFixture) idOf(token, product string) string {
	return s.ValidateProduct(payer, token, product).LicenseID
}

func (s productFixture) wantActive(want int, tokens ...string) {
	s.T.Helper()
	shoptest.Equal(s.T, "active licences", len(slices.DeleteFunc(slices.Clone(tokens), func(token string) bool { return !s.Active(payer, token) })), want)
}

func (s productFixture) must(err error) {
	s.T.Helper()
	shoptest.Equal(s.T, "the operator's action", err, nil)
	s.Settle()
}

// causes returns the causes of the messages about a licence, in order.
func (s productFixture) causes(id string) (causes []string) {
	for _, state := range s.vendor.States("license.changed") {
		if state.ID == id {
			causes = append(causes, fmt.Sprint(state.Cause, ":", state.Active))
		}
	}
	return causes
}

func TestEachProductHasItsOwnLicenceUpgradesAndDuplicates(t *testing.T) {
	s := newProductFixture(t, "")
	_, desktops := s.buy(desktop, 0)
	_, clis := s.buy(cli, 0)
	shoptest.Equal(t, "a cheaper product's token", s.Validate(payer, clis[0]).Outcome(), "403 no_license")
	shoptest.Equal(t, "a dearer one's", s.ValidateProduct(payer, desktops[0], cli).Outcome, "403 no_license")
	shoptest.Equal(t, "an unknown product", s.ValidateProduct(payer, desktops[0], "gui").Outcome, "400 unknown_product")

	s.link(stripesim.Metadata{"kind": "upgrade", "feature": "json_export"}, 1)
	shoptest.Equal(t, "the CLI's features", fmt.Sprint(s.ValidateProduct(payer, clis[0], cli).Features), "map[json_export:true]")
	shoptest.Equal(t, "the desktop's", fmt.Sprint(s.Validate(payer, desktops[0]).Features), "map[auto_reply:false]")

	second, _ := s.link(stripesim.Metadata{"app": "rentwatch", "kind": "product", "product": cli}, 1)
	s.wantRefundedOnce(second)
	crossed, _ := s.link(stripesim.Metadata{"kind": "upgrade", "feature": "auto_reply", "licenseId": s.idOf(clis[0], cli)}, 1)
	unknown, _ := s.link(stripesim.Metadata{"app": "rentwatch", "kind": "product", "product": "gui"}, 1)
	strangers, _ := s.link(stripesim.Metadata{"kind": "product", "product": "gui"}, 1)
	s.wantListed(crossed, unknown)
	s.wantStatus(strangers, "")
}

func TestAPackIsGrantedOnceAndTakenBackWhole(t *testing.T) {
	s := newProductFixture(t, "")
	_, own := s.buy(desktop, 0)
	pack, tokens := s.buy(desktop, 4)
	_, other := s.buy(desktop, 4)
	s.redeliverAll()
	shoptest.Equal(t, "tokens, licences and mails", [3]int{len(tokens), s.Count("licenses"), len(s.Mail.To(payer))}, [3]int{4, 9, 3})
	id := s.idOf(tokens[3], desktop)

	part := s.deliverChange(s.refund(pack, 2000))
	s.wantActive(4, tokens...)
	s.wantListed(pack)
	s.deliverChange(s.failRefund(part.ID))
	chargeback := s.deliverChange(s.dispute(pack, stripesim.Chargeback))
	s.wantActive(0, tokens...)
	s.deliverChange(s.decide(chargeback, stripesim.Won))
	s.wantActive(4, tokens...)
	s.deliverChange(s.refund(pack, 0))
	s.wantActive(0, tokens...)
	s.wantActive(5, append(other, own...)...)
	s.wantListed()
	shoptest.Equal(t, "mails", len(s.Mail.To(payer)), 3)
	shoptest.Equal(t, "messages", fmt.Sprint(s.causes(id)), "[payment:true dispute:false dispute_closed:true refund:false]")
}

func TestAPackAndAPlainPurchaseAreNeverEachOthersDuplicates(t *testing.T) {
	s := newProductFixture(t, "")
	pack, tokens := s.buy(desktop, 1)
	s.wantCheckout("409 already_owned")
	plain := s.sold(theLicense)
	s.wantStatus(plain, "granted")
	s.wantRefundedOnce(s.sold(theLicense))
	s.deliverChange(s.refund(plain, 0))
	s.wantCheckout("409 already_owned")
	s.must(s.Server.Ops().Revoke(t.Context(), theOperator, s.idOf(tokens[0], desktop)))
	s.deliverChange(s.refund(pack, 0))
	s.wantCheckout("200")
}

func TestAPackWaitsForItsMoneyAndIsNotMailedIfThatWentBack(t *testing.T) {
	s := newProductFixture(t, "")
	order := func() stripesim.Session {
		return s.Checkout("/api/checkout", fmt.Sprintf(`{"email": %q, "quantity": 3}`, payer))
	}
	debit := s.complete(order(), stripesim.Delayed)
	s.Deliver(debit.paid)
	s.wantCheckout("200")
	s.Deliver(shoptest.Must(s.Stripe.Fail(debit.ID)))
	shoptest.Contains(t, "the mail", s.Mail.To(payer)[0].Text, "3 × Rentwatch licence", "try again")

	disputed := s.complete(order(), stripesim.Paid)
	chargeback := s.deliverChange(s.dispute(disputed, stripesim.Chargeback))
	shoptest.Equal(t, "tokens mailed", len(s.Mailed(payer, func() { s.Send(disputed.paid) })), 0)
	s.wantActive(3, s.Mailed(payer, func() { s.deliverChange(s.decide(chargeback, stripesim.Won)) })...)
}

func TestLineItemsSayHowManyLicencesALinkSold(t *testing.T) {
	s := newProductFixture(t, "")
	for i, c := range []struct {
		tag            stripesim.Metadata
		quantity, want int
	}{
		{stripesim.Metadata{"kind": "license"}, 3, 3},
		{stripesim.Metadata{"kind": "product", "product": cli}, 6, 6}, // over max_quantity
		{stripesim.Metadata{"kind": "product", "product": cli, "quantity": "4"}, 1, 1},
		{stripesim.Metadata{"kind": "product", "product": cli}, 1, 1}, // a plain one, beside those
		{stripesim.Metadata{"kind": "license"}, 1000, 1000},
	} {
		_, tokens := s.link(c.tag, int64(c.quantity))
		shoptest.Equal(t, fmt.Sprint("the tokens of case ", i), len(slices.Compact(slices.Sorted(slices.Values(tokens)))), c.want)
	}
	tooMany, _ := s.link(stripesim.Metadata{"kind": "license"}, 1001)
	odd := s.complete(s.Stripe.NewSession(stripesim.SessionSpec{
		Metadata: stripesim.Metadata{"kind": "product", "product": cli, "quantity": "2000"}, Email: payer, Quantities: []int64{2000},
	}), stripesim.Paid)
	s.Deliver(odd.paid)
	s.wantListed(tooMany, odd)
	shoptest.Equal(t, "licences", s.Count("licenses"), 1011)
}

func TestAnUpgradeThatNamesNoLicenceIsNeverGuessedAt(t *testing.T) {
	s := newProductFixture(t, "")
	early := s.sold(theUpgrade)
	_, tokens := s.buy(desktop, 2)
	late := s.sold(theUpgrade)
	s.wantListed(early, late)
	service, id := s.Server.Ops(), s.idOf(tokens[1], desktop)
	shoptest.Contains(t, "assigning to the address", fmt.Sprint(service.Assign(t.Context(), theOperator, late.ID, ops.Assignment{To: payer})), "has 2 licences", id)
	s.must(service.Assign(t.Context(), theOperator, late.ID, ops.Assignment{To: id}))
	shoptest.Equal(t, "which has it", [2]bool{s.Validate(payer, tokens[0]).Features[theUpgrade], s.Validate(payer, tokens[1]).Features[theUpgrade]}, [2]bool{false, true})
	s.wantListed(early)
}

func TestOneMailOfAllTokensReplacesAPacksFailedMail(t *testing.T) {
	s := newProductFixture(t, "")
	refunded, _ := s.buy(desktop, 0)
	s.deliverChange(s.refund(refunded, 0))
	s.buy(cli, 0)
	s.Mail.Refuse(550, "no such mailbox")
	s.buy(desktop, 2)
	s.Mail.Accept()
	shoptest.Equal(t, "items", len(s.listed()), 1)

	unit := shoptest.Query[string](s.Shop, `select id::text from licenses where additional limit 1`)
	shoptest.Equal(t, "tokens resent by id", len(s.Mailed(payer, func() { s.must(s.Server.Ops().Resend(t.Context(), theOperator, unit)) })), 1)
	shoptest.Equal(t, "items while one token is unsent", len(s.listed()), 1)
	mails := len(s.Mail.To(payer))
	recovered := s.Mailed(payer, func() { s.Post("/api/license/recover", shoptest.Credentials(payer, "")) })
	shoptest.Equal(t, "tokens and mails", [2]int{len(recovered), len(s.Mail.To(payer)) - mails}, [2]int{3, 1})
	s.wantListed()
}

func TestErasingOneHolderOfAPackLeavesTheOthersWhole(t *testing.T) {
	s := newProductFixture(t, "")
	ctx, service := t.Context(), s.Server.Ops()
	pack, tokens := s.buy(desktop, 3)
	_, clis := s.buy(cli, 0)
	kept, cliID := s.idOf(tokens[0], desktop), s.idOf(clis[0], cli)
	s.must(service.SetEmail(ctx, theOperator, s.idOf(tokens[1], desktop), colleague))
	s.must(service.SetEmail(ctx, theOperator, s.idOf(tokens[2], desktop), "cy@example.com"))

	shoptest.Must(service.Erase(ctx, theOperator, "cy@example.com"))
	shoptest.Equal(t, "the pack's buyer", shoptest.Must(service.Purchase(ctx, pack.ID)).Buyer(), payer)
	shoptest.Must(service.Erase(ctx, theOperator, kept))
	s.redeliverAll()
	shoptest.Equal(t, "licences left", s.Count("licenses"), 1)
	shoptest.Equal(t, "the last messages", fmt.Sprint(s.causes(kept)[1:], s.causes(cliID)[1:]), "[erased:false] [erased:false]")
	s.wantNoMention(payer)
	shoptest.Equal(t, "the colleague's licence works", s.Active(colleague, tokens[1]), true)
	s.deliverChange(s.refund(pack, 0))
	shoptest.Equal(t, "and follows its payment", s.Active(colleague, tokens[1]), false)
}

func TestErasingWhoeverGotAGiftLeavesItsBuyerWhole(t *testing.T) {
	s := newProductFixture(t, "")
	ctx, service := t.Context(), s.Server.Ops()
	gift, tokens := s.buy(desktop, 1)
	s.must(service.SetEmail(ctx, theOperator, s.idOf(tokens[0], desktop), colleague))
	shoptest.Must(service.Erase(ctx, theOperator, colleague))
	shoptest.Equal(t, "the gift's buyer", shoptest.Must(service.Purchase(ctx, gift.ID)).Buyer(), payer)
}

func TestErasingFollowsAPlainLicenceToTheAddressThatBoughtAPack(t *testing.T) {
	s := newProductFixture(t, "")
	ctx, service := t.Context(), s.Server.Ops()
	_, tokens := s.buy(desktop, 1)
	s.buy(cli, 0)
	s.must(service.SetEmail(ctx, theOperator, s.idOf(tokens[0], desktop), colleague))
	s.must(service.SetEmail(ctx, theOperator, payer, "new@example.com"))
	shoptest.Must(service.Erase(ctx, theOperator, "new@example.com"))
	s.wantNoMention(payer)
	shoptest.Equal(t, "the colleague's licence works", s.Active(colleague, tokens[0]), true)
}

func TestErasingFindsWhoeverPaidForAnothersLicence(t *testing.T) {
	s := newProductFixture(t, "")
	_, tokens := s.buy(cli, 0)
	s.Deliver(s.tagged(stripesim.Metadata{"kind": "renewal", "licenseId": s.idOf(tokens[0], cli)}, colleague).paid)
	shoptest.Must(s.Server.Ops().Erase(t.Context(), theOperator, colleague))
	s.wantNoMention(colleague)
	s.wantDaysLeft(tokens[0], cli, 60)
}

func (s productFixture) wantNoMention(email string) {
	s.T.Helper()
	for _, table := range []string{"licenses", "purchases", "former_emails", "events", "audit", "endpoint_messages", "river_job"} {
		shoptest.Equal(s.T, "mentions in "+table, s.Count(table+` t where t::text like '%'||$1||'%'`, email), 0)
	}
}

func TestALinkOfAnUnknownProductIsAssignedWithItsQuantity(t *testing.T) {
	s := newProductFixture(t, "")
	for _, tag := range []stripesim.Metadata{{"app": "rentwatch", "kind": "product", "product": "clii"}, {"app": "rentwatch", "kind": "team"}} {
		p, _ := s.link(tag, 5)
		tokens := s.Mailed(payer, func() {
			s.must(s.Server.Ops().Assign(t.Context(), theOperator, p.ID, ops.Assignment{To: payer, Product: cli}))
		})
		shoptest.Equal(t, "tokens", len(tokens), 5)
	}
}

func TestWithoutRequireEmailTheTokenAloneCounts(t *testing.T) {
	s := newProductFixture(t, "require_email = false")
	_, tokens := s.buy(desktop, 0)
	for _, email := range []string{"", "not an address", colleague} {
		shoptest.Contains(t, "validating as "+email, s.Validate(email, tokens[0]).Body, `"email":null`, `"product":"default"`)
	}
	shoptest.Equal(t, "another token", s.Validate(payer, "2222-2222-2222").Outcome(), "403 no_license")
	for _, route := range []string{"/api/checkout/upgrade", "/api/checkout/renewal"} {
		session := s.Checkout(route, shoptest.Credentials(colleague, tokens[0]))
		shoptest.Equal(t, "the prefilled address", session.CustomerEmail, "")
		s.Deliver(s.Pay(session))
		shoptest.Equal(t, "the payment", s.StatusOf(session), "granted")
	}

	tag := stripesim.Metadata{"app": "rentwatch", "kind": "renewal", "email": payer, "licenseId": s.idOf(tokens[0], desktop)}
	gift := s.tagged(tag, colleague)
	s.Deliver(gift.paid)
	shoptest.Equal(t, "who paid", shoptest.Must(s.Server.Ops().Purchase(t.Context(), gift.ID)).PaidBy(), colleague)
	shoptest.Must(s.Server.Ops().Erase(t.Context(), theOperator, colleague))
	shoptest.Equal(t, "bodies that name them", s.Count(`events where position($1::bytea in body) > 0`, []byte(colleague)), 0)
	s.wantActive(1, tokens...)
}
