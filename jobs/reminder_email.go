package jobs

import (
	"cmp"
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
	Sent   []string
	PaidIn string // the currency; empty if nobody paid
}

// messageID is the same for each reminder of one end, so that an end which comes back is not announced twice.
func (l reminded) messageID() string { return fmt.Sprintf("reminder.%s.%d", l.ID, l.EndsAt) }

// reminderEmail leaves out a licence that has ended, been renewed or been reminded since the job was queued.
func (w *Workers) reminderEmail(ctx context.Context, args queue.ReminderEmail) error {
	due, err := postgres.All[reminded](ctx, w.pool, `
		select l.*, array(select message_id from sent_emails where subject_id = l.id),
			coalesce((select currency from purchases where id = (select purchase_id from grants where license_id = l.id and feature = '')), '')
		from unnest($1::uuid[]) wanted, lateral (`+license.SelectEntitlements+`where l.id = wanted offset 0) l order by l.id`,
		append(args.Others, args.LicenseID))
	due = slices.DeleteFunc(due, func(l reminded) bool { return !l.ReminderDue(term.Now()) || slices.Contains(l.Sent, l.messageID()) })
	for err == nil && len(due) > 0 { // Once, unless one of them has changed since.
		var alike, others []reminded
		for _, l := range due {
			if emailaddr.Key(l.Email) == emailaddr.Key(due[0].Email) && l.End == due[0].End {
				alike = append(alike, l)
			} else {
				others = append(others, l)
			}
		}
		due, err = others, w.remind(ctx, alike)
	}
	return err
}

// reminderMessage writes the reminder of licences that share an address and an end.
func (w *Workers) reminderMessage(ctx context.Context, licenses []reminded) (mail.Message, error) {
	first, about, paidIn := licenses[0], make([]license.Entitlements, len(licenses)), ""
	for i, l := range licenses {
		about[i], paidIn = l.Entitlements, cmp.Or(paidIn, l.PaidIn)
	}
	next := catalog.Item{Kind: catalog.KindRenewal, Product: first.Product}
	price := w.Catalog.PricesOf(next).Preferring(paidIn)
	if first.Trial { // Its reminder names no price, so the page may choose the currency.
		next, price = catalog.LicenseItem(first.Product, 0), catalog.Money{}
	}
	ownership, err := license.OwnershipOf(ctx, w.pool, first.Email, uuid.NullUUID{}, next)
	if err != nil {
		return mail.Message{}, err
	}
	locale, err := license.AddressLocale(ctx, w.pool, first.Email, about...)
	if err != nil {
		return mail.Message{}, err
	}
	writer := w.writer(locale)
	return writer.ReminderEmail(mail.Reminder{
		Product: w.Catalog.AppName(first.Product), End: first.End, Trial: first.Trial, Count: int64(len(licenses)), Which: which(about...),
		Price: price, TaxAdded: w.Catalog.ManagedPayments.Possible(false) && w.Catalog.TaxBehavior(false) == catalog.TaxExclusive,
		PricingURL: w.pricingURL(writer, next, price.Currency), Replaced: ownership == license.Owned,
	}), nil
}

func (w *Workers) remind(ctx context.Context, licenses []reminded) error {
	first := licenses[0]
	message, err := w.reminderMessage(ctx, licenses)
	if err != nil {
		return err
	}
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
