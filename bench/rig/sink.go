package rig

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"strings"
	"sync"
	"time"
)

// Sink is an SMTP server that notes who was mailed and when, and keeps no
// message. It parses as little as it can, as it shares a processor with what is
// being measured.
type Sink struct {
	listener net.Listener

	mu       sync.Mutex
	messages map[string]int // by recipient
	reached  []time.Time    // when each recipient was first mailed, in order
}

// StartSink listens on a free loopback port.
func StartSink() (*Sink, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("listen for mail: %w", err)
	}
	s := &Sink{listener: listener, messages: map[string]int{}}
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go s.serve(conn)
		}
	}()
	return s, nil
}

// Addr is the sink's host and port.
func (s *Sink) Addr() string { return s.listener.Addr().String() }

// Close stops listening. Open connections end with their clients.
func (s *Sink) Close() { _ = s.listener.Close() }

// Messages is how many messages an address has been sent.
func (s *Sink) Messages(recipient string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.messages[recipient]
}

// Await waits until n different addresses have been mailed, and returns when the
// nth was. It gives up after a minute in which no new one is.
func (s *Sink) Await(ctx context.Context, n int) (time.Time, error) {
	reached := s.snapshot()
	for len(reached) < n {
		had := len(reached)
		err := Until(ctx, fmt.Sprintf("more than %d of %d addresses are mailed", had, n), func() (bool, error) {
			reached = s.snapshot()
			return len(reached) > had, nil
		})
		if err != nil {
			return time.Time{}, err
		}
	}
	return reached[n-1], nil
}

// snapshot needs no copy, since the list is only ever appended to.
func (s *Sink) snapshot() []time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.reached
}

func (s *Sink) note(recipient string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.messages[recipient]++; s.messages[recipient] == 1 {
		s.reached = append(s.reached, time.Now())
	}
}

func (s *Sink) serve(conn net.Conn) {
	defer conn.Close()
	in := bufio.NewReader(conn)
	replies, recipient := []byte("220 sink\r\n"), ""
	for {
		if in.Buffered() == 0 { // Pipelined commands share one write.
			if _, err := conn.Write(replies); err != nil {
				return
			}
			replies = replies[:0]
		}
		line, err := in.ReadString('\n')
		if err != nil {
			return
		}
		reply := "250 ok\r\n"
		switch strings.ToUpper(line[:min(4, len(line))]) {
		case "EHLO":
			reply = "250-sink\r\n250-PIPELINING\r\n250-8BITMIME\r\n250 SMTPUTF8\r\n"
		case "RCPT":
			_, rest, _ := strings.Cut(line, "<")
			recipient, _, _ = strings.Cut(rest, ">")
		case "DATA":
			if _, err := conn.Write(append(replies, "354 go on\r\n"...)); err != nil || !skipMessage(in) {
				return
			}
			replies = replies[:0]
			s.note(recipient)
		case "QUIT":
			_, _ = conn.Write(append(replies, "221 bye\r\n"...))
			return
		}
		replies = append(replies, reply...)
	}
}

// skipMessage reports whether a message arrived whole.
func skipMessage(in *bufio.Reader) bool {
	for {
		line, err := in.ReadSlice('\n')
		if err != nil || string(line) == ".\r\n" {
			return err == nil
		}
	}
}
