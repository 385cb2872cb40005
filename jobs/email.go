package jobs

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/mail"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/term"
)

// recipient is all that an email is written from, read with one statement.
type recipient struct {
	license.Entitlements
	Sent  []string // the ids of the messages that this licence has had
	Giver string   // who gave the licence away, if that is what the email is about
	// KnownLocale is the holder's language, as far as this statement can tell.
	KnownLocale string
	// Of the purchase that the email is about, if any.
	Status  purchase.Status
	Feature string
	saleLanguage
	catalog.Money
}

// email sends an email, unless it was sent before or is no longer true. A crash
// between sending and recording repeats it, with the same Message-ID.
func (w *Workers) email(ctx context.Context, email queue.Email) error {
	to, err := postgres.One[recipient](ctx, w.reads, `
		select l.*, array(select message_id from sent_emails where subject_id = $1),
			coalesce((select email from former_emails where license_id = $1 and transfer = $2), ''), (select `+license.HolderLocaleSQL+` from licenses l where id = $1),
			coalesce(p.status, ''), coalesce(p.feature, ''), `+saleLanguageSQL+`, coalesce(p.amount, 0), coalesce(p.currency, '')
		from (`+license.SelectEntitlements+`where id = $1) l left join purchases p on p.id = $2`, email.LicenseID, email.DedupeKey)
	if err != nil || to == nil { // Nil: the licence was erased.
		return err
	}
	about, err := w.licensesIn(ctx, email, to)
	if err != nil {
		return err
	}
	locale, err := w.localeOf(ctx, email, to, about)
	if err != nil {
		return err
	}
	message, err := w.compose(w.writer(cmp.Or(locale, email.Locale)), email, to, about)
	if err != nil || message == nil || slices.Contains(to.Sent, message.ID) {
		return err
	}
	if err := w.send(ctx, *message); err != nil {
		return err
	}
	if email.Again() {
		return w.recordSentAgain(ctx, *message, to.ID, about)
	}
	return recordSent(ctx, w.receipts, *message, audit.ID(to.ID), uuid.NullUUID{UUID: email.DedupeKey, Valid: email.AboutPurchase()})
}

// addressFor is the holder's, except for a refund on an additional licence. That may
// have been given away, and the money goes back to whoever paid.
func (to *recipient) addressFor(email queue.Email) string {
	if email.Template == queue.DuplicateRefund && to.Additional {
		return to.PaidBy
	}
	return to.Email
}

// localeOf returns the language of an email's recipient, if they have one.
func (w *Workers) localeOf(ctx context.Context, email queue.Email, to *recipient, about []license.Entitlements) (string, error) {
	address := to.addressFor(email)
	switch ofSale := to.localeFor(address); {
	case ofSale != "" || address == "":
		return ofSale, nil
	case email.Template == queue.TokenBought: // Every sale has this email, so it makes no further query.
		return to.KnownLocale, nil
	case address != to.Email:
		return license.RememberedLocale(ctx, w.pool, address)
	default:
		return license.AddressLocale(ctx, w.pool, address, append([]license.Entitlements{to.Entitlements}, about...)...)
	}
}

// otherGiver is empty for a gift to oneself, which only replaces the token.
func (to *recipient) otherGiver() string {
	if emailaddr.Key(to.Giver) == emailaddr.Key(to.Email) {
		return ""
	}
	return to.Giver
}

func (to *recipient) reasonFor(email queue.Email) tokenReason {
	issuedThisToken := func(id string) bool {
		return strings.HasPrefix(id, string(queue.TokenIssued)) && strings.HasSuffix(id, fmt.Sprint(".", to.TokenVersion))
	}
	switch {
	case email.Again():
		return askedAgain
	case email.Template == queue.TokenBought && slices.ContainsFunc(to.Sent, issuedThisToken):
		return boughtLater
	default:
		return newTokens
	}
}

// licensesIn returns the licences whose tokens an email may have.
func (w *Workers) licensesIn(ctx context.Context, email queue.Email, to *recipient) (licenses []license.Entitlements, err error) {
	if licenses = []license.Entitlements{to.Entitlements}; email.Template == queue.AllTokensAgain {
		licenses, err = license.ByEmail(ctx, w.pool, to.Email)
	}
	return slices.DeleteFunc(licenses, notOwned), err
}

// compose returns nil for an email that is no longer true. If it becomes true
// again, that change queues it again.
func (w *Workers) compose(writer mail.Writer, email queue.Email, to *recipient, owned []license.Entitlements) (*mail.Message, error) {
	var message mail.Message
	id, address := fmt.Sprintf("%s.%s", email.Template, email.DedupeKey), to.addressFor(email)
	app, item := w.Catalog.AppName(to.Product), w.itemName(to.Product, to.Feature)
	switch email.Template {
	case queue.TokenBought, queue.TokenIssued, queue.TokenAgain, queue.AllTokensAgain:
		if len(owned) == 0 || (email.AboutPurchase() && to.Status != purchase.Granted) {
			return nil, nil
		}
		id = fmt.Sprintf("%s.%d", id, to.TokenVersion) // A new token is a new message.
		message = w.tokenMessage(writer, to.reasonFor(email), to.otherGiver(), owned...)
	case queue.UpgradeBought:
		if !to.Owns(to.Feature) {
			return nil, nil
		}
		message = writer.UpgradeEmail(mail.Upgrade{Product: app, Item: item, Which: which(owned...)})
	case queue.RenewalBought:
		if !to.Renewable() || to.Status != purchase.Granted {
			return nil, nil
		}
		message = writer.RenewalEmail(mail.Renewal{Product: app, Lasts: mail.LastsOf(to.End, term.Now()), Which: which(owned...)})
	case queue.DuplicateRefund:
		if to.Status != purchase.Refunded || address == "" {
			return nil, nil
		}
		message = writer.RefundEmail(mail.Refund{Product: app, Item: item, Amount: to.Money})
	default:
		return nil, fmt.Errorf("this release does not know the email template %q: a newer replica will send it", email.Template)
	}
	message.ID, message.To = id, emailaddr.Mailbox(address)
	return &message, nil
}
