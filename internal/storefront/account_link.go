package storefront

import (
	"context"
	"crypto/rand"
	"net/http"
	"time"

	"github.com/oncepaid/oncepaid/internal/accountlink"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// signIn is the page for whoever has no working link.
type signIn struct {
	frame
	Notice  notice
	Nonce   string
	Invalid bool   // the address that was sent is not one
	Typed   string // that address
}

var signInPage = parsePage[signIn]("sign-in").withPlainForms()

func (a *accountPages) signInOf(r *http.Request, n notice) signIn {
	return signIn{frame: a.frame.at(r), Notice: n, Nonce: rand.Text()}
}

// followLink moves a link's secret into a cookie. It stores nothing, because mail scanners open links first.
func (a *accountPages) followLink(w http.ResponseWriter, r *http.Request, secret accountlink.Secret) error {
	link, err := accountlink.Open(r.Context(), a.DB, secret)
	if err != nil {
		return err
	}
	if link == nil {
		return signInPage.write(w, r, http.StatusForbidden, a.signInOf(r, noticeLinkEnded))
	}
	// With no age, the cookie would last until the browser is closed.
	a.setCookie(w, linkCookie, string(secret), max(time.Second, time.Until(link.ExpiresAt)))
	return a.redirect(w, positionOf(r).Start(), "")
}

// mailLink answers with a page and not a redirect, so that a browser with no cookies is told too.
func (a *accountPages) mailLink(f *submission) error {
	typed := f.fields.Get("email")
	if _, ok := emailaddr.Parse(typed); !ok {
		page := a.signInOf(f.r, "")
		page.Invalid, page.Typed = true, typed
		return signInPage.write(f.w, f.r, http.StatusBadRequest, page)
	}
	// Anyone may send this form, so the limit comes before it is stored.
	if err := f.spend(a.mails); err != nil {
		return err
	}
	send := func(ctx context.Context) (string, error) {
		return string(noticeLinkSent), a.Accounts.MailLink(ctx, typed, web.StatedLocale(f.r))
	}
	var err error
	if f.fields.Get("nonce") == "" {
		_, err = send(f.r.Context())
	} else {
		_, err = a.once(f, send)
	}
	if err != nil {
		return err
	}
	return signInPage.write(f.w, f.r, http.StatusOK, a.signInOf(f.r, noticeLinkSent))
}

// signOut also serves a link that has ended, as it has by a second click.
func (a *accountPages) signOut(f *submission) error {
	if f.secret == "" {
		return a.redirect(f.w, positionOf(f.r).Start(), "")
	}
	if !f.isSigned() {
		return errStalePage
	}
	if err := accountlink.End(f.r.Context(), a.DB, f.secret); err != nil {
		return mayHaveActed(err, texts.New("account_refusal.maybe_signed_out"))
	}
	a.deleteCookie(f.w, linkCookie)
	return a.redirect(f.w, positionOf(f.r).Start(), noticeSignedOut)
}
