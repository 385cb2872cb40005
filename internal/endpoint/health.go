package endpoint

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// This file is a circuit breaker that all replicas share. An endpoint is down once five
// different messages have failed with no success since the first. Only a message's
// first failure counts, so one that is always refused cannot hold up the others. While
// the endpoint is down, one message at a time is sent as a probe, and no job uses an
// attempt. Any success ends that.

// Down is SQL that holds for a row of endpoint_health whose messages must wait.
const Down = `(failures >= 5)`

// probeInterval grows with the outage, so the delay after it stays small beside its length.
const probeInterval = `least((now() - failing_since) / 4, interval '30 seconds')`

// Register stores which endpoints this server's catalogue has. A message for any other needs attention.
func Register(tx *postgres.Tx, names []string) {
	tx.ExecLater(`
		insert into endpoint_health (name, in_catalog) select name, true from unnest($1::text[]) wanted (name)
		where not exists (select from endpoint_health where name = wanted.name) on conflict do nothing`, names)
	tx.ExecLater(`
		update endpoint_health set in_catalog = not in_catalog, registered_at = now() where name in (
			select name from endpoint_health where in_catalog <> (name = any(coalesce($1::text[], '{}'))) order by name for update)`, names)
}

// Outcome sums up some attempts that were made at about the same time.
type Outcome struct {
	succeeded    bool
	newFailures  int
	failingSince *time.Time
	lastError    string
	retryAfter   time.Duration
	// probeSoon is set if a new message was refused for what it holds, so the next may well be taken.
	probeSoon bool
}

// Add counts an attempt. A retry is an attempt of a message whose last attempt failed.
func (o *Outcome) Add(a Attempt, retry bool) {
	if a.Delivered() {
		o.succeeded = true
		return
	}
	o.lastError, o.retryAfter = a.Error, max(o.retryAfter, a.Pause())
	if retry {
		return
	}
	o.probeSoon = slices.Contains([]int{http.StatusBadRequest, http.StatusConflict, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity}, a.Status)
	if o.newFailures++; o.failingSince == nil || a.At.Before(*o.failingSince) {
		o.failingSince = &a.At
	}
}

// Record adds an outcome to an endpoint's health. An outage needs attention once it is stuckAfter long.
func Record(tx *postgres.Tx, name string, o Outcome, stuckAfter time.Duration) {
	if o.succeeded {
		tx.ExecLater(`
			update endpoint_health set last_success_at = now(), failing_since = null, failures = 0, last_error = '',
				recovered_at = case when failing_since <= now() - $2::interval then now() else recovered_at end
			where name = $1`, name, stuckAfter)
		return
	}
	tx.ExecLater(`
		update endpoint_health set failures = failures + $2, failing_since = least(failing_since, $3), last_error = $4,
			probe_at = now() + greatest($5::interval, interval '1 second', case when not $6 then `+probeInterval+` end)
		where name = $1`, name, o.newFailures, o.failingSince, o.lastError, o.retryAfter, o.probeSoon)
}

// ClaimProbe reports whether the caller may send a message to an endpoint that was seen
// to be down. The claim ends when its outcome is recorded, or soon after it must have timed out.
func ClaimProbe(ctx context.Context, db postgres.DB, name string) (bool, error) {
	return postgres.Value[bool](ctx, db, `
		update endpoint_health set probe_at = now() + $2 where name = $1 and (probe_at <= now() or not `+Down+`) returning true`, name, timeout+time.Second)
}

// ProbeNow lets the next message be tried at once, because an operator thinks that the endpoints work again.
func ProbeNow(tx *postgres.Tx, names []string) {
	tx.ExecLater(`update endpoint_health set probe_at = now() where name in (select name from endpoint_health where name = any($1) order by name for update)`, names)
}
