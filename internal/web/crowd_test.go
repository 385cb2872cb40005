package web

import (
	"bufio"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestASilentConnectionMakesRoomAndABusyOneDoesNot(t *testing.T) {
	t.Parallel()
	working, finish := make(chan struct{}), make(chan struct{})
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		working <- struct{}{}
		<-finish
	}))
	server.Config.ConnState = newCrowd(2).track
	server.Start()
	defer server.Close()
	dial := func(request string) *bufio.Reader {
		conn, err := net.Dial("tcp", server.Listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { conn.Close() })
		if _, err := io.WriteString(conn, request); err != nil {
			t.Fatal(err)
		}
		return bufio.NewReader(conn)
	}
	wantStatus := func(conn *bufio.Reader, want int) {
		resp, err := http.ReadResponse(conn, nil)
		if err != nil || resp.StatusCode != want {
			t.Fatalf("got %v and the error %v, want %d", resp, err, want)
		}
		resp.Body.Close()
	}

	const get = "GET / HTTP/1.1\r\nHost: example.com\r\n\r\n"
	silent, first := dial(""), dial(get)
	<-working
	second := dial(get)
	<-working
	if _, err := silent.ReadByte(); !errors.Is(err, io.EOF) {
		t.Errorf("the silent connection got %v, want to be closed", err)
	}
	refused := dial("")
	_, _ = refused.Peek(1)
	close(finish)
	wantStatus(refused, http.StatusServiceUnavailable)
	wantStatus(first, http.StatusOK)
	wantStatus(second, http.StatusOK)
}
