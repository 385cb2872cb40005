package licenseapi_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/ops"
)

var operator = audit.Actor{Name: "test"}

// counted is a shop where pat has a licence with three places and two changes.
type counted struct {
	*shoptest.Shop
	token string
}

func openCounted(t *testing.T, machines ...string) counted {
	t.Helper()
	t.Parallel()
	s := counted{Shop: shoptest.OpenWithDevices(t, "")}
	_, s.token = s.Buy(pat)
	for _, name := range machines {
		s.want(name, "", "200")
	}
	return s
}

func (s counted) want(name, replace, outcome string) shoptest.Activation {
	s.T.Helper()
	reply := s.Activate(pat, s.token, name, replace)
	shoptest.Equal(s.T, "validating on "+name, reply.Outcome(), outcome)
	return reply
}

func (s counted) post(route, fields string) shoptest.Reply {
	return s.Post("/api/license/"+route, fmt.Sprintf(`{"email": %q, "token": %q, %s}`, pat, s.token, fields))
}

func (s counted) names() string {
	return shoptest.Query[string](s.Shop, `select coalesce(string_agg(name, ', ' order by name), '') from license_devices`)
}

func TestTheFourthMachineReplacesOneAndTheBuyerIsTold(t *testing.T) {
	s := openCounted(t, "<b>a</b>", "b", "c")
	s.Exec(`update license_devices set last_seen_at = now() - interval '9 days' where name = 'Laptop b'`)
	full := s.want("d", "", "409 device_limit")
	shoptest.Equal(t, "listed first", full.Holders[0].Ref, s.Ref("b"))
	shoptest.Equal(t, "listed", len(full.Holders), 3)

	old := s.Ref("<b>a</b>")
	shoptest.Equal(t, "the places", s.want("d", old, "200").Usage, device.Usage{Used: 3, Limit: 3})
	s.want("d", s.Ref("b"), "200") // A known device ignores it.
	s.want("e", old, "409 device_limit")
	s.want("<b>a</b>", "", "409 device_limit")
	shoptest.Equal(t, "the devices", s.names(), "Laptop b, Laptop c, Laptop d")

	s.Settle()
	s.Exec(`update river_job set state = 'available', finalized_at = null where kind = 'device_mail'`)
	s.Settle()
	mails := s.Mail.To(pat)
	shoptest.Equal(t, "mails, with the job run twice", len(mails), 2)
	shoptest.Contains(t, "the mail", mails[1].Text, "Added:   Laptop d", "Removed: Laptop <b>a</b>", s.URL+"/account")
	shoptest.Equal(t, "the audit log", s.Count(`audit where action = 'device.replaced' and ref = $1`, s.Ref("d")), 1)
	shoptest.Equal(t, "ids that are stored or logged", s.Count(`license_devices d where d::text like '%machine-%'`)+strings.Count(s.Log(), "machine-"), 0)
}

func TestFreeingAndReplacingShareALimitOfThirtyDays(t *testing.T) {
	s := openCounted(t, "a", "b", "c")
	s.want("d", s.Ref("a"), "200")
	shoptest.Equal(t, "freeing by ref", s.post("deactivate", `"ref": "`+s.Ref("b")+`"`).Body, `{"freed":true}`+"\n")
	shoptest.Equal(t, "freeing again", s.Deactivate(pat, s.token, "b").Body, `{"freed":false}`+"\n")
	s.want("e", "", "200")
	shoptest.Contains(t, "a third change", s.want("f", s.Ref("c"), "409 too_many_changes").Body, `"retryAt":"20`)
	shoptest.Equal(t, "an operator", s.Server.Ops().FreeDevice(t.Context(), operator, pat, s.Ref("e")), nil)

	age := func(by string) { s.Exec(`update license_device_changes set at = now() - $1::text::interval`, by) }
	age("719 hours")
	shoptest.Equal(t, "sweeping", device.SweepChanges(t.Context(), s.DB), nil)
	shoptest.Equal(t, "within the window", s.Deactivate(pat, s.token, "c").Outcome(), "409 too_many_changes")
	age("721 hours")
	shoptest.Equal(t, "after it", s.Deactivate(pat, s.token, "c").Outcome(), "200")
	shoptest.Equal(t, "sweeping", device.SweepChanges(t.Context(), s.DB), nil)
	shoptest.Equal(t, "changes kept", s.Count("license_device_changes"), 1)
}

func TestAKnownDeviceWritesOnceAnHourAndNeverWaits(t *testing.T) {
	s := openCounted(t, "a")
	writes := func(fields string) bool {
		const version = `select xmin::text from license_devices`
		before := shoptest.Query[string](s.Shop, version)
		shoptest.Equal(t, "validating", s.post("validate", fields).Outcome(), "200")
		return shoptest.Query[string](s.Shop, version) != before
	}
	seen := func(ago string) { s.Exec(`update license_devices set last_seen_at = now() - $1::text::interval`, ago) }
	const renamed, unnamed = `"device": {"id": "machine-a", "name": "Desk\u0000\r\ntop"}`, `"device": {"id": "machine-a"}`
	seen("59 minutes")
	shoptest.Equal(t, "within the hour", writes(renamed), false)
	seen("61 minutes")
	shoptest.Equal(t, "after it, and then again", [2]bool{writes(renamed), writes(renamed)}, [2]bool{true, false})
	seen("61 minutes")
	shoptest.Equal(t, "with no name", writes(unnamed), true)
	shoptest.Equal(t, "the name", s.names(), "Desk   top")

	seen("61 minutes")
	tx := shoptest.Must(s.DB.Begin(t.Context()))
	shoptest.Must(tx.Exec(t.Context(), `select from licenses, license_devices for update`))
	shoptest.Equal(t, "while its rows are locked", writes(unnamed), false)
	shoptest.Equal(t, "writes that gave up waiting", strings.Count(s.Log(), "last_seen_not_stored"), 0)
	shoptest.Equal(t, "unlocking", tx.Rollback(t.Context()), nil)

	s.Exec(`alter table license_devices add check (false) not valid`)
	shoptest.Equal(t, "while it cannot be written", writes(unnamed), false)
	s.want("b", "", "503 unavailable")
	shoptest.Eventually(t, "that is logged", func() bool { return strings.Contains(s.Log(), "last_seen_not_stored") })
}

func TestABadDeviceIsRefusedBeforeTheDatabaseIsAsked(t *testing.T) {
	s := openCounted(t)
	s.Exec(`alter table licenses rename to out_of_reach`)
	for _, route := range []string{"validate", "deactivate"} {
		for _, sent := range []string{`"a"`, `[]`, `{}`, `{"id": 5}`, `{"id": ""}`, `{"id": "a", "name": ""}`, `{"id": "` + strings.Repeat("a", 201) + `"}`} {
			shoptest.Equal(t, route+" "+sent, s.post(route, `"device": `+sent).Outcome(), "400 invalid_device")
		}
	}
	for _, fields := range []string{`"device": null`, `"device": {"id": "a"}, "ref": "dev_a"`} {
		shoptest.Equal(t, fields, s.post("deactivate", fields).Outcome(), "400 invalid_device")
	}
}

func TestOnlyAWorkingLicenceTakesAPlaceAndOnlyItsHolderFreesOne(t *testing.T) {
	s := openCounted(t, "a")
	const sam = "sam@example.com"
	trial := s.Trial(sam)
	shoptest.Equal(t, "the same machine on a trial", s.Activate(sam, trial, "a", "").Usage.Used, 1)
	ref := shoptest.Query[string](s.Shop, `select ref from license_devices where license_id = $1`, s.License(trial).ID)
	shoptest.Equal(t, "another licence's ref", s.post("deactivate", `"ref": "`+ref+`"`).Body, `{"freed":false}`+"\n")
	shoptest.Equal(t, "another address", s.Deactivate(sam, s.token, "a").Outcome(), "403 no_license")
	shoptest.Equal(t, "another product", s.post("validate", `"product": "cli", "device": {"id": "b"}`).Outcome(), "403 no_license")

	s.Exec(`update licenses set ends_at = now() - interval '1 day' where trial`)
	shoptest.Equal(t, "an expired licence", s.Activate(sam, trial, "b", "").Outcome(), "403 expired")
	shoptest.Equal(t, "freeing its device", s.Deactivate(sam, trial, "a").Body, `{"freed":true}`+"\n")
	shoptest.Equal(t, "revoking", s.Server.Ops().Revoke(t.Context(), operator, pat), nil)
	s.want("a", "", "403 no_license")
	shoptest.Equal(t, "devices", s.Count("license_devices"), 1)
}

func TestALowerLimitEvictsNobodyAndANewTokenEverybody(t *testing.T) {
	s := openCounted(t, "a", "b", "c")
	ctx, service := t.Context(), s.Server.Ops()
	shoptest.Equal(t, "lowering", service.SetDeviceLimit(ctx, operator, pat, 1), nil)
	shoptest.Equal(t, "the places", s.want("c", "", "200").Usage, device.Usage{Used: 3, Limit: 1})
	s.want("d", "", "409 device_limit")
	s.Upgrade(pat, s.token) // Other changes of the licence keep its limit and its devices.
	shoptest.Equal(t, "after a swap", s.want("d", s.Ref("a"), "200").Usage, device.Usage{Used: 3, Limit: 1})

	shoptest.Must(service.Certify(ctx, operator, pat, ops.CertificateRequest{Device: "machine-b"}))
	s.token = s.Mailed(pat, func() { shoptest.Equal(t, "rotating", service.Rotate(ctx, operator, pat), nil) })[0]
	shoptest.Equal(t, "the product's limit", service.SetDeviceLimit(ctx, operator, pat, 0), nil)
	shoptest.Equal(t, "the places", s.want("c", "", "200").Usage, device.Usage{Used: 1, Limit: 3})
}

func TestOnlyAnOperatorFreesACertifiedPlaceUntilItsCertificateEnds(t *testing.T) {
	s := openCounted(t, "a", "b", "vault")
	for _, length := range []ops.CertificateRequest{{For: "2y"}, {For: "1d"}} {
		length.Device = "machine-vault"
		shoptest.Must(s.Server.Ops().Certify(t.Context(), operator, pat, length))
	}
	shoptest.Equal(t, "held for the longer", s.Count(`license_devices where certified_until > now() + interval '1 year' and name = 'Laptop vault'`), 1)
	shoptest.Equal(t, "freeing it", s.Deactivate(pat, s.token, "vault").Body, `{"freed":false,"reason":"certified"}`+"\n")
	shoptest.Contains(t, "replacing it", s.want("d", s.Ref("vault"), "409 device_limit").Body, `"reason":"certified"`, `"certifiedUntil":"20`)
	s.Exec(`update license_devices set certified_until = now() - interval '1 second'`)
	s.want("d", s.Ref("vault"), "200")
}

func TestABuyerIsAskedToChooseADeviceOnlyIfOneCanBeReplaced(t *testing.T) {
	s := openCounted(t, "a", "b", "c")
	for _, name := range []string{"a", "b", "c"} {
		shoptest.Contains(t, "the refusal", s.want("d", "", "409 device_limit").Body, "Choose one")
		// With the spaces of an id that was pasted, it is still the same device.
		shoptest.Must(s.Server.Ops().Certify(t.Context(), operator, pat, ops.CertificateRequest{Device: " machine-" + name + "\n"}))
	}
	for _, replace := range []string{"", s.Ref("a")} {
		shoptest.Contains(t, "when all are certified", s.want("d", replace, "409 device_limit").Body, "ask the seller")
	}
	s.Exec(`update license_devices set certified_until = null`)
	s.want("d", s.Ref("a"), "200")
	s.want("e", s.Ref("b"), "200")
	shoptest.Contains(t, "with no changes left", s.want("f", "", "409 device_limit").Body, "ask the seller")
}

func TestDevicesThatRaceOverTwoReplicasKeepBothLimits(t *testing.T) {
	s := openCounted(t)
	replicas := []*shoptest.Replica{s.Replica, s.Start(app.RoleWeb)}
	race := func(name, replace func(i int) string) string {
		return fmt.Sprint(shoptest.Race(12, func(i int) string { return replicas[i%2].Activate(pat, s.token, name(i), replace(i)).Outcome() }))
	}
	none, numbered := func(int) string { return "" }, func(i int) string { return fmt.Sprint(i) }
	shoptest.Equal(t, "one device", race(func(int) string { return "a" }, none), "map[200:12]")
	shoptest.Equal(t, "many", race(numbered, none), "map[200:2 409 device_limit:10]")
	refs := shoptest.Query[[]string](s.Shop, `select array_agg(ref) from license_devices`)
	shoptest.Equal(t, "replacements", race(func(i int) string { return fmt.Sprint("new-", i) }, func(i int) string { return refs[i%3] }),
		"map[200:2 409 device_limit:6 409 too_many_changes:4]")
	shoptest.Equal(t, "devices", s.Count("license_devices"), 3)
}

func TestEveryLicenceEmailNamesTheAccountPage(t *testing.T) {
	s := openCounted(t)
	s.Upgrade(pat, s.token)
	s.Renew(pat, s.token)
	s.BuyProduct(pat, "default", 2)
	s.Deliver(s.Pay(s.SideSession(pat, "")))
	s.BuyProduct(pat, "cli", 0)
	shoptest.Equal(t, "reminding", s.Server.Accounts().Ledger.QueueReminders(t.Context()), nil)
	s.Settle()
	mails := s.Mail.To(pat)
	shoptest.Equal(t, "mails", len(mails), 7)
	for _, mail := range mails {
		shoptest.Contains(t, mail.Subject, mail.Text, s.URL+"/account\n")
		shoptest.Contains(t, mail.Subject, mail.HTML, `href="`+s.URL+`/account"`)
	}
	shoptest.Contains(t, "the tokens' mails", mails[0].Text+mails[3].Text, "Download it here: https://example.com/download", "Download: https://example.com/download")
}
