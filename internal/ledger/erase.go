package ledger

import (
	"context"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/inbox"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// Erase ends an address's licence and removes the person. Their purchases stay,
// without a name, so that no old event can grant anything again. It returns the
// licence's id, if there was one.
func (l *Ledger) Erase(ctx context.Context, email string) (erased uuid.NullUUID, err error) {
	l.Tx.Lock(addressLock(email))
	a, err := l.byEmail(ctx, email)
	if err != nil {
		return erased, err
	}
	unattached, err := purchase.Unattached(ctx, l.Tx, email)
	if err != nil {
		return erased, err
	}
	for _, p := range unattached {
		a.include(p)
	}
	// Its body is the only record of that payment.
	if event, err := inbox.Unworked(ctx, l.Tx, email); err != nil {
		return erased, err
	} else if event != "" {
		return erased, Refusef("the event %s about %s has not been worked yet: let a server work it, or replay it, then erase", event, email)
	}

	var ids []uuid.UUID
	var subjects []string
	for _, p := range a.purchases {
		if p.RefundOrder != "" { // A duplicate's could not be confirmed without the licence.
			return erased, Refusef("%s is being refunded: wait for that, or dismiss its job if that has failed, then erase", p.Ref())
		}
		ids, subjects = append(ids, p.ID), append(subjects, p.SessionID, p.PaymentIntent)
		p.Email, p.LicenseID, p.AwaitsLicense, p.Erased = "", uuid.NullUUID{}, false, true
		purchase.Update(l.Tx, p)
	}
	forgotten, err := inbox.ForgetPerson(ctx, l.Tx, email, subjects)
	if err != nil {
		return erased, err
	}
	if !a.licensed() && len(ids) == 0 && forgotten == 0 {
		return erased, Refusef("nothing is stored about %s", email)
	}
	erased = audit.ID(a.license.ID)
	license.Delete(l.Tx, a.license.ID)
	audit.Blank(l.Tx, erased, ids)
	audit.Record(l.Tx, l.Actor, audit.Entry{Action: "license.erased", LicenseID: erased})
	audit.BlankMentions(l.Tx, email) // Last, because the reason just given may name them.
	return erased, nil
}
