// Package mailbox is an SMTP server on loopback that keeps what it receives, with a page to read it on.
package mailbox

import (
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"sync"

	"github.com/emersion/go-smtp"
)

// Mailbox receives mail for any address. It is safe for concurrent use.
type Mailbox struct {
	server   *smtp.Server
	listener net.Listener
	closed   chan struct{}
	close    sync.Once

	mu       sync.Mutex
	messages []Message
	attempts int
	refusal  *smtp.SMTPError
	stall    chan struct{}
}

// Start listens on a free loopback port.
func Start() (*Mailbox, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("listen for mail: %w", err)
	}
	m := &Mailbox{listener: listener, closed: make(chan struct{})}
	m.server = smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &session{box: m}, nil }))
	m.server.Domain = "localhost"
	m.server.EnableSMTPUTF8 = true
	m.server.MaxMessageBytes = 10 << 20
	go func() { _ = m.server.Serve(listener) }() // It returns when the listener closes.
	return m, nil
}

// Close stops listening and hangs up on every sender.
func (m *Mailbox) Close() {
	m.close.Do(func() {
		close(m.closed)
		_ = m.server.Close()
		_ = m.listener.Close() // Serve may not have been reached yet.
	})
}

// URL is the value for SMTP_URL.
func (m *Mailbox) URL() string { return "smtp://" + m.listener.Addr().String() }

// Messages returns everything received, oldest first.
func (m *Mailbox) Messages() []Message {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.messages)
}

// To returns the messages for an address, in any letter case, oldest first.
func (m *Mailbox) To(address string) []Message {
	return slices.DeleteFunc(m.Messages(), func(msg Message) bool { return !strings.EqualFold(msg.To, address) })
}

// Attempts counts the recipients that senders have named, refused and stalled ones included.
func (m *Mailbox) Attempts() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.attempts
}

// Refuse answers every RCPT with this code and text until Accept is called.
func (m *Mailbox) Refuse(code int, text string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.refusal = &smtp.SMTPError{Code: code, Message: text}
}

// Accept ends a refusal.
func (m *Mailbox) Accept() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.refusal = nil
}

// Stall leaves every RCPT unanswered until resume is called.
func (m *Mailbox) Stall() (resume func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	stall := make(chan struct{})
	m.stall = stall
	return sync.OnceFunc(func() { close(stall) })
}

// session is one sender's connection.
type session struct {
	box        *Mailbox
	recipients []string
}

func (s *session) Mail(string, *smtp.MailOptions) error { return nil }
func (s *session) Reset()                               { s.recipients = nil }
func (s *session) Logout() error                        { return nil }

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.box.mu.Lock()
	s.box.attempts++
	stall, refusal := s.box.stall, s.box.refusal
	s.box.mu.Unlock()
	if stall != nil {
		select {
		case <-stall:
		case <-s.box.closed:
			return smtp.ErrServerClosed
		}
	}
	if refusal != nil {
		return refusal
	}
	s.recipients = append(s.recipients, to)
	return nil
}

func (s *session) Data(r io.Reader) error {
	raw, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	msg, err := parse(string(raw))
	if err != nil {
		return &smtp.SMTPError{Code: 554, Message: "Malformed message: " + err.Error()}
	}
	s.box.mu.Lock()
	defer s.box.mu.Unlock()
	for _, msg.To = range s.recipients {
		s.box.messages = append(s.box.messages, msg)
	}
	return nil
}
