package catalog_test

import (
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

const (
	head    = "app = 'rentwatch'\nname = 'Rentwatch'\ncurrency = 'GBP'\n"
	licence = "[license]\nname = 'Licence'\namount = 2000\nother_kinds = ['lifetime']\n"
	upgrade = "[upgrades.auto_reply]\nname = 'Auto-reply'\namount = 1500\n"
	export  = "[upgrades.export]\nname = 'Export'\namount = 500\n"
	plan    = "[plans.team]\nprice = 'price_2'\nold_prices = ['price_1']\n"
	sold    = head + licence
)

func parse(t *testing.T, text string) *catalog.Catalog {
	t.Helper()
	c, err := catalog.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestDefaultsFillWhatIsLeftOut(t *testing.T) {
	t.Parallel()
	c := parse(t, sold+"[limits]\nrecover = '7/90s'")
	if c.Currency != "gbp" || c.Duplicates != catalog.RefundDuplicates || !c.Untagged || c.Tenants.Claim != "tenant_id" ||
		c.Limits.Recover != (catalog.Rate{N: 7, Window: 90 * time.Second}) ||
		c.Limits.LicenseCheckout != (catalog.Rate{N: 5, Window: time.Minute}) {
		t.Errorf("got %+v", c)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	t.Parallel()
	const managed = sold + "[managed_payments]\nenabled = true\n"
	for _, c := range []struct{ text, want string }{
		{sold + "colour = 'red'", "unknown key license.colour"},
		{sold + "[limits]\nchekout = '5/1m'", "unknown key limits.chekout"},
		{sold + "[limits]\npages = '0/1m'", "limits.pages"},
		{sold + "[limits]\npages = '5/m'", "is not a limit"},
		{head, "nothing is sold"},
		{strings.Replace(sold, "2000", "19.99", 1), "such as 1999 for 19.99"},
		{licence, "app must be"},
		{licence, "name is missing"},
		{licence, "currency must be"},
		{head + "duplicates = 'keep'\n" + licence, "duplicates must be"},
		{head + "support_email = 'Help <help@example.com>'\n" + licence, "support_email must be"},
		{head + upgrade + plan, "upgrades need a [license]"},
		{strings.Replace(sold, "2000", "0", 1), "license.amount"},
		{strings.Replace(sold, "2000", "19.99", 1), "license.amount"},
		{sold + upgrade + "other_kinds = ['lifetime']", "upgrades.auto_reply.other_kinds"},
		{sold + upgrade + "default = true\n" + export + "default = true", "auto_reply and export"},
		{sold + "[upgrades.email]\nname = 'Email'\namount = 1", "upgrades.email"},
		{sold + plan + "[plans.solo]\nprice = 'price_1'", "listed twice"},
		{sold + "[checkout]\nsuccess_url = '/thanks'", "checkout.success_url"},
		{sold + "[checkout]\nallowed_origins = ['https://example.com/']", "checkout.allowed_origins"},
		{managed, "managed_payments.tax_code"},
		{managed + "countries = ['DE']", "country_header"},
		{managed + "countries = ['Germany']", `"Germany"`},
	} {
		if _, err := catalog.Parse(c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

func TestAnAmountMayBeAsLargeAsStripeTakes(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		currency, amount string
		taken            bool
	}{
		{"idr", "150000000", true}, // Rp 1,500,000
		{"lbp", "180000000", true}, // about $20, by card
		{"idr", "999999999999", true},
		{"idr", "1000000000000", false},
	} {
		_, err := catalog.Parse(strings.NewReplacer("GBP", c.currency, "2000", c.amount).Replace(sold))
		if (err == nil) != c.taken {
			t.Errorf("%s %s: got %v", c.amount, c.currency, err)
		}
	}
}

func TestSessionsAreClaimedAndIdentifiedByTheirTag(t *testing.T) {
	t.Parallel()
	type tag = catalog.Metadata
	item := func(kind catalog.Kind, feature string) catalog.Item {
		return catalog.Item{Kind: kind, Product: catalog.DefaultProduct, Feature: feature}
	}
	for _, c := range []struct {
		name, text string
		tag        tag
		claimed    bool
		want       catalog.Item // zero if it cannot be identified
	}{
		{"ours", sold, tag{App: "rentwatch", Kind: "license"}, true, item("license", "")},
		{"another app's", sold, tag{App: "other", Kind: "license"}, false, item("license", "")},
		{"an earlier system's", sold, tag{Kind: "lifetime"}, true, item("license", "")},
		{"untagged = false", head + "untagged = false\n" + licence, tag{Kind: "license"}, false, item("license", "")},
		{"a stranger's kind", sold, tag{Kind: "gift"}, false, catalog.Item{}},
		{"our app, a strange kind", sold, tag{App: "rentwatch", Kind: "gift"}, true, catalog.Item{}},
		{"the sole upgrade", sold + upgrade, tag{Kind: "upgrade"}, true, item("upgrade", "auto_reply")},
		{"no default", sold + upgrade + export, tag{Kind: "upgrade"}, true, catalog.Item{}},
		{"no licence is sold", head + plan, tag{Kind: "license"}, false, catalog.Item{}},
	} {
		sells := parse(t, c.text)
		got, err := sells.Identify(c.tag)
		if err != nil {
			got = catalog.Item{}
		}
		if claimed := sells.Claims(c.tag); claimed != c.claimed || got != c.want {
			t.Errorf("%s: claimed %v as %v (%v), want %v as %v", c.name, claimed, got, err, c.claimed, c.want)
		}
	}
}

func TestMoneyIsWrittenInItsCurrencysUnits(t *testing.T) {
	t.Parallel()
	for want, money := range map[string]catalog.Money{
		"£20.00":      {Amount: 2000, Currency: "gbp"},
		"$0.05":       {Amount: 5, Currency: "usd"},
		"€999,999.99": {Amount: 99_999_999, Currency: "eur"},
		"¥1,234,567":  {Amount: 1_234_567, Currency: "jpy"},
		"KWD 1.500":   {Amount: 1500, Currency: "kwd"},
	} {
		if got := money.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
