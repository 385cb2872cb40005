package storefront

import (
	"context"
	"net/http"
	"slices"

	"github.com/oncepaid/oncepaid/internal/accountlink"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/license"
)

// overview is the page of a buyer whose link works.
type overview struct {
	frame
	Notice    notice
	Email     string
	Until     string // when the link ends
	FormToken string
	Held      int // how many licences the address has
	Cards     []licenseCard
	Pager     pager // of the licences, or of the devices of one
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
	page := overview{frame: a.frame, Email: link.Email, Until: link.ExpiresAt.UTC().Format("15:04 UTC"), FormToken: newFormToken(secret)}
	if err := a.addLicenses(r.Context(), &page, secret, positionOf(r)); err != nil {
		return err
	}
	page.Notice = a.takeNotice(w, r)
	return overviewPage.write(w, r, http.StatusOK, page)
}

// addLicenses reads devices only for the licences that are shown.
func (a *accountPages) addLicenses(ctx context.Context, page *overview, secret accountlink.Secret, at position) error {
	theirs, err := license.ByEmail(ctx, a.DB, page.Email)
	if err != nil {
		return err
	}
	page.Held = len(theirs)
	var shown []license.Entitlements
	switch i := slices.IndexFunc(theirs, func(l license.Entitlements) bool { return l.ID == at.License && l.Owned() }); {
	case i >= 0:
		shown = theirs[i : i+1]
	case at.OneLicense(): // It has been given away, or was never theirs.
		at = position{}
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
	for i, l := range shown {
		card := cardOf(a.Catalog, l, places[i])
		if at.OneLicense() {
			card.Listed, page.Pager = pageOf(card.Places.Devices, at, devicesPerPage)
		}
		card.Form = licenseForm{page.FormToken, l.ID, tokenStamp(secret, l.License), page.Pager.position}
		page.Cards = append(page.Cards, card)
	}
	return nil
}
