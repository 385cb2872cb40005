package catalog_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/texts"
)

func TestARenewalCostsWhatItsLicenceDoesUnlessItHasAnAmount(t *testing.T) {
	t.Parallel()
	const yearly = sold + "updates_for = '1y'\namounts = { EUR = 2300, jpy = 3900 }\n"
	for keys, want := range map[string]string{
		"":                                 "[£20.00 €23.00 ¥3,900]",
		"renewal_amounts = { eur = 1100 }": "[£20.00 €11.00 ¥3,900]",
		"renewal_amount = 1000":            "[£10.00]",
		"renewal_amount = 1000\nrenewal_amounts = { chf = 1250 }": "[£10.00 CHF 12.50]",
	} {
		if got := fmt.Sprint(parse(t, yearly+keys).PricesOf(catalog.Item{Kind: catalog.KindRenewal, Product: catalog.DefaultProduct})); got != want {
			t.Errorf("with %q: got %s, want %s", keys, got, want)
		}
	}
}

func TestCurrenciesAreThoseOfWhatIsOnSale(t *testing.T) {
	t.Parallel()
	c := parse(t, sold+"amounts = { usd = 1, eur = 1 }\n"+upgrade+"amounts = { eur = 1, chf = 1 }\n"+export+"amounts = { jpy = 1 }\nretired = true")
	if got := fmt.Sprint(c.Currencies()); got != "[gbp chf eur usd]" {
		t.Errorf("got %s", got)
	}
}

func TestGermanWritesAmountsInItsOwnWay(t *testing.T) {
	t.Parallel()
	for money, want := range map[catalog.Money]string{
		{Amount: 123450, Currency: "eur"}: "1.234,50 €", {Amount: 3900, Currency: "jpy"}: "3.900 ¥", {Amount: 5, Currency: "chf"}: "0,05 CHF", {Amount: 12345, Currency: "kwd"}: "12,345 KWD", {Amount: 999_999_999_999, Currency: "usd"}: "9.999.999.999,99 $",
	} {
		if got := money.In(texts.Builtin().For("de")); got != strings.ReplaceAll(want, " ", "\u00a0") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMistakesInPricesTaxAndBrandAreNamed(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		sold + "amounts = { euro = 1 }":                                      "license.amounts.euro: that is not the code",
		sold + "amounts = { GBP = 1 }":                                       "own currency, whose price is license.amount",
		sold + "amounts = { eur = 1, EUR = 2 }":                              "license.amounts.eur is there twice",
		sold + "amounts = { eur = 0 }":                                       "license.amounts.eur must be 1 to",
		sold + "amounts = { eur = 23.5 }":                                    "license.amounts.eur",
		sold + "max_quantity = 9\namounts = { idr = 999999999999 }":          "license.amounts.idr must be 1 to 111111111111",
		sold + "renewal_amounts = { eur = 1 }":                               "license.renewal_amounts needs updates_for",
		sold + upgrade + "amounts = { eur = -1 }":                            "upgrades.auto_reply.amounts.eur",
		head + endpoint + course + "amounts = { eur = 1 }":                   "kinds.course.amounts needs an amount",
		sold + "[tax]\nprices = 'gross'":                                     "tax.prices must be",
		sold + "[tax]\ncode = '10202000'":                                    "tax.code must be",
		sold + "[brand]\ncolor = 'red; background: url(x)'":                  "is not a colour",
		sold + "[brand]\nlogo = 'http://example.com/logo.png'":               "neither a file nor an https URL",
		sold + "[brand]\nlogo = 'https://*.example.com/logo.png'":            "neither a file nor an https URL",
		sold + "[brand]\nlogo = 'missing.png'":                               "brand.logo: open missing.png",
		sold + "[brand]\nlogo = 'catalog.go'":                                "must end in .png",
		sold + "[brand]\ntexts = 'missing'":                                  "brand.texts: open missing",
		sold + "[brand]\nlinks = [{ url = 'https://example.com' }]":          "has no name",
		sold + "[brand]\nlinks = [{ name = 'Terms', url = 'javascript:x' }]": `the url of "Terms" must be`,
		sold + "[brand]\nlinks = [{ name = 'Terms', href = 'https://a.b' }]": "unknown key brand.links.href",
	} {
		if _, err := catalog.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestTheBrandsPathsAreRelativeToTheCatalogue(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	write := func(name, content string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Mkdir(filepath.Join(folder, "words"), 0o700); err != nil {
		t.Fatal(err)
	}
	write("oncepaid.toml", sold+"[brand]\nlogo = 'Logo.PNG'\ntexts = 'words'")
	write("Logo.PNG", "an image")
	write("words/fr.toml", "")
	c, err := catalog.Load(filepath.Join(folder, "oncepaid.toml"))
	if err != nil || c.Brand.Logo.MediaType != "image/png" || c.Texts.For("fr-CA").Tag() != "fr" {
		t.Fatalf("got %+v, %v", c, err)
	}
	write("Logo.PNG", strings.Repeat("x", 1<<20+1))
	if _, err := catalog.Load(filepath.Join(folder, "oncepaid.toml")); err == nil || !strings.Contains(err.Error(), "1 MiB") {
		t.Errorf("a large logo: got %v", err)
	}
}
