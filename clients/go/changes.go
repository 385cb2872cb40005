package oncepaid

import (
	"maps"
	"sync"
)

// changes tells a listener of each status that differs from the one before, in order.
type changes struct {
	listener func(Status)

	mu      sync.Mutex
	last    Status
	waiting []Status
	telling bool
}

func (c *changes) note(s Status) {
	if c.listener == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	// OfflineUntil is left out, because every refresh moves it.
	same := s.State == c.last.State && s.LicenseID == c.last.LicenseID && s.Trial == c.last.Trial &&
		s.ExpiresAt.Equal(c.last.ExpiresAt) && s.UpdatesUntil.Equal(c.last.UpdatesUntil) && maps.Equal(s.Features, c.last.Features)
	if same {
		return
	}
	if c.last.State != "" {
		s.Features = maps.Clone(s.Features)
		c.waiting = append(c.waiting, s)
	}
	c.last, c.last.Features = s, maps.Clone(s.Features)
}

// tell calls the listener, so its caller must hold no lock. If the listener
// is running already, that goroutine also tells it of the later changes.
func (c *changes) tell() {
	for {
		status, ok := c.take()
		if !ok {
			return
		}
		c.call(status)
	}
}

func (c *changes) take() (next Status, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.telling || len(c.waiting) == 0 {
		return Status{}, false
	}
	next, c.waiting, c.telling = c.waiting[0], c.waiting[1:], true
	return next, true
}

func (c *changes) call(status Status) {
	defer func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.telling = false
	}()
	c.listener(status)
}
