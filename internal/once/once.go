// Package once makes a form act once, however often it is sent and whichever replica gets it.
// The console and the buyer's page share it, and so share the table console_forms.
package once

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/url"
	"time"

	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

const (
	// actionTimeout leaves time to answer within a request's 15 seconds.
	actionTimeout = 13 * time.Second
	storeTimeout  = time.Second
)

// ErrResultUnknown answers a repeat when the first request has stored no result in time.
var ErrResultUnknown = web.Refuse(http.StatusConflict, "sent_already", texts.New("refusal.sent_already"))

// Form is what was sent. One of its fields must be random, and new on each page.
type Form struct {
	Path   string
	Fields url.Values
}

// key tells apart a page's forms and buttons, which share its random field.
func (f Form) key() string {
	sum := sha256.Sum256([]byte(f.Path + "?" + f.Fields.Encode()))
	return hex.EncodeToString(sum[:])
}

// Do runs act, unless the same form has been sent before. Then it returns the first one's result.
// A form that fails may be sent again. A result must not be empty. It is kept for a week, and
// erasing a person does not reach it, so it must hold no address, device name or token.
func Do(ctx context.Context, db postgres.DB, form Form, act func(context.Context) (result string, err error)) (string, error) {
	// On a second click the browser cancels the first request, whose work must still finish.
	detached := context.WithoutCancel(ctx)
	ctx, cancel := context.WithTimeout(detached, actionTimeout)
	defer cancel()
	key := form.key()
	if result, claimed, err := claim(ctx, db, key); !claimed {
		return result, err
	}
	result, err := act(ctx)

	// If this write fails, a repeat is told that the result is unknown.
	ctx, cancel = context.WithTimeout(detached, storeTimeout)
	defer cancel()
	if err != nil {
		_, _ = postgres.Exec(ctx, db, `delete from console_forms where key = $1`, key)
	} else {
		_, _ = postgres.Exec(ctx, db, `update console_forms set notice = $2 where key = $1`, key, result)
	}
	return result, err
}

// claim claims the form for this request, or waits for the result of the request that claimed it.
func claim(ctx context.Context, db postgres.DB, key string) (result string, claimed bool, err error) {
	for waited := false; ; waited = true {
		inserted, err := postgres.Exec(ctx, db, `insert into console_forms (key) values ($1) on conflict do nothing`, key)
		if err == nil && inserted == 0 {
			result, err = postgres.Value[string](ctx, db, `select coalesce(notice, '') from console_forms where key = $1`, key)
		}
		switch {
		case err != nil && waited:
			return "", false, ErrResultUnknown
		case err != nil || inserted == 1 || result != "":
			return result, err == nil && inserted == 1, err
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// Sweep forgets the forms that were sent over a week ago.
func Sweep(ctx context.Context, db postgres.DB) error {
	_, err := postgres.Exec(ctx, db, `delete from console_forms where sent_at < now() - interval '7 days'`)
	return err
}
