package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const replyTimeout = 30 * time.Second

// request is an HTTP request as it goes on the wire. Sending one is a single
// write, which leaves more of the processor to the server than net/http would.
type request []byte

func newRequest(method, path, body string, headers ...string) request {
	r := fmt.Appendf(nil, "%s %s HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: %d\r\n", method, path, len(body))
	for _, header := range headers {
		r = append(append(r, header...), "\r\n"...)
	}
	return append(append(r, "\r\n"...), body...)
}

func postJSON(path, body string, headers ...string) request {
	return newRequest(http.MethodPost, path, body, append(headers, "Content-Type: application/json")...)
}

func postForm(path string, form url.Values, headers ...string) request {
	return newRequest(http.MethodPost, path, form.Encode(), append(headers, "Content-Type: application/x-www-form-urlencoded")...)
}

// from is the header with which a proxy would name client n. Each has its own
// /64 of the range for documentation, and is only ever text.
func from(n int) string {
	return fmt.Sprintf("X-Forwarded-For: 2001:db8:%x:%x::1", n>>16, n&0xffff)
}

// reply is a response without its body.
type reply struct {
	status int
	header http.Header
	took   time.Duration
}

// client is one kept-alive connection, opened when first needed.
type client struct {
	addr string
	conn net.Conn
	in   *bufio.Reader
	body bytes.Buffer // of the last reply
}

func (c *client) send(ctx context.Context, r request) (_ reply, err error) {
	if err := context.Cause(ctx); err != nil {
		return reply{}, err
	}
	if c.conn == nil {
		if c.conn, err = net.DialTimeout("tcp", c.addr, replyTimeout); err != nil {
			return reply{}, err
		}
		c.in = bufio.NewReader(c.conn)
	}
	began := time.Now()
	_ = c.conn.SetDeadline(began.Add(replyTimeout)) // It fails only if the write will.
	if _, err := c.conn.Write(r); err != nil {
		return reply{}, err
	}
	response, err := http.ReadResponse(c.in, nil)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	c.body.Reset()
	_, err = c.body.ReadFrom(response.Body)
	if response.Close {
		c.close()
	}
	return reply{response.StatusCode, response.Header, time.Since(began)}, err
}

// expect is send, for a request that may get only certain statuses.
func (c *client) expect(ctx context.Context, r request, statuses ...int) (reply, error) {
	got, err := c.send(ctx, r)
	if err == nil && !slices.Contains(statuses, got.status) {
		err = fmt.Errorf("%s was answered %d, not one of %d", r[:slices.Index(r, '\r')], got.status, statuses)
	}
	return got, err
}

func (c *client) close() {
	if c.conn != nil {
		_ = c.conn.Close()
		c.conn = nil
	}
}

// spread runs turns 0 to n-1 over some connections, each of which takes the next
// turn as soon as it is free. It stops at the first error.
func spread(ctx context.Context, addr string, connections, n int, turn func(c *client, i int) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var taken atomic.Int64
	var running sync.WaitGroup
	for range connections {
		running.Go(func() {
			c := &client{addr: addr}
			defer c.close()
			for i := int(taken.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				if err := turn(c, i); err != nil {
					fail(err)
				}
			}
		})
	}
	running.Wait()
	return context.Cause(ctx)
}

// tally counts replies by status.
type tally struct {
	mu     sync.Mutex
	counts map[int]int
}

func (t *tally) add(status int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts == nil {
		t.counts = map[int]int{}
	}
	t.counts[status]++
}

func (t *tally) String() string {
	var parts []string
	for _, status := range slices.Sorted(maps.Keys(t.counts)) {
		parts = append(parts, fmt.Sprintf("%d × %d", t.counts[status], status))
	}
	return strings.Join(parts, ", ")
}
