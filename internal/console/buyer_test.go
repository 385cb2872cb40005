package console_test

import (
	"html"
	"slices"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestABuyersPageShowsEveryLicence(t *testing.T) {
	o := signInWithProducts(t)
	o.Post("/api/license/trial", shoptest.Credentials(pat, ""))
	o.Settle()
	trial := shoptest.Query[string](o.Shop, `select id::text from licenses`)
	one := o.read("/buyer?id="+pat, "Rentwatch licence", ">trial<", "Expires on", "No payment", "trial started", "Make it a full licence…")
	lacks(t, "the page of one licence", one, `id="licences"`, "Turn on…")

	plain, cli := o.sellLicenses(pat, "cli", 0)
	order, pack := o.sellLicenses(pat, "default", 3)
	refunded, lost := o.sellLicenses(pat, "cli", 1)
	disputed, taken := o.sellLicenses(pat, "cli", 1)
	o.Deliver(shoptest.Must(o.Stripe.Refund(refunded.ID, 2000)).Events...)
	o.Deliver(shoptest.Must(o.Stripe.Dispute(disputed.ID, "needs_response")).Events...)
	o.act("revoke", "id", pack[1])
	o.act("grant", "id", pack[2], "feature", "auto_reply")
	o.act("extend", "id", cli[0], "until", "2020-01-31", "shortens", "2020-01-31T23:59:59Z")

	page := o.read("/buyer?id="+pat, "7 licences", "2 active", "<strong>Rentwatch licence × 3</strong>", "licence end set", "until 31 January 2020, 23:59 UTC")
	for id, facts := range map[string][]string{
		trial:    {">trial<", "No payment"},
		cli[0]:   {"Rentwatch CLI", ">plain<", ">expired<", "Expired on 31 January 2020", "Paid by", plain.ID},
		pack[0]:  {"Rentwatch licence", ">active<", ">additional<", "Updates end on", "One of 3 in the order", order.ID},
		pack[1]:  {">revoked<"},
		pack[2]:  {">Auto-reply<"},
		lost[0]:  {">refunded<"},
		taken[0]: {">disputed<"},
	} {
		shoptest.Contains(t, "the row of "+id, rowOf(page, id), facts...)
	}
	lacks(t, "a plain licence", rowOf(page, cli[0]), "additional")
	shoptest.Contains(t, "the revocation's entry", found(page, `(?s)<strong>licence revoked</strong>(.*?)</li>`)[0], "/buyer?id="+pack[1], "Rentwatch licence")
	o.read("/licenses", "Rentwatch CLI", ">trial<", ">refunded or disputed<", "Expired on 31 January 2020", "Updates end on")
	o.read("/actions/erase?id="+pat, "All 7 of their licences end")

	opened := o.read("/buyer?id="+pack[2], "<h1>"+pat, "7 licences", "/actions/revoke?back=")
	shoptest.Equal(t, "the licences that its buttons touch", strings.Join(slices.Compact(
		found(opened, `/actions/(?:revoke|rotate|extend|set-email|ungrant)\?[^"]*?;id=([^"&]+)`)), " "), pack[2])
	lacks(t, "one licence's history", opened, "licence revoked")
}

func TestSearchOpensOneOfSeveralLicencesAndNoPageShowsTheirTokens(t *testing.T) {
	o := signInWithProducts(t)
	_, pack := o.sellLicenses(pat, "cli", 2)
	o.sell(pat, "kind", "upgrade", "feature", "json_export")
	for typed, want := range map[string]string{o.tokenOf(pack[1]): pack[1], pack[0]: pack[0], pat: "pat%40example.com"} {
		shoptest.Equal(t, "a search", o.post("/search", form("q", typed)).Header.Get("Location"), "/buyer?id="+want)
	}
	tokens := strings.ReplaceAll(o.tokenOf(pack[0])+"|"+o.tokenOf(pack[1]), "-", "-?")
	shoptest.Equal(t, "the crawl went deep", len(o.crawl(tokens)) > 40, true)
}

func TestAThousandLicencesArePagedAndFiltered(t *testing.T) {
	o := signInWithProducts(t)
	order, pack := o.sellLicenses(pat, "default", 1000)
	_, cli := o.sellLicenses(pat, "cli", 0)
	o.act("revoke", "id", pack[500])
	o.Exec(`insert into audit (actor, action, license_id, ref, detail, reason) select 'oncepaid', 'license.expired', id, '', '', '' from licenses, generate_series(1, 6)`)
	for query, want := range map[string][]string{
		"":                                      pack[:20],
		"&licences=2":                           pack[20:40],
		"&licences=-1":                          pack[:20],
		"&licences=999":                         cli,
		"&product=cli":                          cli,
		"&state=revoked":                        pack[500:501],
		"&state=trial":                          nil,
		"&payment=" + order.ID + "&licences=50": pack[980:],
	} {
		page := o.read("/buyer?id="+pat+query, "1001 licences")
		shoptest.Equal(t, "the list for "+query, strings.Join(listed(page), " "), strings.Join(want, " "))
		shoptest.Equal(t, "the page is small", len(page) < 100<<10, true)
	}
	shoptest.Equal(t, "the list around an open licence", listed(o.read("/buyer?id=" + pack[510]))[10], pack[510])
	first := o.read("/buyer?id="+pat, "1 to 100 of", "It covers the licences and the payments that are listed")
	lacks(t, "the first page's timeline", first, "licence revoked")
	o.read("/buyer?id="+pat+"&state=revoked", "licence revoked")
	o.read(found(first, `href="([^"]*)#timeline">Next`)[0], "101 to ")
	shoptest.Equal(t, "a choice among them", len(listed(o.read("/actions/revoke?id="+pat))), 20)
	shoptest.Equal(t, "a refusal is small", len(o.refused("revoke", "id", pat)) < 30<<10, true)
}

func TestItemsAboutSeveralLicencesLeadToWhatCanBeDone(t *testing.T) {
	o := signInWithProducts(t)
	order, pack := o.sellLicenses(pat, "cli", 2)
	_, other := o.sellLicenses(pat, "default", 0)
	o.Deliver(shoptest.Must(o.Stripe.Refund(order.ID, 700)).Events...)
	o.act("revoke", "id", pack[0])
	o.sell(pat, "kind", "renewal", "licenseId", pack[0])
	o.sell(pat, "kind", "upgrade", "feature", "json_export")
	o.Exec(`update river_job set state = 'discarded', finalized_at = now() where kind in ('mail', 'pack_mail')`)
	o.Exec(`insert into river_job (kind, args, state, max_attempts, finalized_at)
		values ('reminder_mail', jsonb_build_object('license', $1::text), 'discarded', 1, now())`, pack[1])

	items := found(o.read("/"), `(?s)<li><div>(.*?)</li>`)
	item := func(text string, parts ...string) string {
		t.Helper()
		i := slices.IndexFunc(items, func(item string) bool { return strings.Contains(item, text) })
		if i < 0 {
			t.Fatalf("no item has %q", text)
		}
		shoptest.Contains(t, text, items[i], parts...)
		return items[i]
	}
	partial := item("partly refunded", "Rentwatch CLI × 2", "Refund the rest…")
	shoptest.Equal(t, "the order's licences", strings.Join(listed(o.read(found(partial, `href="([^"#]*)#licences"`)[0])), " "), strings.Join(pack, " "))
	lacks(t, "a renewal's item", item("Renewal of Rentwatch CLI", "is revoked", "Assign…", "Refund…", "/buyer?id="+pack[0]), ">Replay<")
	item("names no licence", "JSON export", "Assign…")
	item("The tokens of an order", "Rentwatch CLI × 2", "Resend tokens…", "/actions/set-email?back=%2F&id=pat%40example.com")
	item("was not reminded", "Rentwatch CLI", "/actions/set-email?back=%2F&id="+pack[1])
	item("A mail did not reach", "/actions/set-email?back=%2F&id="+other[0])

	lacks(t, "the jobs", html.UnescapeString(o.read("/jobs?kind=pack_mail", "pack mail job", "Rentwatch CLI × 2")), "reminder mail job")
	o.read("/jobs?kind=reminder_mail", "reminder mail job", "(licence …"+pack[1][28:])
	o.read("/purchases", "Rentwatch CLI × 2", "Renewal of Rentwatch CLI", "JSON export")
}

func TestAMessageAndItsJobNameTheirLicence(t *testing.T) {
	o, _ := signInWithCredits(t, shoptest.TwoProducts)
	_, pack := o.sellLicenses(pat, "cli", 2)
	o.act("resend", "id", pat)
	page := o.read("/buyer?id=" + pat)
	for _, what := range []string{"license.changed message", "message delivered", "notify job done"} {
		named := found(page, `(?s)>`+what+`</a>\s*<p>For Rentwatch CLI <a href="/buyer\?id=(.{36})`)
		shoptest.Equal(t, what, strings.Join(slices.Sorted(slices.Values(named)), " "), strings.Join(pack, " "))
	}
	lacks(t, "a mail of all tokens", found(page, `(?s)>mail job done</a>(.*?)</li>`)[0], "/buyer?id=")
}
