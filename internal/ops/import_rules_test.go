package ops

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/sheet"
)

// extraColumn is a column that an import does not read, with its cells on lines 2 and 3.
type extraColumn struct{ heading, second, third string }

func (c extraColumn) inLicences(t *testing.T) string {
	return c.outcome(t, "email;token;%s\npat@example.com;K7MQ2XWD9HRT;%s\nsam@example.com;SAMSTOKEN;%s\n", func(s *sheet.Sheet) ([]string, error) {
		sold := &catalog.Catalog{
			Products: map[string]catalog.Product{catalog.DefaultProduct: {}, "cli": {}},
			Upgrades: map[string]catalog.Upgrade{"auto_reply": {}},
		}
		layout, err := layoutOf(s, sold, Mapping{})
		if err != nil {
			return nil, err
		}
		var a advice
		names, err := a.review(s, layout)
		return names, cmp.Or(err, a.err(s.Overlong))
	})
}

func (c extraColumn) inTenants(t *testing.T) string {
	return c.outcome(t, "tenant_id;customer_id;%s\nacme;cus_1;%s\nbeta;cus_2;%s\n", func(s *sheet.Sheet) ([]string, error) { return checkTenantColumns(s, 0, 1) })
}

// outcome is the error's words, or else the note's.
func (c extraColumn) outcome(t *testing.T, file string, check func(*sheet.Sheet) ([]string, error)) string {
	t.Helper()
	file = fmt.Sprintf(file, c.heading, c.second, c.third)
	s, err := sheet.Open(strings.NewReader(file), strings.Split(file, ";")[:2]...)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	names, err := check(s)
	if err != nil {
		return err.Error()
	}
	return "left out: " + strings.Join(names, ", ")
}

// wantRefusal checks that an outcome names the column, its cell on line 3 and the fix.
func (c extraColumn) wantRefusal(t *testing.T, outcome, fix string) {
	t.Helper()
	place := fmt.Sprintf("column %q: line 3 has %q", c.heading, c.third)
	if c.heading == "" {
		place = fmt.Sprintf("column 3: line 3 has %q", c.third)
	}
	if !strings.Contains(outcome, place) || !strings.Contains(outcome, fix) {
		t.Errorf("%q: got %q, want %q and %q in it", c, outcome, place, fix)
	}
}

func TestAColumnThatBearsOnWhoOwnsWhatIsRefused(t *testing.T) {
	t.Parallel()
	for fix, columns := range map[string][]extraColumn{
		"Map it to revoked": {
			{"status", "active", "expired"}, {"Status", "Paid", "Failed"}, {"Order Status", "completed", "storniert"}, {"status", "1", "0"},
			{"State", "active", "frozen"}, {"State", "", "past_due"}, {"licenseState", "valid", "held"},
			{"Result", "", "Charged back"}, {"Notes", "a friend", "Refunded on 3 March"}, {"", "", "cancelled"},
			{"Fully Refunded?", "0", "1"}, {"Disputed?", "", "1"}, {"Access Revoked?", "false", "true"}, {"Amount Refunded", "0.00", "20.00"},
			{"refunded_at", "NULL", "2024-03-01"}, {"revokedAt", "", "1709251200"}, {"Dispute Status", "", "lost"},
			{"License Key Enabled?", "1", "0"}, {"Active?", "", "no"}, {"paid", "yes", "no"},
		},
		"Map a date to expires_at": {
			{"expires_on", "", "2020-01-31T00:00:00.000000Z"}, {"license_expires_at", "lifetime", "2023-05-04 23:59:59"},
			{"Expiry", "Never", "31/01/2099"}, {"Valid Until", "", "Jan 31, 2020"}, {"validTo", "0", "1580428800"}, {"End Date", "-", "43861"},
			{"Gültig bis", "", "31.01.20"}, {"Term", "perpetual", "1 year"}, {"Good before", "2020-01-31", "2099-01-31"},
		},
		"in payment_intent": {
			{"id", "", "ch_3MmlLrLkdIwHu7ix0snN0B15"}, {"charge", "", "py_123"}, {"ref", "", "re_1Nispe"}, {"ref", "", "sub_1Mow"}, {"", "", "cs_test_a1"},
			{"Link", "", "https://dashboard.stripe.com/payments/pi_3MtwBwLkdIwHu7ix28a3tqPa"}, {"Old Session ID", "", "17"},
		},
		"A row is one licence":    {{"Quantity", "1", "2"}, {"seats", "1.0", "10"}, {"Qty", "1", "0"}},
		"names the product":       {{"Product Name", "Rentwatch", "Another app"}},
		"add it to the catalogue": {{"export", "no", "yes"}, {"export", "", "x"}, {"Add-ons", "", "export"}},
		"has no heading":          {{"", "", "31 Jan 2020"}, {"", "", "3"}},
	} {
		for _, c := range columns {
			c.wantRefusal(t, c.inLicences(t), fix)
			c.wantRefusal(t, c.inTenants(t), "Then remove column")
		}
	}
	for c, fix := range map[extraColumn]string{
		{"Giftee Email", "PAT@example.com", "lee@example.com"}: "who uses the licence",
		{"", "", "lee@example.com"}:                            "who uses the licence",
		{"New Key", "k7mq-2xwd-9hrt", "OTHERTOKEN"}:            "has one token",
		{"Auto-reply bought on", "", "2024-03-01"}:             "the upgrade's key",
		{"Item", "", "cli"}:                                    "names the product",
		{"Extras", "", "auto_reply"}:                           "the upgrade's key",
	} {
		c.wantRefusal(t, c.inLicences(t), fix)
	}
	other := extraColumn{"old", "cus_1", "cus_3"}
	other.wantRefusal(t, other.inTenants(t), "has one Customer")
}

func TestAHarmlessColumnIsLeftOutWithANote(t *testing.T) {
	t.Parallel()
	for _, c := range []extraColumn{
		{"Name", "Pat Ends", "Disabled Veterans Ltd"}, {"Created", "2020-01-31", "31/01/2020"}, {"Country", "NO", "GB"}, {"Country", "SI", "NO"},
		{"State", "OK", "TX"}, {"Locale", "cs_CZ", "in_ID"}, {"Onboarding", "in_progress", ""}, {"Bank", "Monzo", ""},
		{"status", "active", "Active"}, {"Status", "Paid", "succeeded"}, {"License Key Enabled?", "1", "1"}, {"is_active", "true", "true"},
		{"Refunded?", "0", "0"}, {"Amount Refunded", "0.00", "£0,00"}, {"revoked_at", "NULL", ""}, {"expires_on", "", "Lifetime"},
		{"Card Expiry", "01/2020", "2099-01-31"}, {"Quantity", "1", "1"}, {"store_id", "1", "1"}, {"Activations", "0", "1"},
		{"Product Name", "Rentwatch", "rentwatch"}, {"Amount Paid", "20", "0"}, {"Affiliate", "", "expired@example.com"}, {"Stripe Customer", "cus_1", "cus_2"},
	} {
		if licences, tenants, want := c.inLicences(t), c.inTenants(t), "left out: "+c.heading; licences != want || tenants != want {
			t.Errorf("%q: got %q and %q", c, licences, tenants)
		}
	}
}
