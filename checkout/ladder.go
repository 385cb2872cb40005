package checkout

import (
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// The first check, the client's own bucket, is each route's limit. The last two,
// ownership and the shared bucket, are in sessionFor.

func (s *shop) buyLicense(w http.ResponseWriter, r *http.Request) error {
	request, err := readRequest[struct {
		preferences
		Email      string          `json:"email"`
		Product    string          `json:"product"`
		Quantity   json.RawMessage `json:"quantity"`
		Additional bool            `json:"additional"`
	}](w, r)
	if err != nil {
		return err
	}
	key, ok := s.Catalog.Product(request.Product)
	if !ok {
		return web.ErrUnknownProduct
	}
	if s.Catalog.Products[key].Retired {
		return web.ErrRetired
	}
	units, err := unitsOf(s.Catalog.Products[key], request.Quantity, request.Additional)
	if err != nil {
		return err
	}
	item := catalog.LicenseItem(key, units)
	builder, err := s.builderFor(r, item, request.Currency)
	if err != nil {
		return err
	}
	email, ok := emailaddr.Parse(request.Email)
	if !ok {
		return web.ErrInvalidEmail
	}
	url, err := s.sessionFor(r.Context(), sale{
		params: builder.License(item, email),
		owner:  emailaddr.Key(email),
		bucket: s.sharedBucket("all_license_checkouts", s.Catalog.Limits.AllLicenseCheckouts),
		stripe: s.Stripe.Anonymous,
	})
	return s.sendTo(w, url, err)
}

// unitsOf returns how many licences a deliberate order is for, or zero for a plain purchase.
func unitsOf(product catalog.Product, requested json.RawMessage, additional bool) (int64, error) {
	quantity, err := quantityOf(requested, product.MaxQuantity)
	switch {
	case err != nil || (quantity == 1 && !additional):
		return 0, err
	case !product.SellsPacks():
		return 0, web.Refuse(http.StatusBadRequest, "invalid_quantity", texts.New("refusal.no_additional"))
	default:
		return quantity, nil
	}
}

func quantityOf(requested json.RawMessage, most int64) (int64, error) {
	quantity := int64(1) // Null leaves it so.
	if (requested != nil && json.Unmarshal(requested, &quantity) != nil) || quantity < 1 || quantity > most {
		return 0, web.Refuse(http.StatusBadRequest, "invalid_quantity", texts.New("refusal.invalid_quantity").With("Most", strconv.FormatInt(most, 10)))
	}
	return quantity, nil
}
