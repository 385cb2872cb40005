package license

import (
	"context"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// fundedGrants is the FundedGrants of the licence l, as JSON. "offset 0" keeps it at
// one index lookup for each grant. Without it, a plan made while the tables are
// small would scan every purchase, and would stay cached as they grow.
const fundedGrants = `(
	select json_agg(json_build_object('Feature', g.feature, 'Withheld', g.withheld, 'Funds', (
		select ` + purchase.FundsJSON + ` from purchases where id = g.purchase_id offset 0)))
	from grants g where g.license_id = l.id)`

// SelectEntitlements begins a query for Entitlements rows, on licenses l.
const SelectEntitlements = `select ` + columns + `, ` + fundedGrants + `, l.created_at from licenses l `

// SelectInactive finds the ids of the licences that are not Owned, through indexes.
// It is for searches of the whole database only, and a test holds it to that rule.
const SelectInactive = `
	select id from licenses where revoked_at is not null
	union
	select g.license_id from purchases p join grants g on g.purchase_id = p.id where p.status in ('refunded', 'disputed') and g.feature = ''`

// WhereEmail chooses the licences l of the address $1, whose emailaddr.Key is $2. A
// second spelling that has a licence of its own finds only its own.
const WhereEmail = `where l.email = $1 or (coalesce(l.email_key, l.email) = $2
	and not exists (select from licenses where email = $1 and email_key is null and $1 <> $2))`

// The answers about an address hold for as long as it is locked. They take it in any spelling.

// ByEmail returns an address's licences, oldest first.
func ByEmail(ctx context.Context, db postgres.DB, email string) ([]Entitlements, error) {
	return postgres.All[Entitlements](ctx, db, `select * from (`+SelectEntitlements+WhereEmail+` offset 0) l order by id`, email, emailaddr.Key(email))
}

// PlainID resolves an address to its plain licence of a product. The id is not valid if there is none.
func PlainID(ctx context.Context, db postgres.DB, email, product string) (uuid.NullUUID, error) {
	return postgres.Value[uuid.NullUUID](ctx, db, `
		select id from licenses where (email = $1 or coalesce(email_key, email) = $2) and case when not additional then product end = $3
		order by email <> $1 limit 1`, email, emailaddr.Key(email), product)
}

// UpgradableIDs returns an address's licences of a product, without its trial.
func UpgradableIDs(ctx context.Context, db postgres.DB, email, product string) ([]uuid.UUID, error) {
	return postgres.Values[uuid.UUID](ctx, db, `select id from (select * from licenses l `+WhereEmail+` offset 0) l where product = $3 and not trial`,
		email, emailaddr.Key(email), product)
}

// EverHeld reports whether an address has a licence of a product in any state, had a plain one that was moved,
// or gave one away. A giver's payment still says so after an export, or after the new holder is erased.
func EverHeld(ctx context.Context, db postgres.DB, email, product string) (bool, error) {
	const plainPurchase = `kind in ('license', 'product') and units is null and ` + purchase.ProductSQL + ` = $3`
	return postgres.Value[bool](ctx, db, `
		select exists (select from licenses where (email = $1 or coalesce(email_key, email) = $2) and product = $3)
			or exists (select from former_emails f where f.email_key = $2
				and exists (select from licenses where id = f.license_id and product = $3 and (not additional or f.transfer is not null) offset 0))
			or exists (select from `+purchase.OfSpellings("$4")+` where license_id is not null and `+plainPurchase+`)
			or exists (select from purchases where payer = any($4) and erased and `+plainPurchase+`)`,
		email, emailaddr.Key(email), product, emailaddr.Spellings(email))
}

// ByIDs returns the licences that exist, oldest first.
func ByIDs(ctx context.Context, db postgres.DB, ids []uuid.UUID) ([]Entitlements, error) {
	return postgres.All[Entitlements](ctx, db, `
		select l.* from unnest($1::uuid[]) wanted, lateral (`+SelectEntitlements+`where l.id = wanted offset 0) l order by l.id`, ids)
}

// ByID returns a licence, or nil.
func ByID(ctx context.Context, db postgres.DB, id uuid.UUID) (*Entitlements, error) {
	return postgres.One[Entitlements](ctx, db, SelectEntitlements+`where l.id = $1`, id)
}

// SelectByToken is the query that validates a token.
const SelectByToken = SelectEntitlements + `where l.token = $1`

// Credentials is what a holder presents, as typed.
type Credentials struct {
	Email string `json:"email"`
	Token string `json:"token"`
}

// Authenticate returns the Owned licence that credentials name, which may have
// expired. It returns nil alike for every way in which they name none.
func Authenticate(ctx context.Context, db postgres.DB, c *catalog.Catalog, typed Credentials) (*Entitlements, error) {
	return AuthenticateWith[Entitlements](ctx, db, c, typed, SelectByToken)
}

// Row is Entitlements, or a struct that embeds it.
type Row interface{ entitlements() Entitlements }

func (e Entitlements) entitlements() Entitlements { return e }

// AuthenticateWith is Authenticate for a query that reads more than SelectByToken. Its arguments follow the token.
func AuthenticateWith[R Row](ctx context.Context, db postgres.DB, c *catalog.Catalog, typed Credentials, query string, args ...any) (*R, error) {
	email, ok := emailaddr.Stored(typed.Email)
	if !ok && c.RequireEmail {
		return nil, nil
	}
	for _, form := range TokenForms(typed.Token) {
		found, err := postgres.One[R](ctx, db, query, append([]any{form}, args...)...)
		if err != nil {
			return nil, err
		}
		if found == nil {
			continue
		}
		if l := (*found).entitlements(); l.Owned() && (!c.RequireEmail || emailaddr.Key(l.Email) == emailaddr.Key(email)) {
			return found, nil
		}
	}
	return nil, nil
}

// IDs returns the ids of licences.
func IDs(licenses []Entitlements) []uuid.UUID {
	ids := make([]uuid.UUID, len(licenses))
	for i, l := range licenses {
		ids[i] = l.ID
	}
	return ids
}
