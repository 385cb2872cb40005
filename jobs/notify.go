package jobs

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/riverqueue/river"

	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/logging"
	"github.com/oncepaid/oncepaid/internal/message"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// outgoing is all that a message is sent from, read with one statement.
type outgoing struct {
	Body  string
	Retry bool // its last attempt failed
	Down  bool // its endpoint is
	// LongOutage is whether its endpoint has failed for so long that retries are far apart, or that it needs attention.
	LongOutage bool
}

// attempted is an attempt that waits to be recorded.
type attempted struct {
	message.Attempted
	retry bool
}

// notify posts a message, even one that was delivered before: that is a replay, or
// follows a crash, and the endpoint knows a repeat by its revision. The job is in its
// endpoint's queue, so only a replica whose catalogue has that endpoint gets it.
func (w *Workers) notify(ctx context.Context, args queue.Notify) error {
	logging.Add(ctx, slog.String("message_id", args.Message), slog.String("endpoint", args.Endpoint))
	m, err := postgres.One[outgoing](ctx, w.reads, `
		select body, coalesce(attempts->-1 ? 'error', false), `+endpoint.Down+`,
			coalesce(failing_since < now() - $2::interval, false)
		from endpoint_messages m join endpoint_health e on e.name = m.endpoint where id = $1`, args.Message, min(time.Minute, w.Attention.StuckAfter))
	if err != nil || m == nil { // Nil: it was delivered long ago, and has been deleted.
		return err
	}
	if m.Down {
		if probe, err := endpoint.ClaimProbe(ctx, w.pool, args.Endpoint); err != nil {
			return err
		} else if !probe {
			return w.hold(ctx, args.Endpoint, time.Time{})
		}
	}
	attempt := w.Endpoints[args.Endpoint].Post(ctx, args.Message, []byte(m.Body))
	if !attempt.Delivered() && ctx.Err() != nil {
		return ctx.Err() // We are stopping, which says nothing of the endpoint.
	}
	w.Attempted(args.Endpoint, attempt.Delivered())
	retryAt := time.Now().Add(attempt.Pause())
	notBefore(ctx, retryAt)
	if err := w.attempts[args.Endpoint].Add(attempted{message.Attempted{MessageID: args.Message, Attempt: attempt}, m.Retry}, 0); err != nil {
		return fmt.Errorf("record an attempt: %w", err)
	}
	switch {
	case attempt.Delivered():
		if m.LongOutage {
			_ = w.Queue.RetryNow(ctx, w.pool, args.Endpoint) // If this fails, those messages only keep their own times.
		}
		return nil
	case m.Down: // A failed probe says nothing against its message.
		w.Log.WarnContext(ctx, "the endpoint is still down", "error", attempt.Error)
		return w.hold(ctx, args.Endpoint, retryAt)
	default:
		return fmt.Errorf("the endpoint %s did not take the message: %s", args.Endpoint, attempt.Error)
	}
}

// hold makes this job, and the others that are due for its endpoint, wait with no attempt used.
func (w *Workers) hold(ctx context.Context, name string, until time.Time) error {
	if err := queue.Hold(ctx, w.pool, name, jobOf(ctx).ID, until); err != nil {
		return err
	}
	// River ignores the result of a job that is no longer running. If the job is released and
	// fetched before River gets to this result, a snooze is the one that loses nothing.
	return river.JobSnooze(0)
}

// recordAttempts stores a batch of one endpoint's attempts, and what they say of its health.
func (w *Workers) recordAttempts(ctx context.Context, name string, batch []attempted) error {
	var outcome endpoint.Outcome
	attempts := make([]message.Attempted, len(batch))
	for i, a := range batch {
		attempts[i] = a.Attempted
		outcome.Add(a.Attempt, a.retry)
	}
	return postgres.InTx(ctx, w.pool, func(tx *postgres.Tx) error {
		tx.PreferIndexes()
		message.RecordAttempts(tx, attempts)
		endpoint.Record(tx, name, outcome, w.Attention.StuckAfter)
		return nil
	})
}
