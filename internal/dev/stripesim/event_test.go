package stripesim_test

import (
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

func TestTheSimulatorClosesAnIdleConnectionItself(t *testing.T) {
	t.Parallel()
	closed := make(chan struct{})
	endpoint := httptest.NewUnstartedServer(http.NotFoundHandler())
	endpoint.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateClosed {
			close(closed)
		}
	}
	endpoint.Start()
	defer endpoint.Close()

	_, err := start(t, stripesim.Options{}).DeliverTo(t.Context(), endpoint.URL, stripesim.Event{})
	must(t, err)
	select {
	case <-closed:
	case <-time.After(time.Minute):
		t.Fatal("the connection is still open")
	}
}
