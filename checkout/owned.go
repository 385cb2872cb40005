package checkout

import (
	"context"
	"net/http"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// refuseOwned stops a buyer who has the item already, or has paid for it. Anyone
// may ask about an address, so it does not say why a licence is not active.
func (s *shop) refuseOwned(ctx context.Context, sale sale) error {
	ownership, err := license.OwnershipOf(ctx, s.DB, sale.params.Metadata.Email, sale.license, sale.item)
	if err != nil {
		return err
	}
	refuse := func(code, reason string, text texts.Message) error {
		return web.Refuse(http.StatusConflict, code, text).Because(reason)
	}
	switch upgrade := sale.item.Kind == catalog.KindUpgrade; {
	case ownership == license.Owned && upgrade:
		return refuse("already_owned", "", texts.New("refusal.upgrade_owned"))
	case ownership == license.Owned && s.Catalog.Products[sale.item.Product].HasTerm():
		return refuse("already_owned", "", texts.New("refusal.license_owned_renewable"))
	case ownership == license.Owned:
		return refuse("already_owned", "", texts.New("refusal.license_owned"))
	case ownership == license.Suspended && upgrade:
		return refuse("already_owned", "inactive", s.withHelp(texts.New("refusal.upgrade_inactive")))
	case ownership == license.Suspended:
		return refuse("already_owned", "inactive", s.withHelp(texts.New("refusal.license_inactive")))
	case ownership == license.PaymentPending:
		return refuse("payment_pending", "", texts.New("refusal.payment_pending"))
	case ownership == license.WithOperator:
		return refuse("payment_pending", "undelivered", s.withHelp(texts.New("refusal.undelivered")))
	default:
		return nil
	}
}
