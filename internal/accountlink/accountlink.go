// Package accountlink stores the mailed links that open a buyer's page. Only a digest of
// a link's secret is stored. Using a link does not use it up, because mail scanners open links first.
package accountlink

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"log/slog"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Lifetime is how long a link works after it is sent.
const Lifetime = 30 * time.Minute

// Secret is the part of a link that proves that its bearer has read the address's mail.
type Secret string

// LogValue keeps a secret out of the logs even if someone hands it to them.
func (Secret) LogValue() slog.Value { return slog.StringValue("[link]") }

// URL is the link.
func (s Secret) URL(publicURL string) string { return publicURL + "/account?link=" + string(s) }

func (s Secret) digest() string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:])
}

// Link is a link that still works.
type Link struct {
	Email     string
	ExpiresAt time.Time
}

// Issue makes a link for the address of a licence, which it returns. That is "" if there is no such licence.
// The lock makes it come before or after an erasure, so no link keeps an erased address.
func Issue(ctx context.Context, db postgres.DB, licenseID uuid.UUID) (secret Secret, email string, err error) {
	secret = Secret(rand.Text())
	email, err = postgres.Value[string](ctx, db, `
		insert into buyer_page_links (digest, email, expires_at)
		select $1, email, now() + $3::interval from licenses where id = $2 for key share returning email`, secret.digest(), licenseID, Lifetime)
	return secret, email, err
}

// Open returns the link that has a secret, or nil. The secret may be any string.
func Open(ctx context.Context, db postgres.DB, secret Secret) (*Link, error) {
	return postgres.One[Link](ctx, db, `select email, expires_at from buyer_page_links where digest = $1 and expires_at > now()`, secret.digest())
}

// End stops a link from working.
func End(ctx context.Context, db postgres.DB, secret Secret) error {
	_, err := postgres.Exec(ctx, db, `delete from buyer_page_links where digest = $1`, secret.digest())
	return err
}

// Forget ends the links of an erased person.
func Forget(tx *postgres.Tx, emails []string) {
	tx.ExecLater(`delete from buyer_page_links where email = any($1)`, emails)
}

// Sweep deletes the links that no longer work.
func Sweep(ctx context.Context, db postgres.DB) error {
	_, err := postgres.Exec(ctx, db, `
		delete from buyer_page_links where digest in (select digest from buyer_page_links where expires_at <= now() for update skip locked)`)
	return err
}
