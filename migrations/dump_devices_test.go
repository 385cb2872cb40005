package migrations_test

import (
	"net/url"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/accountlink"
	"github.com/oncepaid/oncepaid/internal/dev/mailbox"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// counted is shoptest.Everything with devices for the default product.
var counted = strings.Replace(shoptest.Everything, "[license]\n", "[license]\ndevices = 2\ndevice_changes = 3\n", 1)

// takePlaces leaves a full licence with its own limit, a change and a certificate; a licence that was given away; and a link.
func takePlaces(s *shoptest.Shop, tokens map[string]string) {
	ctx, service, email := s.T.Context(), s.Server.Ops(), at("placed")
	for _, name := range []string{"placed", "giver", "giving"} {
		_, tokens[name] = s.Buy(at(name))
	}
	ok(s.T, service.SetDeviceLimit(ctx, operator, email, 3))
	shoptest.Must(service.Certify(ctx, operator, email, ops.CertificateRequest{Device: "machine-offline", For: "50y"}))
	s.Activate(email, tokens["placed"], "sold", "")
	s.Deactivate(email, tokens["placed"], "sold")
	s.Activate(email, tokens["placed"], "kept", "")
	s.Activate(email, tokens["placed"], "broken", "")
	tokens["ref"] = s.Ref("kept")
	tokens["given"] = s.Transfer(tokens["giver"], at("given"))
	tokens["link"] = shoptest.Must(url.Parse(s.AccountLink(at("given")))).Query().Get("link")
}

// leaveAccountsUnmailed queues the emails about a link, a replaced device and a gift, while no worker runs.
func leaveAccountsUnmailed(s *shoptest.Shop, tokens map[string]string) {
	ok(s.T, s.Server.Accounts().MailLink(s.T.Context(), at("given"), ""))
	s.Activate(at("placed"), tokens["placed"], "new", s.Ref("broken"))
	ok(s.T, s.Server.Accounts().Transfer(s.T.Context(), s.License(tokens["giving"]), at("receiving")))
}

// keepFromLapsing undoes the time since a release was saved, for what lasts only minutes or days.
func keepFromLapsing(s *shoptest.Shop) {
	s.Exec(`update license_device_changes set at = now()`)
	s.Exec(`update buyer_page_links set expires_at = now() + interval '30 minutes'`)
}

func checkDevices(s *shoptest.Shop, tokens map[string]string) {
	shoptest.Equal(s.T, "a first device", s.Activate(at("twice"), tokens["twice"], "first", "").Usage, device.Usage{Used: 1, Limit: 2})
	if tokens["placed"] == "" { // The release had no devices.
		return
	}
	activate := func(name, replace string) shoptest.Activation {
		return s.Activate(at("placed"), tokens["placed"], name, replace)
	}
	wantMail(s, "placed", "Laptop broken", "Laptop new")
	shoptest.Equal(s.T, "a known device", activate("kept", "").Usage, device.Usage{Used: 3, Limit: 3})
	shoptest.Equal(s.T, "replacing the certified one", activate("other", s.Ref("offline")).Outcome(), "409 device_limit")
	shoptest.Equal(s.T, "the last change, by an old ref", activate("other", tokens["ref"]).Outcome(), "200")
	shoptest.Equal(s.T, "one more", s.Deactivate(at("placed"), tokens["placed"], "other").Outcome(), "409 too_many_changes")
}

func checkGifts(s *shoptest.Shop, tokens map[string]string) {
	if tokens["given"] == "" { // The release had no buyer's page.
		return
	}
	link := shoptest.Must(accountlink.Open(s.T.Context(), s.DB, accountlink.Secret(tokens["link"])))
	shoptest.Equal(s.T, "the old link opens its page", link != nil && link.Email == at("given"), true)
	wantMail(s, "given", "/account?link=")
	wantMail(s, "giving", at("receiving"))
	shoptest.Equal(s.T, "receiving owns", owns(s, "receiving", s.Token(at("receiving"))), "the licence")
	shoptest.Equal(s.T, "the giver, and the holder", owns(s, "giver", tokens["giver"])+", "+owns(s, "given", tokens["given"]), "nothing, the licence")
	shoptest.Equal(s.T, "the giver's purchases", s.Count(`purchases where email = $1`, at("giver")), 1)
	s.Deliver(shoptest.Must(s.Stripe.Refund(sessionOf(s, "giver"), 0)).Events...)
	shoptest.Equal(s.T, "the holder, after a refund", owns(s, "given", tokens["given"]), "nothing")
}

func wantMail(s *shoptest.Shop, name string, parts ...string) {
	s.T.Helper()
	if !slices.ContainsFunc(s.Mail.To(at(name)), func(m mailbox.Message) bool {
		return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(m.Text, part) })
	}) {
		s.T.Errorf("%s has no mail with %q", name, parts)
	}
}
