package web

import (
	"container/list"
	"io"
	"net"
	"sync"
	"time"
)

const (
	// crowdBytes is the memory that one listener's connections may hold. Each costs
	// its buffers and goroutines, and its headers at the most that they can parse to.
	crowdBytes     = 128 << 20
	connCost       = 32 << 10
	headerByteCost = 16
)

const overloaded = "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nConnection: close\r\nContent-Type: application/json\r\n\r\n" +
	`{"error":"The service is overloaded. Try again in a moment.","code":"unavailable"}` + "\n"

// crowd is a listener that bounds the memory of its connections. When room runs
// out it closes the one that has kept us waiting longest, so slow strangers crowd
// out only each other. Only if every one is being served is a newcomer turned away.
type crowd struct {
	net.Listener

	mu      sync.Mutex
	room    int
	awaited list.List // of *guest, longest first
}

// guest is one connection. It is being served from the end of a request's body
// until its handler returns, except while we write to it. Otherwise it is awaited.
type guest struct {
	net.Conn
	of *crowd

	cost      int           // 0 once it has left
	place     *list.Element // nil unless it is awaited
	inHeaders bool
}

func (c *crowd) Accept() (net.Conn, error) {
	for {
		conn, err := c.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if g := (&guest{Conn: conn, of: c, inHeaders: true}); c.admit(g) {
			return g, nil
		}
		_ = conn.SetWriteDeadline(time.Now().Add(10 * time.Millisecond))
		_, _ = io.WriteString(conn, overloaded) // It fits the empty buffer of a new socket.
		_ = conn.Close()
	}
}

func (c *crowd) admit(g *guest) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.makeRoom(connCost); c.room < connCost {
		return false
	}
	g.setCost(connCost)
	g.goToBack()
	return true
}

func (c *crowd) makeRoom(needed int) {
	for c.room < needed && c.awaited.Len() > 0 {
		longest := c.awaited.Front().Value.(*guest)
		longest.leave()
		_ = longest.Conn.Close()
	}
}

func (g *guest) Read(p []byte) (int, error) {
	n, err := g.Conn.Read(p)
	g.change(func() {
		if !g.inHeaders || n == 0 {
			return
		}
		if g.cost == connCost { // A request begins, and with it a new wait.
			g.goToBack()
		}
		g.setCost(g.cost + n*headerByteCost)
		g.of.makeRoom(0)
	})
	return n, err
}

// Write can be kept waiting too, by a caller who does not read.
func (g *guest) Write(p []byte) (int, error) {
	served := false
	g.change(func() {
		if served = g.place == nil; served {
			g.goToBack()
		}
	})
	if served {
		defer g.change(g.stepOut)
	}
	return g.Conn.Write(p)
}

// CloseWrite lets net/http end a refusal without resetting the connection.
func (g *guest) CloseWrite() error { return g.Conn.(*net.TCPConn).CloseWrite() }

func (g *guest) Close() error {
	g.change(g.leave)
	return g.Conn.Close()
}

// The stages of a request, in order.
func (g *guest) headersRead() { g.change(func() { g.inHeaders = false }) }
func (g *guest) bodyRead()    { g.change(g.stepOut) }
func (g *guest) answered()    { g.change(g.goToBack) }
func (g *guest) idle() {
	g.change(func() {
		g.setCost(connCost)
		g.inHeaders = true
	})
}

// change runs under the crowd's lock, unless the guest has left.
func (g *guest) change(do func()) {
	g.of.mu.Lock()
	defer g.of.mu.Unlock()
	if g.cost > 0 {
		do()
	}
}

func (g *guest) setCost(cost int) { g.of.room, g.cost = g.of.room+g.cost-cost, cost }

func (g *guest) stepOut() {
	if g.place != nil {
		g.of.awaited.Remove(g.place)
		g.place = nil
	}
}

func (g *guest) goToBack() {
	g.stepOut()
	g.place = g.of.awaited.PushBack(g)
}

func (g *guest) leave() {
	g.stepOut()
	g.setCost(0)
}
