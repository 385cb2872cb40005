package console_test

import (
	"net/http"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

func TestAPaymentLinksToItsReceipt(t *testing.T) {
	o := signIn(t)
	session, _ := o.Buy(pat)
	link, before := "/invoice?id="+session.ID, len(o.Stripe.Calls())
	o.read("/purchase?id="+session.ID, `href="`+link+`"`)
	shoptest.Contains(t, "a stranger's way", o.get(link, "Cookie", "").Header.Get("Location"), "/sign-in")
	shoptest.Equal(t, "calls before the click", len(o.Stripe.Calls()), before)
	shoptest.Contains(t, "the redirect", o.get(link).Header.Get("Location"), o.Stripe.URL()+"/receipts/ch_")

	o.Stripe.Inject(stripesim.Fault{Path: "/v1/checkout/sessions/*", Status: http.StatusInternalServerError, Times: 1})
	shoptest.Contains(t, "with Stripe down", o.get(link).Body, "That did not work", "Stripe could not read")
}
