package ops

import (
	"context"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
)

// Dismiss hides items that need no more attention, all of them or none. An
// item's subject will do for its id, and so will the id of a message that waits.
func (svc *Service) Dismiss(ctx context.Context, by audit.Actor, names ...string) error {
	return svc.changeSeveral(ctx, by, func(l *ledger.Ledger) error {
		for _, name := range names {
			if dismissed, err := dismissIfMessage(ctx, l, name); err != nil {
				return err
			} else if dismissed {
				continue
			}
			items, err := svc.attentionItemsNamed(ctx, l.Tx, name)
			if err != nil {
				return err
			}
			for _, t := range items {
				if !dismissMessages(l.Tx, t) {
					attention.Dismiss(l.Tx, t.Item)
				}
				entry := audit.Entry{Action: "item.dismissed", Ref: t.Subject, Detail: t.ID, JobSubject: t.Job.Subject}
				if t.Kind.AboutEndpoint() {
					entry.Ref = "" // A tenant may have the same name, and its timeline goes by Ref.
				}
				audit.Record(l.Tx, by, entry)
				if err := cancelRefund(ctx, l, t); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// cancelRefund keeps a payment from waiting, unseen, for a dismissed refund job.
func cancelRefund(ctx context.Context, l *ledger.Ledger, t AttentionItem) error {
	if !t.IsFailedRefundJob() {
		return nil
	}
	id, err := uuid.Parse(t.Job.Subject)
	if err != nil {
		return err
	}
	return l.CancelRefund(ctx, id)
}
