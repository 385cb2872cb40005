package storefront_test

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

const sam = "sam@example.com"

// buyer is a browser that has followed a mailed link.
type buyer struct {
	s      *shoptest.Shop
	link   string
	cookie string
}

func signIn(s *shoptest.Shop, email string) *buyer {
	s.T.Helper()
	b := &buyer{s: s, link: s.AccountLink(email)}
	_, query, _ := strings.Cut(b.link, "?")
	opened := s.Get("/account?" + query)
	shoptest.Equal(s.T, "following the link", opened.Status, http.StatusSeeOther)
	b.cookie = cookieIn(opened.Header)
	return b
}

// shopWithDevice returns a shop where pat has a licence on the device "a", and is signed in.
func shopWithDevice(t *testing.T, keys string) (s *shoptest.Shop, b *buyer, token string) {
	t.Helper()
	s = shoptest.OpenWithDevices(t, keys)
	_, token = s.Buy(pat)
	s.Activate(pat, token, "a", "")
	return s, signIn(s, pat), token
}

func cookieIn(header http.Header) string {
	cookie, _, _ := strings.Cut(header.Get("Set-Cookie"), ";")
	return cookie
}

func (b *buyer) secret() string { return b.link[strings.LastIndex(b.link, "=")+1:] }

// do also checks the headers, so that every reply in these tests is held to them.
func (b *buyer) do(method, path, body string, headers ...string) reply {
	b.s.T.Helper()
	got := b.s.Do(method, b.s.URL+path, body, append([]string{
		"Cookie", b.cookie, "Accept", "text/html", "Content-Type", "application/x-www-form-urlencoded",
	}, headers...)...)
	if h := got.Header; h.Get("Cache-Control") != "no-store" || h.Get("Referrer-Policy") != "no-referrer" || h.Get("X-Robots-Tag") != "noindex" {
		b.s.T.Errorf("%s %s answers %d with the headers %v", method, path, got.Status, h)
	}
	return reply{got.Status, got.Header, got.Body}
}

func (b *buyer) page(query string) reply { return b.do(http.MethodGet, "/account"+query, "") }

func (b *buyer) send(f form, headers ...string) reply {
	b.s.T.Helper()
	return b.do(http.MethodPost, f.action, f.fields.Encode(), headers...)
}

// follow returns the page that a form's redirect leads to.
func (b *buyer) follow(r reply) reply {
	b.s.T.Helper()
	shoptest.Equal(b.s.T, "the form's status", r.status, http.StatusSeeOther)
	return b.do(http.MethodGet, r.header.Get("Location"), "", "Cookie", b.cookie+"; "+cookieIn(r.header))
}

// gift returns the form that confirms giving the first licence to an address.
func (b *buyer) gift(t *testing.T, to string) form {
	t.Helper()
	return b.send(b.page("").form(t, "review-gift").with("to", to)).form(t, "give")
}

// forms returns each form that needs a link, filled in.
func (b *buyer) forms(t *testing.T) []form {
	t.Helper()
	page := b.page("")
	return []form{page.form(t, "free"), page.form(t, "renew"), page.form(t, "upgrade"), page.form(t, "review-gift").with("to", sam), b.gift(t, sam)}
}

type form struct {
	action string
	fields url.Values
}

var namedField = regexp.MustCompile(`name="(\w+)" value="([^"]*)"`)

// form returns the first form for /account/NAME, as its first button sends it.
func (r reply) form(t *testing.T, name string) form {
	t.Helper()
	markup := regexp.MustCompile(`(?s)action="(?:\.\./)?(account/` + name + `(?:\?[^"]*)?)"(.*?)</form>`).FindStringSubmatch(r.body)
	if markup == nil {
		t.Fatalf("no form for %s in:\n%s", name, r.body)
	}
	f := form{"/" + html.UnescapeString(markup[1]), url.Values{}}
	for _, field := range namedField.FindAllStringSubmatch(markup[2], -1) {
		if !f.fields.Has(field[1]) {
			f.fields.Set(field[1], html.UnescapeString(field[2]))
		}
	}
	return f
}

func (f form) with(name, value string) form {
	f.fields = shoptest.Must(url.ParseQuery(f.fields.Encode()))
	f.fields.Set(name, value)
	return f
}

func buyersEntries(s *shoptest.Shop) string {
	return shoptest.Query[string](s, `select coalesce(string_agg(action, ' ' order by id), '') from audit where actor = 'buyer'`)
}
