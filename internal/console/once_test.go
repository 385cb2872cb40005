package console_test

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/once"
)

// filled opens a page, and returns the body that its form sends with these fields.
func (o *operator) filled(page string, fields ...string) string {
	o.T.Helper()
	return form(append(fields, "nonce", found(o.read(page), `name="nonce" value="(\w+)"`)[0])...)
}

func TestEveryFormActsOnceAndEveryClickGetsTheResult(t *testing.T) {
	o := signIn(t)
	const kim = "kim@example.com"
	bought, _ := o.Buy(sam)
	assigned, dismissed, job := o.undeliverable(kim), o.undeliverable(kim), o.bounce("lee@example.com")
	for _, c := range []struct {
		action, audited string
		fields          []string
	}{
		{"issue", "license.issued", []string{"id", pat}},
		{"resend", "license.resent", []string{"id", pat}},
		{"rotate", "license.rotated", []string{"id", pat}},
		{"grant", "feature.granted", []string{"id", pat, "feature", "auto_reply"}},
		{"set-email", "license.moved", []string{"id", pat, "email", "pat2@example.com"}},
		{"refund", "refund.ordered", []string{"id", bought.ID}},
		{"assign", "purchase.assigned", []string{"id", assigned.ID, "email", kim}},
		{"dismiss", "item.dismissed", []string{"id", dismissed.ID}},
		{"replay", "job.replayed", []string{"id", job}},
		{"reconcile", "reconcile.started", nil},
		{"erase", "license.erased", []string{"id", kim, "email", kim}},
	} {
		body := o.filled("/actions/"+c.action+"?"+form(c.fields...), c.fields...)
		replies := shoptest.Race(3, func(int) [2]string {
			reply := o.post("/actions/"+c.action, body)
			shoptest.Equal(t, c.action+" redirects", reply.Status, http.StatusSeeOther)
			return [2]string{reply.Header.Get("Location"), cookieOf(reply)}
		})
		shoptest.Equal(t, "different replies to "+c.action, len(replies), 1)
		shoptest.Equal(t, c.audited, o.Count("audit where action = $1", c.audited), 1)
		o.Settle()
	}
	shoptest.Equal(t, "mails of the issue, the resend and the new token", len(o.Tokens(pat)), 3)

	o.Exec(`update console_forms set sent_at = now() - interval '8 days' where notice not like '%erased%'`)
	shoptest.Equal(t, "sweep", once.Sweep(t.Context(), o.DB), nil)
	shoptest.Equal(t, "forms that are remembered", o.Count("console_forms"), 1)
}

func TestEachFormOfAPageActsAndOneThatWasRefusedMayBeSentAgain(t *testing.T) {
	o := signIn(t)
	first, second := o.bounce(pat), o.bounce(sam)
	for _, page := range []string{"/", "/buyer?id=" + pat} {
		forms := found(o.read(page), `(?s)(<form[^>]* action="/actions/.*?</form>)`)
		shoptest.Equal(t, "whether "+page+" has forms", len(forms) > 0, true)
		for _, markup := range forms {
			shoptest.Contains(t, "a form of "+page, markup, `name="nonce"`)
		}
	}
	home := o.filled("/")
	o.post("/actions/replay", home+"&id="+first)
	o.post("/actions/replay", home+"&id="+second)
	shoptest.Equal(t, "replays", o.Count("audit where action = 'job.replayed'"), 2)

	resend := o.filled("/actions/resend?id="+pat, "id", pat)
	o.act("revoke", "id", pat)
	shoptest.Equal(t, "while it is revoked", o.post("/actions/resend", resend).Status, http.StatusConflict)
	o.act("restore", "id", pat)
	shoptest.Equal(t, "once it is restored", o.post("/actions/resend", resend).Status, http.StatusSeeOther)
}

func TestASecondClickGetsTheOutcomeOfAFirstThatTheBrowserDropped(t *testing.T) {
	o := signIn(t)
	bought, _ := o.Buy(pat)
	body, stall := o.filled("/actions/refund?id="+bought.ID, "id", bought.ID), make(chan struct{})
	o.Stripe.Inject(stripesim.Fault{Method: http.MethodGet, Path: "/v1/refunds", Stall: stall})

	ctx, drop := context.WithCancel(t.Context())
	first := shoptest.Must(http.NewRequestWithContext(ctx, http.MethodPost, o.AdminURL+"/actions/refund", strings.NewReader(body)))
	first.Header.Set("Cookie", o.cookie)
	go func() {
		shoptest.Eventually(t, "Stripe is asked", func() bool { return len(o.Stripe.CallsTo(http.MethodGet, "/v1/refunds")) > 0 })
		drop()
	}()
	if response, err := http.DefaultClient.Do(first); err == nil {
		_ = response.Body.Close()
		t.Fatal("the first tap was answered")
	}
	close(stall)
	shoptest.Contains(t, "the notice", cookieOf(o.post("/actions/refund", body)), url.QueryEscape("The payment is refunded."))
}
