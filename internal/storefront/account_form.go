package storefront

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/accountlink"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/once"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/web"
)

// A refused form may be the repeat of one that acted, so these speak only of "this time".
var (
	errOtherSite = web.RefuseInEnglish(http.StatusForbidden, "cross_origin", "That form came from another site, so nothing was done.")
	errGarbled   = web.RefuseInEnglish(http.StatusBadRequest, "invalid_body", "That form did not arrive as we made it, so nothing was done.")
	errStalePage = web.RefuseInEnglish(http.StatusForbidden, "stale_form",
		"That form is not from the link that you opened last, so nothing was done this time. Go back to your account, and use the form there.")
	// errNotTheirs is the same for an unknown licence and another buyer's.
	errNotTheirs = web.RefuseInEnglish(http.StatusForbidden, web.ErrNoLicense.Code,
		"That licence is not at your address now, so nothing was done this time. If you have just given it away, that has worked.")
	errTurnedOff = web.RefuseInEnglish(http.StatusForbidden, web.ErrNoLicense.Code, "That licence is turned off, so nothing was done this time.")
)

// submission is a form that was sent to the account page.
type submission struct {
	w      http.ResponseWriter
	r      *http.Request
	fields url.Values
	secret accountlink.Secret // from the cookie
	email  string             // the link's; only signedForm sets it
}

// form serves a form that anyone may send from our own pages.
func (a *accountPages) form(handle func(*submission) error) web.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if a.fromAnotherSite(r) {
			return errOtherSite
		}
		body, err := web.ReadBody(w, r)
		if err != nil {
			return err
		}
		fields, err := url.ParseQuery(string(body))
		if err != nil {
			return errGarbled
		}
		return handle(&submission{w: w, r: r, fields: fields, secret: secretOf(r)})
	}
}

// signedForm serves a form only if it is from a page of the link in the cookie, and that link still works.
func (a *accountPages) signedForm(handle func(*submission) error) web.Handler {
	return a.form(func(f *submission) error {
		if f.secret != "" && !f.isSigned() {
			return errStalePage
		}
		link, err := a.open(f.r.Context(), f.secret)
		if err != nil {
			return err
		}
		if link == nil {
			return signInPage.write(f.w, f.r, http.StatusForbidden, a.signInOf(f.r, noticeFormTooLate))
		}
		f.email = link.Email
		return handle(f)
	})
}

// open asks the database nothing about a browser that has no cookie.
func (a *accountPages) open(ctx context.Context, secret accountlink.Secret) (*accountlink.Link, error) {
	if secret == "" {
		return nil, nil
	}
	return accountlink.Open(ctx, a.DB, secret)
}

// fromAnotherSite is not http.CrossOriginProtection, which would refuse our own forms on a plain
// http host: browsers send no Sec-Fetch-Site there, and no-referrer makes their Origin "null".
// Another site can send the same, and then only the form token stops it.
func (a *accountPages) fromAnotherSite(r *http.Request) bool {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" {
		return site != "same-origin" && site != "none"
	}
	origin := r.Header.Get("Origin")
	if origin == "" || origin == "null" {
		return false
	}
	_, host, _ := strings.Cut(origin, "://")
	return !strings.EqualFold(host, a.home.Host) && !strings.EqualFold(host, r.Host)
}

// newFormToken returns what a page's forms share: a nonce, signed with the link's secret.
func newFormToken(secret accountlink.Secret) string { return formToken(secret, rand.Text()) }

func formToken(secret accountlink.Secret, nonce string) string {
	return nonce + "." + sign(secret, "form "+nonce)
}

func (f *submission) isSigned() bool {
	sent := f.fields.Get("form")
	nonce, _, _ := strings.Cut(sent, ".")
	return hmac.Equal([]byte(sent), []byte(formToken(f.secret, nonce)))
}

func sign(secret accountlink.Secret, text string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(text))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

// licenseOf returns the licence that a form names, if it is Owned and at the link's address now.
func (a *accountPages) licenseOf(ctx context.Context, f *submission) (license.Entitlements, error) {
	theirs, err := license.ByEmail(ctx, a.DB, f.email)
	id := f.fields.Get("license")
	i := slices.IndexFunc(theirs, func(l license.Entitlements) bool { return l.ID.String() == id })
	switch {
	case err != nil || i < 0:
		return license.Entitlements{}, cmp.Or(err, error(errNotTheirs))
	case !theirs[i].Owned():
		return license.Entitlements{}, errTurnedOff
	default:
		return theirs[i], nil
	}
}

func (a *accountPages) once(f *submission, act func(context.Context) (string, error)) (string, error) {
	return once.Do(f.r.Context(), a.DB, once.Form{Path: f.r.URL.Path, Fields: f.fields}, act)
}

// spend takes from the client's bucket, even if the browser has left for a second click.
func (f *submission) spend(limiter *ratelimit.Limiter) error {
	wait := limiter.Take(context.WithoutCancel(f.r.Context()), web.ClientOf(f.r).Key())
	if wait == 0 {
		return nil
	}
	refusal := web.RateLimited(wait)
	refusal.Message = "There have been too many requests from your network, so nothing was done this time. Wait a little, then try again."
	return refusal
}

// mayHaveActed words a fault during a change, whose commit may have been stored with only its reply lost.
func mayHaveActed(err error, outcome string) error {
	if _, refused := errors.AsType[*web.Refusal](err); refused || err == nil {
		return err
	}
	outage := web.Unavailable(err)
	outage.Message = "The service did not answer, so we cannot tell whether " + outcome + ". Look at your account in a moment, before you try again."
	return outage
}
