package mail

import "github.com/oncepaid/oncepaid/internal/texts"

// Upgrade is what the email that confirms an upgrade says.
type Upgrade struct {
	Product, Item string
	Which         Which
}

// UpgradeEmail tells a buyer that an upgrade is on.
func (w Writer) UpgradeEmail(u Upgrade) Message {
	d := w.draft(u.Product)
	d.paragraph(d.sentence("mail.thanks"), about(u.Item, d.sentence("mail.upgrade.done")), u.Which.sentence())
	d.paragraph(d.sentence("mail.upgrade.next"))
	d.linkToAccount()
	return d.finish(about(u.Item, d.sentence("mail.upgrade.subject")), about(u.Item, d.sentence("mail.upgrade.heading")))
}

// Renewal is what the email that confirms a renewal says.
type Renewal struct {
	Product string
	Lasts   Lasts
	Which   Which
}

// RenewalEmail tells a holder of their licence's new end.
func (w Writer) RenewalEmail(r Renewal) Message {
	d := w.draft(r.Product)
	done := d.sentence("mail.renewal.done").With("Lasts", r.Lasts.in(d.Language))
	d.paragraph(d.sentence("mail.thanks"), done, r.Which.sentence())
	d.paragraph(d.sentence("mail.renewal.next"))
	d.linkToAccount()
	return d.finish(d.sentence("mail.renewal.subject"), d.sentence("mail.renewal.heading"))
}

// Refund is what the email about a refunded second payment says.
type Refund struct {
	Product, Item string
	Amount        texts.Value
}

// RefundEmail tells a buyer that their payment for what they had already is coming back.
func (w Writer) RefundEmail(r Refund) Message {
	d := w.draft(r.Product)
	d.paragraph(about(r.Item, d.sentence("mail.refund.why")).WithValue("Amount", r.Amount))
	d.paragraph(d.sentence("mail.refund.when"))
	d.paragraph(d.sentence("mail.refund.unchanged"))
	d.linkToAccount()
	return d.finish(d.sentence("mail.refund.subject"), d.sentence("mail.refund.heading"))
}

// FailedPayment is what the email about a failed bank debit says.
type FailedPayment struct {
	Product, Item    string
	Units            int64 // of a pack
	Amount           texts.Value
	Upgrade, Renewal bool
	HasLicense       bool
	Owned            bool   // the buyer has the item by now
	PricingURL       string // empty if they cannot buy it at present
}

// FailedPaymentEmail tells a buyer that a payment which was clearing has failed.
func (w Writer) FailedPaymentEmail(f FailedPayment) Message {
	d := w.draft(f.Product)
	failed := d.sentence("mail.failed_payment.failed").Count(max(f.Units, 1))
	if f.Renewal {
		failed = d.sentence("mail.failed_payment.failed_renewal")
	}
	d.paragraph(about(f.Item, failed).WithValue("Amount", f.Amount))
	switch {
	case f.Owned:
		d.paragraph(about(f.Item, d.sentence("mail.failed_payment.owned")))
	case f.PricingURL == "":
		d.paragraph(d.sentence("mail.failed_payment.not_on_sale"))
	case f.Upgrade:
		d.paragraph(d.sentence("mail.failed_payment.retry_upgrade").With("PricingURL", f.PricingURL))
	default:
		d.paragraph(d.sentence("mail.failed_payment.retry").With("PricingURL", f.PricingURL))
	}
	if f.HasLicense || f.Owned {
		d.linkToAccount()
	}
	return d.finish(d.sentence("mail.failed_payment.subject"), d.sentence("mail.failed_payment.heading"))
}
