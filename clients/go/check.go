package oncepaid

import "time"

// Check answers at once, from the stored certificate. If a refresh is due, it starts one in the background.
func (c *Client) Check() Status {
	defer c.changes.tell()
	c.mu.Lock()
	defer c.mu.Unlock()
	r, status := c.tick()
	if c.flight == nil && r.due(r.Clock.Reading, status.Licensed, c.config.RefreshEvery) {
		c.startRefresh(c.config.OnError)
	}
	return status
}

// current is Check with no refresh.
func (c *Client) current() Status {
	defer c.changes.tell()
	c.mu.Lock()
	defer c.mu.Unlock()
	_, status := c.tick()
	return status
}

// tick judges the stored record at this moment. The caller holds mu.
func (c *Client) tick() (record, Status) {
	r := c.store.tick(c.config.Now().Unix())
	status := c.status(r)
	if !status.OfflineUntil.IsZero() {
		c.store.saveClock(status.OfflineUntil.Unix())
	}
	return r, status
}

// status judges a record, and notes a change for the listener. The caller holds mu.
func (c *Client) status(r record) Status {
	var genuine []*claims
	verified := map[string]*claims{}
	for _, certificate := range []string{r.Certificate, r.Loaded} {
		said, known := c.verified[certificate]
		if !known && certificate != "" {
			said, _ = c.verifier.verify(certificate) // One that is refused counts as none.
		}
		if verified[certificate] = said; said != nil {
			genuine = append(genuine, said)
		}
	}
	c.verified = verified
	status := judge(r, genuine, time.Unix(r.Clock.Seen, 0))
	c.changes.note(status)
	return status
}
