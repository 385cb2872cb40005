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
	Licenses  []uuid.UUID
	Purchases []uuid.UUID
	Emails    []string // in every spelling, former ones included
}

// Erase ends an address's licences and removes the person. Their purchases stay,
// without an address, so that no old event can grant anything again.
func (l *Ledger) Erase(ctx context.Context, email string) error {
	accounts, others, err := l.lockPerson(ctx, email)
	if err != nil {
		return err
	}
	// Its body is the only record of that payment.
	if event, err := inbox.Unprocessed(ctx, l.Tx, email); err != nil {
		return err
	} else if event != "" {
		return Refusef("the event %s about %s has not been processed yet: let a server process it, or replay it, then erase", event, email)
	}
	erased := &Erasure{}
	for _, d := range accounts {
		erased.Licenses = append(erased.Licenses, d.License.ID)
	}
	if len(accounts) == 0 {
		accounts = append(accounts, newDraft())
	}
	ids, refs, err := l.erasePurchases(ctx, accounts, append([]string{email}, others...))
	if err != nil {
		return err
	}
	wasFormer, err := license.ForgetFormerEmails(ctx, l.Tx, append([]string{email}, others...))
	if err != nil {
		return err
	}
	erased.Purchases, erased.Emails = ids, slices.Compact(slices.Sorted(slices.Values(slices.Concat(emailaddr.Spellings(email), wasFormer, others))))
	events, err := inbox.ForgetPerson(ctx, l.Tx, erased.Emails, refs)
	if err != nil {
		return err
	}
	if len(erased.Licenses)+len(ids)+len(events)+len(wasFormer) == 0 {
		return Refusef("nothing is stored about %s", email)
	}
	audit.Blank(l.Tx, erased.Licenses, ids, append(refs, events...))
	for _, d := range accounts {
		license.Delete(l.Tx, d.License.ID)
		l.Changes = append(l.Changes, Change{Before: d.stored, After: Account{Purchases: d.Purchases}, Actor: l.Actor, Action: Action{Kind: Erased}})
	}
	l.Erasure = erased
	return nil
}

// lockPerson locks an address, its licences, and their other addresses, which it returns. It also
// locks the licences that they paid for and that others hold.
func (l *Ledger) lockPerson(ctx context.Context, email string) ([]*draft, []string, error) {
	seen, err := l.otherEmails(ctx, email)
	if err != nil {
		return nil, nil, err
	}
	l.lockAddresses(append([]string{email}, seen...)...)
	theirs, err := license.ByEmail(ctx, l.Tx, email)
	if err != nil {
		return nil, nil, err
	}
	paidFor, err := purchase.LicensesBoughtBy(ctx, l.Tx, append([]string{email}, seen...))
	if err != nil {
		return nil, nil, err
	}
	license.LockInOrder(l.Tx, append(paidFor, license.IDs(theirs)...)...)
	accounts, err := l.lockLicenses(ctx, license.IDs(theirs)...)
	if err != nil {
		return nil, nil, err
	}
	others, err := l.otherEmails(ctx, email)
	if err == nil && !slices.Equal(others, seen) {
		err = postgres.ErrRetry
	}
	return accounts, others, err
}

// erasePurchases removes a person from their purchases, and from those that they
// paid for and that others have now. It returns the ids of them all, and
// their sessions and PaymentIntents.
func (l *Ledger) erasePurchases(ctx context.Context, accounts []*draft, emails []string) (ids []uuid.UUID, refs []string, err error) {
	var erased []purchase.Purchase
	for _, email := range emails {
		unattached, err := purchase.Unattached(ctx, l.Tx, email)
		if err != nil {
			return nil, nil, err
		}
		for _, p := range unattached {
			accounts[0].include(p)
		}
		assigned, err := purchase.ForgetPayer(ctx, l.Tx, email)
		if err != nil {
			return nil, nil, err
		}
		given, err := purchase.ForgetGiver(ctx, l.Tx, email, emails)
		if err != nil {
			return nil, nil, err
		}
		erased = slices.Concat(erased, assigned, given)
	}
	var purchases []*purchase.Purchase
	var additional []uuid.UUID
	for _, d := range accounts {
		purchases = append(purchases, d.Purchases...)
		if d.License.Additional {
			additional = append(additional, d.License.ID)
		}
	}
	purchase.KeepGivers(l.Tx, additional, emails)
	for _, p := range purchases {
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

// otherEmails returns the addresses of an address's licences as they are stored, and their former ones. It
// leaves out a former address that may be another buyer's: one that has a licence, has bought since
// the move, or gave only an additional licence, as the buyer of a pack or a gift does. Of a licence
// that the address gave away, it returns the earlier addresses that nobody else can be using.
func (l *Ledger) otherEmails(ctx context.Context, email string) ([]string, error) {
	theirs, err := license.ByEmail(ctx, l.Tx, email)
	if err != nil {
		return nil, err
	}
	return postgres.Values[string](ctx, l.Tx, `
		select email from former_emails f where license_id = any($1)
			and not exists (select from licenses where coalesce(email_key, email) = f.email_key and id <> all($1))
			and not exists (select from purchases where (email = f.email or payer = f.email) and created_at > f.moved_at and (license_id = any($1)) is not true)
			and not exists (select from events where buyer = f.email and outcome is null)
			and not (select additional from licenses where id = f.license_id)
		union select f.email from former_emails gave, lateral (select * from former_emails where license_id = gave.license_id offset 0) f
		where gave.email_key = $2 and gave.transfer is not null and f.transfer is null and f.moved_at < gave.moved_at
			and not exists (select from former_emails where license_id = f.license_id and transfer is not null and moved_at > f.moved_at and moved_at < gave.moved_at)
			and not exists (select from licenses where coalesce(email_key, email) = f.email_key)
			and not exists (select from purchases where email = f.email or payer = f.email)
			and not exists (select from events where buyer = f.email and outcome is null)
		union select email from licenses where id = any($1)
		order by email`, license.IDs(theirs), emailaddr.Key(email))
}
