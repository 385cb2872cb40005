package mail

import (
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/brand"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/term"
	"github.com/oncepaid/oncepaid/internal/texts"
)

const sampleToken, markup = "ABCD-EFGH-2345", "<b>R&D</b>"

var plainShop = Writer{Language: texts.English(), PublicURL: "https://shop.example.com", Support: "help@example.com", Color: brand.DefaultColor}

func germanShop() Writer {
	w := plainShop
	w.Language = texts.Builtin().For("de")
	return w
}

// sample is an email, with words that both of its parts have in each language.
type sample struct {
	Message
	english, german string
	tokens          int
}

// samples returns every email and variant, with one name for the product, the item and the devices.
func samples(w Writer, name string) []sample {
	expiry, updates := term.End{EndKind: term.Validity, EndsAt: 1893456000}, term.End{EndKind: term.Updates, EndsAt: 1893456000}
	price, pricing, renewal := catalog.Money{Amount: 123450, Currency: "eur"}, w.PricingURL(""), w.RenewalURL("eur")
	named := License{Item: name, Download: "https://example.com/get"}
	trial, expired := License{Item: name, Trial: true, Lasts: LastsOf(expiry, 0)}, License{Lasts: LastsOf(expiry, expiry.EndsAt), Renew: true}
	token := func(t Token) Message {
		t.Product, t.Token = name, sampleToken
		return w.TokenEmail(t)
	}
	reminder := func(r Reminder) Message {
		r.Product, r.Price, r.Count = name, price, max(r.Count, 1)
		return w.ReminderEmail(r)
	}
	failed := func(f FailedPayment) Message {
		f.Product, f.Item, f.Amount = name, name, price
		return w.FailedPaymentEmail(f)
	}
	one, two := []string{sampleToken}, []string{sampleToken, sampleToken}
	return []sample{
		{token(Token{License: named, Email: pat}), "Thank you. Here is the token", "Vielen Dank. Hier ist Ihr Lizenzschlüssel", 1},
		{token(Token{Replaces: true}), "for your licence. Any earlier token", "für „Lizenz“. Frühere Schlüssel", 1},
		{token(Token{License: expired, Again: true}), "stopped working on 1 January 2030, 00:00 UTC. You can renew it", "endete am 1. Januar 2030, 00:00 UTC. Sie können", 1},
		{token(Token{License: trial}), "never costs anything", "immer kostenlos", 1},
		{token(Token{License: named, Known: true}), "and enter this token. Download it here", "geben Sie ihn ein.", 1},
		{token(Token{Known: true, Email: pat}), "that we sent you before", "schon einmal geschickt", 1},
		{token(Token{License: named, Giver: "sam@example.com"}), "sam@example.com has given you", "sam@example.com hat Ihnen", 1},
		{w.TokensEmail(Tokens{Product: name, Groups: []TokenGroup{{named, two}}}), "your 2 licences", "Ihrer 2 Lizenzen", 2},
		{w.TokensEmail(Tokens{Product: name, Email: pat, Again: true, Groups: []TokenGroup{{named, two}, {trial, one}, {expired, one}}}), "(trial)", "(Testversion)", 4},
		{w.RenewalEmail(Renewal{name, LastsOf(updates, 0), nil}), "updates released up to 1 January 2030", "bis zum 1. Januar 2030", 0},
		{w.UpgradeEmail(Upgrade{name, name, one}), "whose token ends in 2345.", "Schlüssel auf 2345 endet", 0},
		{w.RefundEmail(Refund{name, name, price}), "€1,234.50", "1.234,50\u00a0€", 0},
		{reminder(Reminder{End: expiry, PricingURL: renewal, TaxAdded: true}), "Tax may be added", "können Steuern", 0},
		{reminder(Reminder{End: expiry, PricingURL: renewal, Count: 2, Which: two}), "renew each licence for €1,234.50", "jede Lizenz für 1.234,50", 0},
		{reminder(Reminder{End: updates}), "go on working", "funktionieren danach weiter", 0},
		{reminder(Reminder{End: updates, Count: 3}), "Updates for 3 of your", "Updates von 3 Ihrer", 0},
		{reminder(Reminder{End: expiry, Trial: true, PricingURL: pricing}), "token stays the same", "bleibt derselbe", 0},
		{reminder(Reminder{End: expiry, Trial: true, Replaced: true}), "You have a licence too", "auch eine Lizenz", 0},
		{failed(FailedPayment{PricingURL: pricing, Units: 3}), "for 3 × ", "für 3 × ", 0},
		{failed(FailedPayment{PricingURL: renewal, Renewal: true, HasLicense: true}), "the renewal of", "die Verlängerung von", 0},
		{failed(FailedPayment{PricingURL: pricing, Upgrade: true}), "buy the upgrade", "das Upgrade dort", 0},
		{failed(FailedPayment{Owned: true}), "nothing you need", "nichts tun", 0},
		{failed(FailedPayment{}), "cannot be bought", "nicht möglich", 0},
		{w.LinkEmail(Link{name, w.PublicURL + "/account?link=x", 30}), "It works for 30 minutes", "30 Minuten", 0},
		{w.ReplacementEmail(Replacement{Product: name, Old: " ", New: name, At: expiry.EndsAt}), "Unnamed device", "Gerät ohne Namen", 0},
		{w.TransferEmail(Transfer{name, name, pat}), "to " + pat, "an " + pat, 0},
		{w.TransferEmail(Transfer{Product: name}), "your licence away", "„Lizenz“ verschenkt", 0},
	}
}

var (
	tagShape   = regexp.MustCompile(`<[^>]*>`)
	tokenShape = regexp.MustCompile(`\b\w{4}-\w{4}-\w{4}\b`)
	hrefShape  = regexp.MustCompile(`href="(http[^"]*)"`)
)

// parts returns what a reader sees of each part.
func parts(m Message) []string {
	return []string{m.Text, html.UnescapeString(tagShape.ReplaceAllString(m.HTML, ""))}
}

func wantIn(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

func TestBothPartsSayTheSameAndNamesStayText(t *testing.T) {
	t.Parallel()
	for _, s := range samples(plainShop, markup) {
		for _, part := range parts(s.Message) {
			wantIn(t, part, s.english, markup, plainShop.Support)
			if len(tokenShape.FindAllString(s.Subject+"\n"+part, -1)) != s.tokens || strings.Contains(part, "Lizenz") {
				t.Errorf("want %d tokens and no German in:\n%s", s.tokens, part)
			}
		}
		if strings.Count(s.Text, "\n    "+sampleToken) != s.tokens || strings.Count(s.Text, sampleToken+"\n") != s.tokens {
			t.Errorf("want each token on a line of its own:\n%s", s.Text)
		}
		words := strings.Fields(s.Text)
		for _, link := range hrefShape.FindAllStringSubmatch(s.HTML, -1) {
			if !slices.Contains(words, html.UnescapeString(link[1])) {
				t.Errorf("want %s by itself in:\n%s", link[1], s.Text)
			}
		}
		for _, unwanted := range []string{markup, "locale=", "<img", "border-top", "ZgotmplZ"} {
			if strings.Contains(s.HTML, unwanted) {
				t.Errorf("%s has %q", s.Subject, unwanted)
			}
		}
	}
}

func TestGermanEmailsHaveNoEnglishLeft(t *testing.T) {
	t.Parallel()
	english := regexp.MustCompile(`(?i)\b(the|you|your|is|it|to|of|for|and|licences?|tokens?|trial|device|download|january)\b`)
	inEnglish := samples(plainShop, "Rentwatch")
	for i, s := range samples(germanShop(), "Rentwatch") {
		for _, part := range parts(s.Message) {
			wantIn(t, part, s.german)
			if word := english.FindString(s.Subject + "\n" + part); word != "" {
				t.Errorf("%q is English:\n%s", word, part)
			}
		}
		if s.tokens > 0 {
			wantIn(t, s.Text, "Lizenz")
		}
		wantIn(t, s.HTML, `<html lang="de" dir="ltr">`)
		if s.Language != "de" || s.EnglishSubject != inEnglish[i].Subject {
			t.Errorf("%q is in %s, and operators see %q", s.Subject, s.Language, s.EnglishSubject)
		}
		for _, word := range strings.Fields(s.Text) {
			if page, ours := strings.CutPrefix(word, plainShop.PublicURL); ours && !pageInGerman.MatchString(page) {
				t.Errorf("%q links to %s", s.Subject, page)
			}
		}
	}
}

var pageInGerman = regexp.MustCompile(`^/(account\?link=x|(account|recover|pricing)\?(currency=eur&)?locale=de(#renew)?)$`)

func TestEveryBuyersEmailHasTheBrand(t *testing.T) {
	t.Parallel()
	w := plainShop
	w.Logo, w.Color = brand.Logo{Content: []byte("x"), Version: "1"}, brand.Color{R: 0x0b, G: 0x7a, B: 0x5a}
	w.Links = []brand.Link{{Name: "<i>Terms</i>", URL: "https://example.com/terms?a=1&b=2"}}
	for _, s := range samples(w, "Rentwatch") {
		wantIn(t, s.Text, "\n<i>Terms</i>: https://example.com/terms?a=1&b=2\n")
		wantIn(t, s.HTML, `<img src="https://shop.example.com/assets/logo?v=1"`, `">Rentwatch</td>`,
			`href="https://example.com/terms?a=1&amp;b=2" style="color:#0b7a5a">&lt;i&gt;Terms`)
		for _, tag := range tagShape.FindAllString(s.HTML, -1) {
			if strings.HasPrefix(tag, "<a ") {
				wantIn(t, tag, "#0b7a5a")
			}
		}
	}
}

func TestLinksAndButtonsAreReadableInAnyColor(t *testing.T) {
	t.Parallel()
	random, link := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`<a [^>]*?(?:background:(#\w{6})[^>]*?)?color:(#\w{6})`)
	read := func(hex string) (c brand.Color) {
		must(t, c.UnmarshalText([]byte(hex)))
		return c
	}
	colors := []brand.Color{brand.White, brand.Black, read("#fff7b0"), read("#777777")}
	for range 500 {
		colors = append(colors, brand.Color{R: uint8(random.UintN(256)), G: uint8(random.UintN(256)), B: uint8(random.UintN(256))})
	}
	for _, color := range colors {
		w := plainShop
		w.Color, w.Links = color, []brand.Link{{Name: "Terms", URL: "https://example.com"}}
		links := link.FindAllStringSubmatch(w.LinkEmail(Link{URL: "https://example.com"}).HTML, -1)
		if len(links) != 3 || links[0][1] != color.String() {
			t.Fatalf("want a button in %s and two links, and got %q", color, links)
		}
		for _, found := range links {
			backgrounds := []string{"#ffffff", "#f4f5f7"}
			if found[1] != "" {
				backgrounds = found[1:2]
			}
			for _, background := range backgrounds {
				if contrast := read(found[2]).Contrast(read(background)); contrast < brand.TextContrast {
					t.Errorf("with %s, %s on %s has a contrast of %.2f", color, found[2], background, contrast)
				}
			}
		}
	}
}

func TestAnAlertListsItsLinesAsText(t *testing.T) {
	t.Parallel()
	m := AlertEmail(Alert{"Rentwatch", "A job failed", []string{markup, "two"}, "Run oncepaid status."})
	if want := "A job failed\n\n- " + markup + "\n- two\n\nRun oncepaid status.\n\n-- \nRentwatch\n"; m.Text != want || strings.Contains(m.HTML, markup) {
		t.Errorf("got %q and:\n%s", m.Text, m.HTML)
	}
	wantIn(t, parts(m)[1], "A job failed", markup, "Run oncepaid status.")
}

func BenchmarkTokenEmail(b *testing.B) {
	from, _ := ParseFrom("sales@example.com")
	token := Token{License: License{Item: "Rentwatch licence"}, Product: "Rentwatch", Email: pat, Token: sampleToken}
	b.Run("write", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			plainShop.TokenEmail(token)
		}
	})
	b.Run("encode", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			m := plainShop.TokenEmail(token)
			m.To = pat
			if _, err := m.encode(from); err != nil {
				b.Fatal(err)
			}
		}
	})
}
