package main

import (
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

func newProductOperator(t *testing.T) operator {
	t.Helper()
	o := newOperator(t)
	o.Restart(strings.Replace(holdingCatalog, shoptest.Products, shoptest.TwoProducts, 1))
	return o
}

func TestCommandsNeverGuessBetweenLicences(t *testing.T) {
	o := newProductOperator(t)
	_, tokens := o.BuyProduct(pat, "default", 2)
	first, second := o.ValidateProduct(pat, tokens[0], "").LicenseID, o.ValidateProduct(pat, tokens[1], "").LicenseID
	for _, line := range []string{"revoke %", "restore %", "rotate %", "set-email % " + sam, "grant % auto_reply", "ungrant % auto_reply", "extend % --until 2040-01-01"} {
		o.isRefused("licenses "+strings.Replace(line, "%", pat, 1), "has 2 licences", first, second)
	}
	o.does("licenses show "+pat, first, second, "product default × 2")
	o.does("licenses show "+second, second, "product default × 2", "purchase.granted")
	o.isRefused("licenses show 019b0000-0000-7000-8000-000000000000", "there is no licence")
	o.isRefused("licenses grant "+first+" json_export", `a feature of the product "cli"`)
	shoptest.Equal(t, "tokens resent", len(o.Mailed(pat, func() { o.does("licenses resend "+pat, "2 of their 2") })), 2)

	o.changes("license.revoked", "licenses revoke "+second, second)
	o.lists("licenses list", "state", "revoked", "active")
	shoptest.Equal(t, "tokens resent", len(o.Mailed(pat, func() { o.does("licenses resend "+pat, "1 of their 2") })), 1)
	o.does("licenses erase " + pat)
	o.lists("licenses list", "id")
}

func TestIssuingAndExtending(t *testing.T) {
	o := newProductOperator(t)
	o.isRefused("licenses issue "+pat+" --product gui", "it has: default, cli")
	o.does("licenses issue "+pat+" --product cli", "works until "+time.Now().UTC().AddDate(0, 0, 30).Format("2006-"))
	o.isRefused("licenses issue "+pat+" --product cli", "has an active licence already")
	o.changes("license.extended", "licenses extend "+pat+" --until 2020-01-31", "is expired")
	o.isRefused("licenses issue "+pat+" --product cli", "has expired")
	o.exits(exitUsage, "licenses extend "+pat+" --until 31/01/2030")
	o.does("licenses issue "+pat+" --additional", "default (additional)")
	o.isRefused("licenses issue "+pat, "has an active licence already")
	o.does("licenses extend " + strings.Fields(o.column("licenses list", "id"))[0] + " --until 2030-01-31T12:00:00+01:00")
	for field, want := range map[string][]string{
		"product": {"default", "cli"}, "active": {"true", "false"}, "trial": {"false", "false"},
		"expiresAt": {"null", "2020-01-31T23:59:59Z"}, "updatesUntil": {"2030-01-31T11:00:00Z", "null"},
	} {
		o.lists("licenses list", field, want...)
	}
	o.needs()
}

func TestOneLicenceOfARefundedPackCanBeIssuedAgain(t *testing.T) {
	o := newProductOperator(t)
	pack, tokens := o.BuyProduct(pat, "default", 2)
	id := o.ValidateProduct(pat, tokens[0], "").LicenseID
	refund := o.deliverChange(o.Stripe.Refund(pack.ID, 0))
	mailed := o.Mailed(pat, func() { o.does("licenses issue " + id) })
	shoptest.Equal(t, "the new token, and the two old ones", [3]bool{o.Active(pat, mailed[0]), o.Active(pat, tokens[0]), o.Active(pat, tokens[1])}, [3]bool{true, false, false})
	o.deliverChange(o.Stripe.FailRefund(refund))
	o.lists("licenses list", "active", "true", "true")
}

func TestAssigningAsAPackAProductOrARenewal(t *testing.T) {
	o := newProductOperator(t)
	_, token := o.Buy(pat)
	held := func() string {
		return "purchases assign " + o.sell(o.SideSession(pat, ""), stripesim.Paid).ID + " " + pat
	}
	was, assign := o.ValidateProduct(pat, token, ""), held()
	o.isRefused(assign+" --renewal --additional", "only for one of them")
	o.does(assign+" --renewal", "(renewal default) is now granted")
	shoptest.Equal(t, "years added", o.ValidateProduct(pat, token, "").UpdatesUntil.Year()-was.UpdatesUntil.Year(), 1)

	assign = held()
	cli := o.Mailed(pat, func() { o.does(assign+" --product cli", "(product cli) is now granted") })
	shoptest.Equal(t, "it expires", o.ValidateProduct(pat, cli[0], "cli").ExpiresAt.IsZero(), false)
	waiting := "purchases assign " + o.sell(o.SideSession(sam, "auto_reply"), stripesim.Paid).ID + " " + sam
	shoptest.Equal(t, "tokens for an upgrade used as a licence", len(o.Mailed(sam, func() { o.does(waiting+" --additional", "× 1) is now granted") })), 1)

	nameless := o.sell(o.Stripe.NewSession(stripesim.SessionSpec{Metadata: stripesim.Metadata{"kind": "license"}, PaymentLink: true, Quantities: []int64{3}, Email: "no@where"}), stripesim.Paid)
	o.needs(attention.Undeliverable)
	shoptest.Equal(t, "a pack's tokens", len(o.Mailed(sam, func() { o.does("purchases assign " + nameless.ID + " " + sam) })), 3)
	o.needs()
}

func TestAPartlyRefundedPackIsListedForEachRefund(t *testing.T) {
	o := newProductOperator(t)
	pack, _ := o.BuyProduct(pat, "default", 3)
	for range 2 {
		o.deliverChange(o.Stripe.Refund(pack.ID, 2000))
		o.does("status dismiss " + o.needs(attention.PartialRefund)[0].ID)
		o.needs()
	}
}

func TestMovingAllOfAMistypedAddress(t *testing.T) {
	o := newProductOperator(t)
	const typo = "pta@example.com"
	o.Mail.Refuse(550, "no such mailbox")
	o.BuyProduct(typo, "cli", 0)
	pack, _ := o.BuyProduct(typo, "default", 3)
	o.Mail.Accept()
	o.BuyProduct(sam, "cli", 0)
	o.isRefused("licenses set-email --all "+typo+" "+sam, "has a licence already")

	tokens := o.Mailed(pat, func() { o.does("licenses set-email --all "+typo+" "+pat, "4 of their 4") })
	shoptest.Equal(t, "tokens and mails", [2]int{len(tokens), len(o.Mail.To(pat))}, [2]int{4, 1})
	o.does("purchases show "+pack.ID+" --json", `"email": "`+pat)
	o.needs()

	o.does("licenses set-email " + o.ValidateProduct(pat, tokens[1], "").LicenseID + " " + sam)
	_, warning := o.exits(0, "licenses erase "+sam)
	shoptest.Contains(t, "erasing whoever got one", warning, pat, "is not erased")
}

func TestMovingAllWithNewTokens(t *testing.T) {
	o := newProductOperator(t)
	_, old := o.BuyProduct(sam, "default", 2)
	o.exits(exitUsage, "licenses set-email --rotate "+sam+" "+pat)
	tokens := o.Mailed(pat, func() { o.does("licenses set-email --all --rotate " + sam + " " + pat) })
	shoptest.Equal(t, "an old token, and a new one", [2]bool{o.Active(pat, old[1]), o.Active(pat, tokens[1])}, [2]bool{false, true})
}
