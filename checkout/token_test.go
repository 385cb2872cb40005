package checkout_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/tenant"
)

const (
	refusedToken = "401 unauthorized"
	newSecret    = "the-new-secret-of-32-bytes-or-more"
	oldSecret    = "the-old-secret-of-32-bytes-or-more"
)

// mint signs a token for the tenant acme, with changes to its claims. A nil value drops a claim.
func mint[K any](method jwt.SigningMethod, key K, kid string, changes jwt.MapClaims) string {
	claims := jwt.MapClaims{"tenant_id": "acme", "exp": time.Now().Add(time.Hour).Unix()}
	maps.Copy(claims, changes)
	maps.DeleteFunc(claims, func(_ string, value any) bool { return value == nil })
	token := jwt.NewWithClaims(method, claims)
	if kid != "" {
		token.Header["kid"] = kid
	}
	return shoptest.Must(token.SignedString(key))
}

func withSecret(secret string, changes jwt.MapClaims) string {
	return mint(jwt.SigningMethodHS256, []byte(secret), "", changes)
}

// tokenShop marks the test as parallel, and returns a shop that trusts the given secrets and key set.
func tokenShop(t *testing.T, tables, secrets, jwksURL string) *shoptest.Shop {
	t.Helper()
	t.Parallel()
	s := shoptest.NewMigrated(t, plans+tables)
	s.Settings["ONCEPAID_TENANT_JWT_SECRET"], s.Settings["ONCEPAID_TENANT_JWKS_URL"] = secrets, jwksURL
	s.Start(app.RoleWeb)
	return s
}

// speaksFor checks the tenant that a token names, or its refusal.
func speaksFor(s *shoptest.Shop, what, token, want string) {
	s.T.Helper()
	reply := s.Get(billingRead, shoptest.Bearer(token)...)
	entitlement := tenant.Entitlement{TenantID: reply.Outcome()}
	shoptest.Equal(s.T, "decode the reply", json.Unmarshal([]byte(reply.Body), &entitlement), nil)
	shoptest.Equal(s.T, what, entitlement.TenantID, want)
	shoptest.Equal(s.T, "the log holds "+what, strings.Contains(s.Log(), token), false)
}

func TestSecretsRotateAndTokensExpire(t *testing.T) {
	s := tokenShop(t, "", newSecret+", "+oldSecret, "")
	for name, c := range map[string]struct{ token, want string }{
		"the new secret":  {withSecret(newSecret, nil), "acme"},
		"the old secret":  {withSecret(oldSecret, nil), "acme"},
		"another secret":  {withSecret(newSecret+"!", nil), refusedToken},
		"an empty secret": {withSecret("", nil), refusedToken},
		"HS512":           {mint(jwt.SigningMethodHS512, []byte(newSecret), "", nil), "acme"},
		"alg none":        {mint(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType, "", nil), refusedToken},
		"a key, no JWKS":  {newKey("one").mint(), refusedToken},
		"no exp":          {withSecret(newSecret, jwt.MapClaims{"exp": nil}), refusedToken},
		"exp 0":           {withSecret(newSecret, jwt.MapClaims{"exp": 0}), refusedToken},
		"exp in words":    {withSecret(newSecret, jwt.MapClaims{"exp": "never"}), refusedToken},
		"just expired":    {withSecret(newSecret, jwt.MapClaims{"exp": time.Now().Unix() - 1}), refusedToken},
		"not yet good":    {withSecret(newSecret, jwt.MapClaims{"nbf": time.Now().Unix() + 600}), refusedToken},
		"a clock ahead":   {withSecret(newSecret, jwt.MapClaims{"nbf": time.Now().Unix() + 10}), "acme"},
	} {
		speaksFor(s, name, c.token, c.want)
	}
	s.Settings["ONCEPAID_TENANT_JWT_SECRET"] = newSecret
	s.Restart(plans)
	speaksFor(s, "the old secret, withdrawn", withSecret(oldSecret, nil), refusedToken)
}

func TestIssuerAudienceAndANestedClaim(t *testing.T) {
	const noTenant = "403 no_tenant"
	s := tokenShop(t, "[tenants]\nclaim = \"app.org\"\nissuer = \"https://example.com\"\naudience = \"billing\"\n", newSecret, "")
	org := func(id string) jwt.MapClaims { return jwt.MapClaims{"app": json.RawMessage(`{"org": ` + id + `}`)} }
	for _, c := range []struct {
		changes jwt.MapClaims
		want    string
	}{
		{nil, "nested"},
		{jwt.MapClaims{"aud": []string{"web", "billing"}}, "nested"},
		{jwt.MapClaims{"aud": "web"}, refusedToken},
		{jwt.MapClaims{"aud": nil}, refusedToken},
		{jwt.MapClaims{"iss": "https://example.org"}, refusedToken},
		{jwt.MapClaims{"iss": nil}, refusedToken},
		{jwt.MapClaims{"app": nil, "app.org": "dotted"}, "dotted"},
		{jwt.MapClaims{"app": nil}, noTenant},
		{jwt.MapClaims{"app": "org"}, noTenant},
		{org(`9007199254740993`), "9007199254740993"},
		{org(`"Zoë & Søn"`), "Zoë & Søn"},
		{org(`""`), noTenant},
		{org(`null`), noTenant},
		{org(`true`), noTenant},
		{org(`["acme"]`), noTenant},
		{org(`"a\u0000b"`), noTenant},
		{org(`"` + strings.Repeat("x", 501) + `"`), noTenant},
	} {
		claims := org(`"nested"`)
		claims["iss"], claims["aud"] = "https://example.com", "billing"
		maps.Copy(claims, c.changes)
		speaksFor(s, fmt.Sprintf("a token with %s", c.changes), withSecret(newSecret, claims), c.want)
	}
}

type signingKey struct {
	*ecdsa.PrivateKey
	id string
}

func newKey(id string) *signingKey {
	return &signingKey{shoptest.Must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader)), id}
}

func (k *signingKey) mint() string { return mint(jwt.SigningMethodES256, k.PrivateKey, k.id, nil) }

// keySet is a vendor's JWKS endpoint. It is down while it has no key.
type keySet struct {
	key     atomic.Pointer[signingKey]
	fetches atomic.Int32
}

func (set *keySet) serve(t *testing.T) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		set.fetches.Add(1)
		key := set.key.Load()
		if key == nil {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		point, encode := shoptest.Must(key.PublicKey.Bytes()), base64.RawURLEncoding.EncodeToString
		fmt.Fprintf(w, `{"keys": [{"kty": "EC", "crv": "P-256", "kid": %q, "x": %q, "y": %q}]}`, key.id, encode(point[1:33]), encode(point[33:]))
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestAKeySetIsCachedAndRotates(t *testing.T) {
	var set keySet
	first, second := newKey("first"), newKey("second")
	set.key.Store(first)
	s := tokenShop(t, "", "", set.serve(t))
	for range 5 {
		speaksFor(s, "the first key", first.mint(), "acme")
	}
	shoptest.Equal(t, "fetches", set.fetches.Load(), 1)

	public := pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: shoptest.Must(x509.MarshalPKIXPublicKey(&first.PublicKey))})
	speaksFor(s, "the public key as a secret", mint(jwt.SigningMethodHS256, public, first.id, nil), refusedToken)
	speaksFor(s, "an empty secret", withSecret("", nil), refusedToken)
	speaksFor(s, "alg none", mint(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType, first.id, nil), refusedToken)
	speaksFor(s, "another key of the same id", newKey(first.id).mint(), refusedToken)

	set.key.Store(second)
	together := shoptest.Race(20, func(int) int { return s.Get(billingRead, shoptest.Bearer(second.mint())...).Status })
	shoptest.Equal(t, "tokens of the next key that come together", together[http.StatusOK], 20)
	speaksFor(s, "the withdrawn key", first.mint(), refusedToken)

	shoptest.Race(30, func(i int) int { return s.Get(billingRead, shoptest.Bearer(newKey(fmt.Sprint(i)).mint())...).Status })
	shoptest.Equal(t, "unknown key ids cause few fetches", set.fetches.Load() < 10, true)
}

func TestAKeySetThatIsDownNeverFailsOpen(t *testing.T) {
	var set keySet
	key := newKey("only")
	s := tokenShop(t, "", newSecret, set.serve(t))
	speaksFor(s, "a key that was never fetched", key.mint(), refusedToken)
	speaksFor(s, "the secret beside it", withSecret(newSecret, nil), "acme")

	set.key.Store(key)
	speaksFor(s, "the key, once the set is up", key.mint(), "acme")
	set.key.Store(nil)
	speaksFor(s, "an unknown key, while it is down again", newKey("unknown").mint(), refusedToken)
	speaksFor(s, "the cached key", key.mint(), "acme")
}
