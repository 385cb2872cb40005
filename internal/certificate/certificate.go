// Package certificate signs what a licence allows on one device, so that an app can check it with no network.
package certificate

import (
	"github.com/golang-jwt/jwt/v5"

	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/term"
)

// Claims is what a certificate says. It has no address and no token, so it is not a secret.
type Claims struct {
	jwt.RegisteredClaims
	Device       string          `json:"device"`
	Features     map[string]bool `json:"features"`
	Trial        bool            `json:"trial"`
	LicenseEnd   term.Time       `json:"expiresAt"`
	UpdatesUntil term.Time       `json:"updatesUntil"`
}

// For returns the claims of a certificate that begins now. It never outlasts its licence.
func For(app string, l license.Report, deviceID string, lasts term.Period) Claims {
	now := term.Now()
	end := lasts.After(now)
	if l.ExpiresAt != 0 {
		end = min(end, l.ExpiresAt)
	}
	return Claims{
		jwt.RegisteredClaims{
			Issuer: app, Audience: jwt.ClaimStrings{l.Product}, Subject: l.LicenseID.String(),
			IssuedAt: jwt.NewNumericDate(now.UTC()), ExpiresAt: jwt.NewNumericDate(end.UTC()),
		},
		deviceID, l.Features, l.Trial, l.ExpiresAt, l.UpdatesUntil,
	}
}

// End is when the certificate stops working.
func (c Claims) End() term.Time { return term.At(c.ExpiresAt.Time) }

// Sign returns a certificate, or "" if there is no key.
func (keys Keys) Sign(claims Claims) (string, error) {
	if len(keys) == 0 {
		return "", nil
	}
	token := jwt.NewWithClaims(jwt.SigningMethodEdDSA, claims)
	token.Header["kid"] = keys[0].ID
	return token.SignedString(keys[0].private)
}
