package ops

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// AttentionItem is an item that needs attention, with its job if it is about one.
type AttentionItem struct {
	attention.Item
	Job Job
	ItemPayment
}

// ItemPayment describes the payment that is an item's subject. It is zero for other subjects.
type ItemPayment struct {
	Refundable bool // by Stripe
	Bought     catalog.Item
	LicenseID  uuid.NullUUID
}

// Key is for Page.Before. Keys sort as their items do, so one still marks its
// place after its item has ended.
func (t AttentionItem) Key() string {
	return t.Since.UTC().Format("20060102150405.000000") + "-" + t.ID
}

// IsFailedRefundJob reports whether dismissing the item cancels a refund.
func (t AttentionItem) IsFailedRefundJob() bool {
	return t.Kind == attention.FailedJob && t.Job.Kind == "refund"
}

// AttentionItems lists what needs attention, and counts it over all pages.
func (svc *Service) AttentionItems(ctx context.Context, page Page) (listed []AttentionItem, total int, err error) {
	items, err := svc.Attention.List(ctx, svc.DB)
	if err != nil {
		return nil, 0, err
	}
	for _, item := range items {
		if t := (AttentionItem{Item: item}); page.Before == "" || t.Key() < page.Before {
			listed = append(listed, t)
		}
	}
	slices.SortFunc(listed, func(a, b AttentionItem) int { return cmp.Or(b.Since.Compare(a.Since), strings.Compare(b.ID, a.ID)) })
	if page.Limit > 0 {
		listed = listed[:min(len(listed), page.Limit)]
	}
	return listed, len(items), errors.Join(addJobs(ctx, svc.DB, listed), addPayments(ctx, svc.DB, listed))
}

func addPayments(ctx context.Context, db postgres.DB, listed []AttentionItem) error {
	subjects := make([]string, len(listed))
	for i, t := range listed {
		subjects[i] = t.Subject
	}
	payments, err := postgres.All[ItemPayment](ctx, db, `
		select p.payment_intent is not null, coalesce(p.item, '{}'), p.license_id
		from unnest($1::text[]) with ordinality x (subject, n) left join lateral (
			select payment_intent, `+itemJSON+` as item, license_id from purchases where session_id = subject or payment_intent = subject limit 1) p on true
		order by n`, subjects)
	for i := range payments {
		listed[i].ItemPayment = payments[i]
	}
	return err
}

// AttentionItemsNamed returns the items that an id or a subject names, and refuses a name of none.
func (svc *Service) AttentionItemsNamed(ctx context.Context, name string) ([]AttentionItem, error) {
	return svc.attentionItemsNamed(ctx, svc.DB, name)
}

func (svc *Service) attentionItemsNamed(ctx context.Context, db postgres.DB, name string) ([]AttentionItem, error) {
	items, err := svc.Attention.Named(ctx, db, name)
	if err != nil {
		return nil, err
	}
	if len(items) == 0 {
		return nil, ledger.Refusef("nothing called %s needs attention", name)
	}
	listed := make([]AttentionItem, len(items))
	for i, item := range items {
		listed[i].Item = item
	}
	return listed, errors.Join(addJobs(ctx, db, listed), addPayments(ctx, db, listed))
}

func addJobs(ctx context.Context, db postgres.DB, listed []AttentionItem) error {
	ids, place := []int64{}, map[int64]int{}
	for i, t := range listed {
		if id, err := strconv.ParseInt(t.Subject, 10, 64); err == nil && t.Kind.AboutJob() {
			ids, place[id] = append(ids, id), i
		}
	}
	found, err := list[Job](ctx, db, jobListing, JobFilter{IDs: ids}.query(), Page{})
	for _, job := range found {
		listed[place[job.ID]].Job = job
	}
	return err
}

// OpenFailures returns the jobs of a timeline that are being retried, or that have
// failed and are not dismissed. Unlike AttentionItems, it reads nothing about other buyers.
func (svc *Service) OpenFailures(ctx context.Context, timeline []TimelineEntry) ([]Job, error) {
	var ids []string
	for _, m := range timeline {
		if m.Source == "job" {
			ids = append(ids, m.Ref)
		}
	}
	var q query
	q.where(`j.id = any(?::text[]::bigint[]) and not j.done and j.has_errors and not `+attention.JobDismissed, ids)
	return list[Job](ctx, svc.DB, jobListing, q, Page{})
}

// Redeliver replays the events of a session that could not be delivered. It needs Catalog.
func (svc *Service) Redeliver(ctx context.Context, by audit.Actor, session string) error {
	ids, err := postgres.Values[string](ctx, svc.DB,
		`select id from events where subject = $1 and outcome = 'undeliverable'`, postgres.Text(session))
	if err != nil {
		return err
	}
	if len(ids) == 0 {
		return ledger.Refusef("%s has no undelivered event to replay", session)
	}
	return svc.ReplayEvents(ctx, by, ids...)
}
