package console_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestSearchFindsByAnyName(t *testing.T) {
	o := signIn(t)
	session, token := o.Buy(pat)
	refund := shoptest.Must(o.Stripe.Refund(session.ID, 100))
	o.Deliver(refund.Events...)
	dispute := shoptest.Must(o.Stripe.Dispute(session.ID, "warning_needs_response"))
	o.Deliver(dispute.Events...)
	nameless, customer := o.undeliverable(""), o.subscribe("acme & co", 1)
	o.undeliverable(sam)
	text := func(sql string, args ...any) string { return shoptest.Query[string](o.Shop, sql, args...) }
	intent := text(`select payment_intent from purchases where email = $1`, pat)
	eventOf := func(subject string) string { return text(`select min(id) from events where subject = $1`, subject) }
	o.Exec(`insert into events (id, type, subject, source) values ('evt_stray', 'charge.refunded', 'pi_stray', 'webhook')`)

	for page, names := range map[string][]string{
		"/buyer?" + form("id", pat): {
			" PAT@example.com ", "Pat Lee <pat@example.com>", token, strings.ToLower(strings.ReplaceAll(token, "-", " ")),
			session.ID, intent, refund.ID, dispute.ID, eventOf(session.ID), eventOf(intent), o.Validate(pat, token).LicenseID,
		},
		"/buyer?" + form("id", sam):          {sam},
		"/tenant?" + form("id", "acme & co"): {"acme & co", customer, text(`select id from subscriptions`), eventOf(customer)},
		"/purchase?id=" + nameless.ID:        {nameless.ID},
		"/event?id=evt_stray":                {"evt_stray", "pi_stray"},
		"/job?id=1":                          {"1"},
	} {
		for _, name := range names {
			reply := o.post("/search", form("q", name))
			shoptest.Equal(t, name, fmt.Sprint(reply.Status, " ", reply.Header.Get("Location")), "303 "+page)
		}
		o.read(page)
	}
	o.read("/buyer?id="+pat, "payment granted", "refund succeeded", "mail sent", "https://dashboard.stripe.com/test/payments/"+intent)
	o.read("/event?id="+eventOf(session.ID), `"payment_status": "paid"`)

	for _, unknown := range []string{"", "\x00\xff", "ZZZZ-ZZZZ-ZZZZ", "nobody@example.com", "' or true --", strings.Repeat("9", 9000)} {
		reply := o.post("/search", form("q", unknown))
		shoptest.Equal(t, "an unknown name", reply.Status, http.StatusNotFound)
		shoptest.Equal(t, "what may be a token is repeated", strings.Contains(reply.Body, "ZZZZ"), false)
	}
}

func TestEveryLinkWorksAndNoPageShowsAToken(t *testing.T) {
	o := signIn(t)
	_, token := o.Buy(pat)
	o.Upgrade(pat, token)
	o.bounce(markup)
	o.undeliverable("")
	o.subscribe(markup, 2)
	o.post("/search", form("q", token))

	seen, todo := map[string]bool{}, []string{"/"}
	for ; len(todo) > 0; todo = todo[1:] {
		page := o.read(todo[0])
		for _, banned := range []string{token, strings.ReplaceAll(token, "-", ""), "<b>", "<script", "ZgotmplZ"} {
			shoptest.Equal(t, todo[0]+" holds "+banned, strings.Contains(page, banned), false)
		}
		for _, link := range found(page, `href="(/[^"#]*)`) {
			if !seen[link] && !strings.HasPrefix(link, "/invoice?") { // That leads to Stripe.
				seen[link], todo = true, append(todo, link)
			}
		}
	}
	shoptest.Equal(t, "the crawl went deep", len(seen) > 40, true)
	shoptest.Equal(t, "the token is logged", strings.Contains(o.Log(), token), false)
}

func TestListsPageByKey(t *testing.T) {
	o := signIn(t)
	const rows = " from generate_series(1, 101) n"
	o.Exec(`insert into licenses (id, email, token) select gen_random_uuid(), n || '@example.com', n` + rows)
	o.Exec(`insert into purchases (id, session_id, kind, feature, email, currency, payment, refunded, awaits_license, duplicate, refundable, imported, erased)
		select gen_random_uuid(), n, 'license', '', n || '@example.com', 'gbp', 'paid', false, false, false, false, false, false` + rows)
	o.Exec(`insert into events (id, type, subject, source) select 'evt_' || n, 'charge.refunded', n, 'webhook'` + rows)
	o.Exec(`insert into tenants (id, customer_id) select 't+' || n, 'cus_' || n` + rows)
	o.Exec(`insert into audit (actor, action, ref, detail, reason) select 'console', 'job.replayed', n, '', ''` + rows)
	o.Exec(`insert into river_job (kind, args, state, max_attempts, finalized_at) select 'mail', '{}', 'discarded', 1, now()` + rows)

	for first, row := range map[string]string{
		"/licenses": `"/buyer\?id=(.+?)"`, "/purchases?status=granted": `"/buyer\?id=(.+?)"`, "/events": `"/event\?id=(.+?)"`,
		"/tenants": `"/tenant\?id=(.+?)"`, "/audit?by=operators": `<code>(\d+)<`, "/jobs?kind=mail": `"/job\?id=(.+?)"`, "/": `"/job\?id=(.+?)"`,
	} {
		var listed []string
		for next := []string{first}; len(next) > 0; {
			page := o.read(next[0])
			shoptest.Equal(t, first+" is paged", len(found(page, row)) <= 50, true)
			listed, next = append(listed, found(page, row)...), found(page, `rel="next" href="(.+?)"`)
		}
		shoptest.Equal(t, first+" lists", len(listed), 101)
		shoptest.Equal(t, first+" lists apart", len(slices.Compact(slices.Sorted(slices.Values(listed)))), 101)
	}
}

func TestBadInputIsNeverAServerError(t *testing.T) {
	o := signIn(t)
	shoptest.Equal(t, "walk", o.Server.Admin.Walk(func(method, path, _ string) {
		for _, bad := range []string{"", "x", "\x00\xff", "99999999999999999999", "urn:uuid:019b0000-0000-7000-8000-000000000000", pat} {
			for _, names := range [][]string{{"id", "email", "feature", "reason", "back", "for", "license", "product", "until", "licences", "payment"}, {"before", "all"}, {"state", "since", "span", "type", "all"}} {
				var fields []string
				for _, name := range names {
					fields = append(fields, name, bad)
				}
				if reply := o.Do(method, o.AdminURL+path+"?"+form(fields...), form(fields...), "Cookie", o.cookie); reply.Status >= 500 {
					t.Errorf("%s %s with %q: %d", method, path, fields, reply.Status)
				}
			}
		}
	}), nil)
	for path, want := range map[string]int{
		"/?before=x": 400, "/jobs?before=x": 400, "/audit?before=x": 400, "/licenses?before=x": 400, "/purchases?before=x": 400,
		"/events?before=x": 404, "/tenants?before=x": 404, "/job?id=x": 400, "/job?id=9999": 404, "/buyer?id=x": 404, "/jobs?a=%zz": 400,
	} {
		shoptest.Equal(t, path, o.get(path).Status, want)
	}
	shoptest.Equal(t, "a long form", o.post("/search", strings.Repeat("q", 17<<10)).Status, http.StatusRequestEntityTooLarge)
}

func TestTheChartDrawsEveryBucket(t *testing.T) {
	o := signIn(t)
	o.Buy(pat)
	o.bounce(sam)
	o.Exec(`insert into events (id, type, subject, source, received_at) values
		('evt_old', 'charge.refunded', '', 'webhook', now() - '10h'::interval), ('rec_1', 'charge.refunded', '', 'reconcile', now())`)
	page := o.read("/", "Deliveries: 3 in the last 24 hours", "Grants: 2 in", "Failures: 1 in")
	shoptest.Equal(t, "buckets in three lanes", strings.Count(page, `class="track"`), 3*48)
	o.read("/?span=4h", "Deliveries: 2 in the last 4 hours")

	o.act("replay", "all", "1", "state", "failed")
	o.read("/", "Nothing needs attention", "Failures: 1 in")
}

func TestAnOutageIsAPage(t *testing.T) {
	o := signIn(t)
	o.Exec(`alter table events rename to elsewhere`)
	reply := o.get("/")
	shoptest.Equal(t, "the status", reply.Status, http.StatusServiceUnavailable)
	shoptest.Equal(t, "Retry-After", reply.Header.Get("Retry-After"), "5")
	shoptest.Contains(t, "the page", reply.Body, "Something is down")
	shoptest.Contains(t, "the log", o.Log(), "a console request failed")
}

func TestSearchFindsABuyerWhoseSaleIsStuck(t *testing.T) {
	o := signIn(t)
	o.Stop()
	o.Start(app.RoleWeb)
	paid := o.Pay(o.SideSession("pat@example.com", ""))
	o.Send(paid)
	for _, pasted := range []string{"pat@example.com", "<Pat@example.com>", "mailto:pat@example.com", "Pat <pat@example.com>"} {
		o.read(o.post("/search", form("q", pasted)).Header.Get("Location"), "no licence", paid.ID, "fulfil job queued")
	}
}
