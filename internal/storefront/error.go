package storefront

import (
	"net/http"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/web"
)

type failure struct {
	frame
	*web.Refusal
	AfterCheckout bool // the buyer may have just paid
	// Account leads back to the account page, if the request was for that.
	Account string
	Retry   bool // the same address may work in a moment
}

// ErrorPage shows a buyer an unknown address, a rate limit or an outage.
func ErrorPage(c *catalog.Catalog) func(http.ResponseWriter, *http.Request, *web.Refusal) error {
	shop := frameOf(c)
	return func(w http.ResponseWriter, r *http.Request, refusal *web.Refusal) error {
		page := failure{frame: shop.at(r), Refusal: refusal, AfterCheckout: r.URL.Query().Has("session_id")}
		// A link cannot send a form again.
		page.Retry = r.Method != http.MethodPost && (refusal.Status == http.StatusTooManyRequests || refusal.Status == http.StatusServiceUnavailable)
		if page.Licenses && UnderAccount(r) {
			page.Account = page.Root + "account" + positionOf(r).Query()
		}
		return errorPage.write(w, r, refusal.Status, page)
	}
}
