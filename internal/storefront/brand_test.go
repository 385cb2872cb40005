package storefront_test

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

const wideLogo = `<svg xmlns="http://www.w3.org/2000/svg" width="4000" height="400"><rect width="4000" height="400"/></svg>`

// tempFile returns the path of a new file, in a folder of its own.
func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func brandWith(logo string) string {
	return fmt.Sprintf("[brand]\nlogo = %q\ncolor = '#fff7b0'\nlinks = [{ name = 'Terms & <b>', url = 'https://example.com/terms?a=1&b=2' }]\n", logo)
}

func TestTheBrandIsOnEveryPageAtAnyDepth(t *testing.T) {
	t.Parallel()
	s := openShop(t, rentwatch+brandWith(tempFile(t, "logo.png", "\x89PNG")))
	for path, status := range map[string]int{"/pricing": 200, "/recover": 200, orderPath: 200, "/account": 200, "/no/such/page": 404} {
		page := s.browse(path).says(t, status, `<a href="https://example.com/terms?a=1&amp;b=2">Terms &amp; &lt;b&gt;</a>`, `alt="">Rentwatch</header>`)
		page.omits(t, "<style", " style=", "fff7b0")
		shoptest.Contains(t, "the policy", page.header.Get("Content-Security-Policy"), "style-src 'self'; img-src 'self';")
		for file, want := range map[string]string{"logo": "\x89PNG", "brand.css": "#fff7b0"} {
			link := regexp.MustCompile(`[./]*assets/` + file + `\?v=\w+`).FindString(page.body)
			address := shoptest.Must(shoptest.Must(url.Parse(s.url + path)).Parse(link))
			got := s.get(strings.TrimPrefix(address.String(), s.url)).says(t, 200, want)
			shoptest.Contains(t, "the caching of "+link, got.header.Get("Cache-Control"), "immutable")
		}
	}
}

func TestALogoIsServedSafelyUnderAnyVersion(t *testing.T) {
	t.Parallel()
	s := openShop(t, rentwatch+brandWith(tempFile(t, "logo.svg", wideLogo)))
	header := s.get("/assets/logo?v=from-an-old-email").says(t, 200, wideLogo).header
	shoptest.Equal(t, "the type", header.Get("Content-Type"), "image/svg+xml")
	shoptest.Equal(t, "sniffing", header.Get("X-Content-Type-Options"), "nosniff")
	shoptest.Equal(t, "caching", header.Get("Cache-Control"), "no-store")
	shoptest.Contains(t, "the policy", header.Get("Content-Security-Policy"), "sandbox;", "script-src 'none'")
	s.limited.Store(true)
	s.get("/assets/logo").says(t, 429, "rate_limited")
}

func TestALogoElsewhereAddsOnlyItsOriginToThePolicy(t *testing.T) {
	t.Parallel()
	plain := openShop(t, rentwatch).get("/pricing").header.Get("Content-Security-Policy")
	for logo, origin := range map[string]string{
		"https://cdn.example:8443/a;b/logo.png?x=1": "https://cdn.example:8443",
		"https://bücher.example/logo.png":           "https://xn--bcher-kva.example",
	} {
		s := openShop(t, rentwatch+brandWith(logo))
		for path, status := range map[string]int{"/pricing": 200, "/no/such/page": 404} {
			policy := s.browse(path).says(t, status, `<img src="https://`).header.Get("Content-Security-Policy")
			shoptest.Equal(t, "the policy", policy, strings.Replace(plain, "img-src 'self'", "img-src 'self' "+origin, 1))
		}
		s.get("/assets/logo").says(t, 404, "not_found")
	}
}

func TestAShopWithNoBrandHasNoMoreToLoad(t *testing.T) {
	t.Parallel()
	s := openShop(t, rentwatch)
	s.get("/pricing").says(t, 200, "<header>Rentwatch</header>").omits(t, "brand.css", `class="links"`, "<nav", "tax")
	s.get("/assets/brand.css").says(t, 404, "not_found")
}
