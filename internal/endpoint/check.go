package endpoint

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
)

// ErrProxied says that an endpoint is reached through a proxy, so only a message can test it.
var ErrProxied = errors.New("it is reached through the proxy that the environment names")

// Check connects to a URL's host, and for https checks its certificate. It makes no request.
func Check(ctx context.Context, url string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, url, http.NoBody)
	if err != nil {
		return err
	}
	if proxy, _ := http.ProxyFromEnvironment(req); proxy != nil { // A malformed one is left to the dial.
		return ErrProxied
	}
	dial := new(net.Dialer).DialContext
	if req.URL.Scheme == "https" {
		dial = new(tls.Dialer).DialContext
	}
	conn, err := dial(ctx, "tcp", net.JoinHostPort(req.URL.Hostname(), cmp.Or(req.URL.Port(), req.URL.Scheme)))
	if err != nil {
		return err
	}
	return conn.Close()
}
