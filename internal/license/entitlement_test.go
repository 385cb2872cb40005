package license_test

import (
	"maps"
	"testing"

	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

var (
	paid     = &purchase.Funds{Payment: purchase.Paid}
	refunded = &purchase.Funds{Payment: purchase.Paid, Refunded: true}
	disputed = &purchase.Funds{Payment: purchase.Paid, Chargeback: purchase.ChargebackOpen}
	lost     = &purchase.Funds{Payment: purchase.Paid, Chargeback: purchase.ChargebackLost}
)

func TestOwnership(t *testing.T) {
	t.Parallel()
	type grants = []license.FundedGrant
	clearing, stuck := license.Holdings{Clearing: true}, license.Holdings{Clearing: true, NeedsAttention: true}
	var none license.Holdings
	for _, c := range []struct {
		name    string
		revoked bool
		grants  grants
		open    license.Holdings
		want    license.Ownership
	}{
		{"a new buyer", false, nil, none, license.ForSale},
		{"paid for", false, grants{{Funds: paid}}, none, license.Owned},
		{"a gift", false, grants{{}}, none, license.Owned},
		{"owned, with another payment clearing", false, grants{{Funds: paid}}, clearing, license.Owned},
		{"refunded", false, grants{{Funds: refunded}}, none, license.ForSale},
		{"a lost chargeback", false, grants{{Funds: lost}}, none, license.ForSale},
		{"an open chargeback", false, grants{{Funds: disputed}}, none, license.Suspended},
		{"revoked", true, grants{{Funds: paid}}, none, license.Suspended},
		{"revoked and refunded", true, grants{{Funds: refunded}}, none, license.Suspended},
		{"withheld", false, grants{{Funds: paid, Withheld: true}}, none, license.Suspended},
		{"withheld and refunded", false, grants{{Funds: refunded, Withheld: true}}, none, license.ForSale},
		{"clearing", false, nil, clearing, license.PaymentPending},
		{"refunded, and bought again by debit", false, grants{{Funds: refunded}}, clearing, license.PaymentPending},
		{"undeliverable", false, nil, stuck, license.WithOperator},
	} {
		e := license.Entitlements{License: license.License{Revoked: c.revoked}, Grants: c.grants}
		c.open.Licenses = []license.Entitlements{e}
		if got := c.open.Ownership(license.Itself); got != c.want || e.Active() != (c.want == license.Owned) {
			t.Errorf("%s: got %q and active %t, want %q", c.name, got, e.Active(), c.want)
		}
	}
}

func TestAFeatureNeedsAValidGrantAndAnActiveLicence(t *testing.T) {
	t.Parallel()
	e := license.Entitlements{Grants: []license.FundedGrant{
		{Funds: paid}, {Feature: "paid", Funds: paid}, {Feature: "retired"}, {Feature: "refunded", Funds: refunded}, {Feature: "withheld", Withheld: true},
	}}
	want := map[string]bool{"paid": true, "retired": true, "refunded": false, "unsold": false}
	if got := e.Features([]string{"paid", "refunded", "unsold"}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if !e.Owns("paid") {
		t.Error("a paid feature cannot be used")
	}
	if e.Grants[0].Funds = disputed; e.Owns("paid") || !e.Has("paid") {
		t.Error("with an inactive licence, a feature must be kept and not usable")
	}
}
