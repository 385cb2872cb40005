package storefront_test

import (
	"html"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestTheAccountChoosesItsLanguage(t *testing.T) {
	t.Parallel()
	s, b, _ := shopWithDevice(t, "")
	speaks := func(query, accepted, want string) {
		t.Helper()
		b.do("GET", "/account"+query, "", "Accept-Language", accepted).says(t, 200, want)
	}
	speaks("", "fr", "Your licence")
	speaks("", "fr, de;q=0.5", "Ihre Lizenz")
	s.Exec(`update licenses set locale = 'de'`)
	speaks("", "fr", "Ihre Lizenz")
	s.Exec(`update purchases set locale = 'en'`)
	speaks("", "fr", "Your licence")
	s.Exec(`update purchases set locale = 'de'; update licenses set locale = null`)
	speaks("", "fr", "Ihre Lizenz")
	speaks("", "fr, en-GB;q=0.5", "Your licence")
	speaks("?locale=en", "de", "Your licence")
	speaks("?locale=xx", "", "Your licence")
	b.send(b.page("").form(t, "free").with("license", "")).says(t, 403, "gehört zurzeit nicht")
}

var (
	ownAddress  = regexp.MustCompile(`(?:action="(?:\.\./)?(account/[^"]*)|href="(?:\.\./)?((?:account|pricing)[^"]*))"`)
	label       = regexp.MustCompile(`aria-label="([^"]*)"`)
	tags        = regexp.MustCompile(`<[^>]*>`)
	englishWord = regexp.MustCompile(`(?i)\b(the|your?|licences?|tokens?|devices?|is|it|of|to|and|or|this|that|on|paid|years?|days?|renew(al)?|buy|free|page|sign|trial|open|continue|unnamed|january|december)\b`)
)

// The browser asks for English throughout, so only ?locale= can keep the pages German.
func TestEveryAccountPageIsInGerman(t *testing.T) {
	t.Parallel()
	s := shoptest.OpenWithDevices(t, "")
	trial := s.Trial(pat)
	b := signIn(s, pat)
	german := func(r reply, status int, texts ...string) reply {
		t.Helper()
		r.says(t, status, append(texts, `lang="de"`)...)
		words := tags.ReplaceAllString(r.body, " ")
		for _, found := range label.FindAllStringSubmatch(r.body, -1) {
			words += " " + found[1]
		}
		words = strings.NewReplacer("Rentwatch licence", "", "licences@", "").Replace(html.UnescapeString(words)) // the seller's own
		if left := englishWord.FindAllString(words, -1); left != nil {
			t.Errorf("English is left, %v, in: %s", left, strings.Join(strings.Fields(words), " "))
		}
		for _, found := range ownAddress.FindAllStringSubmatch(r.body, -1) {
			shoptest.Contains(t, "a link or a form", found[1]+found[2], "locale=de")
		}
		return r
	}
	send := func(f form) reply { return b.send(f, "Accept-Language", "en") }
	page := func(query string, texts ...string) reply {
		t.Helper()
		return german(b.do("GET", "/account?locale=de"+query, "", "Accept-Language", "en"), 200, texts...)
	}
	page("", "Testversion", "Kaufen Sie die Lizenz")
	german(b.follow(b.page("?locale=de&link="+b.secret())), 200, trial)

	_, token := s.Buy(pat)
	s.Exec(`update licenses set locale = 'en'`)
	s.Activate(pat, token, "a", "")
	s.Activate(pat, token, "b", "")
	s.Exec(`update license_devices set name = ''`)
	home := page("", "Unbenanntes Gerät", "um 1 Jahr", "20,00")
	german(send(home.form(t, "renew")), 200, "Kasse")
	german(send(home.form(t, "invoice")), 200, "Beleg")
	german(send(home.form(t, "invoice").with("payment", "")), 403)
	german(send(home.form(t, "upgrade").with("form", "")), 403)
	german(send(home.form(t, "upgrade").with("license", "")), 403)
	german(b.send(home.form(t, "free"), "Sec-Fetch-Site", "cross-site"), 403)
	german(b.follow(send(home.form(t, "free"))), 200, "wurde freigegeben")
	german(b.follow(send(page("").form(t, "free").with("device", home.form(t, "free").fields.Get("device")))), 200, "schon freigegeben")
	german(send(home.form(t, "review-gift").with("to", "sam")), 400, "Prüfen Sie die Adresse")
	german(send(home.form(t, "review-gift").with("to", pat)), 200, "Ihre eigene Adresse")
	german(send(home.form(t, "review-gift").with("to", "sam@مثال.example")), 200, "<strong>\u2068sam@")
	gift := german(send(home.form(t, "review-gift").with("to", sam)), 200, sam).form(t, "give")
	german(send(gift.with("stamp", "")), 409)
	german(b.follow(send(gift)), 200, "wurde verschenkt", "keine Lizenz")

	s.BuyProduct(pat, "cli", 0)
	s.Exec(`update licenses set ends_at = now() - interval '1 day' where product = 'cli'`)
	page("", "Abgelaufen")
	s.Exec(`update purchases set refunded = true`)
	addPayments(s, 110)
	page("", "Deaktiviert", "Erstattet", "Alle Zahlungen")
	page("&show=payments&page=2", "Zahlungen 51 bis 100", `name="locale" value="de"`, "Lizenz: Verlängerung")

	signedOut := send(home.form(t, "sign-out"))
	german(send(home.form(t, "renew")), 403, "Ihr Link ist abgelaufen")
	german(b.page("?locale=de"), 403, "Dieser Link funktioniert nicht")
	cookies := signedOut.header.Values("Set-Cookie")
	b.cookie, _, _ = strings.Cut(cookies[len(cookies)-1], ";") // Only the notice is left.
	ask := german(b.do("GET", signedOut.header.Get("Location"), ""), 200, "abgemeldet").form(t, "link")
	german(send(ask.with("email", "pat")), 400)
	german(send(ask.with("email", pat)), 200, "unterwegs")
}

// This covers the states that are too rare to set up: any text outside an action would be in one language.
func TestAccountTemplatesHaveNoWordsOfTheirOwn(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"account", "account-fields", "gift", "sign-in", "to-stripe"} {
		markup := regexp.MustCompile(`(?s)\{\{.*?\}\}`).ReplaceAllString(string(shoptest.Must(os.ReadFile("templates/"+name+".html"))), "")
		shoptest.Equal(t, "the text of "+name, strings.TrimSpace(tags.ReplaceAllString(markup, "")), "")
		for _, found := range label.FindAllStringSubmatch(markup, -1) {
			shoptest.Equal(t, "a label in "+name, found[1], "")
		}
	}
}

func TestAProductThatLeftTheCatalogueIsNamedInThePagesLanguage(t *testing.T) {
	t.Parallel()
	s := shopWith(t, "")
	s.Buy(pat)
	b := signIn(s, pat)
	s.Restart(shoptest.Head + "[products.cli]\nname = \"CLI\"\namount = 700\n")
	page := b.page("?locale=de").says(t, 200, ">Lizenz</h2>")
	page.omits(t, ">licence<")
	b.send(page.form(t, "review-gift").with("to", sam)).says(t, 200, "<p>Lizenz</p>")
}
