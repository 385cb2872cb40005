package jobs

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/mail"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// failedDebit is a failed payment whose buyer has not been told.
type failedDebit struct {
	Email     string
	LicenseID uuid.NullUUID
	catalog.Item
	catalog.Money
}

// debitEmail sends nothing if the buyer was told already or erased, or the money came after all.
// An additional licence may have been given away, so its holder need not be the buyer.
func (w *Workers) debitEmail(ctx context.Context, args queue.DebitEmail) error {
	messageID := "payment_failed." + args.Purchase.String()
	debit, err := postgres.One[failedDebit](ctx, w.pool, `
		select coalesce((select email from licenses where id = p.license_id and not additional), p.email, ''), p.license_id,
			p.kind, `+purchase.ProductSQL+`, p.feature, coalesce(p.units, 0), coalesce(p.amount, 0), p.currency
		from purchases p
		where p.id = $1 and p.status = 'payment_failed' and p.payer is distinct from ''
			and not exists (select from sent_emails where subject_id = p.id and message_id = $2)`,
		args.Purchase, messageID)
	if err != nil || debit == nil || debit.Email == "" {
		return err
	}
	ownership, err := license.OwnershipOf(ctx, w.pool, debit.Email, debit.LicenseID, debit.Item)
	if err != nil {
		return err
	}
	email := mail.FailedPayment{
		Product: w.Catalog.AppName(debit.Product), Support: w.Catalog.SupportEmail, Item: w.nameOf(debit.Item), Amount: fmt.Sprint(debit.Money),
		Upgrade: debit.Kind == catalog.KindUpgrade, Owned: ownership == license.Owned,
	}
	if email.Owned || debit.LicenseID.Valid {
		email.AccountURL = w.accountURL()
	}
	if ownership == license.ForSale {
		email.PricingURL = w.pricingURL(debit.Item)
	}
	message := mail.FailedPaymentEmail(email)
	message.ID, message.To = messageID, emailaddr.Mailbox(debit.Email)
	if err := w.send(ctx, message); err != nil {
		return err
	}
	return recordSent(ctx, w.receipts, message, uuid.NullUUID{}, audit.ID(args.Purchase))
}

func (w *Workers) nameOf(item catalog.Item) string {
	switch name := w.Catalog.NameOf(item.Product, item.Feature); {
	case item.Kind == catalog.KindRenewal:
		return "the renewal of " + name
	case item.Units > 1:
		return fmt.Sprintf("%d × %s", item.Units, name)
	default:
		return name
	}
}

// pricingURL is where an item is sold, or empty if it is not.
func (w *Workers) pricingURL(item catalog.Item) string {
	switch {
	case !w.Catalog.OnSale(item):
		return ""
	case item.Kind == catalog.KindRenewal:
		return w.PublicURL + "/pricing#renew"
	default:
		return w.PublicURL + "/pricing"
	}
}
