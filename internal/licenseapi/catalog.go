package licenseapi

import (
	"net/http"
	"slices"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/term"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

type listedOffer struct {
	Name string `json:"name"`
	listedPrice
}

type listedAmount struct {
	Amount int64  `json:"amount"`
	Price  string `json:"price"`
}

type listedPrice struct {
	listedAmount                         // in the catalogue's own currency
	Prices       map[string]listedAmount `json:"prices,omitempty"` // by currency, if the catalogue has several
}

type listedProduct struct {
	listedOffer
	MaxQuantity int64        `json:"maxQuantity"`
	UpdatesFor  term.Period  `json:"updatesFor,omitempty"`
	ValidFor    term.Period  `json:"validFor,omitempty"`
	Trial       term.Period  `json:"trial,omitempty"`
	Renewal     *listedPrice `json:"renewal,omitempty"`
	Devices     int          `json:"devices,omitempty"`
	Upgrades    []string     `json:"upgrades"` // their keys
}

type listedKind struct {
	listedOffer
	MaxQuantity int64 `json:"maxQuantity"`
}

type listedCatalog struct {
	Name        string                   `json:"name"`
	Currency    string                   `json:"currency"`
	Currencies  []string                 `json:"currencies,omitempty"`  // if there are several
	TaxBehavior catalog.TaxBehavior      `json:"taxBehavior,omitempty"` // for this caller, if Stripe calculates tax
	License     *listedOffer             `json:"license"`               // the default product
	Products    map[string]listedProduct `json:"products"`
	Upgrades    map[string]listedOffer   `json:"upgrades"`
	Plans       []string                 `json:"plans"`
	Kinds       map[string]listedKind    `json:"kinds,omitempty"`
}

// listing answers with what is on sale. Only ?locale= changes how a price is written: a
// browser sends Accept-Language unasked, and the vendor's page around the price has one language.
func listing(c *catalog.Catalog) web.Handler {
	listedIn := texts.PerLanguage(func(l *texts.Language) listedCatalog { return list(c, l) })
	return func(w http.ResponseWriter, r *http.Request) error {
		listed := listedIn(c.Texts.For(r.URL.Query().Get("locale")))
		listed.TaxBehavior = c.TaxBehavior(web.Managed(r, c))
		return web.WriteJSON(w, http.StatusOK, listed)
	}
}

// list leaves out what is retired.
func list(c *catalog.Catalog, l *texts.Language) listedCatalog {
	currencies := c.Currencies()
	if len(currencies) == 1 {
		currencies = nil
	}
	price := func(item catalog.Item) listedPrice {
		all := map[string]listedAmount{}
		for _, money := range c.PricesOf(item) {
			all[money.Currency] = listedAmount{money.Amount, money.In(l)}
		}
		if currencies == nil {
			return listedPrice{listedAmount: all[c.Currency]}
		}
		return listedPrice{all[c.Currency], all}
	}
	listed := listedCatalog{
		Name: c.Name, Currency: c.Currency, Currencies: currencies,
		Products: map[string]listedProduct{}, Upgrades: map[string]listedOffer{}, Plans: append([]string{}, c.PlansOnSale()...), Kinds: map[string]listedKind{},
	}
	for key, p := range c.Products {
		if p.Retired {
			continue
		}
		upgrades := slices.DeleteFunc(c.FeaturesOf(key), func(feature string) bool { return c.Upgrades[feature].Retired })
		offer := listedOffer{p.Name, price(catalog.LicenseItem(key, 0))}
		product := listedProduct{offer, p.MaxQuantity, p.UpdatesFor, p.ValidFor, p.Trial, nil, p.Devices, upgrades}
		if p.HasTerm() {
			product.Renewal = new(price(catalog.Item{Kind: catalog.KindRenewal, Product: key}))
		}
		if listed.Products[key] = product; key == catalog.DefaultProduct {
			listed.License = &product.listedOffer
		}
	}
	for feature, upgrade := range c.Upgrades {
		if !upgrade.Retired {
			listed.Upgrades[feature] = listedOffer{upgrade.Name, price(catalog.ItemFor(upgrade.Product, feature))}
		}
	}
	for _, key := range c.KindsOnSale() {
		kind := c.Kinds[key]
		listed.Kinds[key] = listedKind{listedOffer{kind.Name, price(catalog.Item{Kind: catalog.Kind(key)})}, kind.MaxQuantity}
	}
	return listed
}
