//go:build integration

package stripeapi_test

import (
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// firstListed returns the first object of a list, and fails the test if there is none.
func firstListed[T any](t *testing.T, pages stripeapi.Pages[T]) T {
	t.Helper()
	all, err := stripeapi.Collect(pages)
	if err != nil || len(all) == 0 {
		t.Fatalf("listed %+v, %v", all, err)
	}
	return all[0]
}

func TestBillingRequestsPassStripeMock(t *testing.T) {
	t.Parallel()
	const back = "https://example.com/billing"
	client, tag := stripeMock(t), catalog.Metadata{Kind: catalog.KindSubscription, App: "rentwatch", TenantID: "acme"}
	if customer, err := client.CreateCustomer(t.Context(), tag, "customer"); err != nil || customer.ID == "" {
		t.Errorf("create a Customer: got %+v, %v", customer, err)
	}
	if customer, err := client.Customer(t.Context(), "cus_1"); err != nil || customer.ID != "cus_1" {
		t.Errorf("read a Customer: got %+v, %v", customer, err)
	}
	for _, extras := range []bool{false, true} {
		params := stripeapi.SessionParams{Metadata: tag, SuccessURL: back, CancelURL: back, Customer: "cus_1", PriceID: "price_1", Managed: extras, PromotionCodes: extras}
		if session, err := client.CreateSession(t.Context(), params, params.Digest()); err != nil || session.ID == "" {
			t.Errorf("open %+v: got %+v, %v", params, session, err)
		}
	}
	noCustomer := stripeapi.SessionParams{Metadata: tag, SuccessURL: back, CancelURL: back, PriceID: "price_1"}
	if session, err := client.CreateSession(t.Context(), noCustomer, "doctor"); err != nil || session.ID == "" {
		t.Errorf("open with no Customer: got %+v, %v", session, err)
	}
	if url, err := client.Portal(t.Context(), "cus_1", back, ""); err != nil || url == "" {
		t.Errorf("open the portal: got %q, %v", url, err)
	}
	for _, filter := range []stripeapi.Filter{{}, {Customer: "cus_1", Status: stripeapi.AnyStatus}, {Since: time.Now(), Status: stripeapi.AnyStatus}} {
		sub := firstListed(t, client.Subscriptions(t.Context(), filter))
		if items := sub.Items.Data; sub.Customer == "" || len(items) == 0 || items[0].Price == "" || items[0].CurrentPeriodEnd == 0 {
			t.Errorf("subscriptions with %+v: got %+v", filter, sub)
		}
	}
	firstListed(t, client.Sessions(t.Context(), stripeapi.Filter{Customer: "cus_1", Status: stripeapi.SessionOpen}))
	firstListed(t, client.Sessions(t.Context(), stripeapi.Filter{Since: time.Now(), Status: stripeapi.SessionComplete}))
}

func TestPaymentRequestsPassStripeMock(t *testing.T) {
	t.Parallel()
	client := stripeMock(t)
	if payment, err := client.Payment(t.Context(), "pi_1"); err != nil || payment.Status == "" {
		t.Errorf("read a payment: got %+v, %v", payment, err)
	}
	for _, duplicate := range []bool{false, true} {
		if refund, err := client.Refund(t.Context(), "pi_1", duplicate, "refund"); err != nil || refund.ID == "" {
			t.Errorf("refund: got %+v, %v", refund, err)
		}
	}
	for _, filter := range []stripeapi.Filter{{PaymentIntent: "pi_1"}, {Since: time.Now()}} {
		firstListed(t, client.Refunds(t.Context(), filter))
		firstListed(t, client.Disputes(t.Context(), filter))
	}
}
