package storefront_test

import (
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestTheSimplestShopHasASimpleAccountPage(t *testing.T) {
	t.Parallel()
	s := shoptest.NewMigrated(t, shoptest.Head+"[license]\nname = 'Rentwatch licence'\namount = 2000\n")
	s.Start(app.RoleAll)
	_, token := s.Buy(pat)
	b := signIn(s, pat)
	b.page("").says(t, 200, "Your licence<", token, "does not expire", "Give this licence").omits(t, "<h3", "Device", "Download", "enew", "<nav")
	b.send(b.page("").form(t, "review-gift").with("to", sam)).says(t, 200, sam).omits(t, "devices")
	visit(s, "/pricing").says(t, 200, `href="account"`).omits(t, "covers")
}

func TestTheAccountOffersOnlyWhatCanSucceed(t *testing.T) {
	t.Parallel()
	s := shoptest.OpenWithDevices(t, "")
	token := s.Trial(pat)
	b := signIn(s, pat)
	b.page("").says(t, 200, token, ">Trial<", "It works until", `href="pricing">Buy`, "0 of 3 in use").
		omits(t, "account/renew", "account/upgrade", "review-gift")

	bought, _ := s.Buy(pat)
	s.Activate(pat, token, `"><b>a`, "")
	b.page("").says(t, 200, token, "gets updates until", `href="https://example.com/download"`, "1 of 3 in use", "You can free 2 more",
		"Laptop &#34;&gt;&lt;b&gt;a", "Last seen", "Add 1 year of updates", "£20.00", "Auto-reply", "£15.00").omits(t, "<b>", "Trial")
	successOf(t, s, bought, `href="https://example.com/download"`)
	visit(s, "/pricing").says(t, 200, "Each licence covers up to 3 devices")

	s.Exec(`insert into grants (license_id, feature, withheld) select id, 'auto_reply', true from licenses;
		update licenses set ends_at = now() - interval '1 day'`)
	b.page("").says(t, 200, "versions released up to", "account/renew", "review-gift").omits(t, "Auto-reply")
	s.Exec(`delete from grants where feature <> ''; update licenses set end_kind = 'valid_for'`)
	b.page("").says(t, 200, token, ">Expired<", "account/renew", "account/free").omits(t, "account/upgrade", "review-gift")

	refund(s, bought, 0)
	for _, query := range []string{"", "?license=" + s.License(token).ID.String()} {
		page := b.page(query).says(t, 200, "Turned off")
		page.omits(t, token, "Laptop", "Download")
		shoptest.Equal(t, "forms besides the invoice and signing out", strings.Count(page.body, "<form")-2, 0)
	}
}

// addMany gives pat 999 more licences, and the first one 5,000 more devices.
const addMany = `
	insert into license_devices select id, n, 'dev_' || n, 'Desk ' || n, now() - interval '1 year' + n * interval '1 minute' from licenses, generate_series(1, 5000) n;
	insert into licenses (id, email, token, token_text, additional)
	select ('ffffffff-0000-0000-0000-' || lpad(n::text, 12, '0'))::uuid, 'pat@example.com', 'IMPORTED' || n, 'imported.' || n || '.' || repeat('x', 1980), true
	from generate_series(2, 1000) n;
	insert into grants (license_id, feature) select id, '' from licenses where additional`

func TestManyLicencesAndDevicesArePaged(t *testing.T) {
	t.Parallel()
	s, b, token := shopWithDevice(t, "")
	s.Exec(addMany)
	one := "?license=" + s.License(token).ID.String()
	b.page("").says(t, 200, token, "imported.20."+strings.Repeat("x", 1980), "Licences 1 to 20 of 1000", `href="account?page=2"`,
		"Desk 10<", `href="account`+one+`">See all 5001 devices`).omits(t, "imported.21.", "Desk 11<", "Previous")
	for _, page := range []string{"50", "51", "9223372036854775807"} {
		b.page("?page="+page).says(t, 200, "imported.1000.", "Licences 981 to 1000").omits(t, token, "Next")
	}
	b.page("?page=-1&license=x").says(t, 200, "Licences 1 to 20")

	page := b.page(one+"&page=2").says(t, 200, "Devices 51 to 100 of 5001", "Desk 51<", "Desk 100<")
	page.omits(t, "imported", "Desk 101<", "See all")
	b.follow(b.send(page.form(t, "free"))).says(t, 200, "was freed", "Devices 51 to 100 of 5000", "Desk 101<").omits(t, "Desk 51<")
}
