package dev

import (
	"cmp"
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/golang-jwt/jwt/v5"

	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/term"
)

// verdict is what an app allows on a machine now. Working it out needs no network.
type verdict struct {
	Licensed, Expired, Trial bool
	ExpiresAt, UpdatesUntil  term.Time
	Features                 map[string]bool
	CertificateEnd           term.Time
	// Refused is why a stored certificate unlocks nothing.
	Refused error
}

// End is when the licence's term or trial ends, if it does.
func (v verdict) End() term.Time { return cmp.Or(v.ExpiresAt, v.UpdatesUntil) }

// judge verifies the stored certificate each time, as an app must: its owner can edit what it stores.
func (s *Stack) judge(m machine) verdict {
	switch {
	case m.Lock.Code == "expired":
		return verdict{Expired: true, Trial: m.WasTrial, ExpiresAt: m.Lock.ExpiresAt}
	case m.Certificate == "":
		return verdict{}
	}
	claims, err := s.verify(m, m.Certificate)
	if err != nil {
		return verdict{Refused: err}
	}
	return verdict{
		Licensed: true, Trial: claims.Trial, ExpiresAt: claims.LicenseEnd, UpdatesUntil: claims.UpdatesUntil,
		Features: claims.Features, CertificateEnd: claims.End(),
	}
}

// verify uses only the public key, and the machine's own id and clock.
func (s *Stack) verify(m machine, signed string) (claims certificate.Claims, err error) {
	token, parts, err := jwt.NewParser().ParseUnverified(signed, &claims)
	if err != nil {
		return claims, errors.New("it is not a whole certificate")
	}
	key, _ := base64.RawURLEncoding.DecodeString(s.publicKey) // Verify refuses a key that is not whole.
	switch {
	case jwt.SigningMethodEdDSA.Verify(parts[0]+"."+parts[1], token.Signature, ed25519.PublicKey(key)) != nil:
		return claims, errors.New("its signature does not match the app's public key")
	case claims.Issuer != s.catalog.App || !slices.Contains(claims.Audience, m.Buyer.Product):
		return claims, errors.New("it is for another product")
	case claims.Device != m.DeviceID():
		return claims, fmt.Errorf("it is for the device %q", claims.Device)
	case m.Clock() >= claims.End():
		return claims, fmt.Errorf("it ended on %s", claims.End().Words())
	default:
		return claims, nil
	}
}

// loadCertificate stores an operator's certificate. A bad one leaves the machine as it was.
func (s *Stack) loadCertificate(m *machine, pasted string) error {
	signed := strings.Join(strings.Fields(pasted), "") // A terminal may have broken its line.
	claims, err := s.verify(*m, signed)
	if err != nil {
		return fmt.Errorf("the certificate was not loaded, because %w", err)
	}
	m.installation = installation{Buyer: m.Buyer, Certificate: signed, LicenseID: claims.Subject, WasTrial: claims.Trial}
	return nil
}
