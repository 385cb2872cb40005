package ops

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// TimelineEntry is one line of a timeline.
type TimelineEntry struct {
	At     time.Time `json:"at"`
	Source string    `json:"source"` // event, job, refund, dispute, message or audit
	What   string    `json:"what"`
	Ref    string    `json:"ref"`
	Detail string    `json:"detail"`
	// What it concerns, where that is one payment or one feature.
	Payment   string       `json:"payment,omitempty"`
	Kind      catalog.Kind `json:"kind,omitempty"`
	Feature   string       `json:"feature,omitempty"`
	Product   string       `json:"product,omitempty"`
	Licenses  int64        `json:"licenses,omitempty"`  // of a pack
	LicenseID string       `json:"licenseId,omitempty"` // of a job or an audit entry about one licence
	// Message is set on the first of a message's entries. The others are its attempts.
	Message *Message `json:"message,omitempty" db:"-"`
}

// scope names what a timeline is about.
type scope struct {
	licenses  []uuid.UUID
	purchases []uuid.UUID
	subjects  []string // of events
	events    []string
	jobs      []int64
	messages  []string
	tenant    string
}

func scopeOf(purchases ...Purchase) (t scope) {
	for _, p := range purchases {
		t.purchases, t.subjects = append(t.purchases, p.ID), append(t.subjects, p.SessionID, p.PaymentIntent)
	}
	return t
}

// timeline gathers a scope's events, jobs, failed attempts, reversals, messages and
// audit rows, oldest first. Every part is found through an index.
func (svc *Service) timeline(ctx context.Context, t scope) ([]TimelineEntry, error) {
	events, err := postgres.Values[string](ctx, svc.DB, `select id from events where subject = any($1)`, t.subjects)
	if err != nil {
		return nil, err
	}
	messages, err := svc.messagesOf(ctx, t)
	if err != nil {
		return nil, err
	}
	t.events, t.messages = append(t.events, events...), nil
	for _, m := range messages {
		t.messages = append(t.messages, m.ID)
	}
	jobs, err := postgres.Values[int64](ctx, svc.DB, `
		select j.id from unnest($1::text[]) wanted, lateral (select id from `+queue.Jobs+` j where args @> wanted::jsonb offset 0) j`, t.jobArgs())
	if err != nil {
		return nil, err
	}
	t.jobs = append(t.jobs, jobs...)
	rows, err := postgres.All[timelineRow](ctx, svc.DB, `
		select at, source, what, ref, detail, coalesce(p.session_id, p.payment_intent, ''),
			coalesce(p.kind, case when what like 'feature.%' then 'upgrade' else '' end),
			coalesce(p.feature, case when what like 'feature.%' then ref else '' end),
			`+purchase.ProductSQL+`, coalesce(p.units, 0), coalesce(m.license_id::text, ''),
			coalesce(m.amount, 0), case when m.amount is null then '' else p.currency end
		from (
			select received_at, 'event', type, id, coalesce(outcome, 'waiting') || ', by ' || source, 0, null::bigint,
				(select id from purchases where session_id = e.subject or payment_intent = e.subject limit 1), null::uuid
			from events e where id = any($1)
			union all
			select coalesce(finalized_at, created_at), 'job', kind || ' job ' || case when `+attention.JobDismissed+` then 'dismissed' else state end,
				id::text, 'attempts: ' || attempts, 1e18::bigint, null, `+attention.JobPurchase+`, license_id
			from `+queue.Jobs+` j where id = any($2)
			union all
			select f.at, 'job', kind || ' attempt ' || f.attempt || ' failed', id::text, f.error, 0, null, `+attention.JobPurchase+`, license_id
			from `+queue.Jobs+` j join `+queue.Errors+` f on f.job_id = j.id where id = any($2) and f.job_id = any($2)
				and not (kind = 'notify' and f.error like 'the endpoint %') -- Its message has that attempt, with the reply.
			union all
			select changed_at, kind, kind || ' ' || status, id, '', 0, amount, purchase_id, null from reversals where purchase_id = any($3)
			union all
			select at, 'audit', action, case when action = 'mail.sent' then '' else ref end,
				concat_ws('; ', nullif(detail, ''), 'by ' || actor, nullif(reason, '')), id, null,
				coalesce(purchase_id, case when action not like 'device.%' then -- A licence may have thousands of those.
					(select id from purchases where session_id = a.ref or payment_intent = a.ref limit 1) end), license_id
			from audit a where purchase_id = any($3) or license_id = any($4) or (license_id is null and purchase_id is null and ref = any($5))
		) m (at, source, what, ref, detail, n, amount, purchase_id, license_id)
		left join lateral (select * from purchases where m.purchase_id is not null and id = m.purchase_id offset 0) p on true
		order by at, n`, t.events, t.jobs, t.purchases, t.licenses, t.refs())
	entries := make([]TimelineEntry, len(rows))
	for i, row := range rows {
		if entries[i] = row.TimelineEntry; row.Currency != "" {
			entries[i].Detail = row.String()
		}
	}
	for _, m := range slices.Backward(messages) {
		entries = append(entries, m.entries()...)
	}
	slices.SortStableFunc(entries, func(a, b TimelineEntry) int { return a.At.Compare(b.At) })
	return entries, err
}

// timelineRow is an entry with the amount of its refund or dispute, if it is one.
type timelineRow struct {
	TimelineEntry
	catalog.Money
}

// jobArgs returns the JSON that the scope's jobs' arguments contain.
func (t scope) jobArgs() (wanted []string) {
	add := func(key, id string) { wanted = append(wanted, `{"`+key+`": `+jsonString(id)+`}`) }
	for _, id := range t.events {
		add("event", id)
	}
	for _, id := range t.purchases {
		add("purchase", id.String())
		add("occasion", id.String())
	}
	for _, id := range t.messages {
		add("message", id)
	}
	for _, id := range t.licenses {
		add("license", id.String())
	}
	if t.tenant != "" {
		add("tenant", t.tenant)
	}
	return wanted
}

// refs returns what audit rows about neither a licence nor a purchase call the scope's parts.
func (t scope) refs() []string {
	refs := slices.Concat(t.events, t.subjects, t.messages, []string{t.tenant})
	for _, id := range t.jobs {
		refs = append(refs, strconv.FormatInt(id, 10))
	}
	return slices.DeleteFunc(refs, func(ref string) bool { return ref == "" })
}

func jsonString(s string) string {
	quoted, _ := json.Marshal(s) // A string always encodes.
	return string(quoted)
}
