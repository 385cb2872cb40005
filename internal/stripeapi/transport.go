package stripeapi

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"time"
)

const callTimeout = 10 * time.Second

// transport meters every request, so paging and calls not yet written count too.
type transport struct {
	network   http.RoundTripper
	turnstile *turnstile
	answered  func(Lane, int)
}

func newNetwork() *http.Transport {
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		MaxIdleConnsPerHost: 32,
		IdleConnTimeout:     30 * time.Second,
	}
}

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(req.Body)
	if err != nil {
		return nil, err
	}
	resp, err := t.send(req, body)
	// A kept connection may have died while idle. Once more is safe, because
	// every POST carries an idempotency key.
	if _, busy := errors.AsType[*BusyError](err); err != nil && !busy && !errors.Is(err, context.DeadlineExceeded) && req.Context().Err() == nil {
		return t.send(req, body)
	}
	return resp, err
}

func (t *transport) send(req *http.Request, body []byte) (*http.Response, error) {
	if err := t.turnstile.pass(req.Context()); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(req.Context(), callTimeout)
	defer cancel()
	req = req.Clone(ctx)
	req.Header.Set("Stripe-Version", Version)
	// Without GetBody, net/http cannot send the request again behind the meter.
	req.Body, req.GetBody, req.ContentLength = io.NopCloser(bytes.NewReader(body)), nil, int64(len(body))

	resp, err := t.network.RoundTrip(req)
	if err != nil {
		t.answered(t.turnstile.lane, 0)
		return nil, err
	}
	defer resp.Body.Close()
	t.answered(t.turnstile.lane, resp.StatusCode)
	if resp.StatusCode == http.StatusTooManyRequests {
		t.turnstile.backOff(ctx)
	}
	answer, err := io.ReadAll(resp.Body) // while the timeout still holds
	if err != nil {
		return nil, err
	}
	resp.Body = io.NopCloser(bytes.NewReader(answer))
	return resp, nil
}
