package licenseapi

import (
	"net/http"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/web"
)

type listedProduct struct {
	Name   string `json:"name"`
	Amount int64  `json:"amount"`
	Price  string `json:"price"`
}

type listedKind struct {
	listedProduct
	MaxQuantity int64 `json:"maxQuantity"`
}

type listedCatalog struct {
	Name     string                   `json:"name"`
	Currency string                   `json:"currency"`
	License  *listedProduct           `json:"license"`
	Upgrades map[string]listedProduct `json:"upgrades"`
	Plans    []string                 `json:"plans"`
	Kinds    map[string]listedKind    `json:"kinds,omitempty"`
}

// listing answers with what is on sale, which leaves out what is retired.
func listing(c *catalog.Catalog) web.Handler {
	list := func(p catalog.Product) listedProduct {
		return listedProduct{p.Name, p.Amount, catalog.Money{Amount: p.Amount, Currency: c.Currency}.String()}
	}
	listed := listedCatalog{Name: c.Name, Currency: c.Currency, Upgrades: map[string]listedProduct{}, Plans: []string{}, Kinds: map[string]listedKind{}}
	if c.License != nil && !c.License.Retired {
		listed.License = new(list(*c.License))
	}
	for feature, upgrade := range c.Upgrades {
		if !upgrade.Retired {
			listed.Upgrades[feature] = list(upgrade.Product)
		}
	}
	for _, key := range c.PlanKeys() {
		if !c.Plans[key].Retired {
			listed.Plans = append(listed.Plans, key)
		}
	}
	for _, key := range c.KindsOnSale() {
		kind := c.Kinds[key]
		listed.Kinds[key] = listedKind{list(catalog.Product{Name: kind.Name, Amount: kind.Amount}), kind.MaxQuantity}
	}
	return func(w http.ResponseWriter, _ *http.Request) error { return web.WriteJSON(w, http.StatusOK, listed) }
}
