package tenant_test

import (
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/tenant"
)

func TestSeatsAreThoseOfThePlanAndNotOfAnAddOn(t *testing.T) {
	t.Parallel()
	c := &catalog.Catalog{Plans: map[string]catalog.Plan{"team": {Price: "price_team"}}}
	addOn := tenant.Subscription{Status: "active", Prices: []string{"price_storage"}, Quantities: map[string]int64{"price_storage": 40}, Paused: true}
	both := tenant.Subscription{Status: "active", Prices: []string{"price_sms", "price_team"}, Quantities: map[string]int64{"price_sms": 500, "price_team": 7}}
	if got := tenant.EntitlementOf(c, "acme", []tenant.Subscription{addOn, both}); got.Seats == nil || *got.Seats != 7 || got.Paused {
		t.Errorf("with a plan: got %+v", got)
	}
	if got := tenant.EntitlementOf(c, "acme", []tenant.Subscription{addOn}); got.Seats != nil {
		t.Errorf("with no plan: got %d seats", *got.Seats)
	}
}
