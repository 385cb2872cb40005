package jobs

import (
	"context"
	"errors"
	"fmt"

	"github.com/riverqueue/river"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/mail"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// mailArgs is the job that sends a buyer one letter.
type mailArgs struct{ ledger.Letter }

func (mailArgs) Kind() string { return "mail" }

// InsertOpts lets an alert pass a backlog of letters.
func (mailArgs) InsertOpts() river.InsertOpts { return river.InsertOpts{Queue: mailQueue, Priority: 2} }

// mail sends a letter unless it has been sent or is no longer true. A crash
// between sending and recording repeats it, under the same Message-ID.
func (w *Workers) mail(ctx context.Context, args mailArgs) error {
	holder, err := license.ByID(ctx, w.pool, args.LicenseID)
	if err != nil || holder == nil { // Nil: erased since.
		return err
	}
	message, err := w.compose(ctx, args.Letter, holder)
	if err != nil || message == nil {
		return err
	}
	if sent, err := audit.Has(ctx, w.pool, holder.ID, message.ID); sent || err != nil {
		return err
	}
	message.To = holder.Email
	if err := w.send(ctx, *message); err != nil {
		return err
	}
	sent := audit.Entry{Action: "mail.sent", LicenseID: audit.ID(holder.ID), Ref: message.ID, Detail: message.Subject}
	if args.AboutPurchase() {
		sent.PurchaseID = audit.ID(args.Occasion)
	}
	return audit.RecordNow(ctx, w.pool, audit.System(""), sent)
}

func (w *Workers) send(ctx context.Context, message mail.Message) error {
	if w.Mail == nil {
		return permanent(errors.New("there is no mail server: set SMTP_URL and MAIL_FROM, then replay"))
	}
	err := w.Mail.Send(ctx, message)
	if errors.Is(err, mail.ErrCredentials) {
		w.SMTPRefused()
	}
	if errors.Is(err, mail.ErrRejected) {
		return permanent(err)
	}
	if errors.Is(err, mail.ErrBusy) {
		return river.JobSnooze(0) // to the back of the queue, with no attempt used
	}
	return err
}

// compose returns nil for a letter that is no longer true. Should it become true
// again, the ledger owes it again.
func (w *Workers) compose(ctx context.Context, letter ledger.Letter, holder *license.Standing) (*mail.Message, error) {
	var p *purchase.Purchase
	if letter.AboutPurchase() {
		var err error
		if p, err = purchase.ByID(ctx, w.pool, letter.Occasion); err != nil || p == nil {
			return nil, err
		}
	}
	var message mail.Message
	id := fmt.Sprintf("%s.%s", letter.Kind, letter.Occasion)
	switch letter.Kind {
	case ledger.TokenBought, ledger.TokenIssued, ledger.TokenAgain:
		byOperator := letter.Kind == ledger.TokenIssued
		if (!holder.Active() && !byOperator) || (p != nil && p.Status() != purchase.Granted) {
			return nil, nil
		}
		id = fmt.Sprintf("%s.%d", id, holder.TokenVersion) // A new token is a new message.
		message = mail.TokenLetter(mail.Token{
			Product: w.Catalog.Name, Item: w.Catalog.NameOf(license.Itself), Email: holder.Email,
			Token: holder.WrittenToken(), RecoverURL: w.PublicURL + "/recover", Again: letter.Kind == ledger.TokenAgain,
		})
	case ledger.UpgradeBought:
		if !holder.Active() || !holder.Has(p.Feature) {
			return nil, nil
		}
		message = mail.UpgradeLetter(mail.Upgrade{Product: w.Catalog.Name, Item: w.Catalog.NameOf(p.Feature)})
	case ledger.DuplicateRefund:
		if !p.Refunded {
			return nil, nil
		}
		money, _ := p.Money()
		message = mail.RefundLetter(mail.Refund{Product: w.Catalog.Name, Item: w.Catalog.NameOf(p.Feature), Amount: money.String()})
	default:
		return nil, fmt.Errorf("this release does not know the letter %q: a newer replica will send it", letter.Kind)
	}
	message.ID = id
	return &message, nil
}
