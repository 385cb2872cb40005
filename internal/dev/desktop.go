package dev

import (
	_ "embed" // For the page.
	"net/http"
	"net/url"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/look"
)

// Each product has a pretend app. It learns of its licence only from the public API.
// The catalogue stands for what a vendor builds into an app: its product, features and prices.
// The start page shows the app on its first machine.

//go:embed desktop.html
var desktopHTML string

type desktopView struct {
	machine
	verdict
	productView
	FormURL   string
	AsksEmail bool
	Upgrades  []featureView
	// TrialAsked is whether the app has just asked for a trial.
	TrialAsked bool
	Problem    error
	// Unanswered is why the stored certificate is shown in place of a new one.
	Unanswered error
}

type featureView struct {
	Key, Name, Price string
	On, Retired      bool
}

// desktopProblem is why a product's app could not do what it was asked.
type desktopProblem struct {
	product string
	err     error
}

// UpdatesEnded reports whether a release of today would not be covered.
func (v desktopView) UpdatesEnded() bool { return v.UpdatesUntil != 0 && v.Clock() >= v.UpdatesUntil }

// OffersRenewal is true of a retired product too, which its holders can still renew.
func (v desktopView) OffersRenewal() bool { return v.RenewalPrice != "" && v.End() != 0 && !v.Trial }

// OffersPurchase reports whether the licence is a trial, or may be one: a 403 does not say.
func (v desktopView) OffersPurchase() bool {
	return !v.Retired && (v.Trial || (v.Expired && v.LicenseID == "" && v.TrialLength != ""))
}

// appAnchor is the id of a product's app on the start page.
func appAnchor(product string) string {
	if product == catalog.DefaultProduct {
		return "app"
	}
	return "app-" + product
}

// credentials leaves out the address if the catalogue does not ask for one.
func (s *Stack) credentials(b buyer) buyer {
	if !s.catalog.RequireEmail {
		b.Email = ""
	}
	return b
}

func (s *Stack) describeDesktop(m machine) desktopView {
	product := m.Buyer.Product
	view := desktopView{
		machine: m, verdict: s.judge(m), productView: s.describeProduct(product), FormURL: "/#" + appAnchor(product), AsksEmail: s.catalog.RequireEmail,
	}
	for _, key := range s.catalog.FeaturesOf(product) {
		upgrade := s.catalog.Upgrades[key]
		view.Upgrades = append(view.Upgrades, featureView{key, upgrade.Name, s.price(upgrade.Amount), view.Features[key], upgrade.Retired})
	}
	return view
}

// checkDesktop validates a product's stored licence, as an app does when it starts.
func (s *Stack) checkDesktop(r *http.Request, product string, failed desktopProblem) desktopView {
	unanswered := s.machines.change(product, 1, func(m *machine) error {
		if m.Offline || m.Buyer.Token == "" {
			return nil
		}
		return s.check(r.Context(), m, "")
	})
	view := s.describeDesktop(s.machines.get(product, 1))
	view.Unanswered, view.TrialAsked = unanswered, r.FormValue("trial") == product
	if failed.product == product {
		view.Problem = failed.err
	}
	return view
}

// submitDesktop does what an app's button says. With no action, it stores the form's email and token, or forgets them.
func (s *Stack) submitDesktop(w http.ResponseWriter, r *http.Request) {
	product, ok := s.catalog.Product(r.FormValue("product"))
	if !ok {
		noSuchProduct(w)
		return
	}
	var next string
	err := s.machines.change(product, 1, func(m *machine) (err error) {
		next, err = s.actInDesktop(r, m)
		return err
	})
	if err != nil {
		s.renderStart(w, r, startView{failed: desktopProblem{product, err}})
		return
	}
	http.Redirect(w, r, next, http.StatusSeeOther)
}

// actInDesktop returns where to go next.
func (s *Stack) actInDesktop(r *http.Request, m *machine) (string, error) {
	product, holder := m.Buyer.Product, s.credentials(m.Buyer)
	typed := buyer{Email: r.FormValue("email"), Token: r.FormValue("token"), Product: product}
	switch holder.Feature = r.FormValue("feature"); {
	case holder.Feature != "":
		session, err := s.callFrom(r.Context(), m, "/api/checkout/upgrade", holder)
		return session.URL, err
	case r.FormValue("action") == "renew":
		session, err := s.callFrom(r.Context(), m, "/api/checkout/renewal", holder)
		return session.URL, err
	case r.FormValue("action") == "trial":
		_, err := s.callFrom(r.Context(), m, "/api/license/trial", typed)
		if err == nil {
			m.install(typed)
		}
		return "/?trial=" + url.QueryEscape(product) + "#" + appAnchor(product), err
	case r.FormValue("replace") != "":
		return "/#" + appAnchor(product), s.check(r.Context(), m, r.FormValue("replace"))
	case r.FormValue("action") == "check": // A link to this card would only scroll.
		return "/#" + appAnchor(product), nil
	default:
		m.install(typed)
		return "/#" + appAnchor(product), nil
	}
}

func noSuchProduct(w http.ResponseWriter) {
	look.Notice(w, http.StatusNotFound, "No such product", "The catalogue has no product with this key.")
}
