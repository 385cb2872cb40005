package ops

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// A buyer can give a licence away. Its former address is then another person's, and keeps the payment.

// GivenLicense is a licence that an address gave away.
type GivenLicense struct {
	ID      uuid.UUID
	Product string
	Holder  string // who has it now, which may not be whom it was given to
	At      time.Time
}

// GivenAway returns the licences that an address gave away and has not got back, the latest first.
func (svc *Service) GivenAway(ctx context.Context, email string) ([]GivenLicense, error) {
	return postgres.All[GivenLicense](ctx, svc.DB, `
		select l.id, l.product, l.email, f.moved_at
		from former_emails f, lateral (select * from licenses where id = f.license_id offset 0) l
		where f.email_key = $1 and f.transfer is not null and coalesce(l.email_key, l.email) <> $1
		order by f.moved_at desc, l.id`, emailaddr.Key(email))
}

// giverOf is SQL for the address with which the person of a row f of former_emails gave that licence away. It is null if they did not.
const giverOf = `(
	select email from former_emails where license_id = f.license_id and transfer is not null and moved_at >= f.moved_at order by moved_at limit 1)`

// Origins is the addresses that licences were at before.
type Origins struct {
	FormerEmails []string `json:"formerEmails,omitempty"` // from which an operator moved them to their holder
	GivenBy      []string `json:"givenBy,omitempty"`
}

// Origins tells a holder's own former addresses from those of the people who gave them licences.
func (svc *Service) Origins(ctx context.Context, licenses []HeldLicense) (Origins, error) {
	found, err := postgres.One[Origins](ctx, svc.DB, `
		select array_agg(distinct email) filter (where giver is null), array_agg(distinct email) filter (where giver = email)
		from (select f.email, `+giverOf+` as giver from former_emails f join licenses l on l.id = f.license_id
			where l.id = any($1) and f.email <> l.email) former`, idsOfHeld(licenses))
	if err != nil {
		return Origins{}, err
	}
	return *found, nil
}

// earlierEmailsOfGiver returns the addresses from which an operator moved licences to an address that then gave them away.
func earlierEmailsOfGiver(ctx context.Context, db postgres.DB, email string) ([]string, error) {
	return postgres.Values[string](ctx, db, `
		select f.email from former_emails gave, lateral (select * from former_emails where license_id = gave.license_id offset 0) f
		where gave.email_key = $1 and gave.transfer is not null and f.transfer is null and `+giverOf+` = gave.email`, emailaddr.Key(email))
}
