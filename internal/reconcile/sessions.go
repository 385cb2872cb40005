package reconcile

import (
	"context"
	"time"

	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

type session = stripeapi.Raw[stripeapi.Session]

// recorded is what we have of a session.
type recorded struct {
	Payment    purchase.Payment // empty if it has no purchase
	Incomplete bool             // imported without its session or its PaymentIntent
	Queued     bool
}

func (r *run) sessions(ctx context.Context) error {
	for page, err := range r.Stripe.Sessions(ctx, stripeapi.Filter{Since: r.Since, Status: stripeapi.SessionComplete}) {
		if err != nil {
			return err
		}
		var ours []session
		for _, s := range page {
			if s.Value.OneTime() && r.Catalog.Claims(s.Value.Metadata) {
				ours = append(ours, s)
			}
		}
		if err := r.compareSessions(ctx, ours); err != nil {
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
	var events []madeUp
	for i, s := range sessions {
		have, payment := ours[i], purchase.Paid
		switch {
		case s.Value.Paid():
		case have.Payment != "":
			continue // Still clearing, or failed: delayedPayments looks into that.
		default:
			if payment, err = r.progressOf(ctx, string(s.Value.PaymentIntent)); err != nil {
				return err
			}
		}
		if payment != have.Payment || have.Incomplete {
			events = append(events, r.sessionEvent(s, payment, have))
		}
	}
	return r.feed(ctx, events...)
}

func (r *run) recordsOf(ctx context.Context, sessions []session) ([]recorded, error) {
	var ids, intents []string
	for _, s := range sessions {
		ids, intents = append(ids, s.Value.ID), append(intents, string(s.Value.PaymentIntent))
	}
	return postgres.All[recorded](ctx, r.DB, `
		select coalesce(p.payment, ''), coalesce(p.imported and p.amount is null and (p.session_id is null or p.payment_intent is null), false),
			exists (select from events e where subject = x.id and e.outcome is null)
		from unnest($1::text[], $2::text[]) with ordinality x (id, intent, n)
		left join lateral (select * from purchases where session_id = x.id or payment_intent = x.intent limit 1) p on true
		order by n`, ids, intents)
}

// sessionEvent makes the event for a session's state. A payment only moves
// forward, so the state can name the event, and a second run adds nothing.
func (r *run) sessionEvent(s session, payment purchase.Payment, have recorded) madeUp {
	// A queued event may be older news, so ours is queued too, but is not counted.
	if payment != have.Payment && !have.Queued {
		r.found(&r.report.Sales)
	}
	r.dealt[s.Value.ID] = true
	eventType := stripeapi.EventSessionCompleted
	if payment == purchase.Failed {
		eventType = stripeapi.EventPaymentFailed
	} else if have.Payment == purchase.Clearing {
		eventType = stripeapi.EventPaymentSucceeded
	}
	return r.makeUp(s.Value.ID+"_"+string(payment), eventType, s.JSON)
}

// progressOf tells a failed payment from one that is still clearing, for a
// session that is unpaid.
func (r *run) progressOf(ctx context.Context, paymentIntent string) (purchase.Payment, error) {
	if paymentIntent == "" {
		return purchase.Clearing, nil
	}
	payment, err := r.Stripe.Payment(ctx, paymentIntent)
	if payment.Failed() {
		return purchase.Failed, nil
	}
	return purchase.Clearing, err
}

// delayedPayments follows up payments that are still clearing. One that has been
// for over a day waits for a full run.
func (r *run) delayedPayments(ctx context.Context) error {
	var after time.Time
	if !r.Full {
		after = r.now.Add(-24 * time.Hour)
	}
	clearing, err := purchase.StillClearing(ctx, r.DB, after)
	if err != nil {
		return err
	}
	for _, p := range clearing {
		if r.dealt[p.SessionID] {
			continue
		}
		// One session that Stripe has lost must not stop every later run.
		if err := r.followUp(ctx, p.SessionID); stripeapi.IsMissing(err) {
			r.Log.WarnContext(ctx, "Stripe does not know a payment that is still clearing", "session", p.SessionID)
		} else if err != nil {
			return err
		}
		r.progress("delayed payments", 1)
	}
	return nil
}

func (r *run) followUp(ctx context.Context, sessionID string) error {
	s, err := r.Stripe.RawSession(ctx, sessionID)
	payment := purchase.Paid
	if err == nil && !s.Value.Paid() {
		payment, err = r.progressOf(ctx, string(s.Value.PaymentIntent))
	}
	if err != nil || payment == purchase.Clearing {
		return err
	}
	ours, err := r.recordsOf(ctx, []session{s})
	if err != nil || ours[0].Payment != purchase.Clearing {
		return err
	}
	return r.feed(ctx, r.sessionEvent(s, payment, ours[0]))
}
