package license

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// FillEmailKeys gives their keys to the addresses that lack one: those that an
// earlier release stored, and a second spelling whose key has become free. Where
// several spellings have a plain licence of one product, the oldest gets the key.
func FillEmailKeys(ctx context.Context, db postgres.DB) error {
	emails, err := postgres.Values[string](ctx, db, `
		select email from licenses where email_key is null and email ~ '[^[:ascii:]]'
		union select email from former_emails where email_key is null`)
	if err != nil || len(emails) == 0 {
		return err
	}
	keys := make([]string, len(emails))
	for i, email := range emails {
		keys[i] = emailaddr.Key(email)
	}
	_, err = postgres.Exec(ctx, db, `
		with keys (email, key) as (select * from unnest($1::text[], $2::text[])),
		former as (update former_emails f set email_key = k.key from keys k where f.email = k.email and f.email_key is null)
		update licenses l set email_key = oldest.key
		from (select distinct on (key, product, case when additional then id end) id, key
			from keys join licenses using (email) order by key, product, case when additional then id end, id) oldest
		where l.id = oldest.id and l.email_key is null and (l.additional or not exists (
			select from licenses where coalesce(email_key, email) = oldest.key and product = l.product and not additional))`, emails, keys)
	return err
}
