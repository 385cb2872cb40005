package ops

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
)

// Erase ends all of a person's licences, and removes them from every table. The name is
// their address, or the id of one of their licences. If
// another spelling of the address has a licence of its own, it leaves that one
// to the operator, and returns the spelling.
func (svc *Service) Erase(ctx context.Context, by audit.Actor, name string) (remaining string, err error) {
	err = svc.change(ctx, by, func(l *ledger.Ledger) error {
		n, err := resolve(ctx, l.Tx, name)
		if err != nil {
			return err
		}
		if err := l.Erase(ctx, n.email); err != nil {
			return err
		}
		if err := license.FillEmailKeys(ctx, l.Tx); err != nil {
			return err
		}
		other, err := license.ByEmail(ctx, l.Tx, n.email)
		if len(other) > 0 {
			remaining = other[0].Email
		}
		return err
	})
	return remaining, err
}
