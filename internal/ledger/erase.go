package ledger

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/inbox"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// Erasure is what an erased person was known by.
type Erasure struct {
	License   uuid.NullUUID
	Purchases []uuid.UUID
	Emails    []string // in every spelling, former ones included
}

// Erase ends an address's licence and removes the person. Their purchases stay,
// without an address, so that no old event can grant anything again.
func (l *Ledger) Erase(ctx context.Context, email string) error {
	d, others, err := l.lockPerson(ctx, email)
	if err != nil {
		return err
	}
	// Its body is the only record of that payment.
	if event, err := inbox.Unprocessed(ctx, l.Tx, email); err != nil {
		return err
	} else if event != "" {
		return Refusef("the event %s about %s has not been processed yet: let a server process it, or replay it, then erase", event, email)
	}
	ids, refs, err := l.erasePurchases(ctx, d, append([]string{email}, others...))
	if err != nil {
		return err
	}
	wasFormer, err := license.ForgetFormerEmail(ctx, l.Tx, email)
	if err != nil {
		return err
	}
	erased := Erasure{audit.ID(d.License.ID), ids, slices.Compact(slices.Sorted(slices.Values(slices.Concat(emailaddr.Spellings(email), wasFormer, others))))}
	events, err := inbox.ForgetPerson(ctx, l.Tx, erased.Emails, refs)
	if err != nil {
		return err
	}
	if !d.Licensed() && len(ids)+len(events)+len(wasFormer) == 0 {
		return Refusef("nothing is stored about %s", email)
	}
	license.Delete(l.Tx, d.License.ID)
	audit.Blank(l.Tx, erased.License, ids, append(refs, events...))
	l.Changes = append(l.Changes, Change{Before: d.stored, After: Account{Purchases: d.Purchases}, Actor: l.Actor, Action: Action{Kind: Erased}, Erasure: &erased})
	return nil
}

// lockPerson locks an address, its licence, and the licence's other addresses, which it returns.
func (l *Ledger) lockPerson(ctx context.Context, email string) (*draft, []string, error) {
	seen, err := l.otherEmails(ctx, email)
	if err != nil {
		return nil, nil, err
	}
	l.lockAddresses(append([]string{email}, seen...)...)
	d, err := l.lockLicenseOf(ctx, email)
	if err != nil {
		return nil, nil, err
	}
	others, err := l.otherEmails(ctx, email)
	if err == nil && !slices.Equal(others, seen) {
		err = postgres.ErrRetry
	}
	return d, others, err
}

// erasePurchases removes a person from their purchases, and from those that they
// paid for and that were assigned to others. It returns the ids of them all, and
// their sessions and PaymentIntents.
func (l *Ledger) erasePurchases(ctx context.Context, d *draft, emails []string) (ids []uuid.UUID, refs []string, err error) {
	var erased []purchase.Purchase
	for _, email := range emails {
		unattached, err := purchase.Unattached(ctx, l.Tx, email)
		if err != nil {
			return nil, nil, err
		}
		for _, p := range unattached {
			d.include(p)
		}
		assigned, err := purchase.ForgetPayer(ctx, l.Tx, email)
		if err != nil {
			return nil, nil, err
		}
		erased = append(erased, assigned...)
	}
	for _, p := range d.Purchases {
		if p.RefundOrder != "" { // A duplicate's could not be confirmed without the licence.
			return nil, nil, Refusef("%s is being refunded: wait for that, or dismiss its job if that has failed, then erase", p.Ref())
		}
		p.Erase()
		purchase.Update(l.Tx, p)
		erased = append(erased, *p)
	}
	for _, p := range erased {
		ids, refs = append(ids, p.ID), append(refs, p.SessionID, p.PaymentIntent)
	}
	return ids, refs, nil
}

// otherEmails returns the address of an address's licence as it is stored, and its former
// ones. It leaves out a former address that has bought since the move, which is another buyer's now.
func (l *Ledger) otherEmails(ctx context.Context, email string) ([]string, error) {
	holder, err := license.ByEmail(ctx, l.Tx, email)
	if holder == nil {
		return nil, err
	}
	former, err := postgres.Values[string](ctx, l.Tx, `
		select email from former_emails f where license_id = $1
			and not exists (select from licenses where coalesce(email_key, email) = f.email_key and id <> $1)
			and not exists (select from purchases where (email = f.email or payer = f.email) and created_at > f.moved_at and license_id is distinct from $1)
			and not exists (select from events where buyer = f.email and outcome is null)
		order by email`, holder.ID)
	return append(former, holder.Email), err
}
