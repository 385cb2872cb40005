//go:build integration

package storefront_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/browsertest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestBrowserManagesALicenceWithoutJavaScript(t *testing.T) {
	t.Parallel()
	s, b := shoptest.OpenWithDevices(t, ""), browsertest.Start(t)
	_, token := s.Buy(pat)
	s.Activate(pat, token, strings.Repeat("W", 190), "")
	ended := s.License(token).EndsAt
	b.Emulate(320, "dark")
	shows := func(text string) {
		t.Helper()
		b.WaitFor(text)
		shoptest.Equal(t, "the page with "+text+" fits a phone", browsertest.Eval[bool](b, `document.documentElement.scrollWidth <= 320`), true)
	}
	// It holds the page at a quarter of a second after it was shown.
	ignoresASecondClick := func() {
		t.Helper()
		shoptest.Equal(t, "what takes a click", browsertest.Eval[string](b, `{ const s = document.body.style;
			s.animation = "none"; document.body.offsetTop; s.animation = ""; s.animationDelay = "-.25s"; s.animationPlayState = "paused";
			const takes = getComputedStyle(document.querySelector("button")).pointerEvents; s.animation = "none"; takes }`), "none")
	}

	b.Open(s.URL + "/recover")
	b.Fill("#email", pat)
	b.Click("button.second")
	shows("a link is on its way")

	b.DisableScripts()
	b.Open(s.URL + "/recover")
	b.Click("a[href=account]")
	shows("You need no password")
	b.Fill("#email", pat)
	b.Click("button")
	shows("a link is on its way")
	s.Settle()
	shoptest.Equal(t, "links", s.Count("buyer_page_links"), 2)
	mails := s.Mail.To(pat)
	b.Open(regexp.MustCompile(`http\S+link=\S+`).FindString(mails[len(mails)-1].Text))
	shows(token)
	shoptest.Equal(t, "the address bar", browsertest.Eval[string](b, `location.href`), s.URL+"/account")

	b.Click("button[name=device]")
	shows("The device was freed")
	ignoresASecondClick()
	b.Click("[action='account/renew'] button")
	b.WaitFor("Pay by card")
	shoptest.Equal(t, "the referrer at Stripe", browsertest.Eval[string](b, `document.referrer`), "")
	s.Deliver(s.Pay(s.Stripe.Sessions()[1]))
	b.Open(s.URL + "/success?session_id=" + s.Stripe.Sessions()[1].ID)
	b.Click("a[href=account]")
	shows(s.License(token).EndsAt.Words())
	shoptest.Equal(t, "the licence ends later", s.License(token).EndsAt > ended, true)

	b.Click("button[name=payment]")
	b.WaitFor("Paid by " + pat)
	b.Open(s.URL + "/account")
	b.Click("summary")
	b.Fill("[name=to]", sam)
	b.Click("details button")
	shows("It will go to " + sam)
	ignoresASecondClick()
	b.Click("button")
	shows("The licence was given away")
	shoptest.Equal(t, "the new holder's token works", s.Active(sam, s.Token(sam)), true)
	b.Click("[action='account/sign-out'] button")
	shows("You are signed out")
}
