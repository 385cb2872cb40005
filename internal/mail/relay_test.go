package mail

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"net"
	"net/http/httptest"
	"net/textproto"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// Scripted replies that are not sent. The verbs they answer include greeting
// and endOfData.
const (
	stall, hangUp       = "stall", "hang up"
	greeting, endOfData = "greeting", "."
)

// relay is an SMTP server on loopback that misbehaves as it is told to.
type relay struct {
	extensions []string
	security   security
	cert       *tls.Config

	mu           sync.Mutex
	script       map[string][]string // the next replies to each verb
	lines        []string
	mails        []string
	dialled, now int
	// A connection beyond the first allowed gets refusal as its reply to refusedVerb.
	allowed, admitted    int
	refusedVerb, refusal string
}

// peer is one client's connection.
type peer struct {
	*textproto.Conn
	overLimit bool
}

func startRelay(t testing.TB, security security, userinfo string, extensions ...string) (*relay, *Sender) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	donor := httptest.NewTLSServer(nil) // Its certificate names 127.0.0.1.
	donor.Close()
	r := &relay{extensions: extensions, security: security, script: map[string][]string{},
		cert: &tls.Config{Certificates: donor.TLS.Certificates}}
	go func() {
		for {
			socket, err := listener.Accept()
			if err != nil {
				return
			}
			go r.serve(socket)
		}
	}()

	server, err := ParseURL("smtp://" + userinfo + listener.Addr().String())
	must(t, err)
	server.security, server.tls.RootCAs = security, x509.NewCertPool()
	server.tls.RootCAs.AddCert(donor.Certificate())
	from, err := ParseFrom("Rentwatch Café <sales@shop.example.com>")
	must(t, err)
	sender := NewSender(server, from)
	sender.idleTimeout = time.Hour
	t.Cleanup(sender.Close)
	return r, sender
}

func (r *relay) serve(socket net.Conn) {
	text := &peer{Conn: textproto.NewConn(socket)}
	r.locked(func() {
		r.dialled++
		r.now++
		if text.overLimit = r.refusal != "" && r.admitted >= r.allowed; !text.overLimit {
			r.admitted++
		}
	})
	defer r.locked(func() {
		if r.now--; !text.overLimit {
			r.admitted--
		}
	})
	defer socket.Close()
	if r.security == implicitTLS {
		text.Conn = textproto.NewConn(tls.Server(socket, r.cert))
	}
	for alive := r.answer(text, greeting, "220 hello"); alive; {
		line := r.read(text)
		switch verb, _, _ := strings.Cut(line, " "); verb {
		case "", "QUIT":
			return
		case "EHLO":
			alive = r.answer(text, verb, "250-"+strings.Join(append([]string{"relay"}, r.extensions...), "\r\n250-")+"\r\n250 HELP")
		case "STARTTLS":
			alive = r.answer(text, verb, "220 go on")
			text.Conn = textproto.NewConn(tls.Server(socket, r.cert))
		case "AUTH":
			if line == "AUTH LOGIN" {
				for _, prompt := range []string{"Username:", "Password:"} {
					r.answer(text, prompt, "334 "+encode(prompt))
					r.read(text)
				}
			}
			alive = r.answer(text, verb, "235 welcome")
		case "DATA":
			alive = r.answer(text, verb, "354 go on") && r.receive(text)
		default:
			alive = r.answer(text, verb, "250 ok")
		}
	}
}

func (r *relay) receive(text *peer) bool {
	content, err := text.ReadDotBytes()
	if err != nil {
		return false
	}
	r.locked(func() { r.mails = append(r.mails, string(content)) })
	return r.answer(text, endOfData, "250 kept")
}

func (r *relay) read(text *peer) string {
	line, _ := text.ReadLine()
	r.locked(func() { r.lines = append(r.lines, line) })
	return line
}

func (r *relay) answer(text *peer, verb, reply string) (alive bool) {
	r.locked(func() {
		if text.overLimit && verb == r.refusedVerb {
			reply = r.refusal
		} else if next := r.script[verb]; len(next) > 0 {
			reply, r.script[verb] = next[0], next[1:]
		}
	})
	if reply == stall {
		r.locked(func() { r.lines = append(r.lines, stall) })
		_, _ = text.ReadLine() // Until the client leaves.
	}
	return reply != stall && reply != hangUp && text.PrintfLine("%s", reply) == nil
}

func (r *relay) locked(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
}

func (r *relay) next(verb string, replies ...string) {
	r.locked(func() { r.script[verb] = replies })
}

// allow admits so many connections at a time, and refuses the rest at a verb.
func (r *relay) allow(connections int, verb, refusal string) {
	r.locked(func() { r.allowed, r.refusedVerb, r.refusal = connections, verb, refusal })
}

func (r *relay) gotLine(line string) (yes bool) {
	r.locked(func() { yes = slices.Contains(r.lines, line) })
	return yes
}

func (r *relay) received() (mails []string) {
	r.locked(func() { mails = slices.Clone(r.mails) })
	return mails
}

func (r *relay) connections() (ever, now int) {
	r.locked(func() { ever, now = r.dialled, r.now })
	return ever, now
}

func encode(s string) string { return base64.StdEncoding.EncodeToString([]byte(s)) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(10 * time.Second); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func emailTo(address string) Message {
	m := plainShop.TokenEmail(Token{Product: "Rentwatch", License: License{Item: "Rentwatch lifetime licence"}, Email: address,
		Token: "ABCD-EFGH-2345"})
	m.ID, m.To = "token.42", address
	return m
}
