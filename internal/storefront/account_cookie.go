package storefront

import (
	"net/http"
	"time"

	"github.com/oncepaid/oncepaid/internal/accountlink"
)

const (
	// linkCookie holds the link's secret, so that the address bar does not.
	linkCookie = "oncepaid_account"
	// noticeCookie carries what a form did across its redirect. In the URL, anyone could claim it.
	noticeCookie = "oncepaid_account_notice"
)

// notice names one of the sentences in the template "notice". Any other value shows nothing.
type notice string

const (
	noticeFreed       notice = "freed"
	noticeAlreadyFree notice = "already-free"
	noticeGiven       notice = "given"
	noticeNewToken    notice = "new-token"
	noticeSignedOut   notice = "signed-out"
	noticeLinkSent    notice = "link-sent"
	noticeLinkEnded   notice = "link-ended"
	noticeFormTooLate notice = "form-too-late"
)

// setCookie makes it Lax, so that it follows a link from an email. That is safe, because no GET changes data.
func (a *accountPages) setCookie(w http.ResponseWriter, name, value string, lifetime time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: a.home.EscapedPath(), MaxAge: int(lifetime.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: a.home.Scheme == "https",
	})
}

func (a *accountPages) deleteCookie(w http.ResponseWriter, name string) {
	a.setCookie(w, name, "", -time.Second)
}

func cookieOf(r *http.Request, name string) string {
	cookie, err := r.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func secretOf(r *http.Request) accountlink.Secret { return accountlink.Secret(cookieOf(r, linkCookie)) }

// redirect sends the browser to the page, which shows the notice unless it is empty.
func (a *accountPages) redirect(w http.ResponseWriter, to position, n notice) error {
	if n != "" {
		a.setCookie(w, noticeCookie, string(n), time.Minute)
	}
	w.Header().Set("Location", a.home.EscapedPath()+to.Query())
	w.WriteHeader(http.StatusSeeOther)
	return nil
}

func (a *accountPages) takeNotice(w http.ResponseWriter, r *http.Request) notice {
	n := notice(cookieOf(r, noticeCookie))
	if n != "" {
		a.deleteCookie(w, noticeCookie)
	}
	return n
}
