// Package endpoint signs messages, posts them to the vendor's endpoints, and
// keeps each endpoint's health.
package endpoint

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/url"
	"strconv"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

const (
	// Concurrency is the most messages that one replica has on their way to one endpoint.
	Concurrency = 32

	timeout           = 10 * time.Second
	maxReplyBytes     = 500      // that are kept
	maxDrainBytes     = 64 << 10 // that are read, so that the connection can be used again
	longestRetryAfter = 3600     // seconds
)

// Client posts to one endpoint.
type Client struct {
	url     string
	secrets Secrets
	http    *http.Client
}

// NewClient returns a client with connections of its own.
func NewClient(url string, secrets Secrets) *Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost, transport.MaxResponseHeaderBytes = Concurrency, maxDrainBytes
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: timeout} // Or a dead connection would be used again.
	return &Client{url, secrets, &http.Client{
		Transport:     transport,
		Timeout:       timeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// Close closes the connections that are not in use.
func (c *Client) Close() { c.http.CloseIdleConnections() }

// Attempt is what came of one post. Its JSON is a stored format.
type Attempt struct {
	At           time.Time `json:"at"`
	Milliseconds int64     `json:"milliseconds"`
	Status       int       `json:"status,omitempty"` // zero if no answer came
	// Error is empty for a success. It never quotes the reply, so it may be logged.
	Error string `json:"error,omitempty"`
	Reply string `json:"reply,omitempty"` // the start of the reply's body, as valid text
	// RetryAfter is how many seconds the endpoint asked us to wait, up to an hour.
	RetryAfter int `json:"retryAfter,omitempty"`
}

// Pause is RetryAfter as a length of time.
func (a Attempt) Pause() time.Duration { return time.Duration(a.RetryAfter) * time.Second }

// Delivered reports whether the endpoint took the message.
func (a Attempt) Delivered() bool { return a.Error == "" }

// Post sends a message, with a fresh timestamp and signatures.
func (c *Client) Post(ctx context.Context, id string, body []byte) Attempt {
	attempt := Attempt{At: time.Now().UTC()}
	resp, err := c.do(ctx, id, attempt.At, body)
	attempt.Milliseconds = time.Since(attempt.At).Milliseconds()
	if err != nil {
		attempt.Error = noAnswer(err)
		return attempt
	}
	defer resp.Body.Close()
	reply, _ := io.ReadAll(io.LimitReader(resp.Body, maxDrainBytes)) // The status alone decides.
	attempt.Status, attempt.Reply = resp.StatusCode, startOf(reply)
	switch resp.StatusCode / 100 {
	case 2:
	case 3:
		// It says what the URL should be. Like any reply, it may hold what must not be logged.
		attempt.Reply = startOf([]byte("Location: " + resp.Header.Get("Location")))
		attempt.Error = fmt.Sprintf("it answered %d, and redirects are not followed", resp.StatusCode)
	default:
		attempt.Error, attempt.RetryAfter = fmt.Sprintf("it answered %d", resp.StatusCode), retryAfter(resp.Header.Get("Retry-After"))
	}
	return attempt
}

func startOf(reply []byte) string {
	return postgres.Text(string(reply[:min(len(reply), maxReplyBytes)]))
}

func (c *Client) do(ctx context.Context, id string, at time.Time, body []byte) (*http.Response, error) {
	signatures, err := c.secrets.sign(id, at, body)
	if err != nil {
		return nil, err
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("User-Agent", "Oncepaid")
	req.Header.Set(standardwebhooks.HeaderWebhookID, id)
	req.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(at.Unix(), 10))
	req.Header.Set(standardwebhooks.HeaderWebhookSignature, signatures)
	// This header is not sent. It lets net/http repeat a post that met a connection which the server had just closed.
	req.Header["Idempotency-Key"] = nil
	return c.http.Do(req)
}

// noAnswer leaves out the URL, which may hold a secret.
func noAnswer(err error) string {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		if failed.Timeout() {
			return fmt.Sprintf("it did not answer within %s", timeout)
		}
		err = failed.Err
	}
	if errors.Is(err, io.EOF) {
		return "it closed the connection with no answer"
	}
	return postgres.Text(fmt.Sprintf("no answer came: %.200s", err.Error()))
}

// retryAfter reads the header in both of its forms: seconds, or a date.
func retryAfter(header string) int {
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		return int(min(seconds, longestRetryAfter))
	}
	if at, err := http.ParseTime(header); err == nil {
		return int(min(max(math.Ceil(time.Until(at).Seconds()), 0), longestRetryAfter))
	}
	return 0
}
