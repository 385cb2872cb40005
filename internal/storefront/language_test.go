package storefront_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

// visitWith opens a page with pairs of a header and its value.
func visitWith(s *shoptest.Shop, path string, headers ...string) reply {
	got := s.Get(path, append(headers, "Accept", "text/html")...)
	return reply{got.Status, got.Header, got.Body}
}

// textsTable is a brand with one message file.
func textsTable(t *testing.T, name, messages string) string {
	t.Helper()
	return fmt.Sprintf("[brand]\ntexts = %q\n", filepath.Dir(tempFile(t, name, messages)))
}

func TestFormsSendALanguageOnlyIfTheRequestStatedOne(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithProducts(t, "")
	for _, path := range []string{"/pricing", "/recover"} {
		visit(s, path).says(t, 200, `lang="en"`).omits(t, "locale")
		visitWith(s, path, "Accept-Language", "en-GB").says(t, 200, `name="locale" value="en"`)
		page := visitWith(s, path, "Accept-Language", "de-AT").says(t, 200, `lang="de"`)
		page.omits(t, "locale=")
		shoptest.Equal(t, "forms with the language", strings.Count(page.body, `name="locale" value="de"`), strings.Count(page.body, "<form"))
		shoptest.Equal(t, "Vary", page.header.Get("Vary"), "Accept-Language")
	}
}

func TestALanguageInTheAddressSurvivesEveryLink(t *testing.T) {
	t.Parallel()
	s := openShop(t, rentwatch+"amounts = { eur = 2300 }\nvalid_for = '1y'\ntrial = '7d'")
	s.record("payment = 'failed'")
	links := regexp.MustCompile(`(?:<a href|data-next)="([^"#:][^":]*)"`)
	for _, path := range []string{"/?", "/pricing?", "/recover?", "/success?", orderPath + "&", "/success?session_id=cs_new&", "/no/such/page?"} {
		found := links.FindAllStringSubmatch(s.browse(path+"locale=DE-at").body, -1)
		if len(found) == 0 {
			t.Errorf("%s has no links", path)
		}
		for _, link := range found {
			if !regexp.MustCompile(`[?;]locale=de($|[&#])`).MatchString(link[1]) {
				t.Errorf("%s links to %s", path, link[1])
			}
		}
	}
	s.get("/pricing?locale=%22%3E").says(t, 200, `lang="en"`, `href="recover?locale=en"`)
}

func TestSuccessFallsBackOnTheSalesLanguage(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "")
	sale := s.Checkout("/api/checkout", `{"email": "pat@example.com", "locale": "de"}`)
	s.Deliver(s.Pay(sale))
	path := "/success?session_id=" + sale.ID
	for _, accepted := range []string{"", "*", "fr", "fr-FR,fr;q=0.9,en;q=0.8"} {
		visitWith(s, path, "Accept-Language", accepted).says(t, 200, `lang="de"`, "Ihr Lizenzschlüssel ist unterwegs", `href="recover?locale=de"`)
	}
	visitWith(s, path, "Accept-Language", "en-US").says(t, 200, `lang="en"`)
	visitWith(s, path, "Accept-Language", "de").says(t, 200, `lang="de"`, `href="recover"`)
	visit(s, path+"&locale=en").says(t, 200, `lang="en"`)
}

func TestAVendorsLanguageSetsTheDirectionAndStaysText(t *testing.T) {
	t.Parallel()
	s := openShop(t, rentwatch+textsTable(t, "he.toml", "[form]\nemail = '<i>דואר</i>'\nopening_checkout = '\"רגע\"'"))
	s.get("/pricing?locale=he").says(t, 200, `<html lang="he" dir="rtl">`, "&lt;i&gt;דואר", `data-busy="&#34;רגע&#34;"`, "paid once").omits(t, "<i>")
}
