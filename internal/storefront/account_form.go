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
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// A refused form may be the repeat of one that acted, so these speak only of "this time".
var (
	errOtherSite = web.Refuse(http.StatusForbidden, "cross_origin", texts.New("account_refusal.other_site"))
	errGarbled   = web.Refuse(http.StatusBadRequest, "invalid_body", texts.New("account_refusal.garbled"))
	errStalePage = web.Refuse(http.StatusForbidden, "stale_form", texts.New("account_refusal.stale_page"))
	// errNotTheirs is the same for an unknown licence and another buyer's.
	errNotTheirs = web.Refuse(http.StatusForbidden, web.ErrNoLicense.Code, texts.New("account_refusal.not_yours"))
	errTurnedOff = web.Refuse(http.StatusForbidden, web.ErrNoLicense.Code, texts.New("account_refusal.turned_off"))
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
		if err := a.useRememberedLanguage(f.r, f.email); err != nil {
			return err
		}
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
	return web.Refuse(http.StatusTooManyRequests, "rate_limited", texts.New("account_refusal.rate_limited")).After(wait)
}

// mayHaveActed words a fault during a change, whose commit may have been stored with only its reply lost.
func mayHaveActed(err error, unsure texts.Message) error {
	if _, refused := errors.AsType[*web.Refusal](err); refused || err == nil {
		return err
	}
	usual := web.Unavailable(err)
	outage := web.Refuse(usual.Status, usual.Code, unsure).After(usual.RetryAfter)
	outage.Cause = err
	return outage
}
