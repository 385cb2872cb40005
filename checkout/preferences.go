package checkout

import (
	"net/http"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// preferences are the fields that every one-time checkout takes.
type preferences struct {
	Currency string `json:"currency"`
	Locale   string `json:"locale"`
}

func (p preferences) locale() string { return p.Locale }

// readRequest reads a body that has preferences. From then on, refusals are in its language.
func readRequest[T interface{ locale() string }](w http.ResponseWriter, r *http.Request) (T, error) {
	request, err := web.ReadJSON[T](w, r)
	web.SetLocale(r, request.locale())
	return request, err
}

func (s *shop) builder(r *http.Request) stripeapi.ParamsBuilder {
	return stripeapi.ParamsBuilder{
		Catalog: s.Catalog, PublicURL: s.PublicURL, Managed: web.Managed(r, s.Catalog),
		Locale: web.StatedLocale(r), LocaleInURLs: web.OverridesBrowser(r),
	}
}

// builderFor is builder for an item that must have a price in the currency.
func (s *shop) builderFor(r *http.Request, item catalog.Item, currency string) (stripeapi.ParamsBuilder, error) {
	builder, prices := s.builder(r), s.Catalog.PricesOf(item)
	price, ok := prices.In(currency)
	if !ok {
		return builder, errUnknownCurrency(prices.Currencies())
	}
	builder.Currency = price.Currency
	return builder, nil
}

// checkCurrency refuses, before the token has said which product is meant, a currency that none of them could be sold in.
func (s *shop) checkCurrency(currency string, kind catalog.Kind, feature string) error {
	var offered []string
	for _, item := range s.Catalog.ItemsOnSale() {
		if item.Kind != kind || (feature != "" && item.Feature != feature) {
			continue
		}
		prices := s.Catalog.PricesOf(item)
		if _, ok := prices.In(currency); ok {
			return nil
		}
		offered = append(offered, prices.Currencies()...)
	}
	if offered == nil { // The holder is told why it is not sold.
		return nil
	}
	slices.Sort(offered)
	return errUnknownCurrency(slices.Compact(offered))
}

func errUnknownCurrency(offered []string) error {
	return web.Refuse(http.StatusBadRequest, "unknown_currency",
		texts.New("refusal.unknown_currency").With("Currencies", strings.ToUpper(strings.Join(offered, ", "))))
}
