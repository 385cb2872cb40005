package checkout

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/web"
)

// The first rung, the client's own bucket, is each route's limit. The last two,
// ownership and the shared bucket, are in sessionFor.

func (s *shop) buyLicense(w http.ResponseWriter, r *http.Request) error {
	request, err := web.ReadJSON[struct {
		Email string `json:"email"`
	}](w, r)
	if err != nil {
		return err
	}
	if s.Catalog.License.Retired {
		return errRetired
	}
	email, ok := license.NormalizeEmail(request.Email)
	if !ok {
		return web.ErrInvalidEmail
	}
	url, err := s.sessionFor(r.Context(), sale{
		order:  s.order(r, *s.Catalog.License, "", catalog.Metadata{Kind: catalog.KindLicense, Email: email}),
		owner:  email,
		bucket: s.Counters.Shared("all_license_checkouts", s.Catalog.Limits.AllLicenseCheckouts),
		stripe: s.Stripe.Anonymous,
	})
	return sendTo(w, url, err)
}

func (s *shop) buyUpgrade(w http.ResponseWriter, r *http.Request) error {
	request, err := web.ReadJSON[struct {
		Email   string `json:"email"`
		Token   string `json:"token"`
		Feature string `json:"feature"`
	}](w, r)
	if err != nil {
		return err
	}
	feature, ok := s.Catalog.Feature(request.Feature)
	if !ok {
		return web.Refuse(http.StatusBadRequest, "unknown_feature",
			"Name one of these features: "+strings.Join(s.Catalog.Features(), ", ")+".")
	}
	upgrade := s.Catalog.Upgrades[feature]
	if upgrade.Retired {
		return errRetired
	}
	holder, err := license.Authenticate(r.Context(), s.DB, request.Email, request.Token)
	if err != nil {
		return err
	}
	if holder == nil {
		return web.ErrNoLicense
	}
	url, err := s.sessionFor(r.Context(), sale{
		order: s.order(r, upgrade.Product, "upgrade=1&", catalog.Metadata{
			Kind: catalog.KindUpgrade, Email: holder.Email, LicenseID: holder.ID.String(), Feature: feature,
		}),
		owner:  holder.ID.String(),
		bucket: s.Counters.Shared("all_upgrade_checkouts", s.Catalog.Limits.AllUpgradeCheckouts),
		stripe: s.Stripe.Known,
	})
	return sendTo(w, url, err)
}

func (s *shop) order(r *http.Request, product catalog.Product, query string, tag catalog.Metadata) stripeapi.Order {
	tag.App = s.Catalog.App
	settings := s.Catalog.Checkout
	return stripeapi.Order{
		Metadata:       tag,
		SuccessURL:     withQuery(cmp.Or(settings.SuccessURL, s.PublicURL+"/success"), query+"session_id={CHECKOUT_SESSION_ID}"),
		CancelURL:      cmp.Or(settings.CancelURL, s.PublicURL+"/pricing"),
		PromotionCodes: settings.PromotionCodes,
		Managed:        s.managed(r),
		Name:           product.Name,
		Price:          catalog.Money{Amount: product.Amount, Currency: s.Catalog.Currency},
		TaxCode:        s.Catalog.ManagedPayments.TaxCode,
	}
}

// withQuery adds to a URL's query by hand: net/url would escape the braces that
// Stripe has to see.
func withQuery(url, query string) string {
	url, fragment, hasFragment := strings.Cut(url, "#")
	if strings.Contains(url, "?") {
		url += "&" + query
	} else {
		url += "?" + query
	}
	if hasFragment {
		url += "#" + fragment
	}
	return url
}

// refuseOwned stops a buyer who has the thing already, or has paid for it. It
// is one statement, so a payment that clears meanwhile is seen as one or the other.
func (s *shop) refuseOwned(ctx context.Context, tag catalog.Metadata) error {
	state, err := postgres.One[struct{ Owned, Clearing bool }](ctx, s.DB, `
		with holder as (select id, revoked_at from licenses where email = $1)
		select
			exists (select from holder h join standing s on s.license_id = h.id
				where s.feature = $3 and (not s.vacant or h.revoked_at is not null)),
			exists (select from purchases
				where (email = $1 or license_id = (select id from holder)) and kind = $2 and feature = $3
					and status in ('pending', 'undeliverable'))`,
		tag.Email, tag.Kind, tag.Feature)
	switch {
	case err != nil:
		return err
	case state.Owned && tag.Kind == catalog.KindLicense:
		return web.Refuse(http.StatusConflict, "already_owned", "This address already has a licence, so there is nothing to pay.")
	case state.Owned:
		return web.Refuse(http.StatusConflict, "already_owned", "This licence already has that upgrade, so there is nothing to pay.")
	case state.Clearing:
		return web.Refuse(http.StatusConflict, "payment_pending", "An earlier payment for this is still on its way. We will email you when it is done.")
	default:
		return nil
	}
}
