package storefront

import (
	"net/http"
	"slices"
	"sync"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

type pricing struct {
	frame
	Currencies     []currencyLink // empty unless there are several
	Tax            catalog.TaxBehavior
	Products       []productOffer
	Renewals       renewals
	Kinds          []formOffer // the vendor's own
	Plans          bool
	PromotionCodes bool
	RequireEmail   bool
}

// HasForms reports whether anything on the page can be bought.
func (p pricing) HasForms() bool {
	return len(p.Kinds) > 0 || len(p.Renewals.Products) > 0 || slices.ContainsFunc(p.Products, productOffer.onSale)
}

type currencyLink struct {
	Code, URL string
	Shown     bool
}

// pricingVariant is all that a request decides about the page. The catalogue bounds each part.
type pricingVariant struct {
	language                 *texts.Language
	statedLocale, linkLocale string
	currency                 string
	tax                      catalog.TaxBehavior
}

// showPricing renders each variant once, because this is the page that a launch sends everyone to.
func showPricing(c *catalog.Catalog) web.Handler {
	shop, currencies := frameOf(c), c.Currencies()
	var rendered sync.Map
	return func(w http.ResponseWriter, r *http.Request) error {
		f := shop.at(r)
		variant := pricingVariant{
			web.LanguageOf(r), f.StatedLocale, f.linkLocale,
			web.CurrencyOf(r, web.CountryOf(r, c), currencies), c.TaxBehavior(web.Managed(r, c)),
		}
		found, _ := rendered.Load(variant)
		body, ok := found.([]byte)
		if !ok {
			var err error
			if body, err = pricingPage.render(variant.language, pricingOf(c, f, variant.currency, variant.tax)); err != nil {
				return err
			}
			rendered.Store(variant, body)
		}
		if header := c.ManagedPayments.CountryHeader; header != "" {
			w.Header().Add("Vary", header)
		}
		pricingPage.send(w, http.StatusOK, f, body)
		return nil
	}
}

func pricingOf(c *catalog.Catalog, f frame, currency string, tax catalog.TaxBehavior) pricing {
	p := pricing{
		frame: f, Currencies: currencyLinks(f, c.Currencies(), currency), Tax: tax, Products: productOffers(c, f, currency),
		Plans: len(c.Plans) > 0, PromotionCodes: c.Checkout.PromotionCodes, RequireEmail: c.RequireEmail,
	}
	p.Renewals = renewalsOf(p.Products, c.Currency)
	for _, key := range c.KindsOnSale() {
		kind, price := c.Kinds[key], c.PricesOf(catalog.Item{Kind: catalog.Kind(key)}).Preferring(currency)
		p.Kinds = append(p.Kinds, formOffer{offer{kind.Name, price}, f, key, "-" + key, kind.MaxQuantity})
	}
	return p
}

func currencyLinks(f frame, offered []string, shown string) (links []currencyLink) {
	if len(offered) == 1 {
		return nil
	}
	for _, code := range offered {
		query := f.query()
		query.Set("currency", code)
		links = append(links, currencyLink{code, "pricing?" + query.Encode(), code == shown})
	}
	return links
}
