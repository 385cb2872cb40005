package storefront

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// progress is all that may be told to whoever knows a session's id.
type progress struct {
	Kind        catalog.Kind
	Status      purchase.Status // empty until we have heard of the session
	Unconfirmed bool            // it does not count as paid, and needs an operator
	Active      bool            // whether the licence that it belongs to is active
	Has         bool            // whether that licence has what it paid for
	Mail        mailState
	Order       bool // it is of one of the vendor's own kinds
	OnSale      bool // the pricing page can make the same order again
	Delivery    deliveryState
}

// mailState is how far the email with a licence's token has come.
type mailState string

// The states of the email. It is empty when none is waiting.
const (
	emailQueued   mailState = "queued"
	emailRetrying mailState = "retrying"
	emailFailed   mailState = "failed"
)

// progressOf returns how far a session has come. The id may be any string.
func progressOf(ctx context.Context, db postgres.DB, c *catalog.Catalog, sessionID string) (progress, error) {
	p, err := purchase.Find(ctx, db, postgres.Text(sessionID), "")
	if p == nil {
		return progress{}, err
	}
	now := progress{Kind: p.Kind, Status: p.Status(), Unconfirmed: p.Unconfirmed != "" && p.Payment != purchase.Paid}
	if now.Order = p.IsOrder(); now.Order {
		now.OnSale = c.Kinds[string(p.Kind)].Amount > 0 && p.TenantID == "" && p.Reference == ""
		if now.Status == purchase.Granted {
			now.Delivery, err = deliveryOf(ctx, db, c, p)
		}
		return now, err
	}
	if !p.LicenseID.Valid {
		return now, nil
	}
	holder, err := license.ByID(ctx, db, p.LicenseID.UUID)
	if holder == nil {
		return now, err
	}
	now.Active, now.Has = holder.Active(), holder.Has(p.Feature)
	if now.Status == purchase.Granted && p.Item().IsLicense() {
		now.Mail, err = tokenMailState(ctx, db, p)
	}
	return now, err
}

// tokenMailState looks at the last unfinished email of a purchase's token, unless the
// token has been sent since. Anyone can ask for the token again, so such an email
// counts only while the buyer has had none.
func tokenMailState(ctx context.Context, db postgres.DB, p *purchase.Purchase) (mailState, error) {
	return postgres.Value[mailState](ctx, db, `
		select case when failed then 'failed' when has_errors then 'retrying' else 'queued' end
		from (select * from `+queue.Jobs+` j where args @> jsonb_build_object('license', $1::uuid) offset 0) j
		where template like 'token%' and not done and not exists (
			select from sent_emails where subject_id = $1 and message_id like 'token%'
				and sent_at >= case template when 'token_again' then $2 else j.created_at end)
		order by id desc limit 1`, p.LicenseID, p.CreatedAt)
}
