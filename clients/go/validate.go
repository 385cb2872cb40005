package oncepaid

import "context"

// answer is the outcome of asking the service about a licence.
type answer struct {
	at          int64 // by the device's clock
	certificate string
	claims      *claims // nil unless the certificate is genuine
	refusal     *Error
}

func (c *Client) validate(ctx context.Context, who credentials, replace string) answer {
	said, refusal := c.service.post(ctx, "/api/license/validate", request{
		credentials: who, Product: c.config.Product, Replace: replace,
		Device: &requestDevice{ID: c.config.DeviceID, Name: c.config.DeviceName},
	})
	got := answer{at: c.config.Now().Unix(), certificate: said.Certificate, refusal: refusal}
	switch {
	case refusal != nil:
	case said.LicenseID == "":
		got.refusal = strangeReply()
	case said.Certificate == "":
		got.refusal = fail("no_certificate", "The licence is good, but the service sent no certificate. Its operator must set ONCEPAID_SIGNING_KEY.")
	default:
		got.claims, got.refusal = c.verifier.verify(said.Certificate)
		if got.claims != nil && got.at >= got.claims.ExpiresAt.Unix() {
			got.refusal = certificateEnded()
		}
	}
	return got
}

func (a answer) errOr(other error) error {
	if a.refusal != nil {
		return a.refusal
	}
	return other
}

// apply records an answer about the record's own credentials. Nothing else locks the app.
func (r *record) apply(got answer) {
	r.AskedAt, r.Failed, r.RetryAt = got.at, got.refusal != nil, 0
	switch {
	case got.claims != nil:
		if got.claims.Subject != r.LicenseID {
			r.Loaded = ""
		}
		r.LicenseID, r.Trial, r.Certificate, r.Lock, r.ExpiredAt = got.claims.Subject, got.claims.Trial, got.certificate, "", 0
		r.Clock = r.Clock.reset(got.claims.IssuedAt.Unix(), got.at)
	case State(got.refusal.Code).locks():
		// The certificates go, so that to delete the lock from the file unlocks nothing.
		r.Certificate, r.Loaded, r.Lock, r.ExpiredAt = "", "", State(got.refusal.Code), max(0, got.refusal.ExpiresAt.Unix())
	case got.refusal.Code != "too_many_changes": // Its time is for freeing a device, and not for asking again.
		r.RetryAt = max(0, got.refusal.RetryAt.Unix())
	}
}

// inTurn runs do after every earlier request that takes or frees a place.
func (c *Client) inTurn(ctx context.Context, do func() error) error {
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
		return do()
	case <-ctx.Done():
		return unreachable(ctx.Err())
	}
}
