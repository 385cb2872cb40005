package storefront

import (
	"net/http"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/web"
)

type recovery struct {
	frame
	Trials   bool // whether a token may have come without a purchase
	Expiries bool // whether a licence may have expired, which does not stop its token being sent
}

func showRecovery(c *catalog.Catalog) web.Handler {
	shop := frameOf(c)
	var trials, expiries bool
	for _, product := range c.Products {
		trials = trials || product.Trial != ""
		expiries = expiries || product.Trial != "" || product.ValidFor != ""
	}
	return func(w http.ResponseWriter, r *http.Request) error {
		return recoverPage.write(w, r, http.StatusOK, recovery{shop.at(r), trials, expiries})
	}
}
