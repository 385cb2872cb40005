package catalog_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

const cli = "[products.cli]\nname = \"CLI\"\namount = 700\n"

func TestMistakesInProductsAreNamed(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		cli + `valid_for = "1m"`:                              `"1m" is not a length of time`,
		cli + `trial = 14`:                                    `"14" is not a length of time`,
		cli + "valid_for = \"1y\"\nupdates_for = \"1y\"":      "products.cli can have updates_for or valid_for, but not both",
		cli + "renewal_amount = 300":                          "products.cli.renewal_amount needs updates_for or valid_for",
		licence + "valid_for = \"1y\"\nrenewal_amount = 0":    "license.renewal_amount must be 1 to",
		cli + "max_quantity = 0":                              "products.cli.max_quantity must be 1 to 1000",
		licence + "max_quantity = 1001":                       "license.max_quantity must be 1 to 1000",
		cli + "expires = \"1y\"":                              "unknown key products.cli.expires",
		cli + "devices = 0":                                   "products.cli.devices must be 1 to 10000; leave it out",
		cli + "device_changes = -1":                           "products.cli.device_changes must be 0 to",
		cli + `offline = "12h"`:                               `"12h" is not a length of time`,
		cli + `download_url = "javascript:alert(1)"`:          "products.cli.download_url must be an http or https URL",
		cli + upgrade:                                         "upgrades.auto_reply.product must name the product that it upgrades: cli",
		strings.Replace(cli, "cli", "default", 1):             "write the default product as [license]",
		strings.Replace(cli, "cli", `"a b"`, 1):               "a product's key holds",
		cli + `other_kinds = ["product"]`:                     `"product" is empty or already means something else`,
		cli + "other_kinds = [\"renewal\"]\nvalid_for = '1y'": `"renewal" is empty or already means something else`,
	} {
		if _, err := catalog.Parse(head + text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s\ngot %v, want %q", text, err, want)
		}
	}
}

func TestNoDeviceChangesIsNotTheDefault(t *testing.T) {
	t.Parallel()
	products := parse(t, head+licence+cli+"device_changes = 0").Products
	if got := fmt.Sprint(products["default"].DeviceChanges, products["cli"].DeviceChanges); got != "10 0" {
		t.Errorf("got %s", got)
	}
}

func TestSessionsOfTheNewKinds(t *testing.T) {
	t.Parallel()
	type tag = catalog.Metadata
	both, earlier := licence+cli+"other_kinds = [\"tool\"]\n", strings.Replace(licence, "'lifetime'", `"product", "renewal"`, 1)
	for _, c := range []struct {
		text string
		tag  tag
		want string // whether it is ours, and its item
	}{
		{both, tag{Kind: "product", Product: "cli"}, "true {product cli  0}"},
		{both, tag{Kind: "product", Product: "default"}, "true {license default  0}"},
		{both, tag{Kind: "product", Product: "default", Quantity: "1"}, "true {product default  1}"},
		{both, tag{Kind: "license", Product: "cli", Quantity: "3"}, "true {license default  0}"},
		{both, tag{Kind: "tool"}, "true {product cli  0}"},
		{both, tag{Kind: "product"}, "false {license default  0}"},
		{both, tag{Kind: "product", Product: "gui"}, "false unknown"},
		{both, tag{Kind: "renewal", LicenseID: "x"}, "true {renewal   0}"},
		{both, tag{Kind: "renewal"}, "false {renewal   0}"},
		{cli, tag{Kind: "license"}, "false unknown"},
		{cli, tag{App: "rentwatch", Kind: "product"}, "true {product cli  0}"},
		{earlier, tag{Kind: "product", Product: "cli", Quantity: "3"}, "true {license default  0}"},
		{earlier, tag{Kind: "renewal", LicenseID: "x"}, "true {license default  0}"},
	} {
		sells := parse(t, head+c.text)
		item, err := sells.Identify(c.tag)
		got := fmt.Sprint(sells.Claims(c.tag), item)
		if err != nil {
			got = fmt.Sprint(sells.Claims(c.tag), " unknown")
		}
		if got != c.want {
			t.Errorf("%+v: got %q, want %q", c.tag, got, c.want)
		}
	}
}
