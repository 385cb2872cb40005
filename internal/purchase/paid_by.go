package purchase

import (
	"context"
	"slices"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// AllPaidBy returns the purchases whose PaidBy is an address, whoever has what they bought, newest first.
func AllPaidBy(ctx context.Context, db postgres.DB, email string) ([]Purchase, error) {
	return postgres.All[Purchase](ctx, db, `select `+columns+` from (
			select purchases.* from `+OfSpellings("$1")+` where payer is null
			union all
			select paid.* from unnest($1::text[]) spelling, lateral (select * from purchases where payer = spelling offset 0) paid
		) purchases order by id desc`, slices.Compact(slices.Sorted(slices.Values(emailaddr.Spellings(email)))))
}
