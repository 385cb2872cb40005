package mail

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"fmt"
	"net/url"

	gomail "github.com/wneessen/go-mail"
)

// Message is one email to one recipient.
type Message struct {
	// ID is the left part of the Message-ID. Keep it the same on every attempt,
	// so that mail clients can merge a repeat. If it is empty, one is generated.
	ID      string
	To      string
	Subject string
	Text    string
	HTML    string
	// Language is the tag for the Content-Language header, if there is one.
	Language string
	// EnglishSubject is the subject in the built-in English, for operators. It is not sent.
	EnglishSubject string
}

// envelope is a message that is ready for the wire.
type envelope struct {
	from, to address
	content  []byte
}

func (m Message) encode(from From) (envelope, error) {
	to, err := parseAddress(m.To)
	if err != nil {
		return envelope{}, &failure{kind: ErrRejected,
			text: fmt.Sprintf("No mail can reach the recipient's address, because %v. Correct the address and send it again.", err)}
	}
	msg := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	msg.FromMailAddress(from.header(from.name))
	msg.ToMailAddress(to.header(""))
	if from.replyTo != nil {
		msg.ReplyToMailAddress(from.replyTo)
	}
	msg.Subject(m.Subject)
	msg.SetDate()
	msg.SetMessageIDWithValue(url.QueryEscape(cmp.Or(m.ID, rand.Text())) + "@" + from.asciiDomain)
	msg.SetGenHeader("Auto-Submitted", "auto-generated")
	if m.Language != "" {
		msg.SetGenHeader(gomail.HeaderContentLang, m.Language)
	}
	msg.SetBodyString(gomail.TypeTextPlain, m.Text)
	if m.HTML != "" {
		msg.AddAlternativeString(gomail.TypeTextHTML, m.HTML)
	}
	var content bytes.Buffer
	content.Grow(2 * (len(m.Text) + len(m.HTML)))
	if _, err := msg.WriteTo(&content); err != nil {
		return envelope{}, fmt.Errorf("compose the message: %w", err)
	}
	return envelope{from.address, to, content.Bytes()}, nil
}
