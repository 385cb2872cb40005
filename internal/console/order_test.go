package console_test

import (
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// foreign is a stranger's text, with markup, a change of direction and no place to break a line.
var foreign = "<b>x</b><script>alert(1)</script>\u202e" + strings.Repeat("W", 150)

// signInWithCredits is signIn for a shop that sells credits through the endpoint app, with more catalogue tables.
func signInWithCredits(t *testing.T, tables string) (*operator, *shoptest.Endpoint) {
	t.Helper()
	t.Parallel()
	s, vendor := shoptest.NewWithCredits(t, tables+"[limits]\nstripe_calls = \"2000/1s\"\npages = \"5000/1s\"\n")
	s.Start(app.RoleAll)
	o := &operator{Shop: s}
	o.cookie = cookieOf(o.post("/sign-in", form("token", o.Settings["ONCEPAID_ADMIN_TOKEN"])))
	return o, vendor
}

// refusedOrder sells credits whose message the endpoint refuses, now and from now on. It returns that message's id too.
func (o *operator) refusedOrder(vendor *shoptest.Endpoint, email string) (stripesim.Session, string) {
	vendor.Answer(receiver.Always(receiver.Reply{Status: http.StatusInternalServerError, Body: foreign}))
	order := o.SideOrder(email)
	o.Send(o.Pay(order))
	const failed = `endpoint_messages m where subject = $1 and exists (select from river_job where args->>'message' = m.id and errors is not null)`
	shoptest.Eventually(o.T, "an attempt fails", func() bool { return o.Count(failed, order.ID) == 1 })
	// The next attempt must not race with what the test does.
	shoptest.Eventually(o.T, "its job rests", func() bool {
		o.Exec(`update river_job set state = 'retryable', scheduled_at = now() + interval '1 hour' where kind = 'notify' and finalized_at is null and state <> 'running'`)
		return o.Count(`river_job where kind = 'notify' and finalized_at is null and scheduled_at < now() + interval '1 minute'`) == 0
	})
	return order, shoptest.Query[string](o.Shop, `select id from endpoint_messages where subject = $1`, order.ID)
}

// ownOrder pays for a session that the vendor's own code opened.
func (o *operator) ownOrder(spec stripesim.SessionSpec, pairs ...string) stripesim.Session {
	spec.Metadata = stripesim.Metadata{"app": "rentwatch", "kind": "credits"}
	for i := 0; i < len(pairs); i += 2 {
		spec.Metadata[pairs[i]] = pairs[i+1]
	}
	order := o.Stripe.NewSession(spec)
	o.Deliver(o.Pay(order))
	return order
}

// crawl opens every page that links lead to from the home page. None may hold markup from outside, or match banned.
func (o *operator) crawl(banned string) (opened map[string]bool) {
	o.T.Helper()
	unwanted, back := regexp.MustCompile(`<b>|<script|ZgotmplZ|`+banned), regexp.MustCompile(`back=[^&]*&`)
	opened = map[string]bool{"/": true}
	for todo := []string{"/"}; len(todo) > 0; todo = todo[1:] {
		reply := o.get(todo[0])
		if strings.HasPrefix(reply.Header.Get("Location"), o.Stripe.URL()) { // An invoice.
			continue
		}
		if reply.Status == http.StatusSeeOther {
			reply = o.get(reply.Header.Get("Location"))
		}
		shoptest.Equal(o.T, "GET "+todo[0], reply.Status, http.StatusOK)
		shoptest.Equal(o.T, todo[0]+" holds", unwanted.FindString(reply.Body), "")
		for _, link := range found(reply.Body, `href="(/[^"#]*)`) {
			if link = back.ReplaceAllString(link, ""); !opened[link] {
				opened[link], todo = true, append(todo, link)
			}
		}
	}
	return opened
}

func TestOrdersReadTrulyInAShopWithNoLicence(t *testing.T) {
	o, vendor := signInWithCredits(t, "")
	order := o.Order(pat, 3, foreign)
	tenants := o.Checkout("/api/billing/order", `{"kind": "credits"}`, o.As("acme")...)
	o.Deliver(o.Pay(tenants))
	nameless := o.ownOrder(stripesim.SessionSpec{}, "seat", foreign)
	o.ownOrder(stripesim.SessionSpec{}, "tenantId", foreign)
	split := o.ownOrder(stripesim.SessionSpec{Email: "kim@example.com", Quantities: []int64{1, 1}})

	o.read("/purchases?for=orders", "100 credits × 3", "Reference <b>x</b>", "A tenant's order", "No address")
	o.read("/buyer?id="+pat, "<strong>100 credits</strong> £30.00", "<dd>3</dd>", foreign, "Erase…", "order.changed message", `"status": "paid"`, "message delivered")
	o.read("/purchase?id="+nameless.ID, "An order with no address", "seat", foreign)
	o.read("/tenant?id=acme", "Latest orders", tenants.ID, "message delivered")
	shoptest.Equal(t, "a tenant's list", len(found(o.read("/purchases?tenant=acme"), `Tenant <a href="(.+?)"`)), 1)
	o.read("/actions/refund?id="+split.ID, "is not told of the refund")
	shoptest.Equal(t, "assigning", o.get("/actions/assign?id="+split.ID).Status, http.StatusNotFound)

	o.read("/actions/refund?id="+order.ID, "100 credits × 3", "Its endpoint is told")
	o.act("refund", "id", order.ID)
	shoptest.Equal(t, "what the endpoint knows", vendor.Latest("order.changed")[order.ID].Status, "refunded")

	waiting, message := o.refusedOrder(vendor, sam)
	o.read("/buyer?id="+sam, "1 message waiting", "A message to the endpoint app is being retried", "it answered 500: "+foreign)
	opened := o.crawl(`(?i)licen[cs]e|token|Assign|Unknown product|entitled`)
	shoptest.Equal(t, "the crawl reached a message", opened["/message?id="+message], true)

	o.read("/actions/erase?id="+sam, "They cannot be erased yet", "/message?id="+message)
	refused := o.post("/actions/erase", form("id", sam, "email", sam))
	shoptest.Equal(t, "erasing while a message waits", refused.Status, http.StatusConflict)
	shoptest.Contains(t, "the refusal", refused.Body, "Nothing was erased: a message about their order", "/message?id="+message)
	o.read("/actions/dismiss?id="+message, "Its retries go on", "deliver or refund it yourself")
	shoptest.Equal(t, "dismissing", o.post("/actions/dismiss", form("id", message)).Status, http.StatusSeeOther)
	o.read("/message?id="+message, ">dismissed<")
	vendor.Answer(nil)
	shoptest.Contains(t, "the notice", o.act("erase", "id", sam, "email", sam), "The buyer is erased")
	page := html.UnescapeString(o.read("/purchase?id="+waiting.ID, "Its buyer was erased"))
	shoptest.Equal(t, "the address or a reply is left", strings.Contains(page, sam) || strings.Contains(page, foreign), false)
	o.read("/purchases", "Erased buyer")
}

func TestAShopWithNoEndpointsSeesNone(t *testing.T) {
	o := signIn(t)
	o.Buy(pat)
	shoptest.Equal(t, "the crawl went deep", len(o.crawl(`(?i)endpoint|notify|orders`)) > 20, true)
}
