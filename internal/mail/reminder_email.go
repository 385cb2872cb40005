package mail

import (
	"github.com/oncepaid/oncepaid/internal/term"
	"github.com/oncepaid/oncepaid/internal/texts"
)

// Reminder is what the email before the end of a term or a trial says.
type Reminder struct {
	Product string
	term.End
	Trial      bool
	Count      int64       // of the licences that end then
	Price      texts.Value // of one renewal
	TaxAdded   bool        // to that price
	PricingURL string      // empty if it can be neither bought nor renewed
	Which      Which
	Replaced   bool // the address has a licence of the product beside its trial
}

// ReminderEmail tells a holder that a term or a trial ends soon.
func (w Writer) ReminderEmail(r Reminder) Message {
	d := w.draft(r.Product)
	subject, ends := d.sentence("mail.reminder.subject").Count(r.Count), d.sentence("mail.reminder.ends").Count(r.Count)
	if r.Trial {
		subject, ends = d.sentence("mail.reminder.subject_trial"), d.sentence("mail.reminder.ends_trial")
	} else if r.EndKind == term.Updates {
		subject, ends = d.sentence("mail.reminder.subject_updates").Count(r.Count), d.sentence("mail.reminder.ends_updates").Count(r.Count)
	}
	d.paragraph(ends.WithValue("Date", texts.Date(r.EndsAt)), d.sentence("mail.reminder.no_charge"), r.Which.sentence())
	switch {
	case r.Replaced:
		d.paragraph(d.sentence("mail.reminder.has_license").With("RecoverURL", w.recoverURL()))
	case r.PricingURL == "":
		d.paragraph(d.sentence("mail.reminder.not_on_sale"))
	case r.Trial:
		d.paragraph(d.sentence("mail.reminder.buy").With("PricingURL", r.PricingURL))
	default:
		d.lines(d.sentence("mail.reminder.renew").Count(r.Count).WithValue("Price", r.Price).With("PricingURL", r.PricingURL),
			d.sentenceIf(r.TaxAdded, "mail.reminder.tax_added"))
		d.note(d.sentence("mail.reminder.need_token").With("RecoverURL", w.recoverURL()))
	}
	d.linkToAccount()
	return d.finish(subject, subject)
}
