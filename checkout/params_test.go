package checkout_test

import (
	"maps"
	"net/http"
	"net/url"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const managedInGermany = `
[managed_payments]
enabled = true
tax_code = "txcd_10202000"
country_header = "CF-IPCountry"
countries = ["DE"]
`

func from(country string) []string { return []string{"CF-IPCountry", country} }

func lastParams(s *shoptest.Shop) url.Values {
	calls := s.Stripe.CallsTo(http.MethodPost, sessionsPath)
	return calls[len(calls)-1].Form
}

func TestSessionsCarryTheCatalogueAndTheirTag(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "")
	license, token := s.Buy(pat)
	upgrade, id := s.Upgrade(" Pat@Example.com", token), s.Validate(pat, token).LicenseID

	for _, c := range []struct {
		session     stripesim.Session
		name, query string
		amount      int64
		tag         stripesim.Metadata
	}{
		{license, "Rentwatch licence", "", 2000, stripesim.Metadata{"kind": "license", "app": "rentwatch", "email": pat}},
		{upgrade, "Auto-reply", "upgrade=1&", 1500,
			stripesim.Metadata{"kind": "upgrade", "app": "rentwatch", "email": pat, "licenseId": id, "feature": "auto_reply"}},
	} {
		got := c.session
		if !maps.Equal(got.Metadata, c.tag) || !maps.Equal(got.IntentMetadata, c.tag) {
			t.Errorf("the session has %v and its payment %v, want %v", got.Metadata, got.IntentMetadata, c.tag)
		}
		shoptest.Equal(t, "mode", got.Mode, "payment")
		shoptest.Equal(t, "customer_email", got.CustomerEmail, pat)
		shoptest.Equal(t, "name", got.ProductName, c.name)
		shoptest.Equal(t, "amount", got.AmountTotal, c.amount)
		shoptest.Equal(t, "currency", got.Currency, "gbp")
		shoptest.Equal(t, "promotion codes", got.AllowPromotionCodes, false)
		shoptest.Equal(t, "success_url", string(got.SuccessURL), s.URL+"/success?"+c.query+"session_id={CHECKOUT_SESSION_ID}")
		shoptest.Equal(t, "cancel_url", string(got.CancelURL), s.URL+"/pricing")
	}
	shoptest.Equal(t, "calls to Stripe for two sales", len(s.Stripe.Calls()), 2)
	for _, call := range s.Stripe.Calls() {
		shoptest.Equal(t, "version", call.Version, stripesim.APIVersion)
		shoptest.Equal(t, "managed_payments", call.Form.Get("managed_payments[enabled]"), "false")
	}
}

func TestCheckoutSettingsReachTheSession(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, `[checkout]
success_url = "https://example.com/thanks?from=shop#top"
cancel_url = "https://example.com/prices"
promotion_codes = true`)
	session := s.Checkout(licenseRoute, patBody)
	shoptest.Equal(t, "success_url", session.SuccessURL, "https://example.com/thanks?from=shop&session_id={CHECKOUT_SESSION_ID}#top")
	shoptest.Equal(t, "cancel_url", session.CancelURL, "https://example.com/prices")
	shoptest.Equal(t, "promotion codes", session.AllowPromotionCodes, true)
}

func TestManagedPaymentsFollowTheCountry(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, managedInGermany)
	managed := s.Checkout(licenseRoute, patBody, from("DE")...)
	shoptest.Equal(t, "in Germany", managed.ManagedPayments.Enabled, true)
	shoptest.Equal(t, "tax behaviour", lastParams(s).Get("line_items[0][price_data][tax_behavior]"), "inclusive")
	shoptest.Equal(t, "tax code", lastParams(s).Get("line_items[0][price_data][product_data][tax_code]"), "txcd_10202000")

	plain := s.Checkout(licenseRoute, patBody, from("GB")...)
	shoptest.Equal(t, "in Britain", plain.ManagedPayments.Enabled, false)
	shoptest.Equal(t, "tax code", lastParams(s).Has("line_items[0][price_data][product_data][tax_code]"), false)

	for country, want := range map[string]string{"de": managed.ID, "": managed.ID, "XX": managed.ID, "T1": managed.ID, "US": plain.ID} {
		got := s.Checkout(licenseRoute, patBody, from(country)...)
		shoptest.Equal(t, "the session for "+country, got.ID+" "+got.Status, want+" open")
	}

	delete(s.Settings, "ONCEPAID_TRUSTED_PROXIES")
	s.Start(app.RoleWeb)
	shoptest.Equal(t, "a country from an untrusted peer", s.Checkout(licenseRoute, patBody, from("GB")...).ID, managed.ID)
}

func TestOnlyListedOriginsMayReadReplies(t *testing.T) {
	t.Parallel()
	const site = "https://example.com"
	s := shoptest.Open(t, "[checkout]\nallowed_origins = [\""+site+"\"]\n[limits]\nlicense_checkout = \"1/1h\"\n")
	for _, c := range []struct{ method, origin, outcome, allowed string }{
		{http.MethodOptions, site, "204", site},
		{http.MethodOptions, "https://example.org", "204", ""},
		{http.MethodPost, site, "200", site}, // Preflights did not spend the bucket.
		{http.MethodPost, site, "429 rate_limited", site},
		{http.MethodPost, site + ".example.org", "429 rate_limited", ""},
	} {
		reply := s.Do(c.method, s.URL+licenseRoute, patBody, append([]string{"Origin", c.origin}, sameClient...)...)
		shoptest.Equal(t, c.method+" from "+c.origin, reply.Outcome(), c.outcome)
		shoptest.Equal(t, "the allowed origin", reply.Header.Get("Access-Control-Allow-Origin"), c.allowed)
		shoptest.Equal(t, "Vary", reply.Header.Get("Vary"), "Origin")
	}
}
