package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/sheet"
)

// lastExportHeader is that of the last release that had no devices.
const lastExportHeader = "email,token,active,session_id,payment_intent,reversal,revoked,product,expires_at,updates_until," +
	"license_id,additional,trial,pack,pack_email,sold_at,term,term_replaced,set_end,renewals,rotated"

func TestAnExportCarriesDevices(t *testing.T) {
	const name = "=1+1;@SUM(A1),\"x\" | \\ '+\u2028\ufffd\ufeff 笔记本 💻"
	o := newImporter(t, shoptest.CountedProducts)
	o.Settings["ONCEPAID_SIGNING_KEY"], _ = certificate.Generate()
	o.Start(app.RoleAll)
	_, token := o.Buy(pat)
	o.does("licenses set-devices " + pat + " 4")
	o.does("licenses certificate " + pat + " --device machine-offline")
	o.Activate(pat, token, "old", "")
	o.Activate(pat, token, "a", o.Ref("old"))
	o.Activate(pat, token, "b", "")
	o.Post("/api/license/validate", fmt.Sprintf(`{"email": %q, "token": %q, "device": {"id": "odd", "name": %s}}`, pat, token, shoptest.Must(json.Marshal(name))))
	o.Settle()
	o.Stop()
	// The database orders these by fractions of a second, and one change no longer counts.
	o.Exec(`update license_devices d set last_seen_at = date_trunc('second', now()) + interval '1 ms' * (select count(*) from license_devices where ref > d.ref)`)
	o.Exec(`insert into license_device_changes (license_id, id, at) select id, gen_random_uuid(), now() - interval '31 days' from licenses`)
	exported := o.export()
	shoptest.Equal(t, "semicolons, at which a spreadsheet may start a cell", strings.Count(exported, ";"), 0)

	moved := o.moveTo(t, shoptest.CountedProducts)
	shoptest.Equal(t, "jobs", moved.Count("river_job"), 0)
	shoptest.Equal(t, "devices with that name", moved.Count("license_devices where name = $1", name), 1)
	shoptest.Equal(t, "changes", moved.Count("license_device_changes"), 1)
	moved.Start(app.RoleWeb)
	shoptest.Equal(t, "a known device", moved.Activate(pat, token, "b", "").Usage, device.Usage{Used: 4, Limit: 4})
	shoptest.Equal(t, "a new device", moved.Activate(pat, token, "c", "").Outcome(), "409 device_limit")
	shoptest.Equal(t, "replacing the certified one", moved.Activate(pat, token, "c", o.Ref("offline")).Outcome(), "409 device_limit")
	shoptest.Equal(t, "the last change, by an old ref", moved.Activate(pat, token, "c", o.Ref("b")).Outcome(), "200")
	shoptest.Equal(t, "one more", moved.Deactivate(pat, token, "c").Outcome(), "409 too_many_changes")
	moved.does("licenses free " + pat + " " + o.Ref("offline"))
	moved.does("licenses set-devices " + pat + " 9")

	changed := moved.export()
	moved.does(moved.importOf(exported), "Imported 0")
	shoptest.Equal(t, "the export after a repeated import", moved.export(), changed)
	o.does(o.importOf(changed), "Imported 0")
	shoptest.Equal(t, "the first shop's export", o.export(), exported)
}

func TestAnExportCarriesTheMostDevicesThatALicenceCanHave(t *testing.T) {
	o := newImporter(t, shoptest.CountedProducts)
	o.does(o.importOf("email,token", pat+",PATSTOKEN", sam+",SAMSTOKEN"))
	// The first row fills a page by itself.
	o.Exec(`insert into license_devices (license_id, digest, ref, name, last_seen_at)
		select id, md5(n::text) || md5(email), 'dev_' || n, repeat('é', 40), now()
		from licenses, generate_series(1, case when email = $1 then 10000 else 1 end) n`, pat)
	shoptest.Equal(t, "devices", o.moveTo(t, shoptest.CountedProducts).Count("license_devices"), 10001)
}

func TestAnImportNamesWhatIsWrongWithAnExportsLists(t *testing.T) {
	o := newImporter(t, shoptest.CountedProducts)
	one := func(digit, ref, more string) string {
		return fmt.Sprintf(`{"digest": %q, "ref": %q, "lastSeenAt": "2026-01-31T12:00:00Z"%s}`, strings.Repeat(digit, 64), ref, more)
	}
	list := func(devices ...string) string { return "[" + strings.Join(devices, ",") + "]" }
	lines, want := []string{"email,token,session_id,term_replaced,set_end,payers,givers,device_limit,device_changes,devices"}, []string{}
	for _, c := range []struct{ payers, givers, limit, changes, devices, problem string }{
		{devices: list(one("A", "a", "")), problem: "devices: device 1 has a digest that is not 64 hexadecimal digits"},
		{devices: list(one("aa", "a", "")), problem: "devices: device 1 has a digest that is not"},
		{devices: list(one("a", "a", ""), one("a", "b", "")), problem: "devices: device 2 has the same digest as device 1"},
		{devices: list(one("a", "a", ""), one("b", "a", "")), problem: "devices: device 2 has the same ref as device 1"},
		{devices: list(one("a", "", "")), problem: "devices: device 1 has no ref"},
		{devices: list(one("a", "a b", "")), problem: "devices: device 1 has a ref that is not one word"},
		{devices: list(one("a", "a", `, "name": "`+strings.Repeat("é", 201)+`"`)), problem: "devices: device 1 has a name of over 200"},
		{devices: list(strings.Replace(one("a", "a", ""), `"2026-01-31T12:00:00Z"`, "null", 1)), problem: "devices: device 1 has no lastSeenAt"},
		{devices: list(one("a", "a", `, "certified": true`)), problem: `devices: the list is not as an export writes it: json: unknown field "certified"`},
		{devices: list(one("a", "a", ""))[:50], problem: "devices: the list is cut short"},
		{devices: "[] []", problem: "devices: there is more text"},
		{devices: "3", problem: `devices: "3" is not a list`},
		{limit: "0", problem: `device_limit: "0" is not a whole number from 1 to 10000`},
		{limit: "10001", problem: `device_limit: "10001" is not`},
		{changes: `["soon"]`, problem: `device_changes: the list is not as an export writes it: "soon" is not a date`},
		{changes: `[null]`, problem: "device_changes: change 1 has no time"},
		{payers: `[{"payment": "cs_2", "buyer": "a@example.com"}]`, problem: `payers: "cs_2" is not a payment of this row`},
		{payers: `[{"payment": "cs_1", "buyer": "nobody"}]`, problem: `payers: "nobody" is not an email address`},
		{payers: `[{"payment": "cs_1", "payer": ""}, {"payment": "cs_1", "payer": ""}]`, problem: "payers: cs_1 is there twice"},
		{givers: `[{"email": "nobody", "at": "2026-01-31T12:00:00Z"}]`, problem: `givers: "nobody" is not an email address`},
		{givers: `[{"email": "a@example.com"}]`, problem: "givers: a@example.com has no time"},
		{givers: `[{"email": "a@example.com", "at": "2026-01-31T12:00:00Z"}, {"email": "A@example.com", "at": "2026-02-01T12:00:00Z"}]`,
			problem: "givers: a@example.com is there twice"},
	} {
		lines = append(lines, strings.TrimSpace(sheet.Line([]string{pat, patsToken, "cs_1", "", "", c.payers, c.givers, c.limit, c.changes, c.devices})))
		want = append(want, fmt.Sprintf("line %d: %s", len(lines), c.problem))
	}
	o.isRefused(o.importOf(lines...), want...)

	o.does(o.importOf(lines[0], sheet.Line([]string{pat, patsToken, "", "", "", "", "", "", "", list(one("a", "a", `, "name": "a\u0000\nb"`))})))
	o.lists("licenses devices "+pat, "name", "a  b")
}

func TestAnotherSellersDeviceColumnsAreReadOnlyIfMapped(t *testing.T) {
	o := newImporter(t, shoptest.CountedProducts)
	const header = "email,token,product,devices,device_limit,device_changes,payers,activation_limit,Activations"
	const limits = `select string_agg(coalesce(device_limit, 0)::text, ' ' order by id) from licenses`
	o.does(o.importOf(header, pat+",TOKEN001,,2,7,4,Pat,5,2"), "Columns left out: devices, device_limit, device_changes, payers, activation_limit, Activations.")
	const mapped = " --map activation_limit=device_limit"
	o.isRefused(o.importOf(header, pat+",TOKEN002,cli,2,7,4,Pat,5,2", pat+",TOKEN003,,2,7,4,Pat,unlimited,2")+mapped,
		"line 2: it has a device limit, but the catalogue's [products.cli] has no devices", `line 3: device_limit: "unlimited"`)
	o.does(o.importOf(header, pat+",TOKEN002,,2,7,4,Pat,5.0,2", pat+",TOKEN003,cli,2,7,4,Pat,null,2") + mapped)
	shoptest.Equal(t, "the limits", shoptest.Query[string](o.Shop, limits), "0 5 0")
}

// The fingerprint is the one that such a release stores for this row.
func TestAnExportFromBeforeDevicesImportsAsItDid(t *testing.T) {
	o := newImporter(t, shoptest.CountedProducts)
	const fromProduct = ",cli,2030-01-21T00:00:00Z,,01a2c3e2-33c3-7d38-8a27-30aa6ad5ba1a," +
		"true,false,false,,2030-01-01T00:00:00Z,valid_for:10d,false,,cs_2 pi_2 2030-01-02T00:00:00Z valid_for:10d,true"
	const row = "pat@example.com,K7MQ-2XWD-9HRT,true,cs_1,pi_1,,false" + fromProduct
	shoptest.Equal(t, "the result", o.does(o.importOf(lastExportHeader, row)), "Imported 1 licence. Already there: 0.\n")
	shoptest.Contains(t, "the export", o.export(), fromProduct+",,,,,,\n")
	shoptest.Equal(t, "the fingerprint", shoptest.Query[string](o.Shop, `select imported_as::text from licenses`), "e9270fbd-a858-5c3a-b58d-0fa8e9ae9ab8")
}

func TestAnUpgradeKeepsAKeyThatIsADeviceColumn(t *testing.T) {
	const upgrades = shoptest.CountedProducts + "[upgrades.devices]\nname = \"D\"\namount = 500\n[upgrades.device-limit]\nname = \"L\"\namount = 500\n"
	o := newImporter(t, upgrades)
	o.does(o.importOf(lastExportHeader+",devices,devices_session_id,devices_payment_intent,devices_reversal", pat+","+patsToken+strings.Repeat(",", 20)+"true"))
	o.Start(app.RoleWeb)
	o.Activate(pat, patsToken, "a", "")
	o.does("licenses set-devices " + pat + " 5")
	shoptest.Contains(t, "the header", o.export(), ",devices,devices_session_id,", ",license:device_limit,device_changes,license:devices,locale\n")
	moved := o.moveTo(t, upgrades)
	shoptest.Equal(t, "features and devices", moved.Count(`grants where feature = 'devices'`)+moved.Count("license_devices"), 2)

	lost, gained := anotherShop(t, shoptest.CountedProducts), anotherShop(t, upgrades)
	lost.does(lost.importOf(o.export()))
	gained.does(gained.importOf(lost.export()))
	shoptest.Equal(t, "the export once the upgrades have left the catalogue and come back", gained.export(), o.export())
}
