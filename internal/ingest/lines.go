package ingest

import (
	"fmt"
	"strconv"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// NeedsLines reports whether only a session's line items say how many were bought, which
// takes a call to Stripe. A Payment Link gives every buyer the same metadata.
func NeedsLines(c *catalog.Catalog, session stripeapi.Session) bool {
	if session.Status != stripeapi.SessionComplete || !session.OneTime() {
		return false
	}
	return session.PaymentLink != "" || (c.IsOrder(session.Metadata.Kind) && quantityOf(session.Metadata) == 0)
}

// quantityOf returns zero unless the metadata has a quantity that a session can have.
func quantityOf(tag catalog.Metadata) int64 {
	n, err := strconv.ParseInt(tag.Quantity, 10, 64)
	if err != nil || n < 1 || n > catalog.MaxQuantity {
		return 0
	}
	return n
}

// ApplyLines gives a sale its quantity, or says why it cannot be delivered in full.
func ApplyLines(sale *ledger.Sale, lines []stripeapi.LineItem) {
	const byHand = "deliver it yourself and dismiss this, or refund the payment"
	switch {
	case len(lines) != 1:
		sale.Unknown = fmt.Sprintf("the session has %d line items, and its metadata can describe only one: %s", len(lines), byHand)
	case lines[0].Quantity < 1:
		sale.Unknown = "the session's line item has no quantity: " + byHand
	case sale.IsOrder():
		sale.Order.Quantity = lines[0].Quantity
	case lines[0].Quantity > 1:
		sale.Unknown = fmt.Sprintf("the session sold a quantity of %d, and one payment can pay for only one %s: "+
			"assign the payment and give the others yourself, or refund it", lines[0].Quantity, nounOf(sale.Item))
	}
}

func nounOf(item catalog.Item) string {
	if item == catalog.LicenseItem {
		return "licence"
	}
	return "upgrade"
}
