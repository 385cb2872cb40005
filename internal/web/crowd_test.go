package web

import (
	"bufio"
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"
)

const (
	wholePost = "POST /work HTTP/1.1\r\nHost: example.com\r\nContent-Length: 2\r\n\r\n{}"
	wholeGet  = "GET /work HTTP/1.1\r\nHost: example.com\r\n\r\n"
	// roomForTwo has some to spare for their headers.
	roomForTwo = 2*connCost + connCost/2
)

// house is a server with room for two. At /work it reads the body and then works until it is
// told to finish. At /large it writes more than a socket holds. Elsewhere it refuses.
type house struct {
	t                        *testing.T
	addr                     string
	entered, working, finish chan struct{}
}

func openHouse(t *testing.T) *house {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	h := &house{t, listener.Addr().String(), make(chan struct{}, 9), make(chan struct{}, 9), make(chan struct{})}
	server := newServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.entered <- struct{}{}
		switch r.URL.Path {
		case "/work":
			if _, err := io.ReadAll(r.Body); err == nil {
				h.working <- struct{}{}
				<-h.finish
			}
		case "/large":
			_, _ = w.Write(make([]byte, 64<<20))
		default:
			w.Header().Set("Connection", "close")
			w.WriteHeader(http.StatusTooManyRequests)
		}
	}), slog.New(slog.DiscardHandler), roomForTwo)
	// So that nothing but the crowd can end a wait.
	server.http.ReadHeaderTimeout, server.http.ReadTimeout, server.http.WriteTimeout, server.http.IdleTimeout = 0, 0, 0, 0
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Shutdown(context.Background()) })
	return h
}

func (h *house) send(request string) *bufio.Reader {
	conn := h.dial()
	_, _ = io.WriteString(conn, request)
	return bufio.NewReader(conn)
}

func (h *house) dial() net.Conn {
	conn, err := net.Dial("tcp", h.addr)
	if err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(func() { conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(time.Minute)) // It only ends a test that hangs.
	return conn
}

func (h *house) wantStatus(conn *bufio.Reader, want int) {
	h.t.Helper()
	resp, err := http.ReadResponse(conn, nil)
	if err != nil || resp.StatusCode != want {
		h.t.Fatalf("got %v and the error %v, want %d", resp, err, want)
	}
	resp.Body.Close()
}

func (h *house) wantClosed(conn *bufio.Reader) {
	h.t.Helper()
	if _, err := io.ReadAll(conn); err != nil && !strings.Contains(err.Error(), "reset") {
		h.t.Fatalf("got %v, want the connection to be closed", err)
	}
}

func TestWhoeverKeepsUsWaitingMakesRoomAndWhoeverIsServedDoesNot(t *testing.T) {
	t.Parallel()
	for name, dawdle := range map[string]func(*house) *bufio.Reader{
		"silence":        func(h *house) *bufio.Reader { return h.send("") },
		"half a request": func(h *house) *bufio.Reader { return h.send("GET / HTTP/1.1\r\n") },
		"half a body": func(h *house) *bufio.Reader {
			defer func() { <-h.entered }()
			return h.send(strings.TrimSuffix(wholePost, "}"))
		},
		"not reading the reply": func(h *house) *bufio.Reader {
			conn := h.send("GET /large HTTP/1.1\r\nHost: example.com\r\n\r\n")
			_, _ = conn.Discard(64 << 10) // It is in the one long write by now.
			return conn
		},
		"no body after a refusal": func(h *house) *bufio.Reader {
			conn := h.send("POST / HTTP/1.1\r\nHost: example.com\r\nContent-Length: 2\r\n\r\n")
			h.wantStatus(conn, http.StatusTooManyRequests)
			return conn
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := openHouse(t)
			dawdler, first := dawdle(h), h.send(wholePost)
			<-h.working
			second := h.send(wholeGet)
			h.wantClosed(dawdler)
			<-h.working
			h.wantStatus(h.send(""), http.StatusServiceUnavailable)
			close(h.finish)
			h.wantStatus(first, http.StatusOK)
			h.wantStatus(second, http.StatusOK)
			h.wantStatus(h.send(wholeGet), http.StatusOK) // Those two are idle now.
		})
	}
}

func TestANewRequestOnAnOldConnectionGoesToTheBack(t *testing.T) {
	t.Parallel()
	h := openHouse(t)
	close(h.finish)
	halfAPost := strings.TrimSuffix(wholePost, "}")
	old, younger := h.dial(), h.send(halfAPost)
	<-h.entered
	_, _ = io.WriteString(old, halfAPost)
	<-h.entered
	h.wantStatus(h.send(wholeGet), http.StatusOK)
	h.wantClosed(younger)
	_, _ = io.WriteString(old, "}")
	h.wantStatus(bufio.NewReader(old), http.StatusOK)
}

func TestUnfinishedHeadersCountAgainstTheRoom(t *testing.T) {
	t.Parallel()
	h := openHouse(t)
	h.wantClosed(h.send("GET / HTTP/1.1\r\n" + strings.Repeat("a:\r\n", roomForTwo/headerByteCost/4)))
	close(h.finish)
	h.wantStatus(h.send(wholeGet), http.StatusOK)
}

func TestAKeptConnectionPaysOnlyForItsLatestRequest(t *testing.T) {
	t.Parallel()
	h := openHouse(t)
	close(h.finish)
	client := &http.Client{Transport: &http.Transport{}}
	defer client.CloseIdleConnections()
	for range 8 {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://"+h.addr+"/work", strings.NewReader("{}"))
		request.Header.Set("Cookie", strings.Repeat("a", 2000))
		resp, err := client.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		resp.Body.Close()
	}
}
