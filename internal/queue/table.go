package queue

import (
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Only this file and held.go know River's table, so check them when River is upgraded.
// River's API is not enough for three reasons. Its lists cannot join our tables. Its
// retry gives one attempt where a replay needs a full set. Its inserts cost round
// trips: see docs/performance.md.

// Jobs is a subquery of all jobs, for queries that join them with our tables. Filter
// on failed, done, unfinished, active or args to use an index; state has none.
const Jobs = `(
	select id, kind, args, attempt as attempts, created_at, scheduled_at, finalized_at,
		state in ('cancelled', 'discarded') as failed,
		state = 'completed' as done,
		state in ('available', 'pending', 'retryable', 'running', 'scheduled') as unfinished,
		state in ('available', 'retryable', 'running', 'scheduled') as active, -- unfinished, and not held
		case
			when state in ('cancelled', 'discarded') then 'failed'
			when state = 'completed' then 'done'
			when state = 'running' then 'running'
			when errors is not null and (state = 'retryable' or scheduled_at > now()) then 'retrying'
			else 'queued' end as state,

		errors is not null as has_errors,
		(errors[1]->>'at')::timestamptz as first_error_at,
		(errors[cardinality(errors)]->>'at')::timestamptz as last_error_at,
		regexp_replace(coalesce(errors[cardinality(errors)]->>'error', ''), ` + cancelPrefix + `, '') as last_error,
		max_attempts - (errors[cardinality(errors)]->>'attempt')::int as attempts_after_last_error,

		args->>'event' as event_id,
		(args->>'purchase')::uuid as purchase_id,
		(args->>'license')::uuid as license_id,
		args->>'tenant' as tenant_id,
		args->>'letter' as template,
		(args->>'occasion')::uuid as dedupe_key,
		args->>'message' as message_id,
		args->>'endpoint' as endpoint
	from river_job)`

// Errors is a subquery of all failed attempts. Filter on job_id.
const Errors = `(
	select id as job_id, (e->>'at')::timestamptz as at, (e->>'attempt')::int as attempt,
		regexp_replace(e->>'error', ` + cancelPrefix + `, '') as error
	from river_job, unnest(errors) e)`

const cancelPrefix = `'^JobCancelError: '`

// insert sends jobs in the same round trip as the commit.
func insert(tx *postgres.Tx, jobs []Job) {
	postgres.ExecRowsLater(tx, `
		insert into river_job (kind, args, queue, priority, max_attempts, state)
		select kind, args::jsonb, queue, priority, attempts, `+firstState+`
		from unnest($1::text[], $2::text[], $3::text[], $4::int[], $5::int[]) j (kind, args, queue, priority, attempts)`,
		jobs, func(job Job) []any {
			args, _ := json.Marshal(job) // Ids always encode.
			return []any{job.Kind(), string(args), job.placement().queue, job.placement().priority, Attempts}
		})
}

// notify sends what River's own inserts send.
func notify(ctx context.Context, db postgres.DB, queue string) error {
	_, err := postgres.Exec(ctx, db, `select pg_notify(current_schema() || '.river_insert', json_build_object('queue', $1::text)::text)`, queue)
	return err
}

// Replay makes jobs run again now, each with a full set of attempts. It returns
// those that it changed: a job that is running is left to its worker.
func (q *Queue) Replay(ctx context.Context, tx *postgres.Tx, ids []int64) ([]int64, error) {
	rows, err := postgres.All[struct {
		ID    int64
		Queue string
	}](ctx, tx, `
		update river_job
		set state = 'available', scheduled_at = now(), finalized_at = null, max_attempts = least(attempt + $2::int, 32767)
		where id = any($1) and state <> 'running'
		returning id, queue`, ids, Attempts)
	changed, queues := make([]int64, len(rows)), map[string]bool{}
	for i, row := range rows {
		changed[i], queues[row.Queue] = row.ID, true
	}
	for name := range queues {
		q.wake(tx, name)
	}
	return changed, err
}

// OfEvent returns the jobs of an event.
func OfEvent(ctx context.Context, db postgres.DB, eventID string) ([]int64, error) {
	return postgres.Values[int64](ctx, db, `select id from river_job where args @> jsonb_build_object('event', $1::text)`, eventID)
}

// OfMessage returns the job of a message, unless that has been deleted.
func OfMessage(ctx context.Context, db postgres.DB, messageID string) ([]int64, error) {
	return postgres.Values[int64](ctx, db, `select id from river_job where args @> jsonb_build_object('message', $1::text)`, messageID)
}

// CompleteEvents marks the failed jobs of events as done. River records a failure
// some time after the job has ended, so a job that failed just now may still be running.
func CompleteEvents(tx *postgres.Tx, eventIDs []string) {
	tx.ExecLater(`
		update river_job set state = 'completed', finalized_at = now()
		where state in ('cancelled', 'discarded', 'running') and args->>'event' = any($1)`, eventIDs)
}

// CompleteRefund marks the failed jobs of a purchase as done.
func CompleteRefund(tx *postgres.Tx, purchaseID uuid.UUID) {
	tx.ExecLater(`
		update river_job set state = 'completed', finalized_at = now()
		where state in ('cancelled', 'discarded') and kind <> 'pack_mail' and args->>'purchase' = $1`, purchaseID.String())
}

// OfLicenses is a subquery of the ids of the jobs that name one of the licences in the array $1.
const OfLicenses = `(select id from unnest($1::uuid[]) wanted, lateral (select id from river_job where args @> jsonb_build_object('license', wanted) offset 0) j)`

// CancelTokenEmails cancels licences' token emails that wait for another attempt.
func CancelTokenEmails(tx *postgres.Tx, licenses ...uuid.UUID) {
	tx.ExecLater(`
		update river_job set state = 'cancelled', finalized_at = now()
		where id = any(array`+OfLicenses+`) and state in ('available', 'retryable', 'scheduled') and errors is not null
			and `+OneToken, licenses)
}

// OneToken holds for a job that mails the token of its own licence alone.
const OneToken = `(args->>'letter' like 'token%' and args->>'letter' <> 'token_all')`

// Forget removes an erased person from the jobs. Arguments hold only ids, but an
// error may quote a mail server. Failed emails to the person are marked as done.
func Forget(tx *postgres.Tx, licenses, purchases []uuid.UUID, addresses []string) {
	tx.ExecLater(`
		update river_job set errors = null, state = case when finalized_at is null then state else 'completed' end
		where id = any(array`+OfLicenses+`) or (kind in ('debit_mail', 'pack_mail') and (args->>'purchase')::uuid = any($2))`,
		licenses, purchases)
	for _, address := range addresses {
		tx.ExecLater(`
			update river_job set errors = array(
				select jsonb_set(e, '{error}', to_jsonb(regexp_replace(e->>'error', $1, '[erased]', 'gi'))) from unnest(errors) e)
			where exists (select from unnest(errors) e where e->>'error' ~* $1)`, postgres.Mention(address))
	}
}

// CountErrors returns how many attempts failed in each period of a length that begins
// at one of starts. It reads at most limit jobs of each state for each period.
func CountErrors(ctx context.Context, db postgres.DB, starts []time.Time, length time.Duration, limit int) ([]int, error) {
	// Each "order by … limit" reads part of an index and stops.
	return postgres.Values[int](ctx, db, `
		with jobs as (
			select j.errors from unnest($1::timestamptz[]) start, unnest('{completed,cancelled,discarded}'::river_job_state[]) wanted, lateral (
				select errors from river_job
				where state = wanted and finalized_at >= start and finalized_at < start + $2::interval order by finalized_at limit $3) j
			union all
			select j.errors from unnest('{retryable,available,scheduled,running,pending}'::river_job_state[]) wanted, lateral (
				select errors from river_job where state = wanted order by queue, priority, scheduled_at limit $3) j
		), counts as (
			select date_bin($2::interval, (e->>'at')::timestamptz, ($1::timestamptz[])[1]) as start, count(*) as n from jobs, unnest(errors) e group by 1
		)
		select coalesce(n, 0) from unnest($1::timestamptz[]) with ordinality s (start, place) left join counts using (start) order by place`,
		starts, length, limit)
}
