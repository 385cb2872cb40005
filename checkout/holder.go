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
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// These routes sell to the holder of a licence. Its token says which licence and product.

func (s *shop) buyUpgrade(w http.ResponseWriter, r *http.Request) error {
	request, err := readRequest[struct {
		preferences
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
	if err := s.checkCurrency(request.Currency, catalog.KindUpgrade, request.Feature); err != nil {
		return err
	}
	holder, err := s.holderOf(r, request.Credentials)
	if err != nil {
		return err
	}
	url, err := s.sellTo(r, *holder, catalog.Item{Kind: catalog.KindUpgrade, Feature: request.Feature}, request.Currency)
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
	message := texts.New("refusal.unknown_feature").With("Features", strings.Join(offered, ", "))
	if len(offered) == 0 {
		message = texts.New("refusal.no_upgrades")
	}
	return "", cmp.Or(refusal, error(web.Refuse(http.StatusBadRequest, "unknown_feature", message)))
}

func (s *shop) renew(w http.ResponseWriter, r *http.Request) error {
	request, err := readRequest[struct {
		preferences
		license.Credentials
	}](w, r)
	if err != nil {
		return err
	}
	if err := s.checkCurrency(request.Currency, catalog.KindRenewal, ""); err != nil {
		return err
	}
	holder, err := s.holderOf(r, request.Credentials)
	if err != nil {
		return err
	}
	url, err := s.sellTo(r, *holder, catalog.Item{Kind: catalog.KindRenewal}, request.Currency)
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
func ForHolders(config Config) func(r *http.Request, holder license.Entitlements, item catalog.Item, currency string) (url string, err error) {
	s := &shop{Config: config}
	return func(r *http.Request, holder license.Entitlements, item catalog.Item, currency string) (string, error) {
		url, err := s.sellTo(r, holder, item, currency)
		return url, s.refusalFor(err)
	}
}

// sellTo returns the URL of the session for a renewal or an upgrade of an Owned licence.
func (s *shop) sellTo(r *http.Request, holder license.Entitlements, item catalog.Item, currency string) (url string, err error) {
	var params stripeapi.SessionParams
	if item.Kind == catalog.KindRenewal {
		params, err = s.renewalFor(r, holder, currency)
	} else {
		params, err = s.upgradeFor(r, holder, item.Feature, currency)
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

func (s *shop) upgradeFor(r *http.Request, holder license.Entitlements, name, currency string) (none stripeapi.SessionParams, err error) {
	feature, err := s.featureOnSale(name, holder.Product)
	switch {
	case err != nil:
		return none, err
	case holder.Trial:
		return none, web.Refuse(http.StatusForbidden, web.ErrNoLicense.Code, texts.New("refusal.trial_not_upgradable")).Because("trial")
	case !holder.Active():
		return none, web.Expired(holder.ExpiresAt())
	}
	builder, err := s.builderFor(r, catalog.ItemFor(holder.Product, feature), currency)
	return builder.Upgrade(feature, holder.Email, holder.ID.String()), err
}

func (s *shop) renewalFor(r *http.Request, holder license.Entitlements, currency string) (none stripeapi.SessionParams, err error) {
	refuse := func(text texts.Message) error { return web.Refuse(http.StatusBadRequest, "not_renewable", text) }
	switch {
	case holder.Trial:
		return none, refuse(texts.New("refusal.trial_not_renewable"))
	case !holder.Renewable():
		return none, refuse(texts.New("refusal.endless"))
	case !s.Catalog.Products[holder.Product].HasTerm():
		return none, refuse(s.withHelp(texts.New("refusal.renewals_not_sold")))
	}
	builder, err := s.builderFor(r, catalog.Item{Kind: catalog.KindRenewal, Product: holder.Product}, currency)
	return builder.Renewal(holder.Product, holder.Email, holder.ID.String()), err
}
