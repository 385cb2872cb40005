package tenantauth

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/MicahParks/jwkset"
	"github.com/MicahParks/keyfunc/v3"
	"github.com/golang-jwt/jwt/v5"
	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"
)

const jwksTimeout = 3 * time.Second

// keySet is the vendor's JWKS, cached. A key that is not in the cache is
// fetched at once, but made-up key ids cannot make us flood the vendor.
type keySet struct {
	cache   keyfunc.Keyfunc
	fetches *rate.Limiter
	fetch   singleflight.Group
}

func newKeySet(ctx context.Context, url string, log *slog.Logger) (*keySet, error) {
	cache, err := keyfunc.NewDefaultOverrideCtx(ctx, []string{url}, keyfunc.Override{
		HTTPTimeout:     jwksTimeout,
		RefreshInterval: 5 * time.Minute,
		// Its own limit refuses all but the first of the tokens that come together
		// after a rotation, so we do the limiting.
		RefreshUnknownKID: rate.NewLimiter(rate.Inf, 1),
		RateLimitWaitMax:  jwksTimeout,
		RefreshErrorHandlerFunc: func(string) func(context.Context, error) {
			return func(ctx context.Context, err error) {
				log.WarnContext(ctx, "ONCEPAID_TENANT_JWKS_URL could not be read; the keys from before stay in use", "error", err.Error())
			}
		},
	})
	return &keySet{cache: cache, fetches: rate.NewLimiter(rate.Every(5*time.Second), 2)}, err
}

// key is a jwt.Keyfunc. Callers who need a fetch all wait for the same one.
func (k *keySet) key(token *jwt.Token) (any, error) {
	id, _ := token.Header["kid"].(string)
	if id == "" {
		delete(token.Header, "kid") // Or it would be looked for, with no limit.
	}
	if !k.has(id) {
		_, _, _ = k.fetch.Do("", func() (any, error) {
			if !k.fetches.Allow() {
				return nil, ErrUnauthorized
			}
			return k.cache.Storage().KeyRead(context.Background(), id) // A miss makes it fetch.
		})
	}
	if !k.has(id) {
		return nil, ErrUnauthorized
	}
	return k.cache.Keyfunc(token)
}

// has looks in the cache only. A token that names no key may use any.
func (k *keySet) has(id string) bool {
	keys, _ := k.cache.Storage().KeyReadAll(context.Background()) // It is in memory.
	return slices.ContainsFunc(keys, func(key jwkset.JWK) bool { return id == "" || key.Marshal().KID == id })
}
