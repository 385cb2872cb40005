package ops

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Erased says what an erasure did. It leaves the addresses to the operator, because they may be somebody else's.
type Erased struct {
	Licenses int      // how many have ended
	Spelling string   // another spelling of the address, which has a licence of its own
	Former   []string // former addresses of the licences, which are still stored
}

// Erase ends all of a person's licences, and removes them from every table. The name is
// their address, or the id of one of their licences.
func (svc *Service) Erase(ctx context.Context, by audit.Actor, name string) (erased Erased, err error) {
	err = svc.change(ctx, by, func(l *ledger.Ledger) error {
		n, err := resolve(ctx, l.Tx, name)
		if err != nil {
			return err
		}
		former, err := license.FormerEmails(ctx, l.Tx, license.IDs(n.licenses)...)
		if err != nil {
			return err
		}
		earlier, err := earlierEmailsOfGiver(ctx, l.Tx, n.email)
		if err != nil {
			return err
		}
		if err := l.Erase(ctx, n.email); err != nil {
			return err
		}
		if err := license.FillEmailKeys(ctx, l.Tx); err != nil {
			return err
		}
		erased, err = remainingOf(ctx, l.Tx, n.email, append(former, earlier...))
		erased.Licenses = len(l.Erasure.Licenses)
		return err
	})
	return erased, err
}

func remainingOf(ctx context.Context, db postgres.DB, email string, former []string) (remaining Erased, err error) {
	other, err := license.ByEmail(ctx, db, email)
	if err != nil {
		return remaining, err
	}
	if len(other) > 0 {
		remaining.Spelling = other[0].Email
	}
	keys := make([]string, len(former))
	for i, address := range former {
		keys[i] = emailaddr.Key(address)
	}
	remaining.Former, err = postgres.Values[string](ctx, db, `
		select distinct former from unnest($1::text[], $2::text[]) f (former, key)
		where exists (select from purchases where email = former offset 0) or exists (select from purchases where payer = former offset 0)
			or exists (select from licenses where email = former offset 0) or exists (select from former_emails where email_key = key offset 0)
		order by former`, former, keys)
	return remaining, err
}
