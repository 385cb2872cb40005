package dev

import (
	"io"
	"net/url"
	"os/exec"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// sign returns a certificate of 30 days for a machine, signed with a stack's key.
func sign(t *testing.T, s *Stack, m machine) string {
	t.Helper()
	keys, err := certificate.ParseKeys(s.env["ONCEPAID_SIGNING_KEY"])
	must(t, err)
	signed, err := keys.Sign(certificate.For(s.catalog.App, license.Report{Product: m.Buyer.Product}, m.DeviceID(), "30d"))
	must(t, err)
	return signed
}

// card is the part of a page that is about one machine.
func (p page) card(number int) page {
	p.t.Helper()
	opening := `id="machine-` + strconv.Itoa(number) + `"`
	_, rest, _ := strings.Cut(p.has(opening).text, opening)
	p.text, _, _ = strings.Cut(rest, "</section>")
	return p
}

// replacing is the form of the button that replaces a device.
func (p page) replacing(name string) url.Values {
	p.t.Helper()
	label := `" aria-label="Replace ` + name + `"`
	return url.Values{"replace": {regexp.MustCompile(`(dev_\w+)` + label).FindStringSubmatch(p.has(label).text)[1]}}
}

func TestMachinesTakeTurnsAndWorkOffline(t *testing.T) {
	t.Parallel()
	run, v := newTour(start(t, "")), newVisitor(t)
	must(t, run.walk(t.Context(), io.Discard, saleSteps[:4]))
	submit := func(number int, form url.Values) page {
		t.Helper()
		return v.open(run.StartURL+machineURL("default", number), "", form).card(number)
	}
	press := func(number int, action string) page {
		t.Helper()
		return submit(number, url.Values{"action": {action}, "email": {run.buyer.Email}, "token": {run.buyer.Token}})
	}
	v.open(run.StartURL+machineURL("default", 5), "", url.Values{}).has("No such machine")
	v.open(run.StartURL+"/machines/other", "", nil).has("No such product")

	v.open(run.StartURL, "", url.Values{"email": {run.buyer.Email}, "token": {run.buyer.Token}}).has("Devices in use: 1 of 3", run.publicKey)
	submit(2, nil).has("Not activated", run.buyer.Token)
	press(2, "activate").has(">Licensed<", "2 of 3")
	press(3, "activate").has("3 of 3")
	submit(4, press(4, "activate").has(">Locked<", "409 device_limit").replacing("Laptop")).has(">Licensed<")
	submit(1, nil).has(">Licensed<")
	v.open(run.StartURL, "", v.open(run.StartURL, "", nil).has(">Locked<").replacing("Desktop")).has(">Licensed<")
	press(2, "check").has(">Locked<")
	press(3, "deactivate").has("Not activated")
	press(4, "deactivate").has("409 too_many_changes", ">Licensed<")

	issued, err := run.service.Load().Ops().Certify(t.Context(), movedByDev, run.buyer.Email, ops.CertificateRequest{Device: "machine-3"})
	must(t, err)
	load := url.Values{"action": {"load"}, "certificate": {issued.Certificate[:80] + "\n" + issued.Certificate[80:]}}
	press(3, "offline").has("--device machine-3")
	submit(3, load).has(">Licensed<", issued.EndsAt.Words())
	submit(2, load).has("it is for the device", ">Locked<")
	submit(2, press(2, "check").has("Held by a certificate").replacing("Laptop")).has("409 too_many_changes", ">Locked<")

	press(1, "offline")
	press(4, "offline")
	_, err = run.press(t.Context(), path.Base(run.payURL), "refund")
	must(t, err)
	v.open(run.StartURL, "", nil).has(">Licensed<", "This machine is offline")
	v.open(run.StartURL, "", url.Values{"feature": {"auto_reply"}}).has("has no network")
	press(1, "online").has(">Locked<", "403 no_license")
	press(4, "wait").has(">Licensed<")
	press(4, "outlast").has(">Locked<", "because it ended on")

	key, err := exec.CommandContext(t.Context(), "sh", "-c", run.sourceCommand()+"; printenv ONCEPAID_SIGNING_KEY").Output()
	must(t, err)
	if keys, err := certificate.ParseKeys(string(key)); err != nil || keys[0].Public != run.publicKey {
		t.Errorf("an operator's command would sign with %v (%v)", keys, err)
	}
}

func TestAMachineVerifiesItsCertificate(t *testing.T) {
	t.Parallel()
	withKey := func() *Stack {
		s := &Stack{dir: t.TempDir(), env: map[string]string{}, catalog: &catalog.Catalog{App: "own"}}
		must(t, s.loadSigningKey(t.Context()))
		return s
	}
	s, m := withKey(), newMachine(1, buyer{Product: "cli"})
	good, others := sign(t, s, m), sign(t, s, newMachine(2, m.Buyer))
	signature := func(signed string) int { return strings.LastIndex(signed, ".") }
	for name, c := range map[string]struct {
		signed string
		ahead  time.Duration
		want   string
	}{
		"good":            {good, 29 * 24 * time.Hour, ""},
		"ended":           {good, 31 * 24 * time.Hour, "ended on"},
		"another device":  {others, 0, `"machine-2"`},
		"another product": {sign(t, s, newMachine(1, buyer{Product: "pro"})), 0, "another product"},
		"another key":     {sign(t, withKey(), m), 0, "signature"},
		"edited":          {good[:signature(good)] + others[signature(others):], 0, "signature"},
		"cut short":       {good[:50], 0, "not a whole"},
	} {
		m.Certificate, m.Ahead = c.signed, c.ahead
		if got := s.judge(m); got.Licensed != (c.want == "") || (!got.Licensed && !strings.Contains(got.Refused.Error(), c.want)) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}
