package checkout

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/web"
)

// sale is a one-time purchase that has passed the cheap checks.
type sale struct {
	params  stripeapi.SessionParams
	item    catalog.Item  // set by sessionFor
	owner   string        // whose purchase it is: an address, a licence's id, or a tenant
	license uuid.NullUUID // of an upgrade or a renewal
	bucket  *sharedBucket
	stripe  *stripeapi.Client
}

// sharedBucket is a limit that all callers share, as one request sees it. The request
// spends from it once, before its first call to Stripe.
type sharedBucket struct {
	limiter *ratelimit.Limiter
	taken   bool
}

func (s *shop) sharedBucket(name string, rate catalog.Rate) *sharedBucket {
	return &sharedBucket{limiter: s.Counters.Shared(name, rate)}
}

func (b *sharedBucket) take(ctx context.Context) error {
	if b.taken {
		return nil
	}
	if wait := b.limiter.Take(ctx, "all"); wait > 0 {
		return web.Busy(wait)
	}
	b.taken = true
	return nil
}

// claimKey is the same for requests that should share a session.
func (s sale) claimKey() string {
	parts := []string{string(s.item.Kind), s.owner, s.item.Feature, strconv.FormatBool(s.params.Managed)}
	if s.item.Repeatable() {
		parts = append(parts, s.params.Metadata.Quantity, s.params.Reference)
	}
	if s.item.Kind == catalog.KindProduct {
		parts = append(parts, s.item.Product)
	}
	return digest(parts...)
}

// sessionFor returns the URL of a purchase's one open session. A unique
// constraint stops a second grant; this is what stops a second charge.
func (s *shop) sessionFor(ctx context.Context, sale sale) (url string, err error) {
	// Fulfilment asks the same function, so both mean the same by a second purchase.
	if sale.item, err = s.Catalog.Identify(sale.params.Metadata); err != nil {
		return "", err
	}
	return s.withClaim(ctx, sale.claimKey(),
		func(c *claim) (string, error) {
			// After reading the claim, never before: if it says that its session
			// is over, the purchase that ended it is sure to be seen here.
			if err := s.refuseOwned(ctx, sale); err != nil {
				return "", err
			}
			if c.offers(sale.params) && !c.Lapsed {
				return c.URL, nil
			}
			return "", nil
		},
		func(ctx context.Context, c *claim) (string, error) { return s.openSession(ctx, c, sale) })
}

func (s *shop) openSession(ctx context.Context, c *claim, sale sale) (string, error) {
	if err := sale.bucket.take(ctx); err != nil {
		return "", err
	}
	if paid, err := c.closeSession(ctx, sale.stripe); paid || err != nil {
		return c.URL, err
	}
	if url, err := s.closeOtherTaxSession(ctx, sale); url != "" || err != nil {
		return url, err
	}
	return c.openSession(ctx, sale.stripe, sale.params)
}

// closeOtherTaxSession expires the purchase's session under the other tax treatment,
// if the catalogue would no longer offer it. If that turns out to be paid, it
// returns its URL.
func (s *shop) closeOtherTaxSession(ctx context.Context, other sale) (string, error) {
	other.params.Managed = !other.params.Managed
	other.params.Tax = s.Catalog.TaxFor(other.params.Managed)
	current := func(c *claim) bool {
		return c.offers(other.params) && s.Catalog.ManagedPayments.Possible(other.params.Managed)
	}
	c, err := readClaim(ctx, s.DB, other.claimKey())
	if err != nil || !c.hasSession() || current(c) {
		return "", err
	}
	// Whoever holds its lease may be about to learn that it is paid.
	if acquired, err := c.acquire(ctx); !acquired {
		return "", cmp.Or(err, error(errContended))
	}
	return c.work(ctx, func(ctx context.Context, c *claim) (string, error) {
		_, err := c.closeSession(ctx, other.stripe)
		return c.URL, err
	})
}

func (c *claim) hasSession() bool { return c.SessionID != "" && !c.Over }

func (c *claim) offers(params stripeapi.SessionParams) bool {
	return c.hasSession() && c.Terms == terms(params)
}

// terms is equal for requests that can share a session, whatever their language and their spelling of the address.
func terms(params stripeapi.SessionParams) string {
	params.Metadata.Email = emailaddr.Key(params.Metadata.Email)
	return params.WithoutLanguage().Digest()
}

// closeSession expires and forgets the claim's session, unless that was paid and we have
// not heard yet: then the buyer is sent back to it, and cannot pay twice.
func (c *claim) closeSession(ctx context.Context, stripe *stripeapi.Client) (paid bool, err error) {
	if c.hasSession() {
		session, err := stripe.CloseSession(ctx, c.SessionID)
		if err != nil {
			return false, err
		}
		if session.Status == stripeapi.SessionComplete {
			return true, nil
		}
	}
	c.forgetSession()
	return false, nil
}

func (c *claim) openSession(ctx context.Context, stripe *stripeapi.Client, params stripeapi.SessionParams) (string, error) {
	var session stripeapi.Session
	create := func(idempotencyKey string) (err error) {
		session, err = stripe.CreateSession(ctx, params, idempotencyKey)
		return err
	}
	err := c.once(ctx, params.Digest(), create)
	if err == nil && session.ExpiresAt <= time.Now().Unix() {
		err = c.once(ctx, params.Digest(), create) // That was the replay of a reply lost long ago.
	}
	if err != nil {
		return "", err
	}
	c.Terms, c.SessionID, c.URL, c.ExpiresAt = terms(params), session.ID, session.URL, session.ExpiresAt
	return c.URL, nil
}
