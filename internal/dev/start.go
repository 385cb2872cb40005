package dev

import (
	_ "embed" // For the page.
	"net/http"
	"net/url"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/look"
)

// appCookie stands for the place where a desktop app stores the email and token.
const appCookie = "oncepaid_dev_app"

var (
	//go:embed start.html
	startHTML string
	startPage = look.MustParse(startHTML)
)

type startView struct {
	Name, PublicURL string
	Buyer           buyer
	Licensed        bool
	Features        []featureView
	Problem         error
	Reconciled      string // What a run found.
	Source          string // The shell command that loads the settings.
	Tenant          tenantView
}

type featureView struct {
	Key, Name, Price string
	On, Retired      bool
}

func (s *Stack) showStart(w http.ResponseWriter, r *http.Request) { s.renderStart(w, r, startView{}) }

func (s *Stack) renderStart(w http.ResponseWriter, r *http.Request, view startView) {
	view.Name, view.PublicURL, view.Buyer, view.Source = s.catalog.Name, s.PublicURL, storedBuyer(r), s.sourceCommand()
	if view.Buyer != (buyer{}) {
		license, err := s.call(r.Context(), "/api/license/validate", view.Buyer)
		if view.Licensed = err == nil; err != nil {
			view.Problem = err
		}
		for _, key := range s.catalog.Features() {
			upgrade := s.catalog.Upgrades[key]
			price := catalog.Money{Amount: upgrade.Amount, Currency: s.catalog.Currency}
			view.Features = append(view.Features, featureView{key, upgrade.Name, price.String(), license.Features[key], upgrade.Retired})
		}
	}
	s.fillTenant(r, &view.Tenant)
	startPage.Render(w, http.StatusOK, view)
}

// submitStart buys an upgrade if the form names one. Otherwise it stores the form's email and token, or forgets them.
func (s *Stack) submitStart(w http.ResponseWriter, r *http.Request) {
	if feature := r.FormValue("feature"); feature != "" {
		b := storedBuyer(r)
		b.Feature = feature
		session, err := s.call(r.Context(), "/api/checkout/upgrade", b)
		if err != nil {
			s.renderStart(w, r, startView{Problem: err})
			return
		}
		http.Redirect(w, r, session.URL, http.StatusSeeOther)
		return
	}
	stored := url.Values{"email": {r.FormValue("email")}, "token": {r.FormValue("token")}}
	http.SetCookie(w, &http.Cookie{Name: appCookie, Value: stored.Encode(), HttpOnly: true, SameSite: http.SameSiteLaxMode})
	http.Redirect(w, r, "/#app", http.StatusSeeOther)
}

func storedBuyer(r *http.Request) buyer {
	cookie, err := r.Cookie(appCookie)
	if err != nil {
		return buyer{}
	}
	stored, _ := url.ParseQuery(cookie.Value) // What does not parse is left empty.
	return buyer{Email: stored.Get("email"), Token: stored.Get("token")}
}
