package mailbox

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/mail"
	"net/textproto"
	"strings"
	"time"
)

// Message is one mail as one recipient got it, decoded, with "\n" line ends.
type Message struct {
	To        string // The envelope's address.
	From      string
	Subject   string
	Text      string
	HTML      string
	MessageID string
	Header    mail.Header
	Received  time.Time
}

func parse(raw string) (Message, error) {
	m, err := mail.ReadMessage(strings.NewReader(raw))
	if err != nil {
		return Message{}, err
	}
	var words mime.WordDecoder
	from, fromErr := words.DecodeHeader(m.Header.Get("From"))
	subject, subjectErr := words.DecodeHeader(m.Header.Get("Subject"))
	msg := Message{From: from, Subject: subject, MessageID: m.Header.Get("Message-ID"), Header: m.Header, Received: time.Now()}
	bodyErr := msg.readPart(textproto.MIMEHeader(m.Header), m.Body)
	return msg, errors.Join(fromErr, subjectErr, bodyErr)
}

func (m *Message) readPart(header textproto.MIMEHeader, body io.Reader) error {
	mediaType, params, _ := mime.ParseMediaType(header.Get("Content-Type")) // Without one, a part is plain text.
	if strings.HasPrefix(mediaType, "multipart/") {
		return m.readParts(multipart.NewReader(body, params["boundary"]))
	}
	switch strings.ToLower(header.Get("Content-Transfer-Encoding")) {
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, body)
	}
	content, err := io.ReadAll(body)
	if err != nil {
		return fmt.Errorf("decode a part: %w", err)
	}
	switch text := strings.ReplaceAll(string(content), "\r\n", "\n"); mediaType {
	case "text/html":
		m.HTML += text
	case "text/plain", "":
		m.Text += text
	}
	return nil
}

func (m *Message) readParts(parts *multipart.Reader) error {
	for {
		part, err := parts.NextRawPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF is a message that was cut short.
			return nil
		}
		if err == nil {
			err = m.readPart(part.Header, part)
		}
		if err != nil {
			return err
		}
	}
}
