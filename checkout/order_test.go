package checkout_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const (
	orderPath       = "/api/checkout/order"
	tenantOrderPath = "/api/billing/order"
	oneCredit       = `{"kind": "credits", "email": "pat@example.com"}`
	teamPlan        = "[plans.team]\nprice = \"price_team\"\n"
	roomyLimits     = "[limits]\n" + roomyBudget
)

func TestAnOrderIsRefusedBeforeStripeIsCalled(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithCredits(t, "[kinds.course]\nname = \"Course\"\n[limits]\nall_order_checkouts = \"1/1h\"\ntenant_checkout = \"2/1h\"\nall_tenant_checkouts = \"2/1h\"\n")
	for more, want := range map[string]string{
		`"kind": "course"`: "400 unknown_kind", `"kind": "license"`: "400 unknown_kind", `"kind": ""`: "400 unknown_kind",
		`"quantity": 0`: "400 invalid_quantity", `"quantity": 11`: "400 invalid_quantity", `"quantity": 1.5`: "400 invalid_quantity",
		`"quantity": "2"`: "400 invalid_quantity", `"quantity": 1e99`: "400 invalid_quantity",
		`"email": "pat"`: "400 invalid_email", `"reference": 7`: "400 invalid_body", `"reference": "a\u0000"`: "400 invalid_body",
		`"reference": "` + strings.Repeat("é", 201) + `"`: "400 invalid_body",
	} {
		shoptest.Equal(t, more, s.Post(orderPath, strings.Replace(oneCredit, "}", ", "+more+"}", 1)).Outcome(), want)
	}
	shoptest.Equal(t, "no token", s.Post(tenantOrderPath, oneCredit).Outcome(), "401 unauthorized")
	for _, want := range []string{"400 invalid_quantity", "400 invalid_quantity", "429 rate_limited"} {
		shoptest.Equal(t, "a tenant", s.Post(tenantOrderPath, `{"kind": "credits", "quantity": 11}`, s.As("acme")...).Outcome(), want)
	}
	shoptest.Equal(t, "calls to Stripe", len(s.Stripe.Calls()), 0)

	oneClient := []string{"X-Forwarded-For", "198.51.100.7"}
	for _, want := range []string{"200", "200", "200", "200", "200", "429 rate_limited"} {
		shoptest.Equal(t, "one client", s.Post(orderPath, oneCredit, oneClient...).Outcome(), want)
	}
	shoptest.Equal(t, "a second session", s.Post(orderPath, strings.Replace(oneCredit, "pat", "sam", 1)).Outcome(), "429 busy")
	shoptest.Equal(t, "calls to Stripe", len(s.Stripe.Calls()), 1)
	for i, want := range []string{"200", "200", "429 busy"} {
		shoptest.Equal(t, "a new tenant", s.Post(tenantOrderPath, oneCredit, s.As(fmt.Sprint("tenant-", i))...).Outcome(), want)
	}
	shoptest.Contains(t, "the listing", s.Get("/api/catalog").Body, `"kinds":{"credits":{"name":"100 credits","amount":1000,"price":"£10.00","maxQuantity":10}}`)
}

func TestTheSameOrderSharesASessionUntilItIsPaid(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithCredits(t, roomyLimits)
	const pat = "pat@example.com"
	urls := shoptest.Race(6, func(int) string { return s.Post(orderPath, oneCredit).URL })
	first := s.OrderSession("Pat@example.com", 1, "")
	shoptest.Equal(t, "requests that got the first session", urls[string(first.URL)], 6)

	longest := strings.Repeat("é", 200)
	three, referenced := s.OrderSession(pat, 3, ""), s.OrderSession(pat, 1, longest)
	shoptest.Equal(t, "the tag", fmt.Sprint(three.Metadata), "map[app:rentwatch email:pat@example.com kind:credits quantity:3]")
	shoptest.Equal(t, "the total", three.AmountTotal, 3000)
	shoptest.Equal(t, "the reference", string(referenced.ClientReferenceID), longest)
	for _, session := range s.Stripe.Sessions() {
		shoptest.Equal(t, "a session's status", session.Status, "open")
	}
	shoptest.Equal(t, "sessions", len(s.Stripe.Sessions()), 3)

	paid := s.Pay(first)
	shoptest.Equal(t, "before we hear", s.Post(orderPath, oneCredit).URL, string(first.URL))
	s.Deliver(paid)
	second := s.OrderSession(pat, 1, "")
	s.Deliver(shoptest.Must(s.Stripe.Pay(second.ID, stripesim.Delayed)))
	s.OrderSession(pat, 1, "") // A debit that is still clearing stops no other order.
	shoptest.Equal(t, "sessions", len(s.Stripe.Sessions()), 5)
}

func TestATenantsOrderUsesItsCustomerAndLeavesItsPlansSessionAlone(t *testing.T) {
	t.Parallel()
	s, vendor := shoptest.OpenWithCredits(t, teamPlan+roomyLimits)
	order := func(id string, quantity int) stripesim.Session {
		return s.Checkout(tenantOrderPath, fmt.Sprintf(`{"kind": "credits", "quantity": %d}`, quantity), s.As(id)...)
	}
	first := order("acme", 2)
	plan := s.PlanSession("acme", "team")
	shoptest.Equal(t, "the tag", fmt.Sprint(first.Metadata), "map[app:rentwatch kind:credits quantity:2 tenantId:acme]")
	shoptest.Equal(t, "the Customer", first.Customer, plan.Customer)
	shoptest.Equal(t, "asking again", order("acme", 2).ID, first.ID)
	s.Deliver(s.Pay(order("acme", 1)))
	shoptest.Equal(t, "the plan's session", s.PlanSession("acme", "team").ID, plan.ID)
	shoptest.Equal(t, "the order's tenant", vendor.States("order.changed")[0].TenantID, "acme")

	s.Deliver(shoptest.Must(s.Stripe.Subscribe(plan.ID))...)
	shoptest.Must(s.Stripe.DeleteCustomer(string(plan.Customer))) // We do not hear of it.
	shoptest.Equal(t, "the deleted Customer was used", order("acme", 3).Customer == plan.Customer, false)
	s.Settle()
	shoptest.Equal(t, "the subscription, as told", vendor.Latest("subscription.changed")["acme"].Status, "canceled")

	shoptest.Must(s.Server.Ops().ImportTenants(t.Context(), audit.System(""), strings.NewReader("tenant_id,customer_id\ntypo,cus_mistyped"), false))
	shoptest.Equal(t, "a mistyped Customer", s.Post(tenantOrderPath, oneCredit, s.As("typo")...).Outcome(), "502 stripe_unavailable")
	shoptest.Equal(t, "Customers made", len(s.Stripe.CallsTo(http.MethodPost, "/v1/customers")), 2)
}

func TestAnOrderWaitsForThePlanCheckoutThatIsMakingItsCustomer(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithCredits(t, teamPlan+roomyLimits)
	first := s.Replica
	second := s.Start(app.RoleWeb)
	stall, outcomes := make(chan struct{}), make(chan string, 2)
	s.Stripe.Inject(stripesim.Fault{Method: http.MethodPost, Path: "/v1/customers", Stall: stall})
	go func() { outcomes <- first.AskForPlan("acme", "team").Outcome() }()
	shoptest.Eventually(t, "the plan asks for a Customer", func() bool { return len(s.Stripe.Calls()) == 1 })
	go func() { outcomes <- second.Post(tenantOrderPath, oneCredit, s.As("acme")...).Outcome() }()
	shoptest.Eventually(t, "the order is under way", func() bool { return s.Count(`rate_hits where key like 'tenant_checkout%'`) == 2 })
	s.OrderSession("pat@example.com", 1, "") // A later request gets to Stripe and back meanwhile.
	shoptest.Equal(t, "requests for a Customer", len(s.Stripe.CallsTo(http.MethodPost, "/v1/customers")), 1)
	close(stall)
	shoptest.Equal(t, "the outcomes", <-outcomes+" "+<-outcomes, "200 200")
	shoptest.Equal(t, "Customers", len(s.Stripe.Customers()), 1)
}
