//go:build integration

package stripeapi_test

import (
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

func TestSessionRequestsPassStripeMock(t *testing.T) {
	t.Parallel()
	client := stripeMock(t)
	plain := stripeapi.SessionParams{
		Metadata:   catalog.Metadata{Kind: catalog.KindLicense, App: "rentwatch", Email: "pat@example.com"},
		SuccessURL: "https://example.com/success?session_id={CHECKOUT_SESSION_ID}",
		CancelURL:  "https://example.com/pricing",
		Name:       "Rentwatch licence",
		Price:      catalog.Money{Amount: 2000, Currency: "gbp"},
	}
	managed, discounted := plain, plain
	managed.Managed, managed.TaxCode = true, "txcd_10202000"
	discounted.PromotionCodes = true
	order := plain
	order.Metadata.Kind, order.Metadata.Quantity, order.Quantity, order.Reference = "credits", "3", 3, "user-7"
	tenantOrder := order
	tenantOrder.Metadata.Email, tenantOrder.Customer = "", "cus_1"
	for name, params := range map[string]stripeapi.SessionParams{
		"plain": plain, "managed": managed, "promotion codes": discounted, "order": order, "tenant's order": tenantOrder,
	} {
		if session, err := client.CreateSession(t.Context(), params, name); err != nil || session.ID == "" || session.ExpiresAt == 0 {
			t.Errorf("%s: got %+v, %v", name, session, err)
		}
	}
	if session, err := client.Session(t.Context(), "cs_test_1"); err != nil || session.ID != "cs_test_1" {
		t.Errorf("read: got %+v, %v", session, err)
	}
	if lines, err := stripeapi.Collect(client.LineItems(t.Context(), "cs_test_1")); err != nil || len(lines) == 0 {
		t.Errorf("line items: got %+v, %v", lines, err)
	}
	if session, err := client.CloseSession(t.Context(), "cs_test_1"); err != nil || session.ID == "" {
		t.Errorf("expire: got %+v, %v", session, err)
	}
}
