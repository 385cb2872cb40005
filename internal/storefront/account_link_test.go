package storefront_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestALinkOutlivesAScannerAndEndsWithItsTimeOrASignOut(t *testing.T) {
	t.Parallel()
	s, b, token := shopWithDevice(t, "")
	stored := func() string {
		return shoptest.Query[string](s, `select string_agg(l::text, '') from buyer_page_links l`)
	}
	before, stranger := stored(), &buyer{s: s}
	for _, method := range []string{http.MethodHead, http.MethodGet, http.MethodGet} {
		got := stranger.do(method, "/account?link="+b.secret(), "")
		cookie := shoptest.Must(http.ParseSetCookie(got.header.Get("Set-Cookie")))
		shoptest.Equal(t, "the redirect", fmt.Sprint(got.status, got.header.Get("Location")), "303/account")
		if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure || cookie.Path != "/account" || cookie.MaxAge < 1500 || cookie.MaxAge > 1800 {
			t.Errorf("the cookie is %v", cookie)
		}
	}
	shoptest.Equal(t, "the stored link", stored(), before)
	page := b.page("").says(t, 200, token)
	page.omits(t, b.secret(), "<script", "<style", " style=")
	shoptest.Contains(t, "the policy", page.header.Get("Content-Security-Policy"), "default-src 'none'", "form-action 'self';", "frame-ancestors 'none'")

	stranger.page("").says(t, 200, "Email me a link", "cookies").omits(t, token, "does not work")
	for _, bad := range []string{"", "AAAA", "%00%ff"} {
		b.page("?link="+bad).says(t, 403, "That link does not work", "cookies", "Email me a link").omits(t, token)
	}

	_, samsToken := s.Buy(sam)
	newer := signIn(s, sam)
	shoptest.Equal(t, "the cookie after a newer link", cookieIn(b.page("?link="+newer.secret()).header), newer.cookie)
	signOut := newer.page("").says(t, 200, samsToken).form(t, "sign-out")
	for range 2 {
		out := newer.send(signOut)
		shoptest.Contains(t, "signing out", out.header.Get("Set-Cookie"), "oncepaid_account=;", "Max-Age=0")
		shoptest.Equal(t, "its status", out.status, http.StatusSeeOther)
	}
	newer.page("").says(t, 403, "That link does not work").omits(t, samsToken)

	forms := b.forms(t)
	s.Exec(`update buyer_page_links set expires_at = now()`)
	b.page("").says(t, 403, "That link does not work").omits(t, token)
	b.page("?link="+b.secret()).says(t, 403, "That link does not work")
	for _, f := range forms {
		b.send(f).says(t, 403, "Your link has ended", "nothing was done", `action="../account/link"`)
		stranger.send(f).says(t, 403, "no longer has its cookie")
	}
	shoptest.Equal(t, "what was done", buyersEntries(s), "")
}

func TestTheSignedOutPageAnswersAlikeForEveryAddress(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "[limits]\nrecover = '4/1h'\n")
	s.Buy(pat)
	b, client := &buyer{s: s}, []string{"X-Forwarded-For", "198.51.100.7"}
	ask := b.page("").form(t, "link")
	b.send(ask.with("email", `"><b>`), client...).says(t, 400, "does not look like", `value="&#34;&gt;&lt;b&gt;"`)
	b.send(ask.with("email", pat), append(client, "Sec-Fetch-Site", "cross-site")...).says(t, 403, "another site")
	replies := map[string]bool{}
	for _, email := range []string{pat, pat, "nobody@example.com"} {
		replies[namedField.ReplaceAllString(b.send(ask.with("email", email), client...).says(t, 200, "If that address has a licence").body, "")] = true
	}
	s.Settle()
	shoptest.Equal(t, "different replies", len(replies), 1)
	shoptest.Equal(t, "links", s.Count("buyer_page_links"), 1)
	shoptest.Equal(t, "the API, under the same limit", s.Post("/api/license/recover", shoptest.Credentials(sam, ""), client...).Status, 202)
	b.send(ask.with("email", sam), client...).says(t, 429, "too many requests", `href="../account"`).omits(t, `href=""`)
}

func TestTheAccountWorksUnderAPrefixAndItsErrorsArePrivate(t *testing.T) {
	t.Parallel()
	s := shoptest.NewMigrated(t, shoptest.Head+shoptest.CountedProducts+"[limits]\npages = '30/1h'\n")
	s.Settings["ONCEPAID_PUBLIC_URL"] = "https://example.com/shop"
	s.Start(app.RoleAll)
	_, token := s.Buy(pat)
	s.Activate(pat, token, "a", "")
	b := signIn(s, pat)
	opened := b.page("?link=" + b.secret())
	shoptest.Contains(t, "the cookie", opened.header.Get("Set-Cookie"), "Path=/shop/account;", "Secure")
	shoptest.Equal(t, "the link leads to", opened.header.Get("Location"), "/shop/account")

	page := b.page("").says(t, 200, `href="assets/style.css`)
	page.omits(t, `="/`)
	review := b.send(page.form(t, "review-gift").with("to", sam), "Origin", "https://example.com")
	review.says(t, 200, `href="../assets/style.css`, `action="../account/give"`, `href="../account"`).omits(t, `="/`)
	shoptest.Equal(t, "a form leads to", b.send(page.form(t, "free")).header.Get("Location"), "/shop/account")

	shoptest.Equal(t, "a slash at the end", b.page("/?link="+b.secret()).status, http.StatusFound)
	b.page("/no/such").says(t, 404, `href="../../account"`)
	b.page("/free").says(t, 405, "Back to your account")
	b.do(http.MethodPost, "/account/free", strings.Repeat("a", 17<<10)).says(t, 413, "Back to your account")
	b.do(http.MethodPost, "/account/free", "%zz", "Accept", "*/*").says(t, 400, "invalid_body")
	var last reply
	for range 31 {
		last = b.do(http.MethodGet, "/account?link="+b.secret(), "", "X-Forwarded-For", "198.51.100.7")
	}
	last.says(t, 429, "Try again").omits(t, b.secret())
}

func TestAShopWithNoLicencesHasNoAccountPage(t *testing.T) {
	t.Parallel()
	openShop(t, "app = 'a'\nname = 'Teamwatch'\n[plans.team]\nprice = 'price_1'").browse("/account").says(t, 404, "Page not found").omits(t, "your account")
}
