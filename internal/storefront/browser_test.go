//go:build integration

package storefront_test

import (
	"fmt"
	"io"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/oncepaid/oncepaid/internal/dev/browsertest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/web"
)

// api stands in for the routes that the forms call, and answers by address.
func api(calls *atomic.Int32) []web.Route {
	type request struct{ Email string }
	answer := func(status int, reply map[string]string) web.Handler {
		return func(w http.ResponseWriter, r *http.Request) error {
			calls.Add(1)
			got, err := web.ReadJSON[request](w, r)
			switch {
			case err != nil:
				return err
			case got.Email == "pat@example.com":
				return web.WriteJSON(w, status, reply)
			case got.Email == "owner@example.com":
				return web.RefuseInEnglish(http.StatusConflict, "already_owned", "This address has a <b>licence</b>.")
			case got.Email == "proxy@example.com":
				http.Error(w, "<h1>Bad gateway</h1>", http.StatusBadGateway)
				return nil
			default:
				return web.RefuseInEnglish(http.StatusBadRequest, "invalid_email", "That is not an email address.")
			}
		}
	}
	open := web.Bounded("test")
	return []web.Route{
		web.Post("/api/checkout", open, answer(http.StatusOK, map[string]string{"url": "pay"})),
		web.Post("/api/license/recover", open, answer(http.StatusAccepted, map[string]string{})),
		web.Get("/pay", open, func(w http.ResponseWriter, _ *http.Request) error {
			_, err := io.WriteString(w, "<!doctype html>The pay page")
			return err
		}),
	}
}

func submit(b *browsertest.Browser, email, want string) {
	b.Fill("#email", email)
	b.Click("button")
	b.WaitFor(want)
}

func TestBrowserBuysOnceAndCanComeBack(t *testing.T) {
	t.Parallel()
	var calls atomic.Int32
	s, b := openShop(t, rentwatch, api(&calls)...), browsertest.Start(t)
	b.Open(s.url + "/pricing")
	b.Fill("#email", "pat@example.com")
	b.Do(chromedp.Evaluate[chromedp.Void](`for (const _ of [1, 2]) document.querySelector("button").click()`))
	b.WaitFor("The pay page")
	if calls.Load() != 1 {
		t.Errorf("a double click made %d requests", calls.Load())
	}
	b.Do(chromedp.Evaluate[chromedp.Void](`history.back()`))
	b.WaitFor("Buy for £20.00")
	b.Do(chromedp.Evaluate[chromedp.Void](`document.forms[0].email.value = "pat@example.com"; document.forms[0].requestSubmit()`))
	b.WaitFor("The pay page")
}

func TestBrowserShowsRefusalsAndRecovers(t *testing.T) {
	t.Parallel()
	s, b := openShop(t, rentwatch, api(new(atomic.Int32))...), browsertest.Start(t)
	b.Open(s.url + "/pricing")
	submit(b, "", "Enter your email address.")
	submit(b, "pat", "That is not an email address.")
	if !browsertest.Eval[bool](b, `document.activeElement.matches("#email[aria-invalid=true]")`) {
		t.Error("the field at fault must be marked and have the focus")
	}
	submit(b, "proxy@example.com", "We could not reach the shop.")
	submit(b, "owner@example.com", "This address has a <b>licence</b>.")
	b.Click("[role=alert] a")
	b.WaitFor("Lost the email")
	submit(b, "pat@example.com", "its token is on its way")
}

func TestBrowserWaitsThroughFaults(t *testing.T) {
	t.Parallel()
	s, b := openShop(t, rentwatch), browsertest.Start(t)
	s.record("payment = 'pending'")
	b.Open(s.url + orderPath)
	s.limited.Store(true)
	b.WaitFor("We could not check just now")
	b.WaitFor("still clearing")
	s.limited.Store(false)

	s.exec("alter table purchases rename to away")
	b.Open(s.url + orderPath)
	b.WaitFor("We cannot check your order just now")
	s.exec("alter table away rename to purchases; update purchases set payment = 'paid'")
	b.WaitFor("Your token is on its way")
}

func TestBrowserWaitsWithoutJavaScript(t *testing.T) {
	t.Parallel()
	s, b := openShop(t, rentwatch), browsertest.Start(t)
	b.DisableScripts()
	b.Open(s.url + "/pricing")
	b.WaitFor("This form needs JavaScript")
	b.Open(s.url + orderPath)
	b.WaitFor("Checking your order")
	s.record(`kind = 'upgrade', feature = 'auto_reply';
		update grants set feature = 'auto_reply';
		insert into grants (license_id, feature) select id, '' from licenses`)
	b.WaitFor("Your upgrade is unlocked")
}

func TestBrowserFitsAPhoneInBothSchemes(t *testing.T) {
	t.Parallel()
	s, b := openShop(t, rentwatch), browsertest.Start(t)
	for _, path := range []string{"/pricing", "/recover", orderPath} {
		b.Open(s.url + path)
		backgrounds := map[string]bool{}
		for _, scheme := range []string{"light", "dark"} {
			b.Emulate(320, scheme)
			backgrounds[browsertest.Eval[string](b, `getComputedStyle(document.body).backgroundColor`)] = true
			if width := browsertest.Eval[int](b, `document.documentElement.scrollWidth`); width > 320 {
				t.Errorf("%s is %d pixels wide", path, width)
			}
		}
		if len(backgrounds) != 2 {
			t.Errorf("%s looks the same in light and dark", path)
		}
	}
}

func TestBrowserOrdersFromTheRightForm(t *testing.T) {
	t.Parallel()
	s, vendor := shoptest.OpenWithCredits(t, poster+shoptest.Products)
	b := browsertest.Start(t)
	b.Emulate(320, "light")
	b.Open(s.URL + "/pricing")
	shoptest.Equal(t, "the page fits a phone", browsertest.Eval[bool](b, `document.documentElement.scrollWidth <= innerWidth`), true)
	const buy = "[aria-labelledby=name-credits] button"
	b.Fill("#email-credits", "pat@example.com")
	for _, quantity := range []string{"", "0", "11", "1.5"} {
		b.Fill("#quantity-credits", quantity)
		b.Click(buy)
		b.WaitFor("Enter a quantity from 1 to 10.")
		shoptest.Equal(t, "the field at fault has the focus", browsertest.Eval[string](b, `document.activeElement.id`), "quantity-credits")
	}
	b.Fill("#quantity-credits", "3")
	b.WaitFor("Total £30.00")
	b.Click(buy)
	b.WaitFor("Pay by card")
	b.WaitFor("30.00")

	order := s.Stripe.Sessions()[0]
	b.Open(s.URL + "/success?order=1&session_id=" + order.ID)
	b.WaitFor("Checking your order")
	s.Deliver(s.Pay(order))
	b.WaitFor("Your order is delivered")
	got := vendor.Latest("order.changed")[order.ID]
	shoptest.Equal(t, "the order", fmt.Sprint(got.Quantity, " ", got.Kind, " ", got.Email), "3 credits pat@example.com")
}
