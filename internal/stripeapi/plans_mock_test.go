//go:build integration

package stripeapi_test

import (
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

func TestSeatsTrialsAndEmailsPassStripeMock(t *testing.T) {
	t.Parallel()
	client := stripeMock(t)
	if err := client.SetCustomerEmail(t.Context(), "cus_1", "sam@example.com"); err != nil {
		t.Errorf("change a Customer's email: %v", err)
	}
	shop := &catalog.Catalog{App: "rentwatch", Tax: catalog.Tax{Automatic: true, CollectIDs: true, Invoices: true}}
	for _, managed := range []bool{false, true} {
		builder := stripeapi.ParamsBuilder{Catalog: shop, PublicURL: "https://example.com", Managed: managed, Locale: "de"}
		params := builder.Plan(catalog.Plan{Price: "price_1", Trial: "2y"}, "acme").WithSeats(7)
		params.Customer = "cus_1"
		if _, err := client.CreateSession(t.Context(), params, params.Digest()); err != nil {
			t.Errorf("open %+v: %v", params, err)
		}
	}
	if _, err := client.Portal(t.Context(), "cus_1", "https://example.com", "de"); err != nil {
		t.Errorf("open the portal: %v", err)
	}
	if sub := firstListed(t, client.Subscriptions(t.Context(), stripeapi.Filter{})); sub.Items.Data[0].Quantity == nil || sub.TrialEnd == 0 {
		t.Errorf("a subscription's quantity and trial: got %+v", sub)
	}
}
