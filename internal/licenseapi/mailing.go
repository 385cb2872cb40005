package licenseapi

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/web"
)

// Anyone can make these routes mail an address. Each answers the same whether or not it does.

// mailsPerAddress keeps strangers from filling an inbox.
var mailsPerAddress = catalog.Rate{N: 3, Window: time.Hour}

func (a api) mayMail(ctx context.Context, email string) bool {
	address := sha256.Sum256([]byte(emailaddr.Key(email))) // Counters hold no addresses.
	return a.Counters.Shared("recover_mail", mailsPerAddress).Take(ctx, hex.EncodeToString(address[:])) == 0
}

func accepted(w http.ResponseWriter, message string) error {
	return web.WriteJSON(w, http.StatusAccepted, struct {
		Message string `json:"message"`
	}{message})
}

func (a api) recover(w http.ResponseWriter, r *http.Request) error {
	request, err := web.ReadJSON[struct {
		Email string `json:"email"`
	}](w, r)
	if err != nil {
		return err
	}
	if _, ok := emailaddr.Parse(request.Email); !ok {
		return web.ErrInvalidEmail
	}
	email, _ := emailaddr.Stored(request.Email) // As typed, in case that spelling has a licence of its own.
	theirs, err := license.ByEmail(r.Context(), a.DB, email)
	if err != nil {
		return err
	}
	theirs = slices.DeleteFunc(theirs, func(l license.Entitlements) bool { return !l.Owned() })
	if len(theirs) > 0 && a.mayMail(r.Context(), email) {
		if err := a.Queue.MailTokensAgain(r.Context(), theirs[0].ID, len(theirs) > 1); err != nil {
			return err
		}
	}
	return accepted(w, "If that address has an active licence, its token is on its way.")
}

func (a api) trial(w http.ResponseWriter, r *http.Request) error {
	request, err := web.ReadJSON[struct {
		Email   string `json:"email"`
		Product string `json:"product"`
	}](w, r)
	if err != nil {
		return err
	}
	key, known := a.Catalog.Product(request.Product)
	email, mailable := emailaddr.Parse(request.Email)
	switch product := a.Catalog.Products[key]; {
	case !known:
		return web.ErrUnknownProduct
	case product.Trial == "" || product.Retired:
		return web.Refuse(http.StatusBadRequest, "no_trial", "This product has no trial.")
	case !mailable:
		return web.ErrInvalidEmail
	}
	// Before the address is looked up, or a refusal would say that it is a new one.
	if wait := a.Counters.Shared("all_trials", a.Catalog.Limits.AllTrials).Take(r.Context(), "all"); wait > 0 {
		busy := web.Busy(wait)
		busy.Message = "Many people are asking for a trial just now. Try again in a moment."
		return busy
	}
	if err := a.startTrial(r.Context(), email, key); err != nil {
		return err
	}
	return accepted(w, "If that address has not had this product before, a trial token is on its way.")
}

func (a api) startTrial(ctx context.Context, email, product string) error {
	// The ledger looks again under its lock. This keeps a repeated request from using up the address's emails.
	if had, err := license.EverHeld(ctx, a.DB, email, product); err != nil || had || !a.mayMail(ctx, email) {
		return err
	}
	return a.Ledger.Run(ctx, audit.System("asked for at the shop"), func(l *ledger.Ledger) error {
		return l.StartTrial(ctx, email, product, a.Catalog.Products[product].Trial)
	})
}
