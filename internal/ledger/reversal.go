package ledger

import (
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// Snapshot is what Stripe said about one payment's refunds and disputes.
type Snapshot struct {
	Reversals []purchase.Reversal
	// EarlyReversals is how many events about the payment were stored before Stripe was asked.
	EarlyReversals int
	// Paid is the payment's amount, read only for a purchase that lacks it.
	Paid *catalog.Money
}

// Lookup returns the purchase of a PaymentIntent, or nil. If a sale of it is
// being recorded, it waits for that sale.
func (l *Ledger) Lookup(ctx context.Context, paymentIntent string) (*purchase.Purchase, error) {
	l.Tx.Lock(paymentIntent)
	return purchase.Find(ctx, l.Tx, "", paymentIntent)
}

// Reverse stores what Stripe said of a purchase's refunds and disputes.
func (l *Ledger) Reverse(ctx context.Context, id uuid.UUID, snapshot Snapshot) (Result, error) {
	d, p, err := l.lockPurchase(ctx, id)
	if err != nil {
		return Result{}, err
	}
	stored, err := purchase.Reversals(ctx, l.Tx, p.ID)
	if err != nil {
		return Result{}, err
	}
	was := p.Status()
	if !p.Amount.Valid && snapshot.Paid != nil {
		p.Amount, p.Currency = pgtype.Int8{Int64: snapshot.Paid.Amount, Valid: true}, snapshot.Paid.Currency
	}
	reverse(p, stored, snapshot.Reversals)
	l.save(d, Action{})
	l.saveReversals(p, snapshot)
	return Result{*p, p.Status() != was}, nil
}

// reverse derives a payment's facts from its stored reversals and those just read.
// A read that began before the stored one did is stale, and is ignored.
func reverse(p *purchase.Purchase, stored, read []purchase.Reversal) {
	if len(read) == 0 {
		return
	}
	merged := slices.Clone(stored)
	for _, r := range read {
		var was purchase.Reversal
		switch i := slices.IndexFunc(merged, func(s purchase.Reversal) bool { return s.ID == r.ID }); {
		case i < 0:
			merged = append(merged, r)
		case r.ReadSeq > merged[i].ReadSeq:
			was, merged[i] = merged[i], r
		default:
			continue
		}
		// After a failed refund or a chargeback, only an operator may order a refund.
		if (r.FailedRefund() && !was.FailedRefund()) || (r.IsChargeback() && !was.IsChargeback()) {
			p.Refundable = false
			p.DropRefundOrder()
		}
	}
	refunded, chargeback := purchase.Tally(merged)
	p.AmountRefunded, p.Refunded, p.Chargeback = refunded, refunded > 0 && refunded >= p.Amount.Int64, chargeback
	if !p.Valid() {
		p.DropRefundOrder()
	}
}

func (l *Ledger) saveReversals(p *purchase.Purchase, snapshot Snapshot) {
	for _, r := range snapshot.Reversals {
		purchase.SaveReversal(l.Tx, p.ID, r)
	}
}
