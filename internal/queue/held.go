package queue

import (
	"context"
	"time"

	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// While an endpoint is down, its jobs are held in River's state "pending". River never
// fetches, schedules or deletes such a job, so any number of them cost nothing. Pausing
// the queue would stop the probes too, and River has no call that holds a job.

// firstState is SQL for the state of a new job j. Holding it from the start costs less than fetching it to hold it.
const firstState = `(case when kind = 'notify' and queue in (select '` + endpointPrefix + `' || name from endpoint_health where ` + endpoint.Down + `)
	then 'pending' else 'available' end)::river_job_state`

// heldAtOnce bounds one statement, so that none keeps a connection for long.
const heldAtOnce = 2000

// Hold holds a running job, and gives its attempt back. Once released, it runs no earlier than
// notBefore, which may be zero. Hold also takes other jobs that are due, which spares each a fetch.
func Hold(ctx context.Context, db postgres.DB, name string, running int64, notBefore time.Time) error {
	_, err := postgres.Exec(ctx, db, `
		with own as (
			update river_job set state = 'pending', attempt = attempt - 1, scheduled_at = greatest(scheduled_at, $3)
			where id = $2 and state = 'running')
		update river_job set state = 'pending' where id = any(array(
			select id from river_job where state = 'available' and queue = $1 and scheduled_at <= now()
			order by priority, scheduled_at, id limit 100 for update skip locked))`, OfEndpoint(name), running, notBefore)
	return err
}

// AnyHeld is SQL that holds if an endpoint has a held job. The argument is SQL for its name.
func AnyHeld(name string) string {
	return `(select true from river_job where state = 'pending' and queue = '` + endpointPrefix + `' || ` + name + ` collate "default"
		order by priority, scheduled_at limit 1)`
}

// Release ends the hold on an endpoint's first jobs. Call it until none is left.
func (q *Queue) Release(ctx context.Context, db postgres.DB, name string) error {
	return q.release(ctx, db, name, `
		select id from river_job where state = 'pending' and queue = $1 order by priority, scheduled_at, id limit $2 for update skip locked`)
}

// ReleaseOne ends the hold on one job, to be a probe. The endpoint may be refusing only some
// messages, so it prefers one that was never tried, and takes the oldest or the newest of those
// by chance. Of the tried ones, it takes the one that has waited longest.
func (q *Queue) ReleaseOne(ctx context.Context, db postgres.DB, name string) error {
	return q.release(ctx, db, name, `
		select id from (
			select id, priority, scheduled_at, created_at from river_job where state = 'pending' and queue = $1 and scheduled_at <= now()
			order by priority, scheduled_at, id limit $2) held
		order by nullif(scheduled_at, created_at) nulls first, priority, id * (select sign(random() - 0.5)) limit 1`)
}

func (q *Queue) release(ctx context.Context, db postgres.DB, name, ids string) error {
	_, err := postgres.Exec(ctx, db, `update river_job set state = 'available' where id = any(array(`+ids+`)) and state = 'pending'`, OfEndpoint(name), heldAtOnce)
	q.notifier(OfEndpoint(name)).Post(struct{}{})
	return err
}

// RetryNow ends the pauses of an endpoint's jobs that wait for another attempt, unless the endpoint asked for the pause.
func (q *Queue) RetryNow(ctx context.Context, db postgres.DB, name string) error {
	_, err := postgres.Exec(ctx, db, `
		update river_job set state = 'available', scheduled_at = now() where id = any(array(
			select id from river_job j where state = 'retryable' and queue = $1
				and not exists (select from endpoint_messages where id = j.args->>'message' and attempts->-1 ? 'retryAfter' offset 0)
			limit $2 for update skip locked))`, OfEndpoint(name), heldAtOnce)
	q.notifier(OfEndpoint(name)).Post(struct{}{})
	return err
}

// DeleteWaiting deletes the jobs that wait in the queue of an endpoint that no replica has.
func DeleteWaiting(tx *postgres.Tx, name string) {
	tx.ExecLater(`delete from river_job where state in ('available', 'pending', 'retryable', 'scheduled') and queue = $1`, OfEndpoint(name))
}
