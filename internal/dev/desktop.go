package dev

import (
	_ "embed" // For the page.
	"errors"
	"net/http"
	"net/url"
	"slices"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/look"
	"github.com/oncepaid/oncepaid/internal/term"
)

// Each product has a pretend app. It learns of its licence only from the public API.
// The catalogue stands for what a vendor builds into an app: its product, features and prices.

//go:embed desktop.html
var desktopHTML string

type desktopView struct {
	desktopApp
	productView
	AsksEmail bool
	Features  []featureView
	// TrialAsked is whether the app has just asked for a trial.
	TrialAsked bool
	Problem    error
	// Unanswered is why the last answer is shown in place of a new one.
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
func (v desktopView) UpdatesEnded() bool { return v.UpdatesUntil != 0 && term.Now() >= v.UpdatesUntil }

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

// checkDesktop validates a product's stored licence, as an app does when it starts.
func (s *Stack) checkDesktop(w http.ResponseWriter, r *http.Request, product string, failed desktopProblem) desktopView {
	view := desktopView{
		desktopApp: s.loadDesktop(r, product), productView: s.describeProduct(product),
		AsksEmail: s.catalog.RequireEmail, TrialAsked: r.FormValue("trial") == product,
	}
	if view.Buyer.Token != "" {
		license, err := s.call(r.Context(), "/api/license/validate", s.credentials(view.Buyer))
		if !view.remember(license, err) {
			view.Unanswered = err
		} else if !view.Expired {
			view.Problem = err
		}
		s.storeDesktop(w, view.desktopApp)
	}
	if failed.product == product {
		view.Problem = failed.err
	}
	for _, key := range s.catalog.FeaturesOf(product) {
		upgrade := s.catalog.Upgrades[key]
		view.Features = append(view.Features, featureView{key, upgrade.Name, s.price(upgrade.Amount), slices.Contains(view.Unlocked, key), upgrade.Retired})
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
	next, err := s.actInDesktop(w, r, product)
	if err != nil {
		s.renderStart(w, r, startView{failed: desktopProblem{product, err}})
		return
	}
	http.Redirect(w, r, next, http.StatusSeeOther)
}

// actInDesktop returns where to go next.
func (s *Stack) actInDesktop(w http.ResponseWriter, r *http.Request, product string) (string, error) {
	holder := s.credentials(s.loadDesktop(r, product).Buyer)
	typed := buyer{Email: r.FormValue("email"), Token: r.FormValue("token"), Product: product}
	switch holder.Feature = r.FormValue("feature"); {
	case holder.Feature != "":
		session, err := s.call(r.Context(), "/api/checkout/upgrade", holder)
		return session.URL, err
	case r.FormValue("action") == "renew":
		session, err := s.call(r.Context(), "/api/checkout/renewal", holder)
		return session.URL, err
	case r.FormValue("action") == "trial":
		_, err := s.call(r.Context(), "/api/license/trial", typed)
		if err == nil {
			s.storeDesktop(w, desktopApp{Buyer: typed})
		}
		return "/?trial=" + url.QueryEscape(product) + "#" + appAnchor(product), err
	case r.FormValue("action") == "check": // A link to this card would only scroll.
		return "/#" + appAnchor(product), nil
	default:
		s.storeDesktop(w, desktopApp{Buyer: typed})
		return "/#" + appAnchor(product), nil
	}
}

// remember follows docs/api.md: a 200 unlocks, the service's own 403 locks, and
// anything else changes nothing. It reports whether the reply was one of the two.
func (a *desktopApp) remember(license answer, err error) (answered bool) {
	r, refused := errors.AsType[*refusal](err)
	switch forbidden := refused && r.HTTPStatus == http.StatusForbidden; {
	case err == nil:
		*a = desktopApp{
			Buyer: a.Buyer, Licensed: true, LicenseID: license.LicenseID,
			Trial: license.Trial, ExpiresAt: license.ExpiresAt, UpdatesUntil: license.UpdatesUntil,
		}
		for feature, on := range license.Features {
			if on {
				a.Unlocked = append(a.Unlocked, feature)
			}
		}
	case forbidden && r.Code == "expired":
		*a = desktopApp{Buyer: a.Buyer, Expired: true, LicenseID: a.LicenseID, Trial: a.Trial, ExpiresAt: r.ExpiresAt}
	case forbidden && r.Code == "no_license":
		*a = desktopApp{Buyer: a.Buyer}
	default:
		return false
	}
	return true
}

func noSuchProduct(w http.ResponseWriter) {
	look.Notice(w, http.StatusNotFound, "No such product", "The catalogue has no product with this key.")
}
