package checkout_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

const (
	inEuros = `
[license]
name = "Rentwatch licence"
amount = 2000
amounts = { eur = 2300, JPY = 3900 }
updates_for = "1y"
renewal_amount = 1000
renewal_amounts = { eur = 1100 }
max_quantity = 5
[upgrades.auto_reply]
name = "Auto-reply"
amount = 1500
amounts = { eur = 1700 }
[plans.team]
price = "price_team"
`
	taxed = "[tax]\nautomatic = true\ncollect_ids = true\ninvoices = true\nprices = \"exclusive\"\ncode = \"txcd_10202003\"\n"
)

// oneTimeRoute is a request that lacks only its closing brace.
type oneTimeRoute struct {
	path, body string
	euros      int64
	headers    []string
}

func (r oneTimeRoute) with(fields string) string { return r.body + fields + "}" }

// openInEuros returns a shop in which Pat has a licence, and a request for each one-time route.
func openInEuros(t *testing.T, tables string) (*shoptest.Shop, []oneTimeRoute) {
	t.Helper()
	s, _ := shoptest.NewWithCredits(t, "amounts = { eur = 1200 }\n"+inEuros+tables)
	s.Start(app.RoleAll)
	_, token := s.Buy(pat)
	holder := strings.TrimSuffix(shoptest.Credentials(pat, token), "}")
	return s, []oneTimeRoute{
		{licenseRoute, `{"email": "sam@example.com"`, 2300, nil},
		{licenseRoute, `{"email": "sam@example.com", "quantity": 2`, 4600, nil},
		{upgradeRoute, holder, 1700, nil},
		{"/api/checkout/renewal", holder, 1100, nil},
		{"/api/checkout/order", `{"email": "sam@example.com", "kind": "credits"`, 1200, nil},
		{"/api/billing/order", `{"kind": "credits"`, 1200, s.As("acme")},
	}
}

func TestAnotherCurrencyReplacesASessionAndAnotherLanguageDoesNot(t *testing.T) {
	t.Parallel()
	s, routes := openInEuros(t, "")
	for _, r := range routes {
		pounds := s.Checkout(r.path, r.with(""), r.headers...)
		calls := len(s.Stripe.Calls())
		shoptest.Equal(t, r.path+" in German", s.Checkout(r.path, r.with(`, "locale": "de", "currency": "GBP"`), r.headers...).ID, pounds.ID)
		shoptest.Equal(t, r.path+" in francs", s.Post(r.path, r.with(`, "currency": "chf"`), r.headers...).Outcome(), "400 unknown_currency")
		shoptest.Equal(t, "calls to Stripe for those two", len(s.Stripe.Calls()), calls)

		euros := s.Checkout(r.path, r.with(`, "locale": "de-CH", "currency": "Eur"`), r.headers...)
		shoptest.Equal(t, r.path+" in euros", fmt.Sprint(euros.Currency, euros.AmountTotal, euros.Metadata["locale"], lastParams(s).Get("locale")), fmt.Sprint("eur", r.euros, "de", "de"))
		shoptest.Equal(t, "the session in pounds", shoptest.Must(s.Stripe.Session(pounds.ID)).Status, "expired")
		shoptest.Equal(t, r.path+" in English again", s.Checkout(r.path, r.with(`, "currency": "eur"`), r.headers...).ID, euros.ID)
		if r.path == "/api/checkout/renewal" {
			shoptest.Equal(t, "its line", euros.ProductName, "Rentwatch licence: Verlängerung um 1 Jahr")
		}
	}
}

func TestASessionThatWasPaidIsNotReplacedInAnotherCurrency(t *testing.T) {
	t.Parallel()
	s, routes := openInEuros(t, "")
	for _, r := range routes {
		pounds := s.Checkout(r.path, r.with(""), r.headers...)
		s.Pay(pounds) // Its event is late.
		shoptest.Equal(t, r.path, s.Post(r.path, r.with(`, "currency": "eur"`), r.headers...).URL, string(pounds.URL))
	}
}

func TestAnUnknownCurrencyIsRefusedBeforeTheTokenIsRead(t *testing.T) {
	t.Parallel()
	s, _ := openInEuros(t, "")
	for _, path := range []string{upgradeRoute, "/api/checkout/renewal"} {
		const stranger = `{"email": "sam@example.com", "token": "AAAA-BBBB-CCCC", "currency": %q}`
		shoptest.Equal(t, path+" in yen, which only the licence has", s.Post(path, fmt.Sprintf(stranger, "jpy")).Outcome(), "400 unknown_currency")
		shoptest.Equal(t, path+" in euros", s.Post(path, fmt.Sprintf(stranger, "eur")).Outcome(), "403 no_license")
	}
}

func TestASaleNotesOnlyALanguageThatWasNamed(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "")
	for i, c := range []struct{ header, field, noted, atStripe string }{
		{"", "", "", ""},
		{"*", "", "", ""},
		{"de-AT,de;q=0.9,en;q=0.5", "", "de", "de"},
		{"fr-CH,fr;q=0.9,de;q=0.5", "", "de", "de"},
		{"fr", "", "en", ""},
		{"de", "en", "en", ""},
		{"de", "not a language", "en", ""},
		{"en", "de_DE", "de", "de"},
	} {
		session := s.Checkout(licenseRoute, fmt.Sprintf(`{"email": "buyer%d@example.com", "locale": %q}`, i, c.field), "Accept-Language", c.header)
		shoptest.Equal(t, fmt.Sprint(c), session.Metadata["locale"]+"/"+lastParams(s).Get("locale"), c.noted+"/"+c.atStripe)
	}
}

func TestRefusalsAreInTheBuyersLanguage(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "")
	s.Buy(pat)
	const german, english = "Diese Adresse hat bereits eine Lizenz", "This address already has a licence"
	shoptest.Contains(t, "by the header", s.Post(licenseRoute, patBody, "Accept-Language", "de").Body, german, `"code":"already_owned"`)
	shoptest.Contains(t, "by the field", s.Post(licenseRoute, `{"email": "pat@example.com", "locale": "de"}`, "Accept-Language", "en").Body, german)
	shoptest.Contains(t, "the next caller", s.Post(licenseRoute, patBody).Body, english)
	shoptest.Contains(t, "before any route", s.Get("/api/nothing", "Accept-Language", "de").Body, "Unter dieser Adresse gibt es nichts.")
}

func taxAskedFor(s *shoptest.Shop) string {
	var asked []string
	for _, name := range []string{
		"automatic_tax[enabled]", "tax_id_collection[enabled]", "invoice_creation[enabled]", "customer_update[address]", "customer_update[name]",
		"line_items[0][price_data][tax_behavior]", "line_items[0][price_data][product_data][tax_code]",
	} {
		asked = append(asked, lastParams(s).Get(name))
	}
	return strings.Join(asked, ",")
}

func TestEverySessionButAManagedOneAsksForTax(t *testing.T) {
	t.Parallel()
	s, routes := openInEuros(t, taxed+managedInGermany)
	for _, r := range routes {
		want := "true,true,true,,,exclusive,txcd_10202003"
		if r.headers != nil {
			want = "true,true,true,auto,auto,exclusive,txcd_10202003"
		}
		own := s.Checkout(r.path, r.with(""), append(from("GB"), r.headers...)...)
		shoptest.Equal(t, r.path, taxAskedFor(s), want)
		s.Checkout(r.path, r.with(""), append(from("DE"), r.headers...)...)
		shoptest.Equal(t, r.path+", managed", taxAskedFor(s), ",,,,,inclusive,txcd_10202000")
		shoptest.Equal(t, "the first session, which is still on offer", shoptest.Must(s.Stripe.Session(own.ID)).Status, "open")
	}
	s.Checkout("/api/billing/checkout", `{"plan": "team"}`, append(from("GB"), s.As("acme")...)...)
	shoptest.Equal(t, "a plan", taxAskedFor(s), "true,true,,auto,auto,,")
}

func TestTurningOnTaxExpiresASessionWithoutIt(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "")
	untaxed := s.Checkout(licenseRoute, patBody)
	shoptest.Equal(t, "without [tax]", taxAskedFor(s), ",,,,,,")
	s.Restart(shoptest.Head + shoptest.Products + taxed)
	s.Checkout(licenseRoute, patBody)
	shoptest.Equal(t, "the first session", shoptest.Must(s.Stripe.Session(untaxed.ID)).Status, "expired")
}

func TestAChosenLanguageComesBackFromStripe(t *testing.T) {
	s := shoptest.Open(t, "")
	chosen := s.Checkout(licenseRoute, `{"email": "pat@example.com", "locale": "de"}`, "Accept-Language", "en-GB")
	shoptest.Equal(t, "the return addresses", string(chosen.SuccessURL+" "+chosen.CancelURL),
		s.URL+"/success?session_id={CHECKOUT_SESSION_ID}&locale=de "+s.URL+"/pricing?locale=de")
	shoptest.Equal(t, "the session in English", s.Checkout(licenseRoute, `{"email": "pat@example.com"}`, "Accept-Language", "en-GB").ID, chosen.ID)
	shoptest.Equal(t, "a German browser's", string(s.Checkout(licenseRoute, `{"email": "sam@example.com"}`, "Accept-Language", "de").CancelURL), s.URL+"/pricing")
}
