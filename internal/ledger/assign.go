package ledger

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

// Assignment says what a payment is to pay for.
type Assignment struct {
	Email string
	// LicenseID is that address's licence. Without it, Item is a pack or the address's plain licence.
	LicenseID uuid.NullUUID
	Item      catalog.Item
	Term      term.Term // the product's, for a payment that was not recorded as one for it
	// Displaces is the Ref from a DisplacesError that the operator has read.
	Displaces string
}

// DisplacesError says that an assignment would turn another payment into a
// duplicate. It is made only when the operator repeats it with this Ref.
type DisplacesError struct {
	Ref                    string
	Owner, ItsPayer, Payer string
}

func (e *DisplacesError) Error() string {
	return fmt.Sprintf("%s has this already, paid for by %s. Assigning gives them nothing new: it makes that payment a held duplicate, "+
		"and a refund of it goes to %s, not to %s", e.Owner, e.Ref, e.ItsPayer, e.Payer)
}

// Assign makes a held or undeliverable payment pay for a licence, a pack, a feature or
// a renewal. A payment that funded the same thing before is held.
func (l *Ledger) Assign(ctx context.Context, id uuid.UUID, as Assignment) error {
	from, p, err := l.lockForAssign(ctx, id, &as)
	if err != nil {
		return err
	}
	if status := p.Status(); status != purchase.Duplicate && status != purchase.Undeliverable {
		return Refusef("%s is %s: only a held duplicate or an undeliverable payment can be assigned", p.Ref(), status)
	}
	if p.RefundOrder != "" { // For all we know, the money has gone back already.
		return Refusef("%s is being refunded: wait for that, or dismiss its job if that has failed", p.Ref())
	}
	to, err := l.assignee(ctx, from, as)
	if err == nil {
		err = to.checkAssignment(p, as)
	}
	if err != nil {
		return err
	}
	if from != to {
		from.moveTo(to, p)
	}
	if err := l.reassign(ctx, to, p, as); err != nil {
		return err
	}
	if from != to {
		l.save(from, Action{})
	}
	l.save(to, Action{Kind: Assigned, PurchaseID: id})
	return nil
}

// lockForAssign is lockPurchase with a second address and its licence, all in the usual
// order. It fills in the licence if the assignment is of a plain one that exists.
func (l *Ledger) lockForAssign(ctx context.Context, id uuid.UUID, as *Assignment) (*draft, *purchase.Purchase, error) {
	seen, err := l.readPurchase(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	l.lockPayment(seen.SessionID, seen.PaymentIntent, seen.Email, as.Email)
	if !as.LicenseID.Valid && !as.Item.IsPack() {
		if as.LicenseID, err = license.PlainID(ctx, l.Tx, as.Email, as.Item.Product); err != nil {
			return nil, nil, err
		}
	}
	license.LockInOrder(l.Tx, seen.LicenseID.UUID, as.LicenseID.UUID)
	return l.lockSeenPurchase(ctx, seen)
}

// assignee returns the account that is to have the payment. A pack's has no licence.
func (l *Ledger) assignee(ctx context.Context, from *draft, as Assignment) (to *draft, err error) {
	if to = from; !as.LicenseID.Valid || as.LicenseID.UUID != from.License.ID {
		to, err = l.lockLicense(ctx, as.LicenseID)
	}
	switch {
	case err != nil || as.Item.IsPack():
		return to, err
	case as.LicenseID.Valid && emailaddr.Key(to.License.Email) != emailaddr.Key(as.Email):
		return nil, postgres.ErrRetry // It was moved or erased while we waited.
	case to.Licensed():
		return to, nil
	case !as.Item.IsLicense():
		return nil, Refusef("%s has no licence to upgrade or renew: issue one first", as.Email)
	default:
		return to, to.newLicense(as.Email, as.Item.Product)
	}
}

// checkAssignment refuses what would give the account's holder nothing.
func (a *Account) checkAssignment(p *purchase.Purchase, as Assignment) error {
	switch holder := a.Entitlements(); {
	case as.Item.IsPack():
		return nil
	case holder.Revoked:
		return errRevoked(as.Email)
	case holder.Product != as.Item.Product:
		return Refusef("the payment would be for the product %q, and that licence is of %q", as.Item.Product, holder.Product)
	case holder.Trial && !as.Item.IsLicense():
		return errTrial(as.Email)
	case as.Item.Kind == catalog.KindRenewal && (!holder.Renewable() || as.Term == term.Term{}):
		return Refusef("the licence of %s cannot be renewed: it must have an end and a payment that is not reversed, and its product must have a term", as.Email)
	case as.Item.Kind == catalog.KindRenewal:
		return nil
	case as.Item.IsLicense() && a.Pack != nil && !a.Pack.Reversed():
		return Refusef("that licence of %s is paid for by the order %s: assign this payment to an additional licence instead", as.Email, a.Pack.Ref())
	default:
		return checkDisplaced(p, a.FundedBy(as.Item.Feature), holder.Email, as)
	}
}

// checkDisplaced stops p from taking the place of a valid payment, unless the
// operator knows of it and it changes whose money that is.
func checkDisplaced(p, funding *purchase.Purchase, owner string, as Assignment) error {
	switch {
	case funding == nil || !funding.Valid() || !funding.TookMoney():
		return nil
	case p.Duplicate && p.LicenseID == funding.LicenseID && p.Feature == as.Item.Feature && p.Payer == funding.Payer:
		return Refusef("%s has this already, paid for by %s, so assigning would only swap the two payments: refund one, or assign this one to another address, a feature or an additional licence",
			owner, funding.Ref())
	case as.Displaces != funding.Ref():
		return &DisplacesError{funding.Ref(), owner, cmp.Or(funding.PaidBy(), "whoever made it"), cmp.Or(p.PaidBy(), "whoever made this payment")}
	default:
		return nil
	}
}

// reassign makes a payment that is in an account pay for what an assignment says.
func (l *Ledger) reassign(ctx context.Context, to *draft, p *purchase.Purchase, as Assignment) (err error) {
	payer := p.PaidBy()
	purchase.SetPayer(l.Tx, p.ID, pgtype.Text{String: payer, Valid: emailaddr.Key(payer) != emailaddr.Key(as.Email)})
	if !as.Item.IsLicense() || !p.Item().IsLicense() || p.Product != as.Item.Product {
		p.Term = as.Term
	}
	p.TermReplaced = p.TermReplaced && p.Item() == as.Item && p.LicenseID == as.LicenseID
	p.SetItem(as.Item)
	p.Email, p.Erased, p.Order = to.License.Email, false, purchase.Order{}
	switch {
	case as.Item.IsPack():
		if p.Email, err = NewAddress(as.Email); err != nil {
			return err
		}
		p.LicenseID = uuid.NullUUID{}
		return l.deliverPack(ctx, to, p)
	case as.Item.Kind == catalog.KindRenewal:
		p.Duplicate = false
		to.attach(p)
		return nil
	}
	if funding := to.FundedBy(license.Itself); as.Item.IsLicense() && funding != nil && funding.Reversed() {
		to.License.Rotate() // As when it is bought again.
	}
	to.attach(p)
	to.grant(as.Item.Feature, p)
	return l.adoptUpgrades(ctx, to)
}
