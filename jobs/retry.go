package jobs

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

const (
	longestWait = time.Hour

	jobTimeout = 20 * time.Second
	// River looks for jobs that a crash left running every 30 s, and schedules
	// them within 5 s more. With a new leader to elect, that is under 90 s.
	rescueAfter = jobTimeout + 5*time.Second

	// A job that waits longer than lockWait for a lock gives its connection to other
	// jobs. That uses no attempt at first, so it runs soon after an import ends. Later
	// it does, so a lock that is never released becomes an item that needs attention.
	lockWait         = 50 * time.Millisecond
	snoozeOnLocksFor = 15 * time.Minute
)

// lockSnooze grows with a job's age, so that many waiting jobs leave the connections mostly free.
func lockSnooze(age time.Duration) time.Duration {
	snooze := min(max(age/10, 300*time.Millisecond), 2*time.Second)
	return snooze + rand.N(snooze/2)
}

// classify tells River what to do about the error of a job of some age, which has or has not called Stripe.
func classify(err error, age time.Duration, calledStripe bool) error {
	busy, overBudget := errors.AsType[*stripeapi.BusyError](err)
	switch {
	case overBudget && !calledStripe:
		// Waiting for the budget uses no attempt, unless it wastes calls. Jobs that keep
		// interrupting each other must back off, and in the end need attention.
		return river.JobSnooze(busy.Wait + rand.N(busy.Wait+1))
	case postgres.IsLockTimeout(err) && age < snoozeOnLocksFor:
		return river.JobSnooze(lockSnooze(age))
	case stripeapi.IsPermanent(err) && queue.PermanentCause(err) == nil:
		return queue.Permanent(err)
	default:
		return err
	}
}

// maxErrorBytes bounds each of a job's stored errors, which may quote a whole reply.
const maxErrorBytes = 4000

// storable is an error whose text Postgres accepts. River records many jobs' ends
// in one statement, so one NUL would keep them all from finishing.
type storable struct{ error }

func (e storable) Unwrap() error { return e.error }

func (e storable) Error() string {
	text := e.error.Error()
	return postgres.Text(text[:min(len(text), maxErrorBytes)])
}

// attempt runs a job's work. A panic becomes an error here, since River would store its text unchecked.
func attempt[A river.JobArgs](ctx context.Context, work func(context.Context, A) error, job *river.Job[A]) (err error) {
	defer func() {
		if bug := recover(); bug != nil {
			err = fmt.Errorf("panic: %v\n%s", bug, debug.Stack())
		}
	}()
	ctx = context.WithValue(ctx, jobKey{}, job.JobRow)
	ctx, calls := stripeapi.Counting(ctx)
	err = work(ctx, job.Args)
	return classify(err, time.Since(job.CreatedAt), *calls > 0)
}

type jobKey struct{}

// jobOf returns the job that ctx is of.
func jobOf(ctx context.Context) *rivertype.JobRow { return ctx.Value(jobKey{}).(*rivertype.JobRow) }

// hasRunBefore reports whether the job was snoozed, retried or replayed. A snooze uses
// no attempt, but like the others it moves the job's time.
func hasRunBefore(ctx context.Context) bool {
	return jobOf(ctx).ScheduledAt.After(jobOf(ctx).CreatedAt)
}

// notBefore delays the job's retry until a time. River shows its retry policy no
// error, but it does show it the same row.
func notBefore(ctx context.Context, at time.Time) { jobOf(ctx).ScheduledAt = at }

type backoff struct{}

// NextRetry implements river.ClientRetryPolicy.
func (backoff) NextRetry(job *rivertype.JobRow) time.Time {
	if job.AttemptedAt != nil && time.Since(*job.AttemptedAt) > rescueAfter {
		return time.Now().Add(time.Second) // A crash says nothing against the job.
	}
	// Counted from the end, because a replay adds a fresh set of attempts.
	failures := queue.Attempts - (job.MaxAttempts - job.Attempt)
	wait := min(time.Second<<min(max(failures-1, 0), 12), longestWait)
	return time.Now().Add(max(wait-rand.N(wait/10), time.Until(job.ScheduledAt)))
}
