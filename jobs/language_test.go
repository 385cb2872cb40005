package jobs_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/mailbox"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ops"
)

func speaking(locale string) []string { return []string{"Accept-Language", locale} }

// buyIn pays at a checkout route in a language, which may be empty.
func (s fixture) buyIn(locale, path, body string) {
	s.T.Helper()
	s.Deliver(s.Pay(s.Checkout(path, body, speaking(locale)...)))
}

func (s fixture) askIn(locale, path string) {
	s.T.Helper()
	shoptest.Equal(s.T, path, s.Post(path, shoptest.Credentials(payer, ""), speaking(locale)...).Status, 202)
	s.Settle()
}

// wantLast checks the language and some of the subject of an address's latest mail, and returns it.
func (s fixture) wantLast(email, language, subject string) mailbox.Message {
	s.T.Helper()
	messages := s.Mail.To(email)
	if len(messages) == 0 {
		s.T.Fatalf("%s has no mail", email)
	}
	last := messages[len(messages)-1]
	shoptest.Equal(s.T, "the language of "+last.Subject, last.Header.Get("Content-Language"), language)
	shoptest.Contains(s.T, "the subject", last.Subject, subject)
	return last
}

func saleIn(locale string) stripesim.Metadata {
	return stripesim.Metadata{"app": "rentwatch", "kind": "license", "email": payer, "locale": locale}
}

func TestMailFollowsTheLatestSaleThatNamedALanguage(t *testing.T) {
	s := newProductFixture(t, "")
	s.buyIn("de-AT", "/api/checkout", shoptest.Credentials(payer, ""))
	shoptest.Contains(t, "the text", s.wantLast(payer, "de", "Ihr Lizenzschlüssel").Text, s.URL+"/recover?locale=de\n")
	shoptest.Equal(t, "what operators see", s.Count(`audit where action = 'mail.sent' and detail = 'Your Rentwatch licence token'`), 1)
	token := s.Token(payer)
	s.Upgrade(payer, token)
	s.wantLast(payer, "de", "freigeschaltet")
	s.amend(payer, (*ops.Service).Resend)
	s.wantLast(payer, "de", "Ihr Lizenzschlüssel")
	s.askIn("en", "/api/account/link")
	s.wantLast(payer, "de", "Ihr Link")
	s.buy(cli, 0)
	s.wantLast(payer, "de", "für Rentwatch CLI")
	s.buy(cli, 2)
	s.wantLast(payer, "de", "Ihre Lizenzschlüssel")

	s.Exec(`update purchases set sold_at = sold_at - interval '1 minute'`)
	s.buyIn("en", "/api/checkout/renewal", shoptest.Credentials(payer, token))
	s.wantLast(payer, "en", "is renewed")
	s.askIn("de", "/api/license/recover")
	shoptest.Equal(t, "a locale in an English mail", strings.Contains(s.wantLast(payer, "en", "licence tokens").Text, "locale="), false)
}

func TestAMailAboutASaleIsInItsLanguageEvenAfterALaterSale(t *testing.T) {
	s := newProductFixture(t, "")
	pack := saleIn("de")
	pack["kind"], pack["product"], pack["quantity"] = "product", "default", "2"
	debit := s.complete(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: saleIn("de"), Email: payer}), stripesim.Delayed)
	duplicate, ofPack := s.tagged(saleIn("de"), payer), s.complete(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: pack, Email: payer, Quantities: []int64{2}}), stripesim.Paid)
	s.Deliver(s.tagged(saleIn("en"), payer).paid)
	s.Exec(`update purchases set sold_at = sold_at + interval '1 minute'`)
	s.Deliver(duplicate.paid)
	shoptest.Contains(t, "the amount", s.wantLast(payer, "de", "erstattet").Text, "20,00\u00a0£")
	s.Deliver(debit.paid, shoptest.Must(s.Stripe.Fail(debit.ID)))
	s.wantLast(payer, "de", "fehlgeschlagen")
	s.Deliver(ofPack.paid)
	s.wantLast(payer, "de", "Ihre Lizenzschlüssel")
	s.askIn("", "/api/license/recover")
	s.wantLast(payer, "en", "licence tokens")
}

func TestSomebodyWithNoLicenceIsToldInTheLanguageOfTheirSales(t *testing.T) {
	s := newFixture(t)
	for i, locale := range []string{"de", ""} {
		p := s.complete(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: saleIn(locale), Email: payer}), stripesim.Delayed)
		s.Deliver(p.paid, shoptest.Must(s.Stripe.Fail(p.ID)))
		s.wantMail("fehlgeschlagen", i+1)
	}
	shoptest.Contains(t, "the link", s.wantLast(payer, "de", "").Text, s.URL+"/pricing?locale=de\n")
}

func TestAGiftIsInTheGiversLanguageUnlessItsHolderHasOne(t *testing.T) {
	t.Parallel()
	s := fixture{shoptest.OpenWithDevices(t, "")}
	s.buyIn("en", "/api/checkout", shoptest.Credentials(colleague, ""))
	s.buyIn("de", "/api/checkout", shoptest.Credentials(payer, ""))
	given := s.Transfer(s.Token(payer), friend)
	s.wantLast(payer, "de", "verschenkt")
	s.wantLast(friend, "de", "geschenkt bekommen")
	for _, name := range []string{"a", "b", "c"} {
		s.Activate(friend, given, name, "")
	}
	s.Activate(friend, given, "d", s.Ref("a"))
	s.Settle()
	s.wantLast(friend, "de", "Gerät ersetzt")

	id := s.License(s.Transfer(given, colleague)).ID
	s.wantLast(friend, "de", "verschenkt")
	s.wantLast(colleague, "en", "You have been given")

	// The first holder pays twice for an upgrade of what is now somebody else's.
	upgrade := stripesim.Metadata{"app": "rentwatch", "kind": "upgrade", "email": payer, "licenseId": id.String(), "locale": "de"}
	s.Deliver(s.tagged(upgrade, payer).paid)
	s.wantLast(colleague, "en", "is unlocked")
	delete(upgrade, "locale")
	s.Deliver(s.tagged(upgrade, payer).paid)
	s.wantLast(payer, "de", "erstattet")
}

func TestATrialKeepsTheLanguageThatItWasAskedIn(t *testing.T) {
	s := newProductFixture(t, "")
	s.askIn("de", "/api/license/trial")
	s.wantLast(payer, "de", "Testversion")
	s.extend(s.idOf(s.Token(payer), desktop), day)
	s.passTime()
	shoptest.Contains(t, "the link", s.wantLast(payer, "de", "endet bald").Text, s.URL+"/pricing?locale=de\n")
	s.Buy(payer)
	s.wantLast(payer, "de", "Ihr Lizenzschlüssel für Rentwatch")
}

func TestAHolderWithNoLanguageIsAnsweredInThatOfTheRequest(t *testing.T) {
	s := newProductFixture(t, "")
	shoptest.Must(s.Server.Ops().ImportLicenses(t.Context(), theOperator, strings.NewReader("email,token\n"+payer+",old-key-0001"), ops.Mapping{}, false))
	s.askIn("de", "/api/license/recover")
	s.wantLast(payer, "de", "Ihr Lizenzschlüssel")
	s.askIn("de", "/api/account/link")
	s.wantLast(payer, "de", "Ihr Link")
	s.amend(payer, (*ops.Service).Resend)
	s.wantLast(payer, "en", "licence token")
}

func TestAReminderNamesThePriceInTheCurrencyThatWasPaid(t *testing.T) {
	s := newProductFixture(t, "")
	const products = "[license]\nname = \"Rentwatch licence\"\namount = 2000\namounts = { eur = 2400, jpy = 3900 }\nvalid_for = \"1y\"\n" +
		"renewal_amount = 900\nrenewal_amounts = { eur = 1100 }\n[tax]\nautomatic = true\n"
	for _, c := range []struct{ locale, currency, prices, price, query, tax string }{
		{"de", "eur", "exclusive", "11,00\u00a0€", "?currency=eur&locale=de#renew\n", "Steuern"},
		{"en", "jpy", "inclusive", "£9.00", "?currency=gbp#renew\n", "Tax"},
	} {
		s.Restart(s.catalogue("", products+fmt.Sprintf("prices = %q\n", c.prices)))
		buyer := c.currency + "@example.com"
		s.buyIn(c.locale, "/api/checkout", fmt.Sprintf(`{"email":%q,"currency":%q}`, buyer, c.currency))
		s.extend(buyer, day)
		s.passTime()
		text := s.wantLast(buyer, c.locale, "").Text
		shoptest.Contains(t, "the reminder", text, c.price, "/pricing"+c.query)
		shoptest.Equal(t, "tax is mentioned", strings.Contains(text, c.tax), c.prices == "exclusive")
	}
}

func TestAVendorsBrandSentencesAndLanguagesReachTheMail(t *testing.T) {
	s := newProductFixture(t, "")
	folder := t.TempDir()
	for name, subject := range map[string]string{"en.toml": "Key for {{.Product}}", "he.toml": "המפתח של {{.Product}}"} {
		shoptest.Equal(t, name, os.WriteFile(filepath.Join(folder, name), fmt.Appendf(nil, "[mail.token]\nsubject = %q\n", subject), 0o600), nil)
	}
	s.Restart(s.catalogue("", shoptest.Products+fmt.Sprintf("[brand]\ntexts = %q\n", folder)+
		"logo = \"https://example.com/logo.png\"\ncolor = \"#0b7a5a\"\nlinks = [{ name = \"Terms\", url = \"https://example.com/terms\" }]\n"))
	s.buyIn("fr", "/api/checkout", shoptest.Credentials(payer, ""))
	english := s.wantLast(payer, "en", "Key for Rentwatch")
	shoptest.Contains(t, "the HTML", english.HTML, `src="https://example.com/logo.png"`, "color:#0b7a5a", ">Terms</a>")
	shoptest.Contains(t, "the text", english.Text, "Terms: https://example.com/terms")
	s.buyIn("he", "/api/checkout", shoptest.Credentials(friend, ""))
	shoptest.Contains(t, "the HTML", s.wantLast(friend, "he", "המפתח של Rentwatch").HTML, `<html lang="he" dir="rtl">`, "Here is the token", "/account?locale=he")
	shoptest.Equal(t, "what operators see", s.Count(`audit where action = 'mail.sent' and detail = 'Your Rentwatch licence token'`), 2)
}
