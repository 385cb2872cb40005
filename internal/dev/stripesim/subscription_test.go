package stripesim_test

import (
	"fmt"
	"net/url"
	"path/filepath"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

func planOrder(customer string) url.Values {
	return url.Values{"mode": {"subscription"}, "customer": {customer}, "success_url": {"http://127.0.0.1/billing"},
		"line_items[0][quantity]": {"1"}, "line_items[0][price]": {"price_1"}, "subscription_data[metadata][tenantId]": {"acme"}}
}

func TestSubscriptionListsFilterAsStripesDo(t *testing.T) {
	t.Parallel()
	sim := start(t, stripesim.Options{})
	customer := sim.NewCustomer()
	for _, spec := range []stripesim.SubscriptionSpec{
		{Customer: customer, Status: "canceled", Created: time.Unix(1000, 0)},
		{Customer: customer, Status: "incomplete_expired"},
		{Customer: sim.NewCustomer()},
	} {
		_, err := sim.NewSubscription(spec)
		must(t, err)
	}
	for query, want := range map[string]string{
		"":                                "200 active incomplete_expired",
		"status=all":                      "200 active incomplete_expired canceled",
		"status=all&created[gte]=1001":    "200 active incomplete_expired",
		"status=all&customer=" + customer: "200 incomplete_expired canceled",
		"status=canceled":                 "200 canceled",
		"status=cancelled":                "400",
	} {
		page := call(t, sim, "/v1/subscriptions?"+query, nil)
		got := fmt.Sprint(page.Code)
		for _, sub := range page.Data {
			got += " " + sub.Status
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", query, got, want)
		}
	}
}

func TestADeletedCustomerIsMissingInTheNextRunToo(t *testing.T) {
	t.Parallel()
	opts := stripesim.Options{StateFile: filepath.Join(t.TempDir(), "state")}
	sim := start(t, opts)
	customer := call(t, sim, "/v1/customers", url.Values{}).ID
	_, err := sim.Subscribe(call(t, sim, sessions, planOrder(customer)).URL)
	must(t, err)
	events, err := sim.DeleteCustomer(customer)
	if err != nil || len(events) != 2 || events[0].Type != "customer.subscription.deleted" || events[1].Type != "customer.deleted" {
		t.Fatalf("got %+v, %v", events, err)
	}

	sim = start(t, opts)
	if sub := sim.Subscriptions(customer)[0]; sub.Status != "canceled" || sub.Price() != "price_1" || sub.Metadata["tenantId"] != "acme" {
		t.Errorf("its subscription is %+v", sub)
	}
	if got := call(t, sim, "/v1/customers/"+customer, nil); got.ID != customer {
		t.Errorf("reading it gave %+v", got)
	}
	for path, form := range map[string]url.Values{
		sessions: planOrder(customer), sessions + "?customer=" + customer: nil,
		"/v1/subscriptions?customer=" + customer: nil, "/v1/billing_portal/sessions": {"customer": {customer}},
	} {
		if got := call(t, sim, path, form).Error; got.Code != "resource_missing" || got.Param != "customer" {
			t.Errorf("%s: got %+v", path, got)
		}
	}
}
