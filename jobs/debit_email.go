package jobs

import (
	"context"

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
	saleLanguage
}

// debitEmail sends nothing if the buyer was told already or erased, or the money came after all.
// An additional licence may have been given away, so its holder need not be the buyer.
func (w *Workers) debitEmail(ctx context.Context, args queue.DebitEmail) error {
	messageID := "payment_failed." + args.Purchase.String()
	debit, err := postgres.One[failedDebit](ctx, w.pool, `
		select coalesce((select email from licenses where id = p.license_id and not additional), p.email, ''), p.license_id,
			p.kind, `+purchase.ProductSQL+`, p.feature, coalesce(p.units, 0), coalesce(p.amount, 0), p.currency, `+saleLanguageSQL+`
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
	locale := debit.localeFor(debit.Email)
	if locale == "" {
		if locale, err = license.RememberedLocale(ctx, w.pool, debit.Email); err != nil {
			return err
		}
	}
	writer, email := w.writer(locale), mail.FailedPayment{
		Product: w.Catalog.AppName(debit.Product), Item: w.itemName(debit.Product, debit.Feature), Units: debit.Units, Amount: debit.Money,
		Upgrade: debit.Kind == catalog.KindUpgrade, Renewal: debit.Kind == catalog.KindRenewal,
		HasLicense: debit.LicenseID.Valid, Owned: ownership == license.Owned,
	}
	if ownership == license.ForSale {
		email.PricingURL = w.pricingURL(writer, debit.Item, debit.Currency)
	}
	message := writer.FailedPaymentEmail(email)
	message.ID, message.To = messageID, emailaddr.Mailbox(debit.Email)
	if err := w.send(ctx, message); err != nil {
		return err
	}
	return recordSent(ctx, w.receipts, message, uuid.NullUUID{}, audit.ID(args.Purchase))
}
