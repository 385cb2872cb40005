// Package convoy lets callers share trips to the database. One trip runs at a
// time, and all who come meanwhile share the next. There is no timer, so a lone
// caller waits for nothing, and under load one round trip and one fsync serve many.
package convoy

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	// Past either cap the database is not keeping up, and a caller is refused
	// instead of being kept in memory.
	maxWaiting      = 1024
	maxWaitingBytes = 32 << 20

	tripTimeout = 5 * time.Second
)

// ErrFull is the error of a caller who was refused a place.
var ErrFull = errors.New("too many callers are waiting for the database")

// Line is where callers wait for a trip.
type Line[T any] struct {
	carry func(context.Context, []T) error

	mu      sync.Mutex
	next    *trip[T] // nil when nobody is waiting
	running bool
}

type trip[T any] struct {
	loads []T
	bytes int
	done  chan struct{}
	err   error // set before done is closed
}

// New returns a line whose trips are calls of carry.
func New[T any](carry func(context.Context, []T) error) *Line[T] { return &Line[T]{carry: carry} }

// Send returns the error of the trip that carried the load, which all on it share.
// It takes no context, since no one caller may call a trip off; it waits for two
// trips at most.
func (l *Line[T]) Send(load T, bytes int) error {
	t := l.join(load, bytes)
	if t == nil {
		return ErrFull
	}
	<-t.done
	return t.err
}

func (l *Line[T]) join(load T, bytes int) *trip[T] {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.next == nil {
		l.next = &trip[T]{done: make(chan struct{})}
	}
	t := l.next
	if len(t.loads) >= maxWaiting || t.bytes >= maxWaitingBytes {
		return nil
	}
	t.loads, t.bytes = append(t.loads, load), t.bytes+bytes
	if !l.running {
		l.running = true
		go l.run()
	}
	return t
}

func (l *Line[T]) run() {
	for t := l.take(); t != nil; t = l.take() {
		ctx, cancel := context.WithTimeout(context.Background(), tripTimeout)
		t.err = l.carry(ctx, t.loads)
		cancel()
		close(t.done)
	}
}

func (l *Line[T]) take() *trip[T] {
	l.mu.Lock()
	defer l.mu.Unlock()
	t := l.next
	l.next, l.running = nil, t != nil
	return t
}
