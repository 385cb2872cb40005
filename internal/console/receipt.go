package console

import (
	"errors"
	"net/http"

	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/web"
)

// invoice leads to Stripe's invoice or receipt for a payment.
func (c *console) invoice(req *request) error {
	found, err := c.Ops.Receipt(req.ctx(), req.Get("id"))
	if why, ok := errors.AsType[ledger.Refusal](err); ok { // "Not found" would be untrue when Stripe is down.
		return web.RefuseInEnglish(http.StatusConflict, "refused", sentence(why.Error()))
	}
	if err != nil {
		return err
	}
	return req.redirect(found.URL)
}
