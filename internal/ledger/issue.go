package ledger

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/term"
)

// Gift is a licence that is given with no payment.
type Gift struct {
	Email, Product string
	Term           term.Term // It begins now.
	Additional     bool      // beside any that the address has
}

// Issue gives an address a licence as a gift, and returns its id. A plain one takes the place of the address's
// trial, or of its plain licence whose payment was reversed.
func (l *Ledger) Issue(ctx context.Context, gift Gift) (uuid.UUID, error) {
	l.lockAddresses(gift.Email)
	d, err := l.accountFor(ctx, gift)
	if err == nil && !d.Licensed() {
		err = d.newLicense(gift.Email, gift.Product)
		d.License.Additional = gift.Additional
	}
	if err != nil {
		return uuid.Nil, err
	}
	return d.License.ID, l.give(ctx, d, gift.Term)
}

// accountFor returns the account that a gift goes into. It is empty if that needs a new licence.
func (l *Ledger) accountFor(ctx context.Context, gift Gift) (*draft, error) {
	if gift.Additional {
		return newDraft(), nil
	}
	theirs, err := license.ByEmail(ctx, l.Tx, gift.Email)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(theirs, func(e license.Entitlements) bool { return e.Product == gift.Product && e.Additional && e.Owned() }) {
		return nil, errHasLicense(gift.Email, true)
	}
	return l.lockPlainLicense(ctx, gift.Email, gift.Product)
}

// IssueAgain is Issue for a licence that exists: a trial, or one whose payment was reversed.
func (l *Ledger) IssueAgain(ctx context.Context, id uuid.UUID, length term.Term) error {
	d, err := l.lockWithAddress(ctx, id)
	if err != nil {
		return err
	}
	return l.give(ctx, d, length)
}

func (l *Ledger) give(ctx context.Context, d *draft, length term.Term) error {
	switch holder := d.Entitlements(); {
	case holder.Revoked:
		return errRevoked(holder.Email)
	case holder.Has(license.Itself):
		return errHasLicense(holder.Email, holder.Active())
	case d.stored.Licensed() && !holder.Trial: // The token of a reversed payment stays dead.
		d.License.Rotate()
	}
	d.grant(license.Itself, nil)
	d.License.Set = length.From(term.Now())
	d.License.RequestTokenMail()
	if err := l.adoptUpgrades(ctx, d); err != nil {
		return err
	}
	l.save(d, Action{Kind: Issued})
	return nil
}

func errHasLicense(email string, active bool) error {
	if !active {
		return Refusef("%s has a licence already, which has expired: extend it, or issue an additional one", email)
	}
	return Refusef("%s has an active licence already: resend its token instead, or issue an additional one", email)
}

// newLicense gives an empty account a plain licence, for an address whose lock the caller holds.
func (d *draft) newLicense(email, product string) error {
	email, err := NewAddress(email)
	d.License = license.New(email, product)
	return err
}
