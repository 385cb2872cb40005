package checkout

import (
	"context"
	"net/http"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/web"
)

// refuseOwned stops a buyer who has the item already, or has paid for it. Anyone
// may ask about an address, so it does not say why a licence is not active.
func (s *shop) refuseOwned(ctx context.Context, sale sale) error {
	ownership, err := license.OwnershipOf(ctx, s.DB, sale.params.Metadata.Email, sale.license, sale.item)
	if err != nil {
		return err
	}
	refuse := func(code, reason, message string) error {
		return &web.Refusal{Status: http.StatusConflict, Code: code, Reason: reason, Message: message}
	}
	switch upgrade := sale.item.Kind == catalog.KindUpgrade; {
	case ownership == license.Owned && upgrade:
		return refuse("already_owned", "", "This licence already has that upgrade, so there is nothing to pay.")
	case ownership == license.Owned && s.Catalog.Products[sale.item.Product].HasTerm():
		return refuse("already_owned", "", "This address already has a licence. If it has an end, you can renew it.")
	case ownership == license.Owned:
		return refuse("already_owned", "", "This address already has a licence, so there is nothing to pay.")
	case ownership == license.Suspended && upgrade:
		return refuse("already_owned", "inactive", "That upgrade is turned off for this licence, and cannot be bought again at present. "+s.help())
	case ownership == license.Suspended:
		return refuse("already_owned", "inactive", "The licence of this address is not active, and cannot be bought again at present. "+s.help())
	case ownership == license.PaymentPending:
		return refuse("payment_pending", "", "An earlier payment for this is still clearing. We will email you when it clears or fails.")
	case ownership == license.WithOperator:
		return refuse("payment_pending", "undelivered", "An earlier order for this could not be delivered, and waits for the seller. Do not pay again. "+s.help())
	default:
		return nil
	}
}
