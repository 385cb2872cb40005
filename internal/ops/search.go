package ops

import (
	"context"
	"net/mail"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// DetailPage is a sort of thing that has a detail page.
type DetailPage string

// The detail pages. Each is named after the method that returns it.
const (
	OfBuyer    DetailPage = "buyer"
	OfTenant   DetailPage = "tenant"
	OfPurchase DetailPage = "purchase" // one that has no buyer
	OfEvent    DetailPage = "event"    // one that led to no payment and no tenant
	OfJob      DetailPage = "job"
	OfMessage  DetailPage = "message"
)

// Hit is what a search found.
type Hit struct {
	Page DetailPage
	ID   string // for a buyer, the address, or the id of the licence that was found among several
}

// licenseOrAddress is SQL for the shortest name of a licence l: its address, unless that has others.
const licenseOrAddress = `case when exists (
	select from licenses other where coalesce(other.email_key, other.email) = coalesce(l.email_key, l.email) and other.id <> l.id offset 0)
	then l.id::text else l.email end`

// Each branch is one probe of an index. The text's shape is not trusted to say
// what it is, since imported tokens and tenant ids may have any.
var search = `
	with names as (
		select $3::text collate "C" as name
		union all select subject from events where id = $3
		union all select customer_id from subscription_sessions where id = $3
	), paid as (
		select p.id from names, lateral (select id from purchases where session_id = name or payment_intent = name offset 0) p
		union all select purchase_id from reversals where id = $3
		union all select $6::uuid
	)
	select page, id from (
		(select 0, 'buyer', email from licenses l ` + license.WhereEmail + ` order by email limit 1)
		union all (select 1, 'buyer', email from ` + purchase.OfSpellings("$4") + ` limit 1)
		union all (select 1, 'buyer', payer from purchases where payer = any($4) and payer <> '' order by payer limit 1)
		union all select 2, 'buyer', coalesce(` + giverOf + `, (select email from licenses where id = license_id)) from former_emails f where email_key = $2
		union all select 2, 'buyer', ` + licenseOrAddress + ` from licenses l where id = $6
		union all select 2, case when p.email is null then 'purchase' else 'buyer' end, coalesce(p.email, p.ref)
			from paid, lateral (
				select coalesce((select email from former_emails f where (f.license_id, f.email) = (purchases.license_id, purchases.email) and transfer is not null),
					(select email from licenses where id = license_id), email) as email, coalesce(session_id, payment_intent) as ref
				from purchases where id = paid.id offset 0) p
		union all select 3, 'tenant', id from tenants where id = $3
		union all select 3, 'tenant', t.id from names, lateral (select id from tenants where customer_id = name offset 0) t
		union all select 3, 'tenant', tenant_id from subscriptions where id = $3
		union all select 4, 'buyer', ` + licenseOrAddress + ` from licenses l where token = any($5)
		union all select 5, 'event', id from events where id = $3
		union all select 6, 'event', e.id from names, lateral (select id from events where subject = name and name <> '' order by subject limit 1) e
		union all select 7, 'job', id::text from ` + queue.Jobs + ` j where id = $7
		union all select 8, 'message', id from endpoint_messages where id = $3
		union all (select 9, 'purchase', session_id from purchases where reference = $3::text order by id desc limit 1)
	) hits (rank, page, id) order by rank limit 1`

// Search finds whom an address, a former address, a token, any id or an order's reference is about. It
// returns nil if nothing is stored about the text.
func (svc *Service) Search(ctx context.Context, text string) (*Hit, error) {
	text = strings.TrimSpace(postgres.Text(text))
	id, _ := uuid.Parse(text)                // Text of another shape matches no row.
	job, _ := strconv.ParseInt(text, 10, 64) // The same.
	email := AddressIn(text)
	hit, err := postgres.One[Hit](ctx, svc.DB, search,
		email, emailaddr.Key(email), text, emailaddr.Spellings(email), license.TokenForms(text), id, job)
	if hit != nil || err != nil || email == "" {
		return hit, err
	}
	if waiting, err := svc.unprocessedSales(ctx, email); len(waiting) == 0 {
		return nil, err
	}
	return &Hit{OfBuyer, email}, nil
}

// unprocessedSales returns a buyer's events that have not reached the ledger, as
// when they have paid and their job is stuck. It starts from the unfinished
// jobs, which are few, so that events need no index on their buyer.
func (svc *Service) unprocessedSales(ctx context.Context, email string) ([]string, error) {
	return postgres.Values[string](ctx, svc.DB, `
		select e.id from `+queue.Jobs+` j, lateral (select id from events where id = j.event_id and buyer = any($1) and outcome is null offset 0) e
		where (j.active or j.failed) and j.event_id is not null`, emailaddr.Spellings(email))
}

// AddressIn returns the address in text that is one, or is pasted from a mail as
// "Name <address>" or a mailto: link. Otherwise it is empty.
func AddressIn(text string) string {
	text = strings.TrimPrefix(strings.TrimSpace(text), "mailto:")
	if named, err := mail.ParseAddress(text); err == nil && strings.HasSuffix(text, ">") {
		text = named.Address
	}
	email, _ := emailaddr.Stored(text)
	return email
}
