package webhook

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/oncepaid/oncepaid/jobs"
)

const (
	// Past either cap the database is not keeping up, and Stripe is told to come
	// back later instead of being kept in memory.
	maxWaiting      = 1024
	maxWaitingBytes = 32 << 20

	commitTimeout = 5 * time.Second
)

var errOverloaded = errors.New("too many deliveries are waiting for the database")

// committer commits deliveries in groups. One commit runs at a time, and all
// that arrive meanwhile share the next. There is no timer, so a lone delivery
// waits for nothing, and under load one fsync serves many.
type committer struct {
	queue *jobs.Queue

	mu      sync.Mutex
	next    *group // nil when nobody is waiting
	running bool
}

type group struct {
	arrivals []jobs.Arrival
	bytes    int
	done     chan struct{}
	err      error // set before done is closed
}

// commit returns nil once the arrival and its job are durable.
func (c *committer) commit(ctx context.Context, arrival jobs.Arrival) error {
	g, err := c.join(arrival)
	if err != nil {
		return err
	}
	select {
	case <-g.done:
		return g.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (c *committer) join(arrival jobs.Arrival) (*group, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.next == nil {
		c.next = &group{done: make(chan struct{})}
	}
	g := c.next
	if len(g.arrivals) >= maxWaiting || g.bytes >= maxWaitingBytes {
		return nil, errOverloaded
	}
	g.arrivals, g.bytes = append(g.arrivals, arrival), g.bytes+len(arrival.Event.Body)
	if !c.running {
		c.running = true
		go c.run()
	}
	return g, nil
}

func (c *committer) run() {
	for g := c.take(); g != nil; g = c.take() {
		// No one request's context will do: the commit belongs to the whole group.
		ctx, cancel := context.WithTimeout(context.Background(), commitTimeout)
		_, g.err = c.queue.Accept(ctx, g.arrivals...)
		cancel()
		close(g.done)
	}
}

func (c *committer) take() *group {
	c.mu.Lock()
	defer c.mu.Unlock()
	g := c.next
	c.next, c.running = nil, g != nil
	return g
}
