package storefront

import (
	"context"
	"errors"
	"net/http"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// toStripe is a page in place of a redirect, because Chromium holds a form's redirects to form-action too.
type toStripe struct {
	frame
	URL  string
	Back position
	// Invoice and Receipt say what the URL leads to, unless that is checkout.
	Invoice, Receipt bool
}

var toStripePage = parsePage[toStripe]("to-stripe")

func (a *accountPages) renew(f *submission) error {
	return a.checkOut(f, catalog.Item{Kind: catalog.KindRenewal})
}

func (a *accountPages) upgrade(f *submission) error {
	item := catalog.Item{Kind: catalog.KindUpgrade, Feature: f.fields.Get("feature")}
	if !a.Catalog.OnSale(item) {
		return web.ErrRetired
	}
	return a.checkOut(f, item)
}

// checkOut sends a repeat to the first session even once that is paid, so a resent form cannot buy a second term.
func (a *accountPages) checkOut(f *submission, item catalog.Item) error {
	l, err := a.licenseOf(f.r.Context(), f)
	if err != nil {
		return err
	}
	url, err := a.once(f, func(ctx context.Context) (string, error) {
		if err := f.spend(a.checkouts); err != nil {
			return "", err
		}
		url, err := a.Checkout(f.r.WithContext(ctx), l, item, f.fields.Get("currency"))
		if err != nil {
			return "", err
		}
		entry := audit.Entry{Action: string(item.Kind) + ".checkout_opened", LicenseID: audit.ID(l.ID), Ref: item.Feature}
		return url, audit.RecordNow(ctx, a.DB, audit.Buyer, entry)
	})
	if refusal, ok := errors.AsType[*web.Refusal](err); ok && refusal.Code == "unknown_feature" { // Its sentence is for developers.
		return web.Refuse(refusal.Status, refusal.Code, texts.New("account_refusal.upgrade_not_sold"))
	}
	if err != nil {
		return err
	}
	return a.sendToStripe(f, toStripe{URL: url})
}

func (a *accountPages) sendToStripe(f *submission, page toStripe) error {
	page.frame, page.Back = a.frame.at(f.r), positionOf(f.r)
	f.w.Header().Set("Refresh", "0; url="+page.URL)
	return toStripePage.write(f.w, f.r, http.StatusOK, page)
}
