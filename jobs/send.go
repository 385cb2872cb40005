package jobs

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/mail"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
)

func (w *Workers) send(ctx context.Context, message mail.Message) error {
	if w.Mail == nil {
		return queue.Permanent(errors.New("there is no mail server: set SMTP_URL and MAIL_FROM, then replay"))
	}
	err := w.Mail.Send(ctx, message)
	if errors.Is(err, mail.ErrCredentials) {
		w.SMTPRefused()
	}
	if errors.Is(err, mail.ErrRejected) {
		return queue.Permanent(err)
	}
	if errors.Is(err, mail.ErrBusy) {
		return river.JobSnooze(0) // to the back of the queue, with no attempt used
	}
	return err
}

// recordSent stores that a message was sent about a licence, a purchase, or both.
// The audit entry is for operators; sent_emails is what stops a second copy.
func recordSent(ctx context.Context, db postgres.DB, message mail.Message, licenseID, purchaseID uuid.NullUUID) error {
	var b pgx.Batch
	b.Queue(`insert into sent_emails (subject_id, message_id) values ($1, $2) on conflict do nothing`, cmp.Or(licenseID, purchaseID), message.ID)
	audit.RecordIn(&b, audit.System(""),
		audit.Entry{Action: "mail.sent", LicenseID: licenseID, PurchaseID: purchaseID, Ref: message.ID, Detail: message.EnglishSubject})
	return db.SendBatch(ctx, &b).Close()
}
