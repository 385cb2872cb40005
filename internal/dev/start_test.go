package dev

import (
	"errors"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	licenseTables = "[license]\nname = 'Own licence'\namount = 2000\n[upgrades.auto_reply]\nname = 'Auto-reply'\namount = 500\n"
	planTables    = "[plans.solo]\nprice = 'price_solo'\n[plans.team]\nprice = 'price_team'\n"
)

// visitor keeps cookies, as a browser does.
type visitor struct {
	t      *testing.T
	client *http.Client
}

type page struct {
	t      *testing.T
	text   string
	url    string
	header http.Header
}

func newVisitor(t *testing.T) visitor {
	t.Helper()
	jar, err := cookiejar.New(nil)
	must(t, err)
	return visitor{t, &http.Client{Jar: jar, Transport: browser.Transport}}
}

// open gets a page, or posts a form if there is one. referer is the page that linked to it.
func (v visitor) open(address, referer string, form url.Values) page {
	v.t.Helper()
	req, err := http.NewRequestWithContext(v.t.Context(), http.MethodGet, address, strings.NewReader(form.Encode()))
	must(v.t, err)
	if form != nil {
		req.Method = http.MethodPost
		req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	req.Header.Set("Referer", referer)
	resp, err := v.client.Do(req)
	must(v.t, err)
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	must(v.t, err)
	return page{v.t, string(body), resp.Request.URL.String(), resp.Header}
}

func (p page) has(wants ...string) page {
	p.t.Helper()
	for _, want := range wants {
		if !strings.Contains(p.text, want) {
			p.t.Fatalf("%s lacks %q:\n%s", p.url, want, p.text)
		}
	}
	return p
}

func (p page) lacks(unwanted ...string) {
	p.t.Helper()
	for _, text := range unwanted {
		if strings.Contains(p.text, text) {
			p.t.Errorf("%s has %q:\n%s", p.url, text, p.text)
		}
	}
}

func TestASubscriberLandsOnTheirOwnSubscription(t *testing.T) {
	t.Parallel()
	opts := selling(t, licenseTables+planTables+"[tenants]\nclaim = 'org'\n")
	written, err := os.ReadFile(opts.Config)
	must(t, err)
	run, v := newTour(startWith(t, opts)), newVisitor(t)
	const id, billing = "<b> & co", "/billing?tenant=%3Cb%3E+%26+co"

	pay := v.open(run.StartURL+"/tenant", "", url.Values{"tenant": {id}, "plan": {"team"}}).url
	early := v.open(pay, pay, url.Values{"action": {"paid"}, "webhook": {"drop"}}).has("Your subscription", "&lt;b&gt; &amp; co", "Not entitled")
	if early.url != run.StartURL+billing || early.header.Get("Refresh") != "2; url="+billing+"&check=1" {
		t.Fatalf("before the webhook the subscriber is at %s, with Refresh %q", early.url, early.header.Get("Refresh"))
	}
	if last := v.open(early.url+"&check=7", "", nil); last.header.Get("Refresh") != "" {
		t.Error("the page never stops checking")
	}
	_, err = run.stripe.Deliver(t.Context(), run.lastEvent())
	must(t, errors.Join(err, run.awaitIdle(t.Context())))

	portal := v.open(run.StartURL+"/tenant", "", url.Values{"tenant": {id}}).has(`href="`+run.StartURL+`/billing"`, "Switch to solo")
	back := v.open(run.StartURL+"/billing", portal.url, nil).has(">Entitled<", "<code>team</code>", "Renews")
	if back.url != early.url || back.header.Get("Refresh") != "" {
		t.Errorf("after the portal the subscriber is at %s, with Refresh %q", back.url, back.header.Get("Refresh"))
	}
	if now, err := os.ReadFile(opts.Config); err != nil || !slices.Equal(now, written) {
		t.Errorf("the vendor's catalogue became %s (%v)", now, err)
	}
}

func TestAPlansOnlyCatalogueShowsNoLicenceAndKeepsItsReturnURL(t *testing.T) {
	t.Parallel()
	const own = "http://127.0.0.1/own-page"
	s := startWith(t, selling(t, planTables+"[tenants]\nreturn_url = '"+own+"'\n"))
	v := newVisitor(t)
	v.open(s.StartURL, "", nil).has("Subscribe to Own", "A subscription, step by step", "oncepaid tenants list").
		lacks("licence", "desktop", "/pricing", "/recover", "purchases")
	for _, list := range []string{"/inbox", "/payments", "/events"} {
		v.open(s.StartURL+list, "", nil).has(" yet.").lacks("licence")
	}
	v.open(s.StartURL+"/tenant", "", url.Values{"plan": {"solo"}}).has(`<a href="` + own + `">Cancel`)

	var banner strings.Builder
	s.opts.Dir, s.opts.Out = s.dir, &banner // Only a run with a folder prints it.
	if must(t, s.writeSettings(t.Context())); !strings.HasSuffix(banner.String(), "oncepaid tenants list\n") {
		t.Errorf("the terminal shows %s", &banner)
	}
}

func TestARetiredLicenceIsNotOfferedButStillActivates(t *testing.T) {
	t.Parallel()
	s := startWith(t, selling(t, "[license]\nname = 'Own licence'\namount = 2000\nretired = true\n"))
	newVisitor(t).open(s.StartURL, "", nil).has("retired its licence.", "Activate").lacks("Buy a licence", "Subscribe")
}

func TestThePretendAppsKeepTheirLastAnswerOnA429(t *testing.T) {
	t.Parallel()
	opts := selling(t, licenseTables+planTables+"[limits]\nvalidate = '1/1h'\ntenant_reads = '2/1h'\n")
	run, v := newTour(startWith(t, opts)), newVisitor(t)
	must(t, run.walk(t.Context(), io.Discard, saleSteps[:4]))
	checkout, err := run.checkOutPlan(t.Context(), demoTenant, run.plan)
	must(t, err)
	events, err := run.stripe.Subscribe(checkout.URL)
	must(t, err)
	_, err = run.stripe.Deliver(t.Context(), events[1])
	must(t, errors.Join(err, run.awaitIdle(t.Context())))

	v.open(run.StartURL, "", url.Values{"email": {run.buyer.Email}, "token": {run.buyer.Token}}).has(">Licensed<", ">Entitled<").lacks("The check failed")
	v.open(run.StartURL, "", nil).has(">Licensed<", "the app keeps its token and its last answer", "(429 ")
	v.open(run.StartURL, "", nil).has(">Licensed<", "auto_reply: false", ">Entitled<", "the backend keeps its last answer")
}

func TestTheDesktopAppLocksOnlyOnTheServicesOwnRefusals(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		err   error
		locks bool
	}{
		{&refusal{HTTPStatus: 403, Code: "no_license"}, true},
		{&refusal{HTTPStatus: 403, Code: "expired"}, true},
		{&refusal{HTTPStatus: 409, Code: "device_limit"}, true},
		{&refusal{HTTPStatus: 409, Code: "too_many_changes"}, false},
		{&refusal{HTTPStatus: 403}, false},
		{&refusal{HTTPStatus: 429, Code: "rate_limited"}, false},
		{&refusal{HTTPStatus: 503, Code: "unavailable"}, false},
		{io.ErrUnexpectedEOF, false},
	} {
		app := installation{Buyer: buyer{Token: "kept"}, Certificate: "signed"}
		if err := app.remember(answer{}, c.err); (err == nil) != c.locks || (app.Certificate == "") != c.locks || app.Buyer.Token != "kept" {
			t.Errorf("after %v the app is %+v", c.err, app)
		}
	}
}

func TestTheStartPagesFormsActOnce(t *testing.T) {
	t.Parallel()
	s, v := start(t, ""), newVisitor(t)
	first := v.open(s.StartURL, "", nil)
	keys := regexp.MustCompile(`name="once" value="(\w+)"`).FindAllStringSubmatch(first.text, -1)
	if forms := strings.Count(first.text, "<form"); forms != 7 || len(keys) != forms {
		t.Fatalf("%d of %d forms have a key", len(keys), forms)
	}
	for _, path := range []string{"/tenant", "/reconcile", "/neighbour"} {
		form, before := url.Values{"once": {keys[0][1]}, "plan": {"solo"}}, len(s.stripe.Calls())
		v.open(s.StartURL+path, "", form)
		calls := len(s.stripe.Calls())
		if v.open(s.StartURL+path, "", form); calls == before || len(s.stripe.Calls()) != calls {
			t.Errorf("%s took the calls to Stripe from %d to %d, and its repeat to %d", path, before, calls, len(s.stripe.Calls()))
		}
	}
}
