package storefront

import (
	"net/http"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/web"
)

type failure struct {
	frame
	*web.Refusal
	AfterCheckout bool // the buyer may have just paid
}

// ErrorPage shows a buyer an unknown address, a rate limit or an outage.
func ErrorPage(c *catalog.Catalog) func(http.ResponseWriter, *http.Request, *web.Refusal) error {
	return func(w http.ResponseWriter, r *http.Request, refusal *web.Refusal) error {
		page := failure{frameOf(c), refusal, r.URL.Query().Has("session_id")}
		page.Root = strings.Repeat("../", max(0, strings.Count(r.URL.EscapedPath(), "/")-1))
		return errorPage.write(w, refusal.Status, page)
	}
}
