package checkout_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const (
	billingCheckout = "/api/billing/checkout"
	billingPortal   = "/api/billing/portal"
	billingRead     = "/api/billing/subscription"

	plans = shoptest.Head + `
[plans.team]
price = "price_team"
[plans.solo]
price = "price_solo"
[plans.legacy]
price = "price_legacy"
retired = true
`
	roomyBudget = "stripe_calls = \"2000/1s\"\n"
)

// planShop marks the test as parallel, and returns a running shop that sells plans alone, with no mail server.
func planShop(t *testing.T, tables string) *shoptest.Shop {
	t.Helper()
	t.Parallel()
	return planShopAlone(t, tables)
}

// planShopAlone is planShop for a test that is not parallel. A tenant's racing requests take turns,
// and wait only stripeapi.MaxWait. Beside many other shops, they may need longer.
func planShopAlone(t *testing.T, tables string) *shoptest.Shop {
	t.Helper()
	s := shoptest.NewMigrated(t, plans+tables)
	delete(s.Settings, "SMTP_URL")
	delete(s.Settings, "MAIL_FROM")
	s.Start(app.RoleAll)
	return s
}

func answers(t *testing.T, what string, reply shoptest.Reply, want string) {
	t.Helper()
	shoptest.Equal(t, what, reply.Outcome(), want)
	if reply.Status == http.StatusTooManyRequests && reply.Header.Get("Retry-After") == "" {
		t.Fatalf("%s: no Retry-After", what)
	}
}

func TestBillingRefusesInOrderWithoutCallingStripe(t *testing.T) {
	s := planShop(t, "[limits]\ntenant_checkout = \"4/1h\"\nall_tenant_checkouts = \"1/1h\"\n")
	for _, route := range [][2]string{{"POST", billingCheckout}, {"POST", billingPortal}, {"GET", billingRead}} {
		reply := s.Do(route[0], s.URL+route[1], "{")
		answers(t, "no token at "+route[1], reply, "401 unauthorized")
		shoptest.Contains(t, "WWW-Authenticate", reply.Header.Get("WWW-Authenticate"), "Bearer")
		answers(t, "no tenant at "+route[1], s.Do(route[0], s.URL+route[1], "{", s.As("")...), "403 no_tenant")
	}
	checkReplies(s, []ladderCase{
		{"a broken body", billingCheckout, "{", "400 invalid_body"},
		{"an unknown plan", billingCheckout, `{"plan": "price_team"}`, "400 unknown_plan"},
		{"a retired plan", billingCheckout, `{"plan": "legacy"}`, "400 retired"},
		{"a huge body", billingCheckout, strings.Repeat(" ", 17<<10), "413 too_large"},
		{"the tenant's bucket, before the body", billingCheckout, "{", "429 rate_limited"},
		{"the portal, from another bucket", billingPortal, "", "409 no_customer"},
	}, s.As("noisy")...)
	s.WantSubscription("noisy", "none")
	shoptest.Equal(t, "Stripe calls", len(s.Stripe.Calls()), 0)

	answers(t, "the shared bucket's one unit, still unspent", s.AskForPlan("quiet", "team"), "200")
	calls := len(s.Stripe.Calls())
	answers(t, "the plan, before the shared bucket", s.AskForPlan("late", "gold"), "400 unknown_plan")
	answers(t, "the shared bucket", s.AskForPlan("late", "team"), "429 busy")
	shoptest.Equal(t, "Stripe calls", len(s.Stripe.Calls()), calls)
}

func TestATenantsDefaultLimitsHoldOverReplicasAndSpareOthers(t *testing.T) {
	s := planShopAlone(t, "[limits]\n"+roomyBudget+"all_tenant_checkouts = \"11/1h\"\nall_tenant_portals = \"21/1h\"\ntenant_reads = \"2/1h\"\n")
	replicas := []*shoptest.Replica{s.Replica, s.Start(app.RoleWeb)}
	checkouts := shoptest.Race(30, func(i int) string { return replicas[i%2].AskForPlan("noisy", "team").Outcome() })
	shoptest.Equal(t, "checkouts", fmt.Sprint(checkouts), "map[200:10 429 rate_limited:20]")
	portals := shoptest.Race(30, func(i int) string { return replicas[i%2].AskForPortal("noisy").Outcome() })
	shoptest.Equal(t, "portals", fmt.Sprint(portals), "map[200:20 429 rate_limited:10]")
	reads := shoptest.Race(5, func(int) string { return s.Get(billingRead, s.As("noisy")...).Outcome() })
	shoptest.Equal(t, "reads", fmt.Sprint(reads), "map[200:2 429 rate_limited:3]")

	answers(t, "another's checkout", s.AskForPlan("quiet", "team"), "200")
	answers(t, "another's portal", s.AskForPortal("quiet"), "200")
	s.WantSubscription("quiet", "none")
	answers(t, "one portal too many for all", s.AskForPortal("quiet"), "429 busy")
}

func TestOnlyRefusedTokensCountAgainstTheirAddress(t *testing.T) {
	s := planShop(t, "[limits]\npages = \"3/1h\"\n")
	read := func(token []string) shoptest.Reply { return s.Get(billingRead, slices.Concat(token, sameClient)...) }
	for i := range 5 {
		answers(t, "a good token", read(s.As(fmt.Sprint("tenant-", i))), "200")
	}
	answers(t, "a page", s.Get("/api/catalog", sameClient...), "200")
	answers(t, "a bad token", read(shoptest.Bearer("bad")), "401 unauthorized")
	answers(t, "a token with no tenant", read(s.As("")), "403 no_tenant")
	answers(t, "one too many", read(shoptest.Bearer("bad")), "429 rate_limited")
	answers(t, "a page now", s.Get("/api/catalog", sameClient...), "429 rate_limited")
	answers(t, "another address", s.Get(billingRead, shoptest.Bearer("bad")...), "401 unauthorized")
	answers(t, "a good token now", read(s.As("acme")), "200")
	answers(t, "its checkout", s.Post(billingCheckout, `{"plan": "team"}`, slices.Concat(s.As("acme"), sameClient)...), "200")
}

func TestASubscriptionSessionAndThePortalAreTheTenantsOwn(t *testing.T) {
	const back = "https://example.com/billing"
	s := planShop(t, "[tenants]\nreturn_url = \""+back+"\"\n")
	s.PlanSession("other", "solo")
	customer := string(s.PlanSession("acme", "team").Customer)
	order := lastParams(s)
	for name, want := range map[string]string{
		"mode": "subscription", "line_items[0][price]": "price_team", "customer": s.Stripe.Customers()[1].ID,
		"metadata[kind]": "subscription", "metadata[app]": "rentwatch", "metadata[tenantId]": "acme",
		"subscription_data[metadata][kind]": "subscription", "subscription_data[metadata][app]": "rentwatch",
		"subscription_data[metadata][tenantId]": "acme", "managed_payments[enabled]": "false", "success_url": back, "cancel_url": back,
	} {
		shoptest.Equal(t, name, order.Get(name), want)
	}

	portal := s.Post(billingPortal, `{"customer": "`+s.Stripe.Customers()[0].ID+`"}`, s.As("acme")...)
	shoptest.Contains(t, "the portal's page", s.Do("GET", portal.URL, "").Body, customer, back)
}

func TestBillingWorksWhileTheCounterStoreFails(t *testing.T) {
	s := planShop(t, "[limits]\ntenant_portal = \"2/1h\"\n")
	s.Exec(`drop function rate_take`)
	s.Subscribe("acme", "team")
	s.WantSubscription("acme", "active team entitled")
	for _, want := range []string{"200", "200", "429 rate_limited"} {
		answers(t, "the portal, counted in the process", s.AskForPortal("acme"), want)
	}
	for _, route := range []string{billingCheckout, billingPortal} {
		answers(t, "a bad token", s.Post(route, `{"plan": "team"}`, shoptest.Bearer("bad")...), "401 unauthorized")
	}
	shoptest.Contains(t, "the log", s.Log(), "the counter store failed")
}

func TestBillingSaysWhenStripeFails(t *testing.T) {
	s := planShop(t, "")
	s.PlanSession("acme", "team")
	s.Stripe.Inject(stripesim.Fault{Status: http.StatusServiceUnavailable})
	answers(t, "checkout, which cannot ask", s.AskForPlan("acme", "team"), "502 stripe_unavailable")
	answers(t, "the portal", s.AskForPortal("acme"), "502 stripe_unavailable")
	s.WantSubscription("acme", "none")
}
