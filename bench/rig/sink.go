package rig

import (
	"context"
	"fmt"
	"net"
	"sync"
	"time"
)

// Sink is a server that notes what arrived and when, by one key for each message,
// and keeps no message. It parses as little as it can, as it shares a processor
// with what is being measured.
type Sink struct {
	listener net.Listener

	mu       sync.Mutex
	messages map[string]int // by key
	reached  []time.Time    // when each key first arrived, in order
}

// startSink listens on a free loopback port.
func startSink(protocol func(*Sink, net.Conn)) (*Sink, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start a sink: %w", err)
	}
	s := &Sink{listener: listener, messages: map[string]int{}}
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go protocol(s, conn)
		}
	}()
	return s, nil
}

// Addr is the sink's host and port.
func (s *Sink) Addr() string { return s.listener.Addr().String() }

// Close stops listening. Open connections end with their clients.
func (s *Sink) Close() { _ = s.listener.Close() }

// Messages is how many messages have arrived with a key.
func (s *Sink) Messages(key string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.messages[key]
}

// Keys is how many different keys have arrived.
func (s *Sink) Keys() int { return len(s.snapshot()) }

// Await waits until n different keys have arrived, and returns when the nth
// did. It gives up after a minute in which no new one does.
func (s *Sink) Await(ctx context.Context, n int) (time.Time, error) {
	reached := s.snapshot()
	for len(reached) < n {
		had := len(reached)
		err := Until(ctx, fmt.Sprintf("more than %d of %d different messages arrive", had, n), func() (bool, error) {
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

func (s *Sink) note(key string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.messages[key]++; s.messages[key] == 1 {
		s.reached = append(s.reached, time.Now())
	}
}
