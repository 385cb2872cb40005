// Package account is what buyers can do without an operator and that sends mail, for the API
// and their own page alike. Anyone can ask for most of it, so each address gets only a few emails.
package account

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ledgertx"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/term"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// Service carries out buyers' requests. It refuses with a *web.Refusal.
type Service struct {
	DB       postgres.DB
	Queue    *queue.Queue
	Ledger   ledgertx.Runner
	Counters *ratelimit.Counters
}

// mailsPerAddress keeps strangers from filling an inbox.
var mailsPerAddress = catalog.Rate{N: 3, Window: time.Hour}

// takeMail counts an email to an address and returns zero, or returns how long until it may have one.
func (s Service) takeMail(ctx context.Context, email string) time.Duration {
	address := sha256.Sum256([]byte(emailaddr.Key(email))) // Counters hold no addresses.
	return s.Counters.Shared("recover_mail", mailsPerAddress).Take(ctx, hex.EncodeToString(address[:]))
}

// MailTokens mails an address all of its tokens. The locale is for an address that has no language yet.
func (s Service) MailTokens(ctx context.Context, typed, locale string) error {
	return s.mailHolder(ctx, typed, func(theirs []license.Entitlements) queue.Job {
		email := queue.TokenAgainEmail(theirs[0].ID, len(theirs) > 1)
		email.Locale = locale
		return email
	})
}

// MailLink mails an address a link to its page.
func (s Service) MailLink(ctx context.Context, typed, locale string) error {
	return s.mailHolder(ctx, typed, func(theirs []license.Entitlements) queue.Job {
		return queue.LinkEmail{LicenseID: theirs[0].ID, Locale: locale}
	})
}

// mailHolder does not say whether the address has a licence. It takes no lock, so strangers' requests cannot delay a change to one.
func (s Service) mailHolder(ctx context.Context, typed string, email func(owned []license.Entitlements) queue.Job) error {
	if _, ok := emailaddr.Parse(typed); !ok {
		return web.ErrInvalidEmail
	}
	address, _ := emailaddr.Stored(typed) // As typed, in case that spelling has a licence of its own.
	theirs, err := license.ByEmail(ctx, s.DB, address)
	theirs = slices.DeleteFunc(theirs, func(l license.Entitlements) bool { return !l.Owned() })
	if err != nil || len(theirs) == 0 || s.takeMail(ctx, address) > 0 {
		return err
	}
	return s.Queue.AddNow(ctx, email(theirs))
}

// StartTrial does not say whether it has started one.
func (s Service) StartTrial(ctx context.Context, email, product string, length term.Period, locale string) error {
	// The ledger looks again under its lock. This keeps a repeated request from using up the address's emails.
	if had, err := license.EverHeld(ctx, s.DB, email, product); err != nil || had || s.takeMail(ctx, email) > 0 {
		return err
	}
	return s.Ledger.Run(ctx, audit.System("asked for at the shop"), func(l *ledger.Ledger) error { return l.StartTrial(ctx, email, product, length, locale) })
}

// ErrNotTransferable refuses a Transfer.
var ErrNotTransferable = web.Refuse(http.StatusConflict, "not_transferable", texts.New("refusal.not_transferable"))

// Transfer gives a licence, as its holder saw it, to another address.
func (s Service) Transfer(ctx context.Context, seen license.Entitlements, typed string) error {
	to, ok := emailaddr.Parse(typed)
	switch {
	case !ok:
		return web.ErrInvalidEmail
	case !seen.Transferable():
		return ErrNotTransferable
	}
	if wait := s.takeMail(ctx, to); wait > 0 { // Otherwise nobody would be sent the new token.
		return web.Refuse(http.StatusTooManyRequests, "rate_limited", texts.New("refusal.too_many_emails")).After(wait)
	}
	err := s.Ledger.Run(ctx, audit.Buyer, func(l *ledger.Ledger) error { return l.Transfer(ctx, seen.License, to) })
	if errors.Is(err, ledger.ErrNotTransferable) {
		return ErrNotTransferable
	}
	return err
}
