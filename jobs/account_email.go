package jobs

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/accountlink"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/mail"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/term"
)

// These emails follow from what buyers do themselves.

// notSent holds unless the licence $1 has had the message $2.
const notSent = `not exists (select from sent_emails where subject_id = $1 and message_id = $2)`

// sendAbout sends an email about a licence, and records that.
func (w *Workers) sendAbout(ctx context.Context, licenseID uuid.UUID, message mail.Message, id, to string) error {
	message.ID, message.To = id, emailaddr.Mailbox(to)
	if err := w.send(ctx, message); err != nil {
		return err
	}
	return recordSent(ctx, w.receipts, message, audit.ID(licenseID), uuid.NullUUID{})
}

// linkEmail makes a new link and a new message at each attempt, because no link's secret is kept.
// So a link's time begins when it is sent.
func (w *Workers) linkEmail(ctx context.Context, args queue.LinkEmail) error {
	secret, email, err := accountlink.Issue(ctx, w.pool, args.LicenseID)
	if err != nil || email == "" {
		return err
	}
	locale, err := license.RememberedLocale(ctx, w.pool, email)
	if err != nil {
		return err
	}
	return w.sendAbout(ctx, args.LicenseID, w.writer(cmp.Or(locale, args.Locale)).LinkEmail(mail.Link{
		Product: w.Catalog.Name, URL: secret.URL(w.PublicURL), Minutes: int64(accountlink.Lifetime.Minutes()),
	}), "link."+uuid.NewString(), email)
}

// deviceEmail sends nothing if the licence has since been given away, which removes the names.
func (w *Workers) deviceEmail(ctx context.Context, args queue.DeviceEmail) error {
	messageID := "device." + args.Change.String()
	change, err := postgres.One[struct {
		license.Entitlements
		device.Replacement
		At term.Time
	}](ctx, w.pool, `
		select l.*, old_name, new_name, at from (`+license.SelectEntitlements+`where id = $1) l, license_device_changes c
		where c.license_id = $1 and c.id = $3 and old_name is not null and `+notSent, args.LicenseID, messageID, args.Change)
	if change == nil {
		return err
	}
	locale, err := change.HolderLocale(ctx, w.pool)
	if err != nil {
		return err
	}
	return w.sendAbout(ctx, change.ID, w.writer(locale).ReplacementEmail(mail.Replacement{
		Product: w.Catalog.AppName(change.Product), Old: string(change.Old), New: string(change.New), At: change.At, Which: which(change.Entitlements),
	}), messageID, change.Email)
}

// transferEmail tells the giver, unless they gave it to themselves. It names the new holder only if the licence has not changed hands again.
func (w *Workers) transferEmail(ctx context.Context, args queue.TransferEmail) error {
	messageID := "transfer." + args.Transfer.String()
	transfer, err := postgres.One[struct{ From, To, Product, Locale string }](ctx, w.pool, `
		select f.email, case when l.token_mail = $3 then l.email else '' end, l.product, coalesce(l.locale, '') from licenses l, former_emails f
		where l.id = $1 and f.license_id = $1 and f.transfer = $3 and `+notSent, args.LicenseID, messageID, args.Transfer)
	if transfer == nil || emailaddr.Key(transfer.From) == emailaddr.Key(transfer.To) {
		return err
	}
	locale, err := license.BuyerLocale(ctx, w.pool, transfer.From)
	if err != nil {
		return err
	}
	// The gift left the giver's language on the licence.
	return w.sendAbout(ctx, args.LicenseID, w.writer(cmp.Or(locale, transfer.Locale)).TransferEmail(mail.Transfer{
		Product: w.Catalog.AppName(transfer.Product), Item: w.itemName(transfer.Product, license.Itself), To: transfer.To,
	}), messageID, transfer.From)
}
