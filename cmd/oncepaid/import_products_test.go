package main

import (
	"crypto/rand"
	"fmt"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

// newImporter is a parallel test's operator, whose shop is not running.
func newImporter(t *testing.T, products string) operator {
	t.Helper()
	t.Parallel()
	return anotherShop(t, products)
}

func anotherShop(t *testing.T, products string) operator {
	return operator{shoptest.NewMigrated(t, shoptest.Head+products+"[limits]\nstripe_calls = \"2000/1s\"\n"), &strings.Builder{}}
}

func (o operator) tokensWhere(condition string) string {
	return shoptest.Query[string](o.Shop, `select coalesce(string_agg(token, ' ' order by id), '') from licenses where `+condition)
}

func TestAnImportReadsProductsAndDates(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithProducts(t, "")
	o := operator{s, &strings.Builder{}}
	var long string
	for len(long) < 2000 {
		long += rand.Text()[:20]
	}
	o.does(o.importOf("email,token,product,expires_at,updates_until",
		"a@example.com,TOKEN001,,,2030-06-01", "a@example.com,TOKEN002,Rentwatch CLI,2020/01/31,", "b@example.com,"+long+",CLI,never,"))
	o.Settle()
	shoptest.Equal(t, "the licences", o.summary(), "a/default/2030 a/cli/expired/2020 b/cli")
	shoptest.Equal(t, "the end", o.ValidateProduct("a@example.com", "TOKEN001", "").UpdatesUntil.String(), "2030-06-01 23:59:59 +0000 UTC")
	shoptest.Equal(t, "the expired licence", o.ValidateProduct("a@example.com", "TOKEN002", "cli").Outcome, "403 expired")
	shoptest.Equal(t, "the long token", o.ValidateProduct("b@example.com", long, "cli").Outcome, "200")
	shoptest.Equal(t, "mails and messages", len(o.Mail.Messages())+o.Count(`endpoint_messages`), 0)
}

func TestARowMustFitItsProductAndItsOrder(t *testing.T) {
	o := newImporter(t, shoptest.TwoProducts)
	lines := []string{"email,token,product,expires_at,updates_until,json_export,session_id,reversal,auto_reply_session_id", pat + ",PACKTOKEN,,,,,cs_1,,cs_2"}
	var want []string
	for i, row := range []struct{ token, rest, why string }{
		{"", "gui", `the catalogue has no product "gui"`},
		{"", ",2030-01-31", "it has a date, but the catalogue's [license] has no valid_for"},
		{"", "cli,01/02/2030", `expires_at: "01/02/2030" is not a date`},
		{"", "cli,2030-01-31,2030-01-31", "a licence can have expires_at or updates_until, but not both"},
		{"", ",,,true", `json_export is an upgrade of the product "cli"`},
		{"", "cli,,,,cs_1", "cs_1 is also on line 2, for another product"},
		{"", ",,,,cs_1,refunded", "cs_1 is also on line 2, with another reversal"},
		{"", ",,,,cs_2", "cs_2 is also on line 2"},
		{"", ",,,,,,cs_1", "cs_1 is also on line 2"},
		{strings.Repeat("A", 2000), "", "the token is over 2000 bytes"},
		{strings.Repeat("㌖", 200), "", "the token is over 2600 bytes once"},
	} {
		lines, want = append(lines, fmt.Sprintf("%s,GOODTOKEN%d%s,%s", sam, i, row.token, row.rest)), append(want, fmt.Sprintf("line %d: %s", i+3, row.why))
	}
	o.isRefused(o.importOf(lines...), want...)

	lines = []string{"email,token,session_id"}
	for i := range 1001 {
		lines = append(lines, fmt.Sprint(pat, ",LONGTOKEN", i, ",cs_1"))
	}
	o.isRefused(o.importOf(lines...), "line 1002: cs_1 is also on line 2, and one payment can give at most 1000")
	o.does(o.importOf(lines[:1001]...), "Imported 1000")

	noDefault := anotherShop(t, "[products.a]\nname = \"A\"\namount = 900\n[products.b]\nname = \"B\"\namount = 900\n")
	noDefault.isRefused(noDefault.importOf("email,token", pat+","+patsToken), "line 2: it names no product", "--product KEY")
}

func TestRowsThatShareAPaymentAreOneOrder(t *testing.T) {
	o := newOperator(t)
	pack, paid := o.soldBefore(pat)
	command := o.importOf("email,token,active,session_id,payment_intent",
		pat+",SESSIONONLY,,"+pack.ID+",", sam+",INTENTONLY,,,"+string(pack.PaymentIntent),
		pat+",TURNEDOFF,false,,", pat+",FIRSTACTIVE,,,", "\u200b"+pat+",SECONDACTIVE,,,",
		pat+",BOTHOFTHEM,,"+pack.ID+","+string(pack.PaymentIntent), "lee@example.com,FIRSTOFF,false,,", "lee@example.com,SECONDOFF,false,,")
	o.does(command, "Imported 8")
	shoptest.Equal(t, "plain licences", o.tokensWhere("not additional"), "FIRSTACTIVE FIRSTOFF")
	shoptest.Equal(t, "the order", shoptest.Query[string](o.Shop, `select string_agg(concat_ws(' ', kind, units, email), ',') from purchases`), "product 3 "+pat)

	o.Deliver(paid)
	shoptest.Equal(t, "a licence of the order", o.Active(sam, "INTENTONLY"), true)
	o.deliverChange(o.Stripe.Refund(pack.ID, 0))
	shoptest.Equal(t, "after its refund", [4]bool{o.Active(pat, "SESSIONONLY"), o.Active(sam, "INTENTONLY"), o.Active(pat, "BOTHOFTHEM"), o.Active(pat, "SECONDACTIVE")},
		[4]bool{3: true})
	o.does("licenses erase " + sam)
	o.does(command, "Imported 0 licences. Already there: 8.")
}

func TestANewKeyOfAKnownBuyerIsAnAdditionalLicence(t *testing.T) {
	o := newImporter(t, shoptest.TwoProducts)
	o.Start(app.RoleAll)
	_, bought := o.Buy(pat)
	o.Trial(sam)
	rows := []string{"email,token,product", pat + ",PATSOTHER,", sam + ",SAMSTOKEN,", pat + ",PATSCLIKEY,cli", pat + "," + bought + ","}
	o.does(o.importOf(rows...), "Imported 3 licences. Already there: 1.")
	shoptest.Equal(t, "additional licences", o.tokensWhere("additional"), "PATSOTHER SAMSTOKEN")
	o.isRefused(o.importOf("email,token,product,expires_at", sam+",PATSOTHER,,", pat+",SAMSTOKEN,cli,", pat+",PATSCLIKEY,cli,2030-01-31"),
		"line 2: the token is already in the database", "line 3: the token is already", "line 4: the token is already")

	o.does("licenses rotate " + shoptest.Query[string](o.Shop, `select id::text from licenses where token = 'PATSOTHER'`))
	o.isRefused(o.importOf("email,token,updates_until", pat+",PATSOTHER,2030-01-31"), "may be the old token")
	o.does(o.importOf(append(rows, pat+",PATSTHIRD,")...), "Imported 1 licence. Already there: 4.")
}

func TestAnOldExportOfOurOwnUndoesNothing(t *testing.T) {
	o := newImporter(t, shoptest.TwoProducts)
	o.Start(app.RoleAll)
	o.Buy(pat)
	for _, email := range []string{sam, "lee@example.com", "kim@example.com"} {
		o.does("licenses issue " + email)
	}
	o.Trial("erased@example.com")
	o.Settle()
	exported := o.export()
	for _, change := range []string{"rotate " + pat, "set-email " + sam + " sam@example.org", "rotate sam@example.org",
		"revoke lee@example.com", "set-email kim@example.com kim@example.org", "erase erased@example.com"} {
		o.does("licenses " + change)
	}
	lines := strings.Fields(exported)
	o.isRefused(o.importOf(exported), "line 2: the licence with this license_id has another token", "line 3: the licence with this license_id",
		"line 4: the token is already", "line 5: the token is already")
	o.does(o.importOf(lines[0], lines[5]), "Imported 0 licences. Already there: 1.")

	for i, line := range lines { // as a release with no products wrote it
		lines[i] = strings.Join(strings.Split(line, ",")[:15], ",")
	}
	o.isRefused(o.importOf(lines[:5]...), "is already in the database", "line 2: cs_", "line 3: the address has or had a licence whose token was replaced",
		"line 4: the token is already", "line 5: the token is already")
}
