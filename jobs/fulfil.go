package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/inbox"
	"github.com/oncepaid/oncepaid/internal/ingest"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/logging"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

func (w *Workers) review(ctx context.Context, args queue.Review) error {
	return w.fulfil(ctx, queue.Fulfil(args))
}

// fulfil records a sale. The signed event is enough for a session that we opened:
// Stripe is asked only if a refund or dispute got here first.
func (w *Workers) fulfil(ctx context.Context, args queue.Fulfil) error {
	event, err := w.event(ctx, args.Event)
	switch {
	case err != nil:
		return err
	case event.Type == stripeapi.EventSessionExpired: // Checkout reads the stored event; that is all.
		return w.finish(ctx, event, inbox.Expired)
	case event.Body == nil: // Erased or aged out, and only after it was processed.
		return w.finish(ctx, event, inbox.Unchanged)
	}
	parsed, err := stripeapi.ParseEvent(event.Body)
	if err != nil {
		return queue.Permanent(fmt.Errorf("the session in %s cannot be read (%w): look at it in Stripe's Dashboard", event.ID, err))
	}
	if parsed.Data.Object.Status != stripeapi.SessionComplete {
		return w.finish(ctx, event, inbox.Ignored)
	}
	sale, err := w.saleOf(ctx, event, parsed.Data.Object)
	if err != nil {
		return err
	}
	result, err := w.record(ctx, event, sale)
	switch {
	case err != nil:
		return err
	case result.Status() == purchase.Undeliverable:
		return queue.Permanent(errors.New(result.Problem))
	case result.Status() == purchase.Granted && result.Changed:
		w.Granted(time.Since(event.ReceivedAt))
	}
	return nil
}

func (w *Workers) saleOf(ctx context.Context, event *inbox.Event, session stripeapi.Session) (ledger.Sale, error) {
	sale := ingest.SaleOf(w.Catalog, session, event.Type)
	if w.Catalog.IsOrder(sale.Item.Kind) {
		sale.Order = ingest.OrderOf(w.Catalog, session, event.Body)
	}
	if !ingest.NeedsLines(w.Catalog, session) {
		return sale, nil
	}
	lines, err := stripeapi.Collect(w.Stripe.LineItems(ctx, session.ID))
	if stripeapi.IsPermanent(err) { // The payment is recorded all the same, so that it can be refunded.
		ingest.AddProblem(&sale, postgres.Text(fmt.Sprintf("we cannot tell how many were bought. %s Look at it in Stripe's Dashboard, then replay or refund it", err)))
		return sale, nil
	}
	ingest.ApplyLines(&sale, lines)
	return sale, err
}

func (w *Workers) record(ctx context.Context, event *inbox.Event, sale ledger.Sale) (result ledger.Result, err error) {
	if first := w.recordIfFirst(ctx, event.ID, sale); first != nil {
		logging.Add(ctx, slog.String("outcome", string(first.Status())))
		return *first, nil
	}
	for {
		err = w.ledger.Run(ctx, audit.Stripe(event.ID), func(l *ledger.Ledger) error {
			if result, err = l.Record(ctx, sale); err == nil {
				conclude(ctx, l.Tx, event, result, result.Status() == purchase.Undeliverable)
			}
			return err
		})
		early, ok := errors.AsType[*ledger.EarlyReversalsError](err)
		if !ok {
			return result, err
		}
		if sale.Reversals, err = w.reversals.Read(ctx, sale.PaymentIntent); err != nil {
			return result, err
		}
		sale.Reversals.EarlyReversals = early.Events
	}
}
