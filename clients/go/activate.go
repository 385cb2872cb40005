package oncepaid

import "context"

// Activation is what a buyer types. Pass the email and the token as they were typed.
type Activation struct {
	// Email may be empty if the catalogue has require_email = false.
	Email string
	Token string
	// Replace is the Ref of a device whose place this one takes, if no place is free.
	// With Replace and no Token, the stored email and token are used.
	Replace string
}

// Activate takes a place for this device, and stores the licence. A failure leaves
// another stored licence as it was. The status is good even with an error.
func (c *Client) Activate(ctx context.Context, a Activation) (Status, error) {
	err := c.inTurn(ctx, func() error {
		who := credentials{Email: a.Email, Token: a.Token}
		if a.Token == "" && a.Replace != "" {
			if who = c.read().credentials; who.Token == "" {
				return notActivated()
			}
		}
		got := c.validate(ctx, who, a.Replace)
		return got.errOr(c.update(func(r *record) bool {
			nothingWorks := r.Lock.locks() || r.Token == "" && r.Loaded == ""
			switch {
			case got.claims != nil:
				r.Revision++
			case who.Token != "" && who == r.credentials: // It was a refresh by another name.
			case State(got.refusal.Code) == Expired && nothingWorks: // The token is right, and a renewal needs it.
				*r = r.emptied()
			default:
				return false
			}
			r.credentials = who
			r.apply(got)
			return true
		}))
	})
	return c.current(), err
}
