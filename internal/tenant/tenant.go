// Package tenant stores which Stripe Customer each tenant is, and a copy of
// that Customer's subscriptions.
package tenant

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// maxIDBytes leaves room in a metadata value, and in the description made from it.
const maxIDBytes = 255

// ValidID reports whether a string can name a tenant.
func ValidID(id string) bool {
	return strings.TrimSpace(id) != "" && len(id) <= maxIDBytes &&
		!strings.ContainsFunc(id, func(r rune) bool { return unicode.IsControl(r) || r == utf8.RuneError })
}

// Tenant is a tenant that has, or had, a Customer.
type Tenant struct {
	ID       string
	Customer string
	Deleted  bool // we have heard that the Customer was deleted at Stripe
	Unproven bool // the Customer came from an import, and Stripe has not yet shown it to us
}

const selectTenant = `
	select id, customer_id, exists (select from events where subject = t.customer_id and type = 'customer.deleted'), ticket = 0
	from tenants t `

// Lock locks a tenant, which need not have a row yet. Take it before the row's own lock.
func Lock(tx *postgres.Tx, id string) { tx.Lock("tenant " + id) }

// ByID returns a tenant, or nil.
func ByID(ctx context.Context, db postgres.DB, id string) (*Tenant, error) {
	return postgres.One[Tenant](ctx, db, selectTenant+`where id = $1`, id)
}

// ByCustomer returns the tenant of a Customer, or nil.
func ByCustomer(ctx context.Context, db postgres.DB, customer string) (*Tenant, error) {
	return postgres.One[Tenant](ctx, db, selectTenant+`where customer_id = $1`, customer)
}

// SetCustomer gives a tenant a Customer that is known to exist, in place of the one that it was seen to
// have, which is empty for none. It reports false if the tenant has changed
// since. A Customer that is another tenant's is an error.
func SetCustomer(ctx context.Context, db postgres.DB, id, seen, customer string) (bool, error) {
	return postgres.Value[bool](ctx, db, `
		with set as (
			insert into tenants as t (id, customer_id, ticket) values ($1, $3, 1)
			on conflict (id) do update set customer_id = $3, ticket = greatest(t.ticket, 1) where t.customer_id = $2
			returning id),
		ended as (update subscriptions set status = 'canceled' where tenant_id = (select id from set) and live and $2 <> $3)
		select true from set`, id, seen, customer)
}

// Link is a tenant and the Customer that it already has at Stripe.
type Link struct{ Tenant, Customer string }

// Existing returns the stored links that share a tenant or a Customer with the
// given ones.
func Existing(ctx context.Context, db postgres.DB, links []Link) ([]Link, error) {
	tenants, customers := columnsOf(links)
	return postgres.All[Link](ctx, db, `
		select id, customer_id from tenants where id = any($1)
		union select id, customer_id from tenants where customer_id = any($2)`, tenants, customers)
}

// Insert stores new links.
func Insert(tx *postgres.Tx, links []Link) {
	tenants, customers := columnsOf(links)
	tx.ExecLater(`insert into tenants (id, customer_id) select * from unnest($1::text[], $2::text[])`, tenants, customers)
}

func columnsOf(links []Link) (tenants, customers []string) {
	for _, link := range links {
		tenants, customers = append(tenants, link.Tenant), append(customers, link.Customer)
	}
	return tenants, customers
}
