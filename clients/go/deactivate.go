package oncepaid

import "context"

// Deactivate frees this device's place, and removes the licence from it. If the
// place cannot be freed, the licence stays. The status is good even with an error.
func (c *Client) Deactivate(ctx context.Context) (Status, error) {
	err := c.inTurn(ctx, func() error {
		r := c.read()
		certified := r.Loaded != ""
		if r.Token != "" {
			var refusal *Error
			// A token that does not work can free no place, and that must not keep it stored.
			if certified, refusal = c.free(ctx, r.credentials); refusal != nil && !State(refusal.Code).locks() {
				return refusal
			}
		}
		if certified {
			return fail("certified", "This device has a certificate from the seller, so only the seller can free its place.")
		}
		return c.remove()
	})
	return c.current(), err
}

// Forget removes the licence from this device, and does not tell the service. The place stays taken.
func (c *Client) Forget() (Status, error) {
	err := c.remove()
	return c.current(), err
}

func (c *Client) remove() error {
	return c.update(func(r *record) bool {
		*r = r.emptied()
		return true
	})
}

// free asks the service to free this device's place, and reports whether an operator's certificate holds it.
func (c *Client) free(ctx context.Context, who credentials) (certified bool, refusal *Error) {
	said, refusal := c.service.post(ctx, "/api/license/deactivate", request{credentials: who, Device: &requestDevice{ID: c.config.DeviceID}})
	if refusal == nil && said.Freed == nil {
		return false, strangeReply()
	}
	return said.Reason == "certified", refusal
}
