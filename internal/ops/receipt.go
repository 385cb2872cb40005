package ops

import (
	"context"
	"time"

	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/receipt"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// receiptTimeout covers the wait for the budget and the call itself.
const receiptTimeout = 12 * time.Second

// Receipt asks Stripe for a payment's invoice, or else its receipt. It needs Stripe.
func (svc *Service) Receipt(ctx context.Context, ref string) (stripeapi.Receipt, error) {
	p, err := svc.findPurchase(ctx, ref)
	if err != nil {
		return stripeapi.Receipt{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, receiptTimeout)
	defer cancel()
	found, err := receipt.Find(ctx, svc.Stripe, p)
	if err != nil { // As a refusal, so that Stripe's fault is not taken for the database's.
		return stripeapi.Receipt{}, ledger.Refusef("%s", err)
	}
	return found, nil
}
