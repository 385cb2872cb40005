package oncepaid

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

// claims are what a certificate says.
type claims struct {
	jwt.RegisteredClaims
	Device       string          `json:"device"`
	Features     map[string]bool `json:"features"`
	Trial        bool            `json:"trial"`
	LicenseEnd   time.Time       `json:"expiresAt"` // RegisteredClaims.ExpiresAt is the certificate's end
	UpdatesUntil time.Time       `json:"updatesUntil"`
}

// parseKeys returns public keys by their RFC 7638 thumbprints, which certificates carry as "kid".
func parseKeys(texts []string) (map[string]ed25519.PublicKey, error) {
	if len(texts) == 0 {
		return nil, fail("invalid_config", `A public key from "oncepaid keygen" is required.`)
	}
	keys, encoding := map[string]ed25519.PublicKey{}, base64.RawURLEncoding
	for _, text := range texts {
		if strings.Contains(text, "oncepaid_sk_") {
			return nil, fail("invalid_config", "One of the keys is a private key. An app must hold only the public key.")
		}
		key, err := encoding.DecodeString(strings.TrimSpace(text))
		if err != nil || len(key) != ed25519.PublicKeySize {
			return nil, fail("invalid_config", `One of the keys is not a public key from "oncepaid keygen".`)
		}
		thumbprint := sha256.Sum256([]byte(`{"crv":"Ed25519","kty":"OKP","x":"` + encoding.EncodeToString(key) + `"}`))
		keys[encoding.EncodeToString(thumbprint[:])] = key
	}
	return keys, nil
}

// verifier accepts the certificates of one product on one device.
type verifier struct {
	keys                 map[string]ed25519.PublicKey
	app, product, device string
}

// verify checks all but the time. An ended certificate still says why it ended, and
// one that seems to be from the future only shows that this device's clock is slow.
func (v verifier) verify(certificate string) (*claims, *Error) {
	var c claims
	unknownKey := fail("unknown_key", "The certificate is signed by a key that this version of the app does not know. Update the app.")
	_, err := jwt.ParseWithClaims(certificate, &c, func(token *jwt.Token) (any, error) {
		kid, _ := token.Header["kid"].(string)
		if key, known := v.keys[kid]; known {
			return key, nil
		}
		return nil, unknownKey
	}, jwt.WithValidMethods([]string{"EdDSA"}), jwt.WithoutClaimsValidation())
	switch {
	case errors.Is(err, unknownKey):
		return nil, unknownKey
	case err != nil || c.Subject == "" || c.IssuedAt == nil || c.ExpiresAt == nil:
		return nil, fail("invalid_certificate", "That is not a certificate, or it has been changed.")
	case c.Issuer != v.app || !slices.Contains(c.Audience, v.product):
		return nil, fail("wrong_product", "The certificate is for another product.")
	case c.Device != v.device:
		return nil, fail("wrong_device", "The certificate is for another device.")
	}
	return &c, nil
}
