package checkout

import (
	"net/http"
	"strings"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/web"
)

// The first check, the client's own bucket, is each route's limit. The last two,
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
	email, ok := emailaddr.Parse(request.Email)
	if !ok {
		return web.ErrInvalidEmail
	}
	url, err := s.sessionFor(r.Context(), sale{
		params: s.builder(r).License(email),
		owner:  emailaddr.Key(email),
		bucket: s.sharedBucket("all_license_checkouts", s.Catalog.Limits.AllLicenseCheckouts),
		stripe: s.Stripe.Anonymous,
	})
	return s.sendTo(w, url, err)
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
	if s.Catalog.Upgrades[feature].Retired {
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
		params: s.builder(r).Upgrade(feature, holder.Email, holder.ID.String()),
		owner:  holder.ID.String(),
		bucket: s.sharedBucket("all_upgrade_checkouts", s.Catalog.Limits.AllUpgradeCheckouts),
		stripe: s.Stripe.Known,
	})
	return s.sendTo(w, url, err)
}

func (s *shop) builder(r *http.Request) stripeapi.ParamsBuilder {
	return stripeapi.ParamsBuilder{Catalog: s.Catalog, PublicURL: s.PublicURL, Managed: s.managed(r)}
}
