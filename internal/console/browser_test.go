//go:build integration

package console_test

import (
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/browsertest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// browse signs in through the form, in a window of a phone's width.
func (o *operator) browse() *browsertest.Browser {
	b := browsertest.Start(o.T)
	b.Emulate(360, "light")
	b.Open(o.AdminURL)
	b.Fill("#token", o.Settings["ONCEPAID_ADMIN_TOKEN"])
	b.Click("main button")
	b.WaitFor("Last delivery")
	return b
}

func find(b *browsertest.Browser, text string) {
	b.Fill("#q", text)
	b.Click(".search button")
	b.WaitFor("Timeline")
}

func TestFixingASaleInChromium(t *testing.T) {
	o := signIn(t)
	_, token := o.Buy(pat)
	o.Deliver(o.Pay(o.SideSession(pat, "export")))
	o.Restart(shoptest.Everything + "[upgrades.export]\nname = \"Export\"\namount = 2000\n")

	b := o.browse()
	b.WaitFor("Paid, and got nothing")
	find(b, token)
	b.WaitFor("Export off")
	b.Click(".timeline button")
	b.WaitFor("Replaying 1 job")
	o.Settle()
	b.Open(browsertest.Eval[string](b, "location.href"))
	b.WaitFor("Export on")
	shoptest.Equal(t, "the app sees the grant", o.Validate(pat, token).Features["export"], true)

	o.bounce(sam)
	b.Click(`.tabs a[href="/jobs"]`)
	b.Click("input[type=checkbox]")
	b.Click("#ticked")
	b.Fill("#reason", "the mailbox is back")
	b.Click("#confirm")
	b.WaitFor("No job matches")
	o.Token(sam)

	b.Click(".leave button")
	b.WaitFor("Admin token")
	b.Open(o.AdminURL + "/audit")
	b.WaitFor("Admin token")
}

// Two shops differ only in the buyer's address, so each page must have the same elements in both.
func TestMarkupInAnAddressChangesNoPage(t *testing.T) {
	const outline = `[...document.querySelectorAll('body *')].map(e => e.tagName + e.getAttributeNames()).join(' ')`
	var outlines [2]map[string]string
	t.Run("shops", func(t *testing.T) {
		for i, email := range []string{pat, markup} {
			t.Run("shop", func(t *testing.T) {
				o := signIn(t)
				job, session := o.bounce(email), o.undeliverable(email)
				o.Deliver(o.Pay(o.Stripe.NewSession(stripesim.SessionSpec{Metadata: stripesim.Metadata{"app": "rentwatch", "kind": email}})))
				event := shoptest.Query[string](o.Shop, `select id from events where subject = $1`, session.ID)
				b := o.browse()
				find(b, email)
				shoptest.Equal(t, "the heading", browsertest.Eval[string](b, "document.querySelector('h1').textContent"), email)
				outlines[i] = map[string]string{"/buyer": browsertest.Eval[string](b, outline)}
				for path, id := range map[string]string{
					"/": "", "/licenses": "", "/purchases": "", "/jobs": "", "/events": "", "/audit": "", "/job": job, "/event": event,
					"/purchase": session.ID, "/actions/assign": session.ID, "/actions/refund": session.ID, "/actions/set-email": email,
				} {
					b.Open(o.AdminURL + path + "?" + form("id", id))
					outlines[i][path] = browsertest.Eval[string](b, outline)
					shoptest.Equal(t, path+" fits a phone", browsertest.Eval[bool](b, "document.body.scrollWidth <= innerWidth"), true)
				}
			})
		}
	})
	for path, plain := range outlines[0] {
		shoptest.Equal(t, path, outlines[1][path], plain)
	}
}

func TestAFailingEndpointFitsAPhoneAndCanBeFixed(t *testing.T) {
	o, vendor := signInWithCredits(t, shoptest.Products+"[plans.team]\nprice = \"price_team\"\n")
	order := o.ownOrder(stripesim.SessionSpec{Reference: foreign}, "tenantId", foreign, foreign[:36], foreign)
	_, message := o.refusedOrder(vendor, pat)
	b := o.browse()
	fits := func(page string) {
		shoptest.Equal(t, page+" fits a phone", browsertest.Eval[bool](b, "document.documentElement.scrollWidth <= innerWidth"), true)
	}
	for path, id := range map[string]string{
		"/": "", "/purchases": "", "/endpoints": "", "/endpoint": "app", "/message": message, "/buyer": pat, "/tenant": foreign,
		"/purchase": order.ID, "/actions/refund": order.ID, "/actions/erase": pat, "/actions/resend-endpoint": "app",
	} {
		b.Open(o.AdminURL + path + "?" + form("id", id))
		browsertest.Eval[bool](b, "[...document.querySelectorAll('details')].every(e => e.open = true)")
		fits(path)
	}

	b.Open(o.AdminURL + "/endpoint?id=app")
	b.Click("#ping")
	b.WaitFor("It did not take the signed ping")
	fits("a test's reply")
	vendor.Answer(nil)
	b.Click("main .button")
	b.Click("input[type=checkbox]")
	b.Click("#ticked")
	b.Click("#confirm")
	b.WaitFor("Replaying 1 message")
	o.Settle()
	shoptest.Equal(t, "the orders that the endpoint has", len(vendor.Latest("order.changed")), 2)
}

func TestWorkingOnOneOfManyLicencesOnAPhone(t *testing.T) {
	o := signInWithProducts(t)
	_, pack := o.sellLicenses(pat, "cli", 30)
	o.sellLicenses(pat, "default", 0)
	o.sell(pat, "kind", "upgrade", "feature", "json_export")
	b := o.browse()
	see := func(text string) {
		b.WaitFor(text)
		shoptest.Equal(t, "the page with "+text+" fits a phone", browsertest.Eval[bool](b, "document.documentElement.scrollWidth <= innerWidth"), true)
	}
	// What is typed into a date field or a menu depends on the browser's language.
	set := func(selector, value string) {
		browsertest.Eval[string](b, "document.querySelector('"+selector+"').value = '"+value+"'")
	}

	b.Click(`a[href^="/actions/assign"]`)
	see("Which of their licences")
	set("#license", pack[25])
	b.Click("#confirm")
	see("It concerns Rentwatch CLI, " + pack[25])

	b.Fill("#q", o.tokenOf(pack[25]))
	b.Click(".search button")
	see("for this licence alone")
	b.WaitFor("JSON export on")
	b.Click(`#licence a[href^="/actions/extend"]`)
	see("The last day")
	set("#until", "2020-01-31")
	b.Click("#confirm")
	see("This shortens the licence")
	b.Click("#confirm")
	see("Expired on 31 January 2020")
	shoptest.Equal(t, "the app", o.ValidateProduct(pat, o.tokenOf(pack[25]), "cli").Outcome, "403 expired")

	b.Open(o.AdminURL + "/actions/revoke?id=" + pat)
	see("Choose one licence")
	set("#state", "expired")
	b.Click(".filters button")
	see("Expired on 31 January 2020")
	b.Click("#licences .rows .button")
	see("Revoke it")
	b.Click("#confirm")
	see("The licence is revoked. It concerns Rentwatch CLI, " + pack[25])
}

func TestDevicesAndCertificatesOnAPhone(t *testing.T) {
	o := signInWithDevices(t)
	_, token := o.Buy(pat)
	o.Activate(pat, token, strings.Repeat("W", 190), "")
	b := o.browse()
	see := func(text string) {
		b.WaitFor(text)
		shoptest.Equal(t, "the page with "+text+" fits a phone", browsertest.Eval[bool](b, "document.documentElement.scrollWidth <= innerWidth"), true)
	}
	find(b, pat)
	see("1 of 3 places used")
	b.Click(`a[href^="/actions/free-device"]`)
	see("Free this device")
	b.Click("#confirm")
	see("0 of 3 places used")
	b.Click(`a[href^="/actions/certificate"]`)
	b.Fill("#device", " kiosk ")
	b.Click("#confirm")
	see("The certificate is issued")
	shoptest.Equal(t, "the address", browsertest.Eval[string](b, "location.search"), "")
}
