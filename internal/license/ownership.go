package license

import (
	"context"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// OwnershipOf says whether an address may pay for an item. For an upgrade, id is its
// licence. It reads with one statement, so a payment that clears meanwhile is seen
// either open or granted. A payment that an operator has dismissed does not stop a new one.
func OwnershipOf(ctx context.Context, db postgres.DB, email string, id uuid.NullUUID, item catalog.Item) (Ownership, error) {
	if item.Repeatable() {
		return ForSale, nil
	}
	holdings, err := postgres.One[Holdings](ctx, db, `
		with held as (
			select * from (select * from licenses l `+WhereEmail+` offset 0) l where $4::uuid is null and product = $6
			union all select * from licenses where id = $4)
		select (select json_agg(json_build_object('ID', l.id, 'Revoked', l.revoked_at is not null, 'Trial', l.trial, 'Additional', l.additional,
				'Grants', `+fundedGrants+`)) from held l),
			array(select id from held l where additional and exists (
				select from purchases p where p.id = (select purchase_id from grants where license_id = l.id and feature = '')
					and coalesce(p.payer, p.email, '') <> l.email offset 0)),
			count(*) > 0, count(*) filter (where status <> 'pending' or unconfirmed is not null) > 0
		from (select purchases.* from `+purchase.OfSpellings("$3")+` where license_id is null
			union all select * from (select * from purchases where license_id = $4 offset 0) attached) theirs
		where status in ('pending', 'undeliverable') and kind = $5 and (kind <> 'product' or product = $6) and feature = $7 and units is null
			and not exists (
				select from dismissals where item_id = case status when 'pending' then 'unconfirmed:' else 'undeliverable:' end || session_id)`,
		email, emailaddr.Key(email), emailaddr.Spellings(email), id, item.Kind, item.Product, item.Feature)
	if err != nil {
		return "", err
	}
	return holdings.Ownership(item.Feature), nil
}
