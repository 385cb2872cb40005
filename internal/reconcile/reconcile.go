// Package reconcile asks Stripe for what the webhook missed. It changes nothing
// in the ledger: it writes the events that should have come, and the
// usual jobs process them.
package reconcile

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/inbox"
	"github.com/oncepaid/oncepaid/internal/ingest"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// overlap is how far before the last success a run begins. Stripe lists by
// creation, and a session can be paid 24 hours after that.
const overlap = 25 * time.Hour

// Reconciler compares the ledger with Stripe.
type Reconciler struct {
	Catalog *catalog.Catalog
	DB      postgres.DB
	Events  ingest.Store
	Stripe  *stripeapi.Client
	Live    bool
	Log     *slog.Logger
}

// Options says how to run.
type Options struct {
	Since  time.Time // zero: from the last success, but never before the first start
	DryRun bool
	// Full also re-reads old objects that may have changed, which lists by
	// creation time do not show.
	Full bool
	// Hold keeps each sale that the run finds from being refunded as a duplicate
	// without an operator. After a restore, the ledger may be wrong about who owns what.
	Hold bool
	// Progress, if set, is called after each page with what is being read.
	Progress func(reading string, so Report)
}

// Report says what a run found.
type Report struct {
	Missing   int       `json:"missing"` // the sum of the counts below
	Sales     int       `json:"sales"`
	Reversals int       `json:"reversals"` // payments with a refund or dispute that we had not heard of
	Tenants   int       `json:"tenants"`   // tenants whose subscriptions are not as we have them
	Read      int       `json:"read"`      // objects read from Stripe
	Since     time.Time `json:"since"`
	DryRun    bool      `json:"dryRun"`
}

type run struct {
	*Reconciler
	Options
	report   Report
	now      time.Time       // by the database's clock
	covered  map[string]bool // subjects that this run has made an event for
	recorded map[string]bool // sessions that have a purchase, of those that it has made an event for
	// subscribed is the completed sessions of subscriptions that are not as we have them.
	subscribed []session
}

// Run reconciles once. Any failure fails the run, and the next one covers the
// same ground; what was queued before the failure stays queued.
func (r *Reconciler) Run(ctx context.Context, options Options) (Report, error) {
	state, err := ReadState(ctx, r.DB)
	if err != nil {
		return Report{}, err
	}
	due := state.SucceededAt.Add(-overlap)
	if due.Before(state.FirstStart) {
		due = state.FirstStart
	}
	if options.Since.IsZero() {
		options.Since = due
	}
	this := &run{Reconciler: r, Options: options, now: state.Now, covered: map[string]bool{}, recorded: map[string]bool{},
		report: Report{Since: options.Since.UTC().Truncate(time.Second), DryRun: options.DryRun}}
	// Reversals go first: their events keep a refunded buyer from being sent a token.
	for _, step := range []func(context.Context) error{
		this.refunds, this.disputes, this.sessions, this.delayedPayments, this.subscriptions, this.subscriptionSessions,
	} {
		if err := step(ctx); err != nil {
			return this.report, fmt.Errorf("reconciling stopped before the end: %w", err)
		}
	}
	if options.DryRun || options.Since.After(due) {
		return this.report, nil
	}
	return this.report, recordSuccess(ctx, r.DB, state.Now, options.Full)
}

func (r *run) found(count *int) {
	*count++
	r.report.Missing++
}

func (r *run) progress(reading string, objects int) {
	r.report.Read += objects
	if r.Progress != nil {
		r.Progress(reading, r.report)
	}
}

// syntheticEvent is an event that we write in Stripe's place.
type syntheticEvent struct {
	ID       string `json:"id"`
	Object   string `json:"object"`
	Type     string `json:"type"`
	Livemode bool   `json:"livemode"`
	Data     struct {
		Object json.RawMessage `json:"object"`
	} `json:"data"`
}

func (r *run) synthesize(id, eventType string, object json.RawMessage) syntheticEvent {
	event := syntheticEvent{ID: "rec_" + id, Object: "event", Type: eventType, Livemode: r.Live}
	event.Data.Object = object
	return event
}

// store accepts events in the same way as the webhook does.
func (r *run) store(ctx context.Context, events ...syntheticEvent) error {
	var arrivals []ingest.Arrival
	for _, event := range events {
		body, err := json.Marshal(event)
		if err != nil {
			return err
		}
		parsed, _ := stripeapi.ParseEvent(body) // What cannot be read fails its job, which an operator sees.
		if session := &parsed.Data.Object; r.recorded[session.ID] {
			session.Metadata.App = r.Catalog.App // It is ours, even if its kind has left the catalogue.
		}
		if arrival, ours := ingest.Admit(r.Catalog, parsed, body, inbox.Reconcile); ours {
			arrivals = append(arrivals, arrival)
		}
	}
	if r.DryRun || len(arrivals) == 0 {
		return nil
	}
	return r.Events.Accept(ctx, arrivals)
}
