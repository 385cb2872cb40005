package dev

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
)

var payByCard = url.Values{"action": {"paid"}, "webhook": {"deliver"}}

// settle waits until the receiver has been sent n messages, and the jobs have ended.
func settle(t *testing.T, run *tour, r *receiver.Receiver, n int) {
	t.Helper()
	must(t, run.walk(t.Context(), io.Discard, []step{{"Wait", func(_ *tour, ctx context.Context) (string, error) {
		return "", errors.Join(await(ctx, "the messages", func() (bool, error) { return len(r.Messages()) >= n, nil }), run.awaitIdle(ctx))
	}}}))
}

func TestTheStartPagePlaysTheVendorsServer(t *testing.T) {
	t.Parallel()
	run, v := newTour(start(t, "")), newVisitor(t)
	server, shop, got := run.StartURL+"/endpoints/app", run.StartURL+"/order/credits", run.server().receiver
	v.open(run.StartURL, "", nil).has(`href="/order/credits"`, "None has arrived").lacks("rentwatch.example")
	v.open(run.StartURL+"/order/other", "", nil).has("No such kind")
	v.open(shop, "", url.Values{"email": {"<b>"}, "quantity": {"2"}}).has("400 invalid_email", `value="&lt;b&gt;"`, `value="2"`)
	v.open(shop, "", url.Values{"quantity": {"11"}}).has("from 1 to 10")

	must(t, run.walk(t.Context(), io.Discard, orderSteps[:2]))
	v.open(server, "", url.Values{"action": {"check"}}).has(">Failing<", "1 message is waiting", "Answered 503", "<strong>3 × 100 credits").lacks("Send now")
	v.open(server, "", url.Values{"action": {"work"}}).has(">Working<")
	v.open(server, "", url.Values{"action": {"replay"}})
	must(t, run.walk(t.Context(), io.Discard, orderSteps[3:]))

	pay := v.open(shop, "", url.Values{"tenant": {"<i>"}, "quantity": {"4"}}).has("4 × 100 credits", "£40.00", "£10.00 each").url
	sent := len(got.Messages())
	v.open(pay, "", payByCard)
	settle(t, run, got, sent+1)

	// The refunded order's first message comes again, late. Then comes one with no signature.
	late, err := run.awaitMessage(t.Context(), receiver.Message.Accepted)
	must(t, err)
	repeat := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(late.Body))
	repeat.Header = late.Header
	got.ServeHTTP(httptest.NewRecorder(), repeat)
	v.open(run.StartURL+"/hooks/app", "", url.Values{}).has("The signature is wrong")

	v.open(run.StartURL, "", nil).has("ada@example.com</span> <strong>3 × 100 credits", "Tenant &lt;i&gt;</span> <strong>4 × 100 credits",
		"cause <code>refund</code>, revision", "Signature verified", "Not verified", "Answered 401", "See all").lacks("<i>", "waiting")
	if listed := strings.Count(v.open(server, "", nil).text, "<details>"); listed != len(got.Messages()) {
		t.Errorf("the list has %d of %d messages", listed, len(got.Messages()))
	}
	v.open(run.StartURL+"/payments", "", nil).has("4 × 100 credits")
}

func TestOnlyAnEndpointOnLoopbackIsCalled(t *testing.T) {
	t.Parallel()
	var own atomic.Pointer[receiver.Receiver]
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { own.Load().ServeHTTP(w, r) }))
	defer server.Close()
	opts := selling(t, "[Endpoints.own]\nurl = '"+server.URL+"'\nevents = []\n[Endpoints.far]\nurl = 'https://user:password@far.invalid/hooks'\nevents = []\n"+
		"[kinds.credits]\nname = 'Credits'\namount = 500\nendpoint = 'own'\n[kinds.gift]\nname = '<Gift>'\nendpoint = 'far'\n")
	opts.Env = func(string) string { return receiver.Secret }
	run, v := newTour(startWith(t, opts)), newVisitor(t)

	var banner strings.Builder
	run.opts.Dir, run.opts.Out = run.dir, &banner // Only a run with a folder prints it.
	must(t, run.writeSettings(t.Context()))
	page{t: t, url: "the terminal", text: banner.String()}.
		has("go to your server at "+server.URL, "and not to https://user:xxxxx@far.invalid/hooks", "Your environment has another ONCEPAID_ENDPOINT_SECRET_OWN",
			"oncepaid purchases list", "oncepaid endpoints test own").
		lacks(receiver.Secret, "password", "SECRET_FAR")
	_, rest, _ := strings.Cut(banner.String(), "    ONCEPAID_ENDPOINT_SECRET_OWN=")
	printed, _, _ := strings.Cut(rest, "\n")
	verifier, err := receiver.New(printed)
	must(t, err)
	own.Store(verifier)

	// This is checked before anything is sent.
	running, err := os.ReadFile(run.env["ONCEPAID_CONFIG"])
	if err != nil || strings.Contains(string(running), "far.invalid") || run.service.Load().Catalog.Endpoints["far"].Events == nil {
		t.Fatalf("the service runs on (%v)\n%s", err, running)
	}

	v.open(v.open(run.StartURL+"/order/credits", "", url.Values{"tenant": {demoTenant}}).has(`<a href="`+run.StartURL+`/">Cancel`).url, "", payByCard)
	v.open(v.open(run.StartURL+"/order/gift", "", url.Values{"email": {"ada@example.com"}, "quantity": {"7"}}).has("7 × gift (Payment Link)").url, "", payByCard)
	settle(t, run, verifier, 1)
	settle(t, run, run.endpoints[0].receiver, 1)
	if orders := verifier.States("order.changed"); len(orders) != 1 || orders[0].TenantID != demoTenant {
		t.Errorf("the developer's server verified %+v", orders)
	}
	v.open(run.StartURL, "", nil).has("Buy from Own", "Open a Payment Link", "7 × &lt;Gift&gt;", "in place of <code>https://user:xxxxx@far.invalid/hooks",
		"your own server at <code>"+server.URL, "It last accepted a message").lacks("password", printed, "licence", "retired")

	command, err := app.Open(t.Context(), func(name string) string { return run.env[name] }, app.NeedSecrets, opts.Log)
	must(t, err)
	defer command.Close()
	for _, name := range []string{"own", "far"} {
		if attempt, err := command.Ops().Ping(t.Context(), name); err != nil || !attempt.Delivered() {
			t.Errorf("a command's ping of %s: %+v (%v)", name, attempt, err)
		}
	}
}

func TestLoopbackIsKnownByTheURLAlone(t *testing.T) {
	t.Parallel()
	for address, want := range map[string]bool{
		"http://localhost:3000/hooks": true, "https://127.0.0.1": true, "http://127.8.0.1:1": true, "http://[::1]:3000": true,
		"https://example.com": false, "http://10.0.0.1": false, "http://app": false, "http://app.localhost": false,
		"https://localhost.example.com": false, "https://127.0.0.1.example.com": false, "https://localhost@example.com": false,
	} {
		if _, got := loopbackPort(address); got != want {
			t.Errorf("%s: on loopback is %t", address, got)
		}
	}
}

func TestAnEndpointsPortIsLeftForItsServer(t *testing.T) {
	t.Parallel()
	s := &Stack{}
	defer func() { must(t, s.Stop()) }()
	free, err := s.bind(0, false)
	must(t, err)
	must(t, free.Close())
	s.endpoints = []*vendorEndpoint{{written: catalog.Endpoint{URL: "http://" + free.Addr().String()}}}
	if l, err := s.bind(portOf(free), true); err != nil || portOf(l) == portOf(free) {
		t.Errorf("dev took the endpoint's port (%v)", err)
	}
}
