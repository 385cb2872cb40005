//go:build integration

package dev

import (
	"fmt"
	"io"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/oncepaid/oncepaid/internal/dev/browsertest"
)

// press clicks a button once its page takes clicks, and returns where the pointer is.
func press(b *browsertest.Browser, selector string) (at [2]float64) {
	b.WaitClickable(selector)
	at = browsertest.Eval[[2]float64](b, "{ const e = document.querySelector(`"+selector+"`); e.scrollIntoView({block: 'nearest'});"+
		"const r = e.getBoundingClientRect(); [r.x + r.width/2, r.y + r.height/2] }")
	b.Do(chromedp.MouseClickXY(at[0], at[1]))
	return at
}

func TestASubscriberPaysSwitchesAndLeavesInABrowser(t *testing.T) {
	run, b := newTour(start(t, "")), browsertest.Start(t)
	b.Emulate(1000, "light") // The portal's buttons fit without scrolling, so they stay under the pointer.
	b.Open(run.StartURL)
	press(b, "button[value=team]")
	press(b, "button[value=paid]")
	b.WaitFor("Your subscription")
	b.WaitFor("Renews")
	press(b, "#tenant button:not([name])")
	press(b, "button[value='switch:price_solo']")
	b.WaitFor("Switch to team")

	// The second click of a double click finds "Keep the subscription" under it. The page's clock
	// is held at a quarter of a second, so that the test does not depend on the machine's speed.
	at := press(b, "button[value=cancel]")
	b.WaitFor("Keep the subscription")
	under := fmt.Sprintf(`document.elementFromPoint(%f, %f).closest("button")?.value ?? "nothing"`, at[0], at[1])
	browsertest.Eval[bool](b, `{ const s = document.body.style; s.animationDelay = "-.25s"; s.animationPlayState = "paused";
		s.animationName = "none"; document.body.offsetTop; s.animationName = ""; true }`)
	early := browsertest.Eval[string](b, under)
	if later := browsertest.Eval[string](b, `document.body.style.animationName = "none"; `+under); early != "nothing" || later != "resume" {
		t.Fatalf("a second click would press %s, and a later one %s", early, later)
	}

	press(b, "button[value=end-period]")
	b.WaitFor("canceled")
	must(t, run.awaitIdle(t.Context()))
	press(b, "a[href$='/billing']")
	b.WaitFor("Not entitled")
	b.WaitFor("canceled")
}

func TestAFormSentTwiceByABrowserRefundsOnce(t *testing.T) {
	run, b := newTour(start(t, "")), browsertest.Start(t)
	must(t, run.walk(t.Context(), io.Discard, saleSteps[:4]))
	b.Open(run.StartURL + "/payments")
	key := browsertest.Eval[string](b, "document.forms[0].once.value")
	for range 2 {
		browsertest.Eval[bool](b, `document.forms[0].once.value = "`+key+`"; true`)
		press(b, "button[formaction$=refund-half]")
		b.Do(chromedp.WaitReady(chromedp.CSS("input[name=once]:not([value='" + key + "'])")))
	}
	if refunds := run.stripe.Refunds(run.licenseSession); len(refunds) != 1 || refunds[0].Amount != 1000 {
		t.Errorf("the payment has the refunds %+v", refunds)
	}
}

func TestCreditsAreBoughtThroughAnOutageOnAPhone(t *testing.T) {
	run, b := newTour(start(t, "")), browsertest.Start(t)
	b.Emulate(360, "light")
	b.Open(run.StartURL)
	b.Click("button[value=fail]")
	b.WaitFor("Failing")
	b.Open(browsertest.Eval[string](b, `document.querySelector("#orders .button").href`))
	b.Fill("input[name=quantity]", "3")
	b.Click("button[name=tenant]")
	b.WaitFor("£10.00 each")
	b.Click("button[value=paid]")
	must(t, await(t.Context(), "the message", func() (bool, error) { return len(run.server().receiver.Messages()) > 0, nil }))

	b.Open(run.StartURL)
	b.WaitFor("Answered 503")
	b.Click("button[value=work]")
	b.WaitFor("Working")
	must(t, run.awaitIdle(t.Context()))
	b.Click("button[value=check]")
	b.WaitFor("3 × 100 credits")
	b.Click("summary")
	b.WaitFor("webhook-signature: v1,")
	if width := browsertest.Eval[int](b, "document.documentElement.scrollWidth"); width > 360 {
		t.Errorf("the page is %d px wide", width)
	}
}

func TestATrialEndsAndIsBoughtOnAPhone(t *testing.T) {
	run, b := newTour(start(t, "")), browsertest.Start(t)
	b.Emulate(360, "light")
	b.Open(run.StartURL)
	b.Fill("#app-pro form.item input[name=email]", run.buyer.Email)
	b.Click("button[value=trial]")
	b.WaitFor("its trial token is in the")
	must(t, run.walk(t.Context(), io.Discard, []step{{"Read", (*tour).readToken}}))
	b.Fill("#app-pro input[name=token]", run.buyer.Token)
	b.Click("#app-pro button")
	b.WaitFor("expiresAt:")
	b.Click("button[value=near]")
	b.WaitFor("two days away")
	b.Click("button[value=now]")
	b.WaitFor("403 expired")
	if width := browsertest.Eval[int](b, "document.documentElement.scrollWidth"); width > 360 {
		t.Errorf("the page is %d px wide", width)
	}

	b.Open(browsertest.Eval[string](b, `document.querySelector("#app-pro a.button").href`))
	b.Click("button")
	b.WaitFor("Pay by card")
	b.Click("button[value=paid]")
	must(t, await(t.Context(), "the licence", func() (bool, error) { return len(withoutReminders(run.mail.Messages())) > 1, nil }))
	b.Open(run.StartURL)
	b.WaitFor("Renew for £29.00")
}

func TestANewLaptopTakesAPlaceAndGoesOfflineOnAPhone(t *testing.T) {
	run, b := newTour(start(t, "")), browsertest.Start(t)
	must(t, run.walk(t.Context(), io.Discard, deviceSteps[:1]))
	b.Emulate(360, "light")
	b.Open(run.StartURL + "/machines/default")
	b.Fill("#machine-4 input[name=email]", run.buyer.Email)
	b.Fill("#machine-4 input[name=token]", run.buyer.Token)
	b.Click("#machine-4 button[value=activate]")
	b.WaitFor("409 device_limit")
	b.Click("button[aria-label='Replace Desktop']")
	b.WaitFor("3 of 3")
	b.Click("#machine-4 button[value=offline]")
	b.WaitFor("Its clock says")
	browsertest.Eval[bool](b, `document.querySelectorAll("details").forEach(d => d.open = true); true`)
	if width := browsertest.Eval[int](b, "document.documentElement.scrollWidth"); width > 360 {
		t.Errorf("the page is %d px wide", width)
	}
	b.Click("button[value=outlast]")
	b.WaitFor("because it ended on")
}
