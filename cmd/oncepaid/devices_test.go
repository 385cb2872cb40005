package main

import (
	"crypto/ed25519"
	"encoding/base64"
	"strings"
	"testing"

	"github.com/golang-jwt/jwt/v5"

	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/term"
)

func newDeviceOperator(t *testing.T) operator {
	t.Helper()
	t.Parallel()
	return operator{shoptest.OpenWithDevices(t, ""), &strings.Builder{}}
}

// certifies runs licenses certificate, and verifies all that it printed with the shop's public key.
func (o operator) certifies(arguments string) (claims certificate.Claims) {
	o.T.Helper()
	stdout, stderr := o.exits(0, "licenses certificate "+arguments)
	shoptest.Contains(o.T, "the warning", stderr, "even if the licence is refunded")
	public := shoptest.Must(base64.RawURLEncoding.DecodeString(shoptest.Must(certificate.ParseKeys(o.Settings["ONCEPAID_SIGNING_KEY"]))[0].Public))
	_, parts, err := jwt.NewParser().ParseUnverified(strings.TrimSuffix(stdout, "\n"), &claims)
	shoptest.Equal(o.T, "reading it", err, nil)
	signature := shoptest.Must(base64.RawURLEncoding.DecodeString(parts[2]))
	shoptest.Equal(o.T, "its signature", ed25519.Verify(public, []byte(parts[0]+"."+parts[1]), signature), true)
	return claims
}

func TestKeygenNeedsNoSettingsAndMakesAPair(t *testing.T) {
	t.Parallel()
	stdout, _, code := oncepaidIn(t, onlySetting("", ""), "keygen")
	shoptest.Equal(t, "exit code", code, 0)
	_, rest, _ := strings.Cut(stdout, "\nONCEPAID_SIGNING_KEY=")
	private, rest, _ := strings.Cut(rest, "\n")
	shoptest.Contains(t, "the public half", rest, shoptest.Must(certificate.ParseKeys(private))[0].Public)

	stdout, _, _ = oncepaidIn(t, onlySetting("", ""), "keygen", "--json")
	shoptest.Contains(t, "JSON", stdout, `"privateKey": "oncepaid_sk_`, `"publicKey": "`)
	shoptest.Equal(t, "the same key twice", strings.Contains(stdout, private), false)
}

func TestListingFreeingAndLimitingDevices(t *testing.T) {
	o := newDeviceOperator(t)
	_, token := o.Buy(pat)
	o.lists("licenses devices "+pat, "ref")
	o.does("licenses show "+pat+" --json", `"devices": []`, `"deviceLimit": 3`)
	o.Activate(pat, token, "a", "")
	o.Activate(pat, token, "b", "")
	ref := o.Ref("a")
	o.does("licenses devices "+pat, ref, "Laptop a", "Laptop b")
	o.does("licenses show "+pat, "2 of 3, and the buyer has 2 changes left", ref+"  Laptop a")
	shown := decoded[ops.LicenseDetail](o, "licenses show "+pat)
	shoptest.Equal(t, "devices in JSON", [2]int{len(shown.Devices), len(shown.Licenses[0].Devices)}, [2]int{2, 2})

	o.changes("license.devices_set", "licenses set-devices "+pat+" 1", "has 2 devices, and its limit is 1")
	o.changes("device.freed", "licenses free "+pat+" "+ref, "is freed", "has 1 device", "left: 2 of 2")
	o.isRefused("licenses free "+pat+" "+ref, "freed already")
	o.does("licenses set-devices "+pat+" default --json", `"limit": 3`)
	for _, n := range []string{"0", "10001", "many"} {
		o.exits(exitUsage, "licenses set-devices "+pat+" "+n)
	}

	_, cli := o.BuyProduct(pat, "cli", 0)
	uncounted := o.License(cli[0]).ID.String()
	for _, line := range []string{"devices %", "free % " + o.Ref("b"), "set-devices % 5", "certificate % --device kiosk"} {
		o.isRefused("licenses "+strings.Replace(line, "%", pat, 1), "has 2 licences", uncounted)
		o.isRefused("licenses "+strings.Replace(line, "%", sam, 1), sam)
	}
	o.does("licenses show "+pat, "Laptop b")
	o.isRefused("licenses free "+uncounted+" "+o.Ref("b"), "has no device")
	o.isRefused("licenses set-devices "+uncounted+" 5", "set devices under [products.cli]")
	shoptest.Equal(t, "a licence with no limit mentions devices", strings.Contains(o.does("licenses show "+uncounted+" --json"), "device"), false)
}

func TestCertifyingAMachineWithNoNetwork(t *testing.T) {
	o := newDeviceOperator(t)
	sale, token := o.Buy(pat)
	o.Activate(pat, token, "a", "")
	o.Activate(pat, token, "b", "")
	claims := o.certifies(pat + " --device kiosk --name Kiosk")
	shoptest.Equal(t, "its device and licence", [2]string{claims.Device, claims.Subject}, [2]string{"kiosk", o.License(token).ID.String()})
	shoptest.Equal(t, "its end", claims.End(), term.Period("1y").After(term.At(claims.IssuedAt.Time)))
	o.isRefused("licenses certificate "+pat+" --device another", "no free place", "raise the limit")

	ref := o.Ref("a")
	claims = o.certifies(pat + " --device machine-a --for 90d")
	shoptest.Equal(t, "its hours", claims.ExpiresAt.Sub(claims.IssuedAt.Time).Hours(), 90*24)
	o.does("licenses show "+pat, "3 of 3", ref+"  Laptop a", "certified until "+clock(claims.End().UTC()))
	o.Deactivate(pat, token, "a")
	shoptest.Equal(t, "its ref after the buyer tried to free it", o.Ref("a"), ref)
	o.changes("device.certified", "licenses certificate "+pat+" --device kiosk --json", `"certificate": "ey`, `"endsAt"`)

	_, cli := o.BuyProduct(sam, "cli", 0)
	shoptest.Equal(t, "the end with a licence that expires", o.certifies(sam+" --device kiosk").End(), o.License(cli[0]).ExpiresAt())
	o.lists("licenses devices "+sam, "ref")

	o.exits(exitUsage, "licenses certificate "+sam)
	o.exits(exitUsage, "licenses certificate "+sam+" --device kiosk --for ever")
	o.isRefused("licenses certificate "+sam+" --device "+strings.Repeat("x", 201), "1 to 200 characters")
	o.does("licenses extend " + sam + " --until 2020-01-31")
	o.isRefused("licenses certificate "+sam+" --device kiosk", "is expired")
	o.does("purchases refund " + sale.ID)
	o.isRefused("licenses certificate "+pat+" --device kiosk", "is refunded or disputed")
	o.Settings["ONCEPAID_SIGNING_KEY"] = ""
	o.isRefused("licenses certificate "+pat+" --device kiosk", "no key to sign with", "the one that your servers have")
	shoptest.Equal(t, "certificates in the audit log", o.Count("audit where action = 'device.certified'"), 4)
}

func TestShowingAGivenLicence(t *testing.T) {
	o := newDeviceOperator(t)
	sale, token := o.Buy(pat)
	o.Transfer(token, sam)
	shoptest.Equal(t, "the giver is a former address", strings.Contains(o.does("licenses show "+sam, "Given by:", "paid by "+pat), "Formerly"), false)
	o.does("purchases show "+sale.ID, "Licence held by:  "+sam)
	o.lists("jobs list --kind transfer_mail", "buyer", pat)
}
