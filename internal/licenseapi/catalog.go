package licenseapi

import (
	"net/http"
	"slices"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/term"
	"github.com/oncepaid/oncepaid/internal/web"
)

type listedOffer struct {
	Name string `json:"name"`
	listedPrice
}

type listedPrice struct {
	Amount int64  `json:"amount"`
	Price  string `json:"price"`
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
	Name     string                   `json:"name"`
	Currency string                   `json:"currency"`
	License  *listedOffer             `json:"license"` // the default product
	Products map[string]listedProduct `json:"products"`
	Upgrades map[string]listedOffer   `json:"upgrades"`
	Plans    []string                 `json:"plans"`
	Kinds    map[string]listedKind    `json:"kinds,omitempty"`
}

// listing answers with what is on sale, which leaves out what is retired.
func listing(c *catalog.Catalog) web.Handler {
	price := func(amount int64) listedPrice {
		return listedPrice{amount, catalog.Money{Amount: amount, Currency: c.Currency}.String()}
	}
	listed := listedCatalog{
		Name: c.Name, Currency: c.Currency,
		Products: map[string]listedProduct{}, Upgrades: map[string]listedOffer{}, Plans: []string{}, Kinds: map[string]listedKind{},
	}
	for key, p := range c.Products {
		if p.Retired {
			continue
		}
		upgrades := slices.DeleteFunc(c.FeaturesOf(key), func(feature string) bool { return c.Upgrades[feature].Retired })
		product := listedProduct{listedOffer{p.Name, price(p.Amount)}, p.MaxQuantity, p.UpdatesFor, p.ValidFor, p.Trial, nil, p.Devices, upgrades}
		if p.HasTerm() {
			product.Renewal = new(price(p.RenewalAmount))
		}
		if listed.Products[key] = product; key == catalog.DefaultProduct {
			listed.License = &product.listedOffer
		}
	}
	for feature, upgrade := range c.Upgrades {
		if !upgrade.Retired {
			listed.Upgrades[feature] = listedOffer{upgrade.Name, price(upgrade.Amount)}
		}
	}
	for _, key := range c.PlanKeys() {
		if !c.Plans[key].Retired {
			listed.Plans = append(listed.Plans, key)
		}
	}
	for _, key := range c.KindsOnSale() {
		kind := c.Kinds[key]
		listed.Kinds[key] = listedKind{listedOffer{kind.Name, price(kind.Amount)}, kind.MaxQuantity}
	}
	return func(w http.ResponseWriter, _ *http.Request) error { return web.WriteJSON(w, http.StatusOK, listed) }
}
