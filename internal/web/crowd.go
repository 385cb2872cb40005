package web

import (
	"container/list"
	"io"
	"net"
	"net/http"
	"sync"
	"time"
)

// maxConns bounds a server's connections, each of which holds some 30 KB.
const maxConns = 4096

const overloaded = "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nConnection: close\r\nContent-Type: application/json\r\n\r\n" +
	`{"error":"The service is overloaded. Try again in a moment.","code":"unavailable"}` + "\n"

// crowd keeps the number of connections under a limit. A newcomer takes the place
// of the one that has gone longest without a request, so silent connections
// lock nobody out. Only if every one is at work is the newcomer turned away.
type crowd struct {
	limit int

	mu     sync.Mutex
	conns  map[net.Conn]*list.Element // the place in silent, or nil while at work
	silent list.List
}

// track is an http.Server's ConnState.
func (c *crowd) track(conn net.Conn, state http.ConnState) {
	c.mu.Lock()
	defer c.mu.Unlock()
	known := c.forget(conn)
	switch {
	case state == http.StateNew && c.makeRoom(), state == http.StateIdle && known:
		c.conns[conn] = c.silent.PushBack(conn)
	case state == http.StateActive && known:
		c.conns[conn] = nil
	case state == http.StateNew:
		_ = conn.SetWriteDeadline(time.Now().Add(10 * time.Millisecond))
		_, _ = io.WriteString(conn, overloaded) // It fits the empty buffer of a new socket.
		_ = conn.Close()
	}
}

func (c *crowd) makeRoom() bool {
	if oldest := c.silent.Front(); len(c.conns) >= c.limit && oldest != nil {
		conn, _ := oldest.Value.(net.Conn)
		c.forget(conn)
		_ = conn.Close()
	}
	return len(c.conns) < c.limit
}

func (c *crowd) forget(conn net.Conn) (known bool) {
	place, known := c.conns[conn]
	if place != nil {
		c.silent.Remove(place)
	}
	delete(c.conns, conn)
	return known
}

func newCrowd(limit int) *crowd { return &crowd{limit: limit, conns: map[net.Conn]*list.Element{}} }
