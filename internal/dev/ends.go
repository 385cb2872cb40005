package dev

import (
	"context"
	_ "embed" // For the page.
	"net/http"
	"time"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/look"
	"github.com/oncepaid/oncepaid/internal/ledgertx"
	"github.com/oncepaid/oncepaid/internal/term"
)

// These move a licence's end as `oncepaid licenses extend` does. Then they do at once what the service does every few seconds.

// nearEnd is close enough for the reminder of a trial, which is the latest.
const nearEnd = 2 * 24 * time.Hour

//go:embed ends.html
var endsHTML string

var movedByDev = audit.System("moved by dev")

func ledgerOf(service *app.Server) ledgertx.Runner {
	return ledgertx.Runner{Pool: service.DB, Queue: service.Queue, Outbox: service.Outbox}
}

// bringEndNear makes a licence's reminder fall due.
func (s *Stack) bringEndNear(ctx context.Context, id string) error {
	service := s.service.Load()
	if service == nil {
		return errStarting
	}
	if err := service.Ops().Extend(ctx, movedByDev, id, term.At(time.Now().Add(nearEnd))); err != nil {
		return err
	}
	return ledgerOf(service).QueueReminders(ctx)
}

// endNow puts the end a moment ahead, and lets it pass. An end in the past would
// lock the licence too, but endpoints would not get the message of a real expiry.
func (s *Stack) endNow(ctx context.Context, id string) error {
	service := s.service.Load()
	if service == nil {
		return errStarting
	}
	var end term.Time
	for lead := 100 * time.Millisecond; end <= term.Now(); lead *= 2 { // Again if the end passed before it was stored.
		end = term.At(time.Now().Add(lead)) + 1
		if err := service.Ops().Extend(ctx, movedByDev, id, end); err != nil {
			return err
		}
	}
	// A reminder in that last second would only confuse.
	if _, err := service.DB.Exec(ctx, `update licenses set reminded = true where id = $1::text::uuid`, id); err != nil {
		return err
	}
	time.Sleep(time.Until(end.UTC()))
	return ledgerOf(service).ExpireLicenses(ctx)
}

// submitEnd moves the end of the licence that a product's app holds.
func (s *Stack) submitEnd(w http.ResponseWriter, r *http.Request) {
	product := r.PathValue("product")
	held := s.describeDesktop(s.machines.get(product, 1))
	if !held.HasMovableEnd() {
		look.Notice(w, http.StatusConflict, "There is no end to move", "First activate a trial, or a licence with a term, in its app.")
		return
	}
	move, next := s.endNow, "/#"+appAnchor(product)
	if r.FormValue("action") == "near" {
		move, next = s.bringEndNear, "/?reminded=1#ends"
	}
	if err := move(r.Context(), held.LicenseID); err != nil {
		look.Notice(w, http.StatusConflict, "The end was not moved", err.Error())
		return
	}
	http.Redirect(w, r, next, http.StatusSeeOther)
}

// HasMovableEnd reports whether the app knows its licence, and that licence has an end.
func (v desktopView) HasMovableEnd() bool { return v.LicenseID != "" && v.End() != 0 }
