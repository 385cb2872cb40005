package storefront

import (
	"net/http"
	"slices"

	"github.com/oncepaid/oncepaid/internal/accountlink"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/web"
)

// overview is the page of a buyer whose link works.
type overview struct {
	frame
	Notice       notice
	Email        string
	Until        string // the time of day, in UTC, when the link ends
	FormToken    string
	Held         int64 // how many licences the address has
	Cards        []licenseCard
	Payments     []paymentRow
	MorePayments bool  // than are listed below the licences
	Pager        pager // of the licences, of the devices of one, or of the payments
}

var overviewPage = parsePage[overview]("account").withPlainForms()

func (a *accountPages) show(w http.ResponseWriter, r *http.Request) error {
	if query := r.URL.Query(); query.Has("link") {
		return a.followLink(w, r, accountlink.Secret(query.Get("link")))
	}
	secret := secretOf(r)
	link, err := a.open(r.Context(), secret)
	switch {
	case err != nil:
		return err
	case secret == "":
		return signInPage.write(w, r, http.StatusOK, a.signInOf(r, a.takeNotice(w, r)))
	case link == nil:
		a.deleteCookie(w, linkCookie)
		return signInPage.write(w, r, http.StatusForbidden, a.signInOf(r, noticeLinkEnded))
	}
	if err := a.useRememberedLanguage(r, link.Email); err != nil {
		return err
	}
	page := overview{frame: a.frame.at(r), Email: link.Email, Until: link.ExpiresAt.UTC().Format("15:04"), FormToken: newFormToken(secret)}
	payments, err := a.paymentsOf(r.Context(), link.Email)
	if err != nil {
		return err
	}
	var listed []purchase.Purchase
	if at := positionOf(r); at.Payments && len(payments) > 0 {
		listed, page.Pager = pageOf(payments, at, paymentsPerPage)
	} else if err := a.addLicenses(r, &page, payments); err != nil {
		return err
	} else if !page.Pager.OneLicense() {
		listed, page.MorePayments = payments[:min(paymentsInList, len(payments))], len(payments) > paymentsInList
	}
	page.Payments = paymentRows(a.Catalog, listed)
	page.Notice = a.takeNotice(w, r)
	return overviewPage.write(w, r, http.StatusOK, page)
}

// addLicenses reads devices only for the licences that are shown.
func (a *accountPages) addLicenses(r *http.Request, page *overview, payments []purchase.Purchase) error {
	ctx, secret, at := r.Context(), secretOf(r), positionOf(r)
	theirs, err := license.ByEmail(ctx, a.DB, page.Email)
	if err != nil {
		return err
	}
	page.Held = int64(len(theirs))
	var shown []license.Entitlements
	switch i := slices.IndexFunc(theirs, func(l license.Entitlements) bool { return l.ID == at.License && l.Owned() }); {
	case i >= 0:
		shown = theirs[i : i+1]
	case at.OneLicense(), at.Payments: // It has been given away or was never theirs, or they have no payments.
		at = at.Start()
		fallthrough
	default:
		shown, page.Pager = pageOf(theirs, at, licensesPerPage)
	}
	licenses := make([]license.License, len(shown))
	for i, l := range shown {
		licenses[i] = l.License
	}
	places, err := device.PlacesOf(ctx, a.DB, a.Catalog, licenses...)
	if err != nil {
		return err
	}
	paidIn, err := a.paidCurrencies(ctx, shown, payments)
	if err != nil {
		return err
	}
	for i, l := range shown {
		card := cardOf(a.Catalog, l, places[i], pricesIn(a.Catalog, r, paidIn[l.ID]))
		card.Tax = a.Catalog.TaxBehavior(web.Managed(r, a.Catalog))
		if at.OneLicense() {
			card.Listed, page.Pager = pageOf(card.Places.Devices, at, devicesPerPage)
		}
		card.Form = licenseForm{page.FormToken, l.ID, tokenStamp(secret, l.License), page.Pager.position}
		page.Cards = append(page.Cards, card)
	}
	return nil
}
