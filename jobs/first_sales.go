package jobs

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/inbox"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// batchedSale is a job's place in a batch.
type batchedSale struct {
	eventID string
	sale    ledger.Sale
	result  *ledger.Result // set once the batch has committed, if it recorded this sale
}

// recordIfFirst records a new buyer's licence, or a new order, in one transaction with those of other jobs.
// It returns nil for any other sale, and for all of a batch that fails. Each of those then
// gets a transaction of its own, so a problem with one buyer cannot fail another's job.
// A job that has run before joins no batch, because it may fail that one too.
func (w *Workers) recordIfFirst(ctx context.Context, eventID string, sale ledger.Sale) *ledger.Result {
	if !sale.MayBeFirst() || hasRunBefore(ctx) || ctx.Err() != nil {
		return nil
	}
	batched := &batchedSale{eventID: eventID, sale: sale}
	if w.firstSales.Add(batched, 0) != nil {
		return nil
	}
	return batched.result
}

func (w *Workers) recordFirstSales(ctx context.Context, batch []*batchedSale) error {
	sales := make([]ledger.BatchedSale, len(batch))
	for i, b := range batch {
		sales[i] = ledger.BatchedSale{Sale: b.sale, Actor: audit.Stripe(b.eventID)}
	}
	var results []*ledger.Result
	err := w.ledger.Run(ctx, audit.System(""), func(l *ledger.Ledger) (err error) {
		results, err = l.RecordFirstSales(ctx, sales)
		for i, result := range results {
			if result != nil {
				inbox.Finish(l.Tx, batch[i].eventID, inbox.Outcome(result.Status()))
			}
		}
		return err
	})
	if err != nil {
		if !postgres.IsLockTimeout(err) {
			w.Log.WarnContext(ctx, "a batch of sales failed, so each is recorded alone", "sales", len(batch), "error", err.Error())
		}
		return err
	}
	for i, b := range batch {
		b.result = results[i]
	}
	return nil
}
