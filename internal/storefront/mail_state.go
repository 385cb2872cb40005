package storefront

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// mailState is how far the email with a purchase's tokens has come.
type mailState string

// The states of the email. It is empty when none is waiting.
const (
	emailQueued   mailState = "queued"
	emailRetrying mailState = "retrying"
	emailFailed   mailState = "failed"
)

const selectMailState = `select case when failed then 'failed' when has_errors then 'retrying' else 'queued' end`

// sentToAddress is a subquery of the emails about the licences of the address $2. One
// with all its tokens is recorded under only one of them, which may be of another purchase.
const sentToAddress = `(
	select s.* from (select id from licenses where email = $2 offset 0) l, lateral (select * from sent_emails where subject_id = l.id offset 0) s)`

// tokenMailState looks at the last unfinished email of a purchase's token, unless the
// token has been sent since. Anyone can ask for the token again, so such an email
// counts only while the buyer has had none.
func tokenMailState(ctx context.Context, db postgres.DB, p *purchase.Purchase, email string) (mailState, error) {
	return postgres.Value[mailState](ctx, db, selectMailState+`
		from (select * from `+queue.Jobs+` j where args @> jsonb_build_object('license', $1::uuid) offset 0) j
		where template like 'token%' and not done and not exists (
			select from `+sentToAddress+` s where (message_id like 'token_all.%' or (subject_id = $1 and message_id like 'token%'))
				and sent_at >= case when template in ('token_again', 'token_all') then $3 else j.created_at end)
		order by id desc limit 1`, p.LicenseID, email, p.CreatedAt)
}

// packMailState looks at a pack's last unfinished email, unless its tokens have been sent: by
// such an email, by one with all the address's tokens, or by that of a pack's only licence.
func packMailState(ctx context.Context, db postgres.DB, p *purchase.Purchase) (mailState, error) {
	return postgres.Value[mailState](ctx, db, selectMailState+`
		from (select * from `+queue.Jobs+` j where args @> jsonb_build_object('purchase', $1::uuid) offset 0) j
		where kind = 'pack_mail' and not done
			and not exists (select from sent_emails where subject_id = $1 and message_id like 'pack.%')
			and not exists (select from `+sentToAddress+` s where message_id like 'token_all.%' and sent_at >= j.created_at)
			and not ($3 and exists (
				select from sent_emails where subject_id = any(array(select license_id from grants where purchase_id = $1)) and message_id like 'token%'))
		order by id desc limit 1`, p.ID, p.Email, p.Units == 1)
}
