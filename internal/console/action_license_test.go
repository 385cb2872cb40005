package console_test

import (
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestAnActionNamesItsLicenceAndNeverGuesses(t *testing.T) {
	o := signInWithProducts(t)
	_, first := o.sellLicenses(pat, "cli", 0)
	o.read("/actions/revoke?id="+pat, "Rentwatch CLI", `name="id" value="`+first[0])
	_, pack := o.sellLicenses(pat, "cli", 2)
	fields := []string{"feature", "json_export", "email", sam, "until", "2099-01-31"}
	for _, action := range []string{"revoke", "restore", "rotate", "grant", "ungrant", "extend", "set-email"} {
		choice := o.read("/actions/"+action+"?feature=json_export&id="+pat, "has 3 licences", "/actions/"+action+"?feature=json_export&id="+pack[1])
		lacks(t, "the choice", choice, `id="confirm"`)
		shoptest.Contains(t, "an old form", o.refused(action, append(fields, "id", pat)...), "Nothing was done", "Choose one licence")

		o.read("/actions/"+action+"?feature=json_export&id="+pack[1], "Rentwatch CLI", "<code>"+pack[1])
		shoptest.Contains(t, "the notice", o.act(action, append(fields, "id", pack[1])...), "It concerns Rentwatch CLI, "+pack[1])
	}
	shoptest.Equal(t, "actions on other licences", o.Count("audit where actor = 'console' and license_id <> $1", pack[1]), 0)
	shoptest.Equal(t, "the moved licence", o.ValidateProduct(sam, o.tokenOf(pack[1]), "cli").Outcome, "200")
	o.refused("erase", "id", pack[0], "email", "")
}

func TestMovingAllOfABuyersLicences(t *testing.T) {
	o := signInWithProducts(t)
	o.sellLicenses(pat, "cli", 3)
	o.read("/buyer?id="+pat, "/actions/move-all?")
	o.read("/actions/move-all?id="+pat, "All 3 licences", "An installed app stops working")
	shoptest.Equal(t, "tokens", len(o.Mailed(sam, func() {
		shoptest.Contains(t, "the page", o.act("move-all", "id", pat, "email", sam), "have moved", "3 licences")
	})), 3)
}

func TestResendingOneTokenOrAll(t *testing.T) {
	o := signInWithProducts(t)
	_, pack := o.sellLicenses(pat, "cli", 3)
	o.act("revoke", "id", pack[0])
	o.read("/actions/resend?id="+pack[1], "Resend all 2 of their tokens instead")
	o.read("/actions/resend?id="+pat, "2 of their 3 licences", "Resend 2 tokens", "Or choose one licence")

	one := o.Mailed(pat, func() { o.act("resend", "id", pack[1]) })
	shoptest.Equal(t, "one token", strings.Join(one, " "), o.tokenOf(pack[1]))
	all := o.Mailed(pat, func() { shoptest.Contains(t, "the notice", o.act("resend", "id", pat), "One mail with 2 tokens") })
	shoptest.Equal(t, "all tokens", strings.Join(all, " "), o.tokenOf(pack[1])+" "+o.tokenOf(pack[2]))
}

func TestIssuingAProductAndAnAdditionalLicence(t *testing.T) {
	o := signInWithProducts(t)
	o.read("/actions/issue?id="+pat, "Rentwatch CLI (30 days of use)", "Rentwatch licence (1 year of updates)")
	shoptest.Contains(t, "the notice", o.act("issue", "id", pat, "product", "cli"), "It concerns Rentwatch CLI")
	shoptest.Contains(t, "a second plain one", o.refused("issue", "id", pat, "product", "cli", "additional", ""), "has an active licence already", `value="cli" selected`)
	shoptest.Contains(t, "an unknown product", o.refused("issue", "id", pat, "product", "gui"), "no product")
	o.act("issue", "id", pat, "product", "cli", "additional", "1")
	shoptest.Equal(t, "additional licences", o.Count("licenses where product = 'cli' and additional"), 1)

	order, pack := o.sellLicenses(pat, "default", 1)
	o.act("refund", "id", order.ID)
	o.read("/actions/issue?id="+pack[0], "Issue the licence again", "<code>"+pack[0])
	o.act("issue", "id", pack[0])
	shoptest.Equal(t, "the licence that was issued again", o.Active(pat, o.tokenOf(pack[0])), true)
}

func TestExtendingWarnsBeforeItShortens(t *testing.T) {
	o := signInWithProducts(t)
	_, cli := o.sellLicenses(pat, "cli", 0)
	o.read("/actions/extend?id="+cli[0], `type="date"`, "stops working")
	for typed, want := range map[string]string{"": "Enter the last day", "31/01/2099": "is not a date", "2099-02-30": "is not a date", "1970-01-01": "before 1971"} {
		shoptest.Contains(t, "the date "+typed, o.refused("extend", "id", cli[0], "until", typed), want)
	}
	shoptest.Contains(t, "the notice", o.act("extend", "id", cli[0], "until", "2099-01-31"), "end is now 31 January 2099, 23:59 UTC")
	shoptest.Equal(t, "the end", o.ValidateProduct(pat, o.tokenOf(cli[0]), "cli").ExpiresAt.Year(), 2099)

	warned := o.refused("extend", "id", cli[0], "until", "2098-01-31")
	shoptest.Contains(t, "the warning", warned, "This shortens the licence, from 31 January 2099", "Shorten it anyway")
	read := found(warned, `name="shortens" value="(.*?)"`)[0]
	shoptest.Contains(t, "another date", o.refused("extend", "id", cli[0], "until", "2020-01-31", "shortens", read), "stops working at once")
	o.act("extend", "id", cli[0], "until", "2098-01-31", "shortens", read)

	_, updates := o.sellLicenses(sam, "default", 0)
	o.read("/actions/extend?id="+updates[0], "still works, but covers no later release")
}

func TestEndingAnEndlessLicenceWarnsFirst(t *testing.T) {
	o := signIn(t)
	_, token := o.Buy(pat)
	o.read("/actions/extend?id="+pat, "has no end now")
	warned := o.refused("extend", "id", pat, "until", "2020-01-31")
	shoptest.Contains(t, "the warning", warned, "puts an end on a licence that has none", "stops working at once")
	o.act("extend", "id", pat, "until", "2020-01-31", "shortens", found(warned, `name="shortens" value="(.*?)"`)[0])
	shoptest.Equal(t, "the licence", o.Validate(pat, token).Outcome(), "403 expired")
}
