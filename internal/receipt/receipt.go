// Package receipt finds Stripe's invoice or receipt for a purchase, for its payer and for operators.
package receipt

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// Absence is why a purchase has no invoice or receipt, in words for an operator.
type Absence string

func (a Absence) Error() string { return string(a) }

// The reasons.
const (
	ErrClearing Absence = "the payment is still clearing, so it has no invoice or receipt yet"
	ErrFailed   Absence = "the payment failed, so it has no invoice or receipt"
	ErrFree     Absence = "nothing was paid, and Stripe has no invoice or receipt for it"
	ErrNone     Absence = "there is no invoice or receipt for this payment at Stripe now"
)

// Check returns the Absence that is known without a call to Stripe, or nil.
func Check(p *purchase.Purchase) error {
	switch p.Payment {
	case purchase.Clearing:
		return ErrClearing
	case purchase.Failed:
		return ErrFailed
	default:
		return nil
	}
}

// Find asks Stripe. It asks about a free order too, which may have an invoice.
func Find(ctx context.Context, stripe *stripeapi.Client, p *purchase.Purchase) (stripeapi.Receipt, error) {
	if err := Check(p); err != nil {
		return stripeapi.Receipt{}, err
	}
	found, err := stripe.Receipt(ctx, p.SessionID, p.PaymentIntent)
	switch {
	case err != nil && !stripeapi.IsMissing(err), found.URL != "":
		return found, err
	case p.Amount.Valid && p.Amount.Int64 == 0:
		return found, ErrFree
	default:
		return found, ErrNone
	}
}
