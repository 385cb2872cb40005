package reconcile

import (
	"context"
	"errors"
	"time"

	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

type session = stripeapi.Raw[stripeapi.Session]

// recorded is what we have of a session.
type recorded struct {
	Payment     purchase.Payment // empty if it has no purchase
	Unconfirmed bool
	Incomplete  bool // imported without its session or its PaymentIntent
	Queued      bool
}

func (r *run) sessions(ctx context.Context) error {
	for page, err := range r.Stripe.Sessions(ctx, stripeapi.Filter{Since: r.Since, Status: stripeapi.SessionComplete}) {
		if err != nil {
			return err
		}
		var sales, subscribed []session
		for _, s := range page {
			switch {
			case !r.Catalog.Claims(s.Value.Metadata):
			case s.Value.Subscribes():
				subscribed = append(subscribed, s)
			default:
				sales = append(sales, s)
			}
		}
		if err := errors.Join(r.compareSessions(ctx, sales), r.keepUnheard(ctx, subscribed)); err != nil {
			return err
		}
		r.progress("sessions", len(page))
	}
	return nil
}

func (r *run) compareSessions(ctx context.Context, sessions []session) error {
	ours, err := r.recordsOf(ctx, sessions)
	if err != nil {
		return err
	}
	var events []syntheticEvent
	var found []string
	for i, s := range sessions {
		have := ours[i]
		if !s.Value.Paid() && have.Payment != "" {
			continue // Still clearing, or failed: delayedPayments looks into that.
		}
		payment, err := r.progressOf(ctx, s.Value)
		if err != nil {
			return err
		}
		if payment != have.Payment || have.Incomplete {
			events, found = append(events, r.sessionEvent(s, payment, have)), append(found, s.Value.ID)
		}
	}
	return r.feedSales(ctx, found, events...)
}

// feedSales is feed for the events of some sessions. A hold is on the session, and
// comes first, because Stripe's own event about it may be worked before ours.
func (r *run) feedSales(ctx context.Context, sessions []string, events ...syntheticEvent) error {
	if r.Hold && !r.DryRun && len(sessions) > 0 {
		if err := purchase.HoldSessions(ctx, r.DB, sessions); err != nil {
			return err
		}
	}
	return r.store(ctx, events...)
}

func (r *run) recordsOf(ctx context.Context, sessions []session) ([]recorded, error) {
	var ids, intents []string
	for _, s := range sessions {
		ids, intents = append(ids, s.Value.ID), append(intents, string(s.Value.PaymentIntent))
	}
	return postgres.All[recorded](ctx, r.DB, `
		select coalesce(p.payment, ''), p.unconfirmed is not null,
			coalesce(p.imported and p.amount is null and (p.session_id is null or p.payment_intent is null), false),
			exists (select from events e where subject = x.id and e.outcome is null)
		from unnest($1::text[], $2::text[]) with ordinality x (id, intent, n)
		left join lateral (select * from purchases where session_id = x.id or payment_intent = x.intent limit 1) p on true
		order by n`, ids, intents)
}

// sessionEvent makes the event for a sale, and counts it.
func (r *run) sessionEvent(s session, payment purchase.Payment, have recorded) syntheticEvent {
	// A queued event may be older news, so ours is queued too, but is not counted.
	if payment != have.Payment && !have.Queued {
		r.found(&r.report.Sales)
	}
	r.covered[s.Value.ID], r.recorded[s.Value.ID] = true, have.Payment != ""
	return r.stateEvent(s, payment, have.Payment)
}

// stateEvent makes the event for a session's state. A payment only moves forward,
// so the state can name the event, and a second run adds nothing.
func (r *run) stateEvent(s session, payment, was purchase.Payment) syntheticEvent {
	state, eventType := string(payment), stripeapi.EventSessionCompleted
	switch {
	case payment == purchase.Failed:
		eventType = stripeapi.EventPaymentFailed
	case s.Value.PaymentUnknown():
		state = "unconfirmed"
	case payment == purchase.Paid && was == purchase.Clearing:
		eventType = stripeapi.EventPaymentSucceeded
	}
	return r.synthesize(s.Value.ID+"_"+state, eventType, s.JSON)
}

// progressOf says how far a completed session's money has come. An unpaid session
// does not show a failure: its PaymentIntent does, or for a subscription its invoice.
func (r *run) progressOf(ctx context.Context, s stripeapi.Session) (_ purchase.Payment, err error) {
	var failed bool
	switch {
	case s.Paid():
		return purchase.Paid, nil
	case s.PaymentIntent != "":
		var payment stripeapi.Payment
		payment, err = r.Stripe.Payment(ctx, string(s.PaymentIntent))
		failed = payment.Failed()
	case s.Invoice != "":
		var invoice stripeapi.Invoice
		invoice, err = r.Stripe.Invoice(ctx, string(s.Invoice))
		failed = invoice.Failed()
		if stripeapi.IsForbidden(err) { // It raises an alert, and must not stop the rest of every run.
			r.Log.WarnContext(ctx, "the key may not read Invoices, so a failed first debit is found only by its webhook", "session", s.ID)
			err = nil
		}
	}
	if failed {
		return purchase.Failed, nil
	}
	return purchase.Clearing, err
}

// clearingSince is how far back a run follows up payments that are still
// clearing. One that has been for over a day waits for a full run.
func (r *run) clearingSince() time.Time {
	if r.Full {
		return time.Time{}
	}
	return r.now.Add(-24 * time.Hour)
}

func (r *run) delayedPayments(ctx context.Context) error {
	clearing, err := purchase.StillClearing(ctx, r.DB, r.clearingSince())
	if err != nil {
		return err
	}
	for _, p := range clearing {
		if err := r.followUp(ctx, p.SessionID, r.compareDelayed); err != nil {
			return err
		}
	}
	return nil
}

// followUp reads a session whose payment was still clearing, and hands it to compare.
func (r *run) followUp(ctx context.Context, id string, compare func(context.Context, session) error) error {
	if r.covered[id] {
		return nil
	}
	defer r.progress("delayed payments", 1)
	s, err := r.Stripe.RawSession(ctx, id)
	if err == nil {
		err = compare(ctx, s)
	}
	if stripeapi.IsMissing(err) { // One session that Stripe has lost must not stop every later run.
		r.Log.WarnContext(ctx, "Stripe does not know a payment that is still clearing", "session", id)
		return nil
	}
	return err
}

func (r *run) compareDelayed(ctx context.Context, s session) error {
	payment, err := r.progressOf(ctx, s.Value)
	if err != nil {
		return err
	}
	ours, err := r.recordsOf(ctx, []session{s})
	if err != nil || ours[0].Payment != purchase.Clearing {
		return err
	}
	if payment == purchase.Clearing && (!s.Value.PaymentUnknown() || ours[0].Unconfirmed) {
		return nil
	}
	return r.feedSales(ctx, []string{s.Value.ID}, r.sessionEvent(s, payment, ours[0]))
}
