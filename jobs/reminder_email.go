package jobs

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/mail"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/term"
)

// reminded is a licence with the ids of the messages that it has had.
type reminded struct {
	license.Entitlements
	Sent []string
}

// messageID is the same for each reminder of one end, so that an end which comes back is not announced twice.
func (l reminded) messageID() string { return fmt.Sprintf("reminder.%s.%d", l.ID, l.EndsAt) }

// reminderEmail leaves out a licence that has ended, been renewed or been reminded since the job was queued.
func (w *Workers) reminderEmail(ctx context.Context, args queue.ReminderEmail) error {
	due, err := postgres.All[reminded](ctx, w.pool, `
		select l.*, array(select message_id from sent_emails where subject_id = l.id)
		from unnest($1::uuid[]) wanted, lateral (`+license.SelectEntitlements+`where l.id = wanted offset 0) l order by l.id`,
		append(args.Others, args.LicenseID))
	due = slices.DeleteFunc(due, func(l reminded) bool { return !l.ReminderDue(term.Now()) || slices.Contains(l.Sent, l.messageID()) })
	for err == nil && len(due) > 0 { // Once, unless one of them has changed since.
		first := due[0]
		alike := func(l reminded) bool {
			return emailaddr.Key(l.Email) == emailaddr.Key(first.Email) && l.End == first.End
		}
		err = w.remind(ctx, slices.DeleteFunc(slices.Clone(due), func(l reminded) bool { return !alike(l) }))
		due = slices.DeleteFunc(due, alike)
	}
	return err
}

func (w *Workers) remind(ctx context.Context, licenses []reminded) error {
	first := licenses[0]
	reminder := mail.Reminder{
		Product: w.Catalog.AppName(first.Product), Support: w.Catalog.SupportEmail, AccountURL: w.accountURL(), End: first.End, Trial: first.Trial, Count: len(licenses),
		Price: catalog.Money{Amount: w.Catalog.Products[first.Product].RenewalAmount, Currency: w.Catalog.Currency}.String(), RecoverURL: w.PublicURL + "/recover",
	}
	next := catalog.Item{Kind: catalog.KindRenewal, Product: first.Product}
	if first.Trial {
		next = catalog.LicenseItem(first.Product, 0)
	}
	ownership, err := license.OwnershipOf(ctx, w.pool, first.Email, uuid.NullUUID{}, next)
	if err != nil {
		return err
	}
	about := make([]license.Entitlements, len(licenses))
	for i, l := range licenses {
		about[i] = l.Entitlements
	}
	reminder.PricingURL, reminder.Replaced, reminder.Which = w.pricingURL(next), ownership == license.Owned, which(about...)
	message := mail.ReminderEmail(reminder)
	message.ID, message.To = first.messageID(), emailaddr.Mailbox(first.Email)
	if err := w.send(ctx, message); err != nil {
		return err
	}
	return postgres.InTx(ctx, w.pool, func(tx *postgres.Tx) error {
		postgres.ExecRowsLater(tx, `insert into sent_emails (subject_id, message_id) select * from unnest($1::uuid[], $2::text[]) on conflict do nothing`,
			licenses, func(l reminded) []any { return []any{l.ID, l.messageID()} })
		return recordSent(ctx, tx, message, audit.ID(first.ID), uuid.NullUUID{})
	})
}
