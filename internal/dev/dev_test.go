package dev

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/localpg"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func options(dir string) Options {
	return Options{Dir: dir, Out: io.Discard, Log: slog.New(slog.DiscardHandler), fromTemplate: true}
}

func start(t *testing.T, dir string) *Stack {
	t.Helper()
	return startWith(t, options(dir))
}

// selling gives options for a catalogue of one's own, which need only hold tables.
func selling(t *testing.T, tables string) Options {
	t.Helper()
	opts := options("")
	opts.Config = filepath.Join(t.TempDir(), "own.toml")
	must(t, os.WriteFile(opts.Config, []byte("app = 'own'\nname = 'Own'\ncurrency = 'gbp'\n"+tables), 0o600))
	return opts
}

func startWith(t *testing.T, opts Options) *Stack {
	t.Helper()
	s, err := Start(t.Context(), opts)
	must(t, err)
	t.Cleanup(func() { must(t, s.Stop()) })
	return s
}

func TestTheTourStopsAtAWrongStep(t *testing.T) {
	t.Parallel()
	var out bytes.Buffer
	// Nobody has paid, so there is no licence to activate.
	err := play(t.Context(), Options{Out: &out, fromTemplate: true}, io.Discard, func(*tour) ([]step, []string) {
		return []step{{"Activate", (*tour).activate}, {"Count", (*tour).count}}, nil
	})
	if err == nil || !strings.Contains(err.Error(), "no_license") || out.String() != "FAIL  1. Activate\n" {
		t.Fatalf("got %v after\n%s", err, &out)
	}
}

func TestACheckoutABalanceSecretsAndMachinesLastToTheNextRun(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "ports.json"), []byte(`{"start": 0, "public": 0}`), 0o600))
	t.Cleanup(func() { // As root, the data lies outside dir.
		pg, err := localpg.Start(context.Background(), localpg.Options{Dir: filepath.Join(dir, "postgres")})
		must(t, err)
		must(t, pg.Destroy())
	})
	sale := newTour(start(t, dir))
	must(t, sale.walk(t.Context(), io.Discard, slices.Concat(orderSteps[:1], saleSteps[:2])))
	must(t, sale.machines.change("default", 2, func(m *machine) error { m.Offline, m.Certificate = true, sign(t, sale.Stack, *m); return nil }))
	firstURL, secret := sale.payURL, sale.env["ONCEPAID_ENDPOINT_SECRET_APP"]

	if _, err := Start(t.Context(), options(dir)); err == nil || !strings.Contains(err.Error(), "another `oncepaid dev`") {
		t.Fatalf("a second run at the same time: %v", err)
	}
	must(t, sale.Stop())

	address := strings.TrimPrefix(sale.StartURL, "http://")
	squatter, err := net.Listen("tcp", address)
	must(t, err)
	_, err = Start(t.Context(), options(dir))
	must(t, squatter.Close())
	if err == nil || !strings.Contains(err.Error(), address) {
		t.Fatalf("with its port taken: %v", err)
	}

	sale.Stack = start(t, dir)
	must(t, sale.walk(t.Context(), io.Discard, saleSteps[1:5]))
	if sale.payURL != firstURL {
		t.Fatalf("the checkout moved from %s to %s", firstURL, sale.payURL)
	}
	if sale.env["ONCEPAID_ENDPOINT_SECRET_APP"] != secret {
		t.Error("the endpoint's secret changed")
	}
	newVisitor(t).open(sale.StartURL, "", nil).has("<strong>3 × 100 credits", "asks for a resend at each start")
	newVisitor(t).open(sale.StartURL+"/machines/default", "", nil).has(">Offline<", ">Licensed<")
}

func TestTheStartPagePlaysTheApp(t *testing.T) {
	t.Parallel()
	sale := newTour(start(t, ""))
	must(t, sale.walk(t.Context(), io.Discard, saleSteps[:4]))
	jar, err := cookiejar.New(nil)
	must(t, err)
	submit := func(form url.Values, want string) string {
		t.Helper()
		resp, err := (&http.Client{Jar: jar}).PostForm(sale.StartURL, form)
		must(t, err)
		defer resp.Body.Close()
		page, err := io.ReadAll(resp.Body)
		must(t, err)
		if !bytes.Contains(page, []byte(want)) {
			t.Fatalf("after %v the page lacks %q:\n%s", form, want, page)
		}
		return resp.Request.URL.String()
	}

	submit(url.Values{"email": {sale.buyer.Email}, "token": {"wrong"}}, "403 no_license")
	activation := url.Values{"email": {sale.buyer.Email}, "token": {sale.buyer.Token}}
	submit(activation, "auto_reply: false")
	sale.payURL = submit(url.Values{"feature": {"auto_reply"}}, "Pay by card")
	must(t, sale.walk(t.Context(), io.Discard, []step{{"Pay", (*tour).pay}, {"Wait", (*tour).seeFeature}}))
	submit(activation, "auto_reply: true")
	submit(url.Values{"feature": {"auto_reply"}}, "409 already_owned")
	submit(nil, "Not activated")
}

func TestTheStartPageReconcilesAndSharesItsSettings(t *testing.T) {
	t.Parallel()
	sale := newTour(start(t, ""))
	must(t, sale.walk(t.Context(), io.Discard, []step{{"Lose a webhook", (*tour).loseWebhook}}))
	for _, want := range []string{"Found 1 missing", "Nothing was missing"} {
		page, _, err := visit(t.Context(), sale.StartURL+"/reconcile", url.Values{})
		must(t, cmp.Or(err, expect(strings.Contains(page, want), "the page lacks %q:\n%s", want, page), sale.awaitIdle(t.Context())))
	}

	sale.env["MAIL_FROM"] = "Ada's $hop <shop@example.com>"
	must(t, sale.writeSettings(t.Context()))
	got, err := exec.CommandContext(t.Context(), "sh", "-c",
		`export ONCEPAID_CATALOG=real; `+sale.sourceCommand()+`; printenv DATABASE_URL; echo "$MAIL_FROM$ONCEPAID_CATALOG"`).Output()
	must(t, cmp.Or(err, expect(string(got) == sale.DatabaseURL()+"\n"+sale.env["MAIL_FROM"]+"\n", "the shell got %q", got)))
}
