package licenseapi_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/MicahParks/jwkset"
	"github.com/golang-jwt/jwt/v5"

	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

const keySetRoute = "/.well-known/jwks.json"

// verify checks a certificate as a stranger would: with the published key that it names.
func (s counted) verify(signed string) (claims certificate.Claims, err error) {
	var set jwkset.JWKSMarshal
	shoptest.Equal(s.T, "reading the key set", json.Unmarshal([]byte(s.Get(keySetRoute).Body), &set), nil)
	_, err = jwt.ParseWithClaims(signed, &claims, func(token *jwt.Token) (any, error) {
		jwk, err := shoptest.Must(set.ToStorage()).KeyRead(s.T.Context(), fmt.Sprint(token.Header["kid"]))
		return jwk.Key(), err
	}, jwt.WithValidMethods([]string{"EdDSA"}), jwt.WithIssuer("rentwatch"), jwt.WithExpirationRequired())
	return claims, err
}

func TestACertificateSaysWhatValidateDoes(t *testing.T) {
	s := openCounted(t)
	s.Upgrade(pat, s.token)
	claims, l := shoptest.Must(s.verify(s.want("a", "", "200").Certificate)), s.License(s.token)
	shoptest.Equal(t, "the claims", fmt.Sprintln(claims.Audience, claims.Subject, claims.Device, claims.Features, claims.Trial, claims.LicenseEnd, claims.UpdatesUntil),
		fmt.Sprintln("[default]", l.ID, "machine-a map[auto_reply:true] false ", l.EndsAt))
	shoptest.Equal(t, "its length", claims.ExpiresAt.Sub(claims.IssuedAt.Time), 30*24*time.Hour)

	for _, fields := range []string{`"replace": "dev_a"`, `"device": null`} {
		shoptest.Equal(t, "with no device", s.post("validate", fields).Body, s.Validate(pat, s.token).Body)
	}
	shoptest.Equal(t, "new fields in that reply", strings.Contains(s.Validate(pat, s.token).Body, "certificate"), false)
}

func TestAProductThatCountsNoDevicesStoresNoneAndItsCertificateEndsWithTheLicence(t *testing.T) {
	s := openCounted(t)
	_, tokens := s.BuyProduct(pat, "cli", 0)
	s.token = tokens[0]
	var reply struct {
		Certificate string
		Devices     json.RawMessage
	}
	shoptest.Equal(t, "validating", json.Unmarshal([]byte(s.post("validate", `"product": "cli", "device": {"id": "a"}`).Body), &reply), nil)
	claims, end := shoptest.Must(s.verify(reply.Certificate)), s.License(s.token).EndsAt
	shoptest.Equal(t, "the ends", fmt.Sprint(claims.Audience, claims.End(), claims.LicenseEnd), fmt.Sprint([]string{"cli"}, end, end))
	shoptest.Equal(t, "devices told of or stored", len(reply.Devices)+s.Count("license_devices"), 0)
}

func TestTheFirstKeySignsAndAllArePublished(t *testing.T) {
	s := openCounted(t)
	const setting = "ONCEPAID_SIGNING_KEY"
	old, earlier := s.Settings[setting], s.want("a", "", "200").Certificate
	next, public := certificate.Generate()
	restart := func(keys string) {
		s.Settings[setting] = keys
		s.Restart(shoptest.Head + shoptest.CountedProducts)
	}
	restart(next + "," + old)
	later := s.want("a", "", "200").Certificate
	shoptest.Must(s.verify(earlier))
	published := s.Get(keySetRoute).Body
	shoptest.Contains(t, "the key set", published, `"x":"`+public+`"`)
	shoptest.Equal(t, "a private half in it", strings.Contains(published, `"d"`), false)

	restart(next)
	shoptest.Must(s.verify(later))
	_, err := s.verify(earlier)
	shoptest.Contains(t, "a removed key", fmt.Sprint(err), "key not found")

	restart("")
	shoptest.Equal(t, "with no key", s.want("a", "", "200").Certificate+s.Get(keySetRoute).Body, `{"keys":[]}`+"\n")
}
