package doctor_test

import (
	"maps"
	"net/http"
	"slices"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

func TestEachMissingPermissionIsNamed(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	full := map[string]string{"checkout": "write", "refunds": "write", "disputes": "read", "payment_intents": "read",
		"customers": "write", "subscriptions": "read", "invoices": "read", "billing_portal": "write", "prices": "read", "webhook_endpoints": "read"}
	for _, c := range []struct{ resource, access, faults string }{
		{"checkout", "write", ""},
		{"checkout", "none", "write Checkout Sessions: failure"},
		{"checkout", "read", "write Checkout Sessions: failure"},
		{"refunds", "read", "write Refunds: failure"},
		{"refunds", "none", "read Refunds: failure, write Refunds: failure"},
		{"disputes", "none", "read Disputes: failure"},
		{"payment_intents", "none", "read PaymentIntents: failure"},
		{"customers", "read", "write Customers: failure"},
		{"subscriptions", "none", "read Subscriptions: failure"},
		{"billing_portal", "none", "write Customer portal: failure, portal: warning"},
		{"invoices", "none", "read Invoices: warning"},
		{"prices", "none", "plans.team.price: warning"},
		{"webhook_endpoints", "none", "webhook endpoint: warning"},
	} {
		access := maps.Clone(full)
		access[c.resource] = c.access
		var held []string
		for resource := range access {
			held = append(held, resource+":"+access[resource])
		}
		s.Stripe.Restrict(held...)
		examine(t, s, c.faults)
	}
}

func TestOnlyWhatTheCatalogueSellsIsAskedFor(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	always := []string{"checkout:write", "refunds:read", "disputes:read", "webhook_endpoints:read"}
	s.SetCatalog(shoptest.Head + shoptest.Products + tail)
	s.Stripe.Restrict(slices.Concat(always, []string{"refunds:write", "payment_intents:read"})...)
	shoptest.Contains(t, "licences alone", examine(t, s, ""), "prices and portal not_applicable")
	s.SetCatalog(shoptest.Head + shoptest.Products + "[tax]\ninvoices = true\n")
	examine(t, s, "read Invoices: warning")

	s.SetCatalog(shoptest.Head + plan + tail)
	s.Settings["SMTP_URL"], s.Settings["ONCEPAID_ALERT_EMAIL"] = "", ""
	s.Stripe.Restrict(slices.Concat(always, []string{"customers:write", "subscriptions:read", "invoices:read", "billing_portal:write", "prices:read"})...)
	shoptest.Contains(t, "plans alone", examine(t, s, "alerts: warning"), "SMTP not_applicable")
}

func TestAnAnswerThatProvesNothingIsNotTakenForAPass(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	s.Stripe.Inject(stripesim.Fault{Method: http.MethodPost, Path: "/v1/refunds", Status: http.StatusBadRequest})
	s.Stripe.Inject(stripesim.Fault{Path: "/v1/disputes", Status: http.StatusInternalServerError})
	s.Stripe.Inject(stripesim.Fault{Path: "/v1/webhook_endpoints", DropReply: true})
	examine(t, s, "read Disputes: failure, write Refunds: warning, webhook endpoint: failure")

	s.Settings["STRIPE_API_BASE"] = "http://" + deadAddress(t)
	shoptest.Contains(t, "with Stripe away", examine(t, s, "Stripe key: failure"), "did not answer", "SMTP ok")
}

func TestTheEndpointIsJudged(t *testing.T) {
	t.Parallel()
	type endpoint = stripesim.WebhookEndpoint
	for name, c := range map[string]struct {
		change       func(*endpoint)
		faults, says string
	}{
		"every event":     {func(e *endpoint) { e.Events = []string{"*"} }, "", "webhook events ok"},
		"an event short":  {func(e *endpoint) { e.Events = e.Events[1:] }, "webhook events: failure", "not sent " + soundEndpoint().Events[0] + "."},
		"disabled":        {func(e *endpoint) { e.Status = "disabled" }, "webhook endpoint: failure", "is disabled"},
		"another URL":     {func(e *endpoint) { e.URL += "/" }, "webhook endpoint: failure", "no endpoint for " + hookURL},
		"for Connect":     {func(e *endpoint) { e.Application = "ca_1" }, "webhook endpoint: failure", "no endpoint"},
		"an old version":  {func(e *endpoint) { e.APIVersion = "2023-10-16" }, "webhook version: warning", "2023-10-16"},
		"default version": {func(e *endpoint) { e.APIVersion = "" }, "webhook version: warning", "account's default"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, e := newShop(t), soundEndpoint()
			c.change(&e)
			s.Stripe.AddWebhookEndpoint(e)
			want := "migrations: warning"
			if c.faults != "" {
				want += ", " + c.faults
			}
			shoptest.Contains(t, "findings", examine(t, s, want), c.says)
		})
	}
}

func TestOfSeveralEndpointsTheSoundestIsJudged(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	s.Stripe.AddWebhookEndpoint(stripesim.WebhookEndpoint{URL: hookURL, Status: "disabled", Events: []string{"*"}})
	examine(t, s, "")
	twin := s.Stripe.AddWebhookEndpoint(stripesim.WebhookEndpoint{URL: hookURL, Events: []string{"charge.refunded"}})
	shoptest.Contains(t, "findings", examine(t, s, "webhook twins: warning"), twin+" delivers to the same URL")
}
