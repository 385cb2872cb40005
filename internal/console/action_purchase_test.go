package console_test

import (
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestAssigningAnUpgradeOrARenewalAsksWhichLicence(t *testing.T) {
	o := signInWithProducts(t)
	_, pack := o.sellLicenses(pat, "cli", 2)
	_, other := o.sellLicenses(pat, "default", 0)
	offered := func(page string) string { return strings.Join(found(page, `<option value="(.{8}-.{27})"`), " ") }

	upgrade := o.sell(pat, "kind", "upgrade", "feature", "json_export")
	shoptest.Equal(t, "the licences for an upgrade", offered(o.read("/actions/assign?id="+upgrade.ID, `value="feature:json_export" selected`)), strings.Join(pack, " "))
	for _, wrong := range []string{"", other[0]} {
		shoptest.Contains(t, "with no fit licence", o.refused("assign", "id", upgrade.ID, "email", pat, "license", wrong), "choose below which one")
	}
	shoptest.Contains(t, "the notice", o.act("assign", "id", upgrade.ID, "email", pat, "license", pack[1]), "It concerns Rentwatch CLI, "+pack[1])
	shoptest.Equal(t, "the feature", o.ValidateProduct(pat, o.tokenOf(pack[1]), "cli").Features["json_export"], true)

	o.act("revoke", "id", pack[0])
	renewal, before := o.undeliverable(sam), o.ValidateProduct(pat, o.tokenOf(pack[1]), "cli").ExpiresAt
	shoptest.Equal(t, "the licences for a renewal", offered(o.refused("assign", "id", renewal.ID, "email", pat, "for", "renewal")), pack[1]+" "+other[0])
	o.act("assign", "id", renewal.ID, "email", pack[1], "for", "renewal")
	shoptest.Equal(t, "the end", o.ValidateProduct(pat, o.tokenOf(pack[1]), "cli").ExpiresAt, before.AddDate(0, 0, 30))
}

func TestAssigningToAProductOrAnAdditionalLicence(t *testing.T) {
	o := signInWithProducts(t)
	first, second, third := o.undeliverable(pat), o.undeliverable(pat), o.undeliverable(pat)
	shoptest.Contains(t, "with no product", o.refused("assign", "id", first.ID, "email", pat, "for", ""), "Choose what the payment is for")
	o.act("assign", "id", first.ID, "email", pat, "for", "product:cli")
	o.act("assign", "id", second.ID, "email", pat, "for", "additional:cli")
	shoptest.Equal(t, "plain and additional licences",
		[2]int{o.Count("licenses where product = 'cli' and not additional"), o.Count("licenses where product = 'cli' and additional")}, [2]int{1, 1})
	shoptest.Contains(t, "another product's upgrade", o.refused("assign", "id", third.ID, "email", pat, "for", "feature:auto_reply"), "none of them can have that")
	shoptest.Contains(t, "a mistyped address", o.refused("assign", "id", third.ID, "email", "pat", "for", "product:cli"), `value="pat"`)
}

func TestARefundSaysWhatIsTakenBack(t *testing.T) {
	o := signInWithProducts(t)
	order, pack := o.sellLicenses(pat, "cli", 3)
	renewal := o.sell(pat, "kind", "renewal", "licenseId", pack[0])
	o.read("/actions/refund?id="+renewal.ID, "Renewal of Rentwatch CLI", "Only the term that it added", "<code>"+pack[0])
	shoptest.Contains(t, "the notice", o.act("refund", "id", renewal.ID), "It concerns Rentwatch CLI, "+pack[0])
	o.read("/buyer?id="+pat, "3 active")

	o.read("/actions/refund?id="+order.ID, "All 3 licences of this order are taken back")
	shoptest.Contains(t, "the notice", o.act("refund", "id", order.ID), "Rentwatch CLI × 3")
	o.read("/buyer?id="+pat, "3 refunded")
}
