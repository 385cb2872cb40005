package storefront

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/web"
)

// lookupTimeout keeps a buyer who has just paid from facing a blank tab.
const lookupTimeout = 3 * time.Second

// outcome is all that the success page knows. A session id is no secret, so
// nothing here may tell one buyer from another.
type outcome struct {
	frame
	state
	Upgrade bool
}

// state is one thing that the success page can say. Its words are in the
// template, under its name.
type state struct {
	Name string
	Tone string // picks the icon: busy, good, note or bad
	Open bool   // it is expected to change, so the page keeps asking
}

var (
	noOrder       = state{"no-order", "note", false}
	waiting       = state{"waiting", "busy", true}
	unavailable   = state{"unavailable", "busy", true}
	clearing      = state{"clearing", "busy", true}
	failed        = state{"failed", "bad", false}
	granted       = state{"granted", "good", false}
	inactive      = state{"inactive", "note", false}
	duplicate     = state{"duplicate", "note", true}
	undeliverable = state{"undeliverable", "note", true}
	refunded      = state{"refunded", "note", false}
	disputed      = state{"disputed", "note", false}
)

func success(shop frame, db postgres.DB) web.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		query := r.URL.Query()
		session := query.Get("session_id")
		if session == "" {
			return successPage.write(w, http.StatusOK, outcome{frame: shop, state: noOrder})
		}
		ctx, cancel := context.WithTimeout(r.Context(), lookupTimeout)
		defer cancel()
		progress, err := purchase.ProgressOf(ctx, db, session)
		if err != nil {
			// The router would answer in JSON, and a buyer needs a page.
			slog.ErrorContext(ctx, "look up a purchase for the success page", "error", err.Error())
			w.Header().Set("Retry-After", "5")
			return successPage.write(w, http.StatusServiceUnavailable, outcome{frame: shop, state: unavailable})
		}
		return successPage.write(w, http.StatusOK, outcomeOf(shop, progress, query.Get("upgrade") == "1"))
	}
}

// outcomeOf believes the URL's hint only until Stripe has told us the kind.
func outcomeOf(shop frame, p purchase.Progress, upgradeHint bool) outcome {
	return outcome{shop, stateOf(p), p.Kind == catalog.KindUpgrade || p.Status == "" && upgradeHint}
}

func stateOf(p purchase.Progress) state {
	switch p.Status {
	case purchase.Pending:
		return clearing
	case purchase.PaymentFailed:
		return failed
	case purchase.Granted:
		if p.Usable {
			return granted
		}
		return inactive
	case purchase.Duplicate:
		return duplicate
	case purchase.Undeliverable:
		return undeliverable
	case purchase.Refunded:
		return refunded
	case purchase.Disputed:
		return disputed
	default:
		return waiting
	}
}
