package oncepaid

import (
	"context"
	"errors"
	"time"
)

// retryEvery replaces RefreshEvery after a failure, and while the app is not licensed.
const retryEvery = time.Minute

// flight is a refresh that is under way.
type flight struct {
	done chan struct{}
	err  error
}

// Refresh asks the service now, or joins a refresh that is under way. The status is good even with an error.
func (c *Client) Refresh(ctx context.Context) (Status, error) {
	c.mu.Lock()
	if c.flight == nil {
		c.startRefresh(nil)
	}
	f := c.flight
	c.mu.Unlock()
	select {
	case <-f.done:
		return c.current(), f.err
	case <-ctx.Done():
		return c.current(), unreachable(ctx.Err())
	}
}

// Wait returns the status once no refresh is under way, or ctx has ended. A program
// that exits quickly calls it after Check, or else its refreshes never finish.
func (c *Client) Wait(ctx context.Context) Status {
	c.mu.Lock()
	f := c.flight
	c.mu.Unlock()
	if f != nil {
		select {
		case <-f.done:
		case <-ctx.Done():
		}
	}
	return c.current()
}

// startRefresh needs mu to be held.
func (c *Client) startRefresh(onError func(*Error)) {
	f := &flight{done: make(chan struct{})}
	c.flight = f
	go func() {
		defer close(f.done)
		f.err = c.refresh(context.Background()) // Several callers share it, so none of them may cancel it.
		c.mu.Lock()
		c.flight = nil // First, so that a listener which calls Wait does not wait for itself.
		c.mu.Unlock()
		c.current()
		if failure := (*Error)(nil); onError != nil && errors.As(f.err, &failure) {
			onError(failure)
		}
	}()
}

func (c *Client) refresh(ctx context.Context) error {
	return c.inTurn(ctx, func() error {
		before := c.read()
		if before.Token == "" {
			return notActivated()
		}
		if before.mustWait(c.config.Now().Unix()) {
			return &Error{Code: "rate_limited", Message: "The licence service asked for a pause. Try again later.", RetryAt: time.Unix(before.RetryAt, 0)}
		}
		got, removed := c.validate(ctx, before.credentials, ""), false
		saving := c.update(func(r *record) bool {
			if r.Revision != before.Revision || r.credentials != before.credentials {
				// The answer is about a licence that the user has changed since.
				removed, got.refusal = r.Token == "" && r.Loaded == "", nil
				return false
			}
			r.apply(got)
			return true
		})
		if removed && got.claims != nil {
			// Another process deactivated, and this request may have taken the place again.
			_, _ = c.free(ctx, before.credentials)
		}
		return got.errOr(saving)
	})
}

// due reports whether a check should start a refresh.
func (r record) due(now int64, licensed bool, every time.Duration) bool {
	if r.Failed || !licensed {
		every = min(every, retryEvery)
	}
	return r.Token != "" && !r.mustWait(now) && (now < r.AskedAt || now-r.AskedAt >= int64(every.Seconds()))
}

// mustWait heeds Retry-After for an hour at most, because a proxy may have sent it.
func (r record) mustWait(now int64) bool {
	return r.AskedAt <= now && now < min(r.RetryAt, r.AskedAt+hour)
}
