package dev

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/oncepaid/oncepaid/internal/term"
)

const cookieSeconds = 365 * 24 * 60 * 60

// desktopApp is what a desktop app stores, here in a cookie: the email and token, and the service's last answer.
type desktopApp struct {
	Buyer                    buyer
	LicenseID                string
	Licensed, Expired, Trial bool
	ExpiresAt, UpdatesUntil  term.Time
	Unlocked                 []string // The features that are on.
}

// End is when the licence's term or trial ends, if it does.
func (a desktopApp) End() term.Time { return cmp.Or(a.ExpiresAt, a.UpdatesUntil) }

// desktopCookie has the port in its name, because runs on other ports share this host's cookies.
func (s *Stack) desktopCookie(product string) string {
	return "oncepaid_dev_" + appAnchor(product) + "_" + s.StartURL[strings.LastIndex(s.StartURL, ":")+1:]
}

func (s *Stack) storeDesktop(w http.ResponseWriter, app desktopApp) {
	stored := url.Values{
		"email": {app.Buyer.Email}, "token": {app.Buyer.Token}, "id": {app.LicenseID}, "unlocked": app.Unlocked,
		"licensed": {strconv.FormatBool(app.Licensed)}, "expired": {strconv.FormatBool(app.Expired)}, "trial": {strconv.FormatBool(app.Trial)},
		"expires": {app.ExpiresAt.String()}, "updates": {app.UpdatesUntil.String()},
	}
	http.SetCookie(w, &http.Cookie{
		Name: s.desktopCookie(app.Buyer.Product), Value: stored.Encode(), Path: "/", MaxAge: cookieSeconds, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}

// loadDesktop leaves empty whatever is missing or does not parse.
func (s *Stack) loadDesktop(r *http.Request, product string) desktopApp {
	var stored url.Values
	if cookie, err := r.Cookie(s.desktopCookie(product)); err == nil {
		stored, _ = url.ParseQuery(cookie.Value)
	}
	app := desktopApp{
		Buyer: buyer{Email: stored.Get("email"), Token: stored.Get("token"), Product: product}, LicenseID: stored.Get("id"), Unlocked: stored["unlocked"],
		Licensed: stored.Get("licensed") == "true", Expired: stored.Get("expired") == "true", Trial: stored.Get("trial") == "true",
	}
	app.ExpiresAt, _ = term.Parse(stored.Get("expires"))
	app.UpdatesUntil, _ = term.Parse(stored.Get("updates"))
	return app
}
