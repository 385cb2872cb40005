package ops

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// JobState is River's states as an operator thinks of them.
type JobState string

// The states.
const (
	Queued   JobState = "queued"
	Running  JobState = "running"
	Retrying JobState = "retrying"
	Failed   JobState = "failed"
	Done     JobState = "done"
)

// indexed is the column of queue.Jobs that finds the state's jobs through an index.
func (s JobState) indexed() string {
	switch s {
	case Failed:
		return `j.failed`
	case Done:
		return `j.done`
	default:
		return `j.unfinished`
	}
}

// Job is a row of the list of jobs.
type Job struct {
	ID        int64     `json:"id"`
	Kind      string    `json:"kind"`
	State     JobState  `json:"state"`
	Attempts  int       `json:"attempts"`
	Error     string    `json:"error"`
	Subject   string    `json:"subject"` // the event, purchase, licence, tenant or message
	CreatedAt time.Time `json:"createdAt"`
	Buyer     string    `json:"buyer"`              // empty if it concerns none
	Tenant    string    `json:"tenant"`             // the same
	Endpoint  string    `json:"endpoint,omitempty"` // of a message
	// Dismissed is set on a failed job that an operator or a later email has dealt with.
	Dismissed bool `json:"dismissed"`

	Item      catalog.Item   `json:"-"` // what its payment is for, or else its licence; zero if it has neither
	LicenseID uuid.NullUUID  `json:"-"`
	Template  queue.Template `json:"-"` // of a mail
}

// Key is for Page.Before.
func (j Job) Key() string { return strconv.FormatInt(j.ID, 10) }

// itemJSON is SQL for the catalog.Item of a row of purchases.
const itemJSON = `json_build_object('Kind', kind, 'Product', ` + purchase.ProductSQL + `, 'Feature', feature, 'Units', units)`

var jobListing = listing{
	from: `select j.id, j.kind, j.state, j.attempts, case when j.done then '' else j.last_error end,
		` + attention.JobSubject + `, j.created_at, ` + attention.JobBuyer + `, ` + attention.JobTenant + `, coalesce(j.endpoint, ''),
		` + attention.JobDismissed + `,
		coalesce((select ` + itemJSON + ` from purchases where id = ` + attention.JobPurchase + `),
			(select json_build_object('Kind', 'product', 'Product', product) from licenses where id = j.license_id), '{}'),
		j.license_id, coalesce(j.template, '') from ` + queue.Jobs + ` j`,
	time: "j.created_at", before: "j.id < ?::text::bigint", order: "j.id desc",
}

// JobFilter chooses jobs. Its zero value chooses all.
type JobFilter struct {
	State JobState
	Kind  string
	IDs   []int64
	Page
}

func (f JobFilter) query() (q query) {
	q.whereSet(f.State.indexed()+` and j.state = ?`, string(f.State))
	q.whereSet("j.kind = ?", f.Kind)
	if f.IDs != nil {
		q.where("j.id = any(?)", f.IDs)
	}
	return q
}

// Jobs lists jobs.
func (svc *Service) Jobs(ctx context.Context, filter JobFilter) ([]Job, error) {
	return list[Job](ctx, svc.DB, jobListing, filter.query(), filter.Page)
}

// JobDetail is a job with each of its failed attempts.
type JobDetail struct {
	Job
	NextRun  *time.Time      `json:"nextRun"`
	Timeline []TimelineEntry `json:"timeline"`
}

// Job returns one job in full.
func (svc *Service) Job(ctx context.Context, id int64) (detail JobDetail, err error) {
	if detail.Job, err = one[Job](ctx, svc.DB, jobListing, "j.id = ?", id, noJob(id)); err != nil {
		return detail, err
	}
	detail.NextRun, err = postgres.Value[*time.Time](ctx, svc.DB,
		`select scheduled_at from `+queue.Jobs+` j where id = $1 and active and state <> 'running'`, id)
	if err == nil {
		detail.Timeline, err = svc.timeline(ctx, scope{jobs: []int64{id}, messages: []string{detail.Subject}})
	}
	return detail, err
}

func noJob(id int64) error {
	return ledger.Refusef("there is no job %d; one that is done is kept for 7 days", id)
}

// Replayable returns the jobs that Replay would run again. It refuses an id
// that names no job. A dismissed job is chosen only by its id.
func (svc *Service) Replayable(ctx context.Context, filter JobFilter) ([]Job, error) {
	q := filter.query()
	if filter.IDs == nil {
		q.conditions = append(q.conditions, "not "+attention.JobDismissed)
	}
	found, err := list[Job](ctx, svc.DB, jobListing, q, filter.Page)
	if err != nil {
		return nil, err
	}
	exists := make(map[int64]bool, len(found))
	for _, job := range found {
		exists[job.ID] = true
	}
	for _, id := range filter.IDs {
		if !exists[id] {
			return nil, noJob(id)
		}
	}
	return slices.DeleteFunc(found, func(j Job) bool { return j.State == Running }), nil
}

// Replay runs jobs again now, and returns how many. It is safe to repeat, and
// to race with a worker.
func (svc *Service) Replay(ctx context.Context, by audit.Actor, chosen []Job) (replayed int, err error) {
	ids, byID := make([]int64, len(chosen)), make(map[int64]Job, len(chosen))
	for i, job := range chosen {
		ids[i], byID[job.ID] = job.ID, job
	}
	err = svc.changeSeveral(ctx, by, func(l *ledger.Ledger) error {
		changed, err := svc.Queue.Replay(ctx, l.Tx, ids)
		var messages []queue.Notify
		for _, id := range changed {
			job := byID[id]
			audit.Record(l.Tx, by, audit.Entry{Action: "job.replayed", Ref: job.Key(), JobSubject: job.Subject})
			if job.Endpoint != "" {
				messages = append(messages, queue.Notify{Message: job.Subject, Endpoint: job.Endpoint})
			}
		}
		reopen(l.Tx, messages)
		replayed = len(changed)
		return err
	})
	return replayed, err
}
