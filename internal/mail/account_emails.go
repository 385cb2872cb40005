package mail

import (
	"strings"

	"github.com/oncepaid/oncepaid/internal/term"
	"github.com/oncepaid/oncepaid/internal/texts"
)

// Link is what the email with a link to the buyer's page says.
type Link struct {
	Product, URL string
	Minutes      int64 // how long it works
}

// LinkEmail gives a buyer the link that they asked for.
func (w Writer) LinkEmail(l Link) Message {
	d := w.draft(l.Product)
	d.paragraph(d.sentence("mail.link.open"))
	d.button(d.sentence("mail.link.button"), l.URL)
	d.paragraph(d.sentence("mail.link.lifetime").Count(l.Minutes), d.sentence("mail.link.private"))
	d.note(d.sentence("mail.link.not_asked"))
	return d.finish(d.sentence("mail.link.subject"), d.sentence("mail.link.heading"))
}

// Replacement is what the email about a replaced device says.
type Replacement struct {
	Product  string
	Old, New string // the devices' names, which may be empty
	At       term.Time
	Which    Which
}

// ReplacementEmail tells a holder that one device has taken another's place. The subject
// leaves the names out, because whoever has the token chose them.
func (w Writer) ReplacementEmail(r Replacement) Message {
	d := w.draft(r.Product)
	d.paragraph(d.sentence("mail.device.replaced").WithValue("Date", texts.Date(r.At)), r.Which.sentence())
	d.panel(aboutDevice(r.New, d.sentence("mail.device.added")), aboutDevice(r.Old, d.sentence("mail.device.removed")))
	d.paragraph(d.sentence("mail.device.not_you"))
	d.linkToAccount()
	return d.finish(d.sentence("mail.device.subject"), d.sentence("mail.device.heading"))
}

func aboutDevice(name string, m texts.Message) texts.Message {
	if name = strings.TrimSpace(name); name == "" {
		return m.WithValue("Device", texts.New("mail.device.unnamed"))
	}
	return m.With("Device", name)
}

// Transfer is what the email to somebody who has given a licence away says.
type Transfer struct {
	Product, Item string
	To            string // may be empty
}

// TransferEmail confirms that a licence was given away.
func (w Writer) TransferEmail(t Transfer) Message {
	d, given := w.draft(t.Product), "mail.gift.given"
	if t.To != "" {
		given = "mail.gift.given_to"
	}
	d.paragraph(about(t.Item, d.sentence(given)).With("Email", t.To))
	d.paragraph(d.sentence("mail.gift.not_you"))
	d.linkToAccount()
	return d.finish(d.sentence("mail.gift.subject"), d.sentence("mail.gift.heading"))
}
