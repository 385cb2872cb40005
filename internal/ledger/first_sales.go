package ledger

import (
	"context"
	"slices"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// A first sale is a paid plain licence whose payment and address the ledger has never seen,
// or a paid order whose payment it has never seen. It changes no row that exists, so
// many can share a transaction and its statements.

// BatchedSale is one sale of a batch.
type BatchedSale struct {
	Sale
	Actor audit.Actor
}

// MayBeFirst reports whether a sale is worth giving to RecordFirstSales.
func (s Sale) MayBeFirst() bool {
	return ((s.Item.IsLicense() && !s.Item.IsPack()) || s.IsOrder()) && s.Unknown == "" && s.Payment == purchase.Paid
}

// RecordFirstSales is Record for the first sales in a batch. The result of any other
// sale is nil, and the caller must give that one to Record. So is the result of a sale
// whose locks are busy, because the batch does not wait for them. It does wait for a row
// that an import has inserted without those locks, so the caller must limit lock waits.
func (l *Ledger) RecordFirstSales(ctx context.Context, batch []BatchedSale) ([]*Result, error) {
	sales, locks := make([]Sale, len(batch)), make([][]string, len(batch))
	for i, b := range batch {
		sales[i], locks[i] = b.Sale, paymentLocks(b.SessionID, b.PaymentIntent, b.Email)
	}
	busy := l.Tx.TryLock(slices.Concat(locks...)...)
	histories, err := l.historiesOf(ctx, sales...)
	if err != nil {
		return nil, err
	}
	results := make([]*Result, len(batch))
	var changes []Change
	for i, sale := range sales {
		histories[i].Buyer = histories[i].Buyer && !sale.IsOrder() // What else they have bought cannot affect an order.
		if !sale.MayBeFirst() || histories[i] != (history{}) || slices.ContainsFunc(locks[i], func(name string) bool { return busy[name] }) {
			continue
		}
		for _, name := range locks[i] {
			busy[name] = true // The history of a later sale in the batch does not show this one.
		}
		d, p := newPurchase(sale)
		if d, err = l.applySale(ctx, d, p, sale, histories[i]); err != nil {
			return nil, err
		}
		changes, results[i] = append(changes, d.settled(batch[i].Actor, Action{})), &Result{*p, true}
	}
	l.write(changes...)
	return results, nil
}
