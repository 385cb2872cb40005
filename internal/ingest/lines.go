package ingest

import (
	"fmt"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// NeedsLines reports whether only a session's line items say how many were bought, which
// takes a call to Stripe. A Payment Link gives every buyer the same metadata.
func NeedsLines(c *catalog.Catalog, session stripeapi.Session) bool {
	switch tag := session.Metadata; {
	case session.Status != stripeapi.SessionComplete || !session.OneTime():
		return false
	case session.PaymentLink != "":
		return true
	case c.IsOrder(tag.Kind):
		return tag.QuantityUpTo(catalog.MaxQuantity) == 0
	default:
		return tag.Kind == catalog.KindProduct && tag.Quantity != "" && tag.QuantityUpTo(catalog.MaxPack) == 0
	}
}

// ApplyLines gives a sale its quantity, or says why it cannot be delivered in full.
func ApplyLines(sale *ledger.Sale, lines []stripeapi.LineItem) {
	const byHand = "deliver it yourself and dismiss this, or refund the payment"
	const assign = "assign the payment and give the others yourself, or refund it"
	if len(lines) != 1 {
		AddProblem(sale, fmt.Sprintf("the session has %d line items, and its metadata can describe only one: %s", len(lines), byHand))
		return
	}
	switch quantity, item := lines[0].Quantity, sale.Item; {
	case quantity < 1:
		AddProblem(sale, "the session's line item has no quantity: "+byHand)
	case sale.IsOrder():
		sale.Order.Quantity = quantity
	case quantity == 1 && !item.IsPack():
	case item.Kind == catalog.KindUpgrade || item.Kind == catalog.KindRenewal:
		AddProblem(sale, fmt.Sprintf("the session sold a quantity of %d, and one payment can pay for only one %s: %s", quantity, item.Kind, assign))
	default: // Also of something unknown, which an operator may assign as licences.
		if sale.Item.Units = min(quantity, catalog.MaxPack); item.Kind == catalog.KindLicense {
			sale.Item.Kind = catalog.KindProduct
		}
		if quantity > catalog.MaxPack {
			AddProblem(sale, fmt.Sprintf("the session sold a quantity of %d, and one payment can pay for only %d licences: %s", quantity, catalog.MaxPack, assign))
		}
	}
}

// AddProblem gives a sale one more reason why it cannot be delivered.
func AddProblem(sale *ledger.Sale, why string) {
	if sale.Unknown != "" {
		why = sale.Unknown + ". Also, " + why
	}
	sale.Unknown = why
}
