package console_test

import (
	"html"
	"net/http"
	"strings"
	"testing"

	"github.com/golang-jwt/jwt/v5"

	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func signInWithDevices(t *testing.T) *operator {
	t.Helper()
	t.Parallel()
	o := &operator{Shop: shoptest.OpenWithDevices(t, "")}
	o.cookie = cookieOf(o.post("/sign-in", form("token", o.Settings["ONCEPAID_ADMIN_TOKEN"])))
	return o
}

// addDevices gives a licence a limit, and fills it with devices named "Desk 1" and so on, of which the first was seen last.
func (o *operator) addDevices(id string, n int) {
	o.Exec(`update licenses set device_limit = $2 where id = $1`, id, n)
	o.Exec(`insert into license_devices select $1, md5(i::text), 'dev_' || left(md5(i::text), 16), 'Desk ' || i, now() - i * interval '1 hour'
		from generate_series(1, $2::int) i`, id, n)
}

func TestSeeingFreeingAndLimitingDevices(t *testing.T) {
	o := signInWithDevices(t)
	_, token := o.Buy(pat)
	o.read("/buyer?id="+pat, "0 of 3 places used", "No device has a place")
	o.Activate(pat, token, "a", "")
	o.Activate(pat, token, "<b>", "")
	o.Activate(pat, token, "c", o.Ref("a"))
	o.Settle()
	ref := o.Ref("c")
	page := o.read("/buyer?id="+pat, "2 of 3 places used", "1 of 2 changes left", "Laptop <b>", "Last seen", "device took a place", "device replaced another</strong> <code>"+ref)
	lacks(t, "the page", page, "<b>", "Laptop a<")

	o.read("/actions/free-device?id="+pat+"&ref="+ref, "Laptop c", "until the certificate from its last check ends")
	shoptest.Contains(t, "the page", o.act("free-device", "id", pat, "ref", ref), "The device is freed", "1 of 3 places used", "1 of 2 changes left")
	shoptest.Contains(t, "freeing it again", o.refused("free-device", "id", pat, "ref", ref), "freed already")
	shoptest.Equal(t, "an old link", o.get("/actions/free-device?id="+pat+"&ref="+ref).Status, http.StatusNotFound)

	for _, typed := range []string{"0", "-1", "1.5", "many", "10001"} {
		shoptest.Contains(t, "the limit "+typed, o.refused("set-devices", "id", pat, "limit", typed), "Enter a whole number")
	}
	shoptest.Contains(t, "the page", o.act("set-devices", "id", pat, "limit", " 1 "), "1 of 1 place used", "The product's is 3", "device limit set")
	shoptest.Equal(t, "one more device", o.Activate(pat, token, "d", "").Status, http.StatusConflict)
	o.read("/actions/set-devices?id="+pat, `value="1"`)
	shoptest.Contains(t, "the page", o.act("set-devices", "id", pat, "limit", ""), "1 of 3 places used")

	o.read("/actions/rotate?id="+pat, "Every device of the licence is freed", "until its certificate ends")
	o.read("/actions/erase?id="+pat, "Their devices are erased too")
	o.read("/audit", "device freed", `For Rentwatch licence <a href="/buyer?id=`+o.License(token).ID.String())
	o.read("/jobs?state=done&kind=device_mail", "device mail job")
}

func TestAShopThatCountsAndSignsNothingShowsNoDevices(t *testing.T) {
	o := signIn(t)
	o.Buy(pat)
	for _, path := range []string{"/buyer", "/actions/rotate", "/actions/erase", "/jobs"} {
		lacks(t, path, strings.ReplaceAll(strings.ToLower(o.read(path+"?id="+pat)), "device-width", ""), "device", "certificate")
	}
	shoptest.Contains(t, "a limit", o.refused("set-devices", "id", pat, "limit", "2"), "any number of devices")
	shoptest.Contains(t, "a certificate", o.refused("certificate", "id", pat, "device", "kiosk"), "no key to sign with")
	for _, action := range []string{"set-devices", "certificate"} {
		shoptest.Equal(t, "the form of "+action, o.get("/actions/"+action+"?id="+pat).Status, http.StatusNotFound)
	}
}

func TestThousandsOfDevicesArePagedAndFiltered(t *testing.T) {
	o := signInWithDevices(t)
	_, pack := o.sellLicenses(pat, "default", 2)
	o.addDevices(pack[1], 3000)
	all := o.read("/buyer?id=" + pat)
	shoptest.Contains(t, "an empty licence", rowOf(all, pack[0]), "0 of 3 places used")
	shoptest.Contains(t, "a full one", rowOf(all, pack[1]), "3000 of 3000 places used")
	ref := shoptest.Query[string](o.Shop, `select ref from license_devices where name = 'Desk 77'`)
	for query, want := range map[string]string{"": "Desk 1", "&devices=150": "Desk 2981", "&named=+DESK+2999": "Desk 2999", "&named=" + ref: "Desk 77"} {
		page := o.read("/buyer?id=" + pack[1] + query)
		shoptest.Equal(t, "the first device for "+query, found(page, `<bdi>(.*?)</bdi>`)[0], want)
		shoptest.Equal(t, "the page is small", len(page) < 30<<10, true)
	}
	o.read("/buyer?id="+pack[1]+"&named=phone", "No device matches")
}

func TestIssuingACertificateStoresNeitherItNorItsDevice(t *testing.T) {
	o := signInWithDevices(t)
	_, token := o.Buy(pat)
	const machine = "air-gapped-7f3a"
	o.read("/actions/certificate?id="+pat, "cannot be taken back", "takes one of the licence's places")
	sent := form("id", pat, "device", " "+machine+"\t", "name", "Lab", "for", "90d", "nonce", "n", "reason", "no network")
	reply := o.post("/actions/certificate", sent)
	shoptest.Equal(t, "the reply", [3]string{reply.Header.Get("Location"), cookieOf(reply), reply.Header.Get("Cache-Control")}, [3]string{"", "", "no-store"})
	signed := found(reply.Body, `id="certificate">(.*?)<`)[0]
	var claims certificate.Claims
	_, _, err := jwt.NewParser().ParseUnverified(signed, &claims)
	shoptest.Equal(t, "reading it", err, nil)
	shoptest.Equal(t, "its device", claims.Device, machine)
	shoptest.Equal(t, "its hours", claims.ExpiresAt.Sub(claims.IssuedAt.Time).Hours(), 90*24)

	shoptest.Contains(t, "a double click", o.post("/actions/certificate", sent).Body, signed)
	shoptest.Equal(t, "audit entries", o.Count("audit where action = 'device.certified' and actor = 'console' and reason = 'no network'"), 1)
	file := o.post("/certificate-file", form("certificate", signed))
	shoptest.Equal(t, "the file", file.Body, signed)
	shoptest.Contains(t, "its name", file.Header.Get("Content-Disposition"), "attachment", "certificate.jwt")
	shoptest.Equal(t, "a file of other text", o.post("/certificate-file", form("certificate", "<b>")).Status, http.StatusBadRequest)

	stored := shoptest.Query[string](o.Shop, `select concat((select json_agg(f) from console_forms f), (select json_agg(a) from audit a), (select json_agg(d) from license_devices d))`)
	links := strings.Join(found(reply.Body, `(?:href|action)="(.*?)"`), " ")
	lacks(t, "what is kept", stored+o.Log()+links, machine, strings.Split(signed, ".")[1])
	page := o.read("/buyer?id="+pat, "Lab", "Certified until", "1 of 3 places used", "certificate issued")
	o.read(found(page, `href="(/actions/free-device.*?)"`)[0], "works without a place until")

	o.Activate(pat, token, "a", "")
	o.Activate(pat, token, "b", "")
	shoptest.Contains(t, "a full licence", o.refused("certificate", "id", pat, "device", "kiosk", "for", "2y"), "no free place", `value="kiosk"`, `value="2y" selected`)
	shoptest.Contains(t, "no id", o.refused("certificate", "id", pat, "device", "  "), "1 to 200 characters")
	shoptest.Contains(t, "no length", o.refused("certificate", "id", pat, "device", machine, "for", "ever"), "not a length of time")
	o.act("revoke", "id", pat)
	lacks(t, "a revoked licence", o.read("/buyer?id="+pat), "Issue a certificate")
	shoptest.Contains(t, "the same form, once revoked", html.UnescapeString(o.post("/actions/certificate", sent).Body), "is revoked")

	o.sellLicenses(sam, "cli", 0)
	lacks(t, "a product with no limit", o.read("/buyer?id="+sam, "any number of devices", "Issue a certificate"), "Set the limit")
	lacks(t, "its form", o.read("/actions/certificate?id="+sam, "ends with the licence at the latest"), "places")
}
