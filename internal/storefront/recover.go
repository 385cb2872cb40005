package storefront

import "github.com/oncepaid/oncepaid/internal/catalog"

type recovery struct {
	frame
	Trials   bool // whether a token may have come without a purchase
	Expiries bool // whether a licence may have expired, which does not stop its token being sent
}

func recoveryOf(c *catalog.Catalog) recovery {
	r := recovery{frame: frameOf(c)}
	for _, product := range c.Products {
		r.Trials = r.Trials || product.Trial != ""
		r.Expiries = r.Expiries || product.Trial != "" || product.ValidFor != ""
	}
	return r
}
