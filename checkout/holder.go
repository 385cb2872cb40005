package checkout

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/web"
)

// These routes sell to the holder of a licence. Its token says which licence and product.

func (s *shop) buyUpgrade(w http.ResponseWriter, r *http.Request) error {
	request, err := web.ReadJSON[struct {
		license.Credentials
		Feature string `json:"feature"`
	}](w, r)
	if err != nil {
		return err
	}
	// First for any product, which needs no database.
	if _, err := s.featureOnSale(request.Feature, s.Catalog.ProductKeys()...); err != nil {
		return err
	}
	holder, err := s.holderOf(r, request.Credentials)
	if err != nil {
		return err
	}
	url, err := s.sellTo(r, *holder, catalog.Item{Kind: catalog.KindUpgrade, Feature: request.Feature})
	return s.sendTo(w, url, err)
}

// featureOnSale returns the upgrade that a request means, of the first product that sells one.
func (s *shop) featureOnSale(name string, products ...string) (string, error) {
	var refusal error
	var offered []string
	for _, product := range products {
		feature, known := s.Catalog.Feature(product, name)
		if known && !s.Catalog.Upgrades[feature].Retired {
			return feature, nil
		}
		if offered = slices.Concat(offered, s.Catalog.FeaturesOf(product)); known {
			refusal = web.ErrRetired
		}
	}
	message := "Name one of these features: " + strings.Join(offered, ", ") + "."
	if len(offered) == 0 {
		message = "This licence's product has no upgrades."
	}
	return "", cmp.Or(refusal, error(web.Refuse(http.StatusBadRequest, "unknown_feature", message)))
}

func (s *shop) renew(w http.ResponseWriter, r *http.Request) error {
	request, err := web.ReadJSON[license.Credentials](w, r)
	if err != nil {
		return err
	}
	holder, err := s.holderOf(r, request)
	if err != nil {
		return err
	}
	url, err := s.sellTo(r, *holder, catalog.Item{Kind: catalog.KindRenewal})
	return s.sendTo(w, url, err)
}

func (s *shop) holderOf(r *http.Request, typed license.Credentials) (*license.Entitlements, error) {
	holder, err := license.Authenticate(r.Context(), s.DB, s.Catalog, typed)
	if holder == nil {
		return nil, cmp.Or(err, error(web.NoLicense(s.Catalog.RequireEmail)))
	}
	return holder, nil
}

// ForHolders returns the checkout of the renewal and upgrade routes, for a caller that has found
// the holder in another way, and has spent from the client's upgrade_checkout limit.
func ForHolders(config Config) func(*http.Request, license.Entitlements, catalog.Item) (url string, err error) {
	s := &shop{Config: config}
	return func(r *http.Request, holder license.Entitlements, item catalog.Item) (string, error) {
		url, err := s.sellTo(r, holder, item)
		return url, s.refusalFor(err)
	}
}

// sellTo returns the URL of the session for a renewal or an upgrade of an Owned licence.
func (s *shop) sellTo(r *http.Request, holder license.Entitlements, item catalog.Item) (url string, err error) {
	var params stripeapi.SessionParams
	if item.Kind == catalog.KindRenewal {
		params, err = s.renewalFor(r, holder)
	} else {
		params, err = s.upgradeFor(r, holder, item.Feature)
	}
	if err != nil {
		return "", err
	}
	return s.sessionFor(r.Context(), sale{
		params:  params,
		owner:   holder.ID.String(),
		license: audit.ID(holder.ID),
		bucket:  s.sharedBucket("all_upgrade_checkouts", s.Catalog.Limits.AllUpgradeCheckouts),
		stripe:  s.Stripe.Known,
	})
}

func (s *shop) upgradeFor(r *http.Request, holder license.Entitlements, name string) (none stripeapi.SessionParams, err error) {
	feature, err := s.featureOnSale(name, holder.Product)
	switch {
	case err != nil:
		return none, err
	case holder.Trial:
		return none, &web.Refusal{Status: http.StatusForbidden, Code: web.ErrNoLicense.Code, Reason: "trial", Message: "A trial cannot be upgraded. Buy the licence first."}
	case !holder.Active():
		return none, web.Expired(holder.ExpiresAt())
	}
	return s.builder(r).Upgrade(feature, holder.Email, holder.ID.String()), nil
}

func (s *shop) renewalFor(r *http.Request, holder license.Entitlements) (none stripeapi.SessionParams, err error) {
	refuse := func(message string) error { return web.Refuse(http.StatusBadRequest, "not_renewable", message) }
	switch {
	case holder.Trial:
		return none, refuse("A trial cannot be renewed. Buy the licence with the same address, and the token stays the same.")
	case !holder.Renewable():
		return none, refuse("This licence has no end, so there is nothing to renew.")
	case !s.Catalog.Products[holder.Product].HasTerm():
		return none, refuse("Renewals of this product are not sold. " + s.help())
	}
	return s.builder(r).Renewal(holder.Product, holder.Email, holder.ID.String()), nil
}
