package catalog_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

const (
	endpoint = "[endpoints.app]\nurl = 'https://example.com/hook'\n"
	course   = "[kinds.course]\nname = 'Course'\n"
)

func TestKindsAloneAreACatalogue(t *testing.T) {
	t.Parallel()
	c := parse(t, "app = 'a'\nname = 'A'\n"+endpoint+course+"[managed_payments]\nenabled = true")
	if got := c.Kinds["course"]; !reflect.DeepEqual(got, catalog.OrderKind{Name: "Course", Amounts: catalog.Amounts{}, MaxQuantity: 1, Endpoint: "app"}) || len(c.KindsOnSale()) != 0 {
		t.Errorf("got %+v", c)
	}
	if !c.Endpoints["app"].Takes(catalog.LicenseChanged) || parse(t, sold+endpoint+"events = []").Endpoints["app"].Takes(catalog.LicenseChanged) {
		t.Error("no events must mean all of them, and an empty list none")
	}
}

func TestMistakesInKindsAndEndpointsAreNamed(t *testing.T) {
	t.Parallel()
	kind := func(key string) string { return sold + endpoint + strings.Replace(course, "course", key, 1) }
	for _, c := range []struct{ text, want string }{
		{kind("license"), "kinds.license: that name"},
		{kind("upgrade"), "kinds.upgrade: that name"},
		{kind("subscription"), "kinds.subscription: that name"},
		{kind("product"), "kinds.product: that name"},
		{kind("renewal"), "kinds.renewal: that name"},
		{kind("lifetime"), "kinds.lifetime: that name"},
		{kind("'two words'"), "kinds.two words: a kind's key"},
		{kind("a") + "amount = 0", "kinds.a.amount"},
		{kind("a") + "amount = -1", "kinds.a.amount"},
		{kind("a") + "max_quantity = 0", "kinds.a.max_quantity"},
		{kind("a") + "amount = 999999999999\nmax_quantity = 2", "kinds.a.max_quantity must be 1 to 1"},
		{kind("a") + "endpoint = 'crm'", "kinds.a.endpoint"},
		{kind("a") + "[endpoints.crm]\nurl = 'https://example.com'", "kinds.a.endpoint must name the endpoint that fulfils this kind: app or crm"},
		{head + course, "kinds.course.endpoint: there is no endpoint"},
		{head + endpoint + "[kinds.a]", "kinds.a.name"},
		{head + endpoint, "nothing is sold"},
		{"app = 'a'\nname = 'A'\n" + endpoint + course + "amount = 100", "currency must be"},
		{head + endpoint + course + "amount = 100\n[managed_payments]\nenabled = true", "managed_payments.tax_code"},
		{sold + "[endpoints.app]", "endpoints.app.url"},
		{sold + endpoint + "events = ['order.paid']", `endpoints.app.events: "order.paid"`},
		{sold + endpoint + "secret = 'x'", "unknown key endpoints.app.secret"},
		{sold + "[endpoints.'My App']\nurl = 'https://example.com'", "endpoints.My App: an endpoint's name"},
		{sold + "[endpoints.a-b]\nurl = 'https://example.com'\n[endpoints.a_b]\nurl = 'https://example.com'", "share the secret ONCEPAID_ENDPOINT_SECRET_A_B"},
	} {
		if _, err := catalog.Parse(c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

func TestPlainHTTPIsOnlyForLoopbackAndPrivateHosts(t *testing.T) {
	t.Parallel()
	for host, allowed := range map[string]bool{
		"127.0.0.1:3000": true, "[::1]": true, "10.1.2.3": true, "192.168.0.9": true, "[fd00::1]": true,
		"localhost": true, "app:8080": true, "shop.railway.INTERNAL": true, "shop.default.svc.cluster.local": true,
		"example.com": false, "203.0.113.9": false, "[2001:db8::1]": false, "localhost.example.com": false, "3405803785": false, "": false,
	} {
		_, err := catalog.Parse(sold + "[endpoints.app]\nurl = 'http://user:hunter2@" + host + "/hook'")
		if (err == nil) != allowed || (err != nil && (!strings.Contains(err.Error(), "endpoints.app.url") || strings.Contains(err.Error(), "hunter2"))) {
			t.Errorf("%s: got %v", host, err)
		}
	}
}

func TestWhichSessionsOfNewKindsAreOurs(t *testing.T) {
	t.Parallel()
	both, tagged := parse(t, sold+endpoint+course), parse(t, head+"untagged = false\n"+endpoint+course)
	for _, c := range []struct {
		sells *catalog.Catalog
		tag   catalog.Metadata
		ours  bool
	}{
		{both, catalog.Metadata{Kind: "course"}, true},
		{both, catalog.Metadata{Kind: "course", App: "other"}, false},
		{tagged, catalog.Metadata{Kind: "course"}, false},
		{tagged, catalog.Metadata{Kind: "course", App: "rentwatch"}, true},
		{both, catalog.Metadata{Kind: "product", Product: "default"}, true},
		{both, catalog.Metadata{Kind: "product", Product: "t-shirt"}, false},
		{both, catalog.Metadata{Kind: "renewal", LicenseID: "1"}, true},
		{both, catalog.Metadata{Kind: "renewal"}, false},
	} {
		if got := c.sells.Claims(c.tag); got != c.ours {
			t.Errorf("%+v: got %t", c.tag, got)
		}
	}
	older := parse(t, strings.Replace(sold, "lifetime", "product", 1))
	if item, err := older.Identify(catalog.Metadata{Kind: "product"}); item != catalog.LicenseItem(catalog.DefaultProduct, 0) || err != nil {
		t.Errorf("other_kinds must win over a new kind: got %v, %v", item, err)
	}
}
