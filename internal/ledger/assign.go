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
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// Assignment says what a payment is to pay for.
type Assignment struct {
	Email   string
	Feature string // license.Itself for the licence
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

// Assign makes a held or undeliverable payment fund an address's licence, or one
// of its features. A payment that funded it before is held.
func (l *Ledger) Assign(ctx context.Context, id uuid.UUID, as Assignment) error {
	from, p, err := l.lockForAssign(ctx, id, as.Email)
	if err != nil {
		return err
	}
	if status := p.Status(); status != purchase.Duplicate && status != purchase.Undeliverable {
		return Refusef("%s is %s: only a held duplicate or an undeliverable payment can be assigned", p.Ref(), status)
	}
	if p.RefundOrder != "" { // For all we know, the money has gone back already.
		return Refusef("%s is being refunded: wait for that, or dismiss its job if that has failed", p.Ref())
	}
	to, err := l.assignee(ctx, from, p, as)
	if err != nil {
		return err
	}
	item := catalog.ItemFor(as.Feature)
	funding := to.FundedBy(item)
	if err := checkDisplaced(p, funding, to.License.Email, as); err != nil {
		return err
	}
	if item == catalog.LicenseItem && funding != nil && funding.Reversed() {
		to.License.Rotate() // As when it is bought again.
	}
	payer := p.PaidBy()
	purchase.SetPayer(l.Tx, p.ID, pgtype.Text{String: payer, Valid: emailaddr.Key(payer) != emailaddr.Key(to.License.Email)})
	p.Kind, p.Feature, p.Email, p.Erased, p.Order = item.Kind, item.Feature, to.License.Email, false, purchase.Order{}
	to.attach(p)
	to.grant(item, p)
	if from != to {
		l.save(from, Action{})
	}
	l.save(to, Action{Kind: Assigned, PurchaseID: id})
	return nil
}

// lockForAssign is lockPurchase with a second address and its licence, all in the usual order.
func (l *Ledger) lockForAssign(ctx context.Context, id uuid.UUID, email string) (*draft, *purchase.Purchase, error) {
	seen, err := l.readPurchase(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	l.lockPayment(seen.SessionID, seen.PaymentIntent, seen.Email, email)
	target, err := license.IDByEmail(ctx, l.Tx, email)
	if err != nil {
		return nil, nil, err
	}
	license.LockInOrder(l.Tx, seen.LicenseID.UUID, target.UUID)
	return l.lockSeenPurchase(ctx, seen)
}

// checkDisplaced stops p from taking the place of a valid payment, unless the
// operator knows of it and it changes whose money that is.
func checkDisplaced(p, funding *purchase.Purchase, owner string, as Assignment) error {
	switch {
	case funding == nil || !funding.Valid() || !funding.TookMoney():
		return nil
	case p.Duplicate && p.LicenseID == funding.LicenseID && p.Feature == as.Feature && p.Payer == funding.Payer:
		return Refusef("%s has this already, paid for by %s, so assigning would only swap the two payments: refund one, or assign this one to another address or feature",
			owner, funding.Ref())
	case as.Displaces != funding.Ref():
		return &DisplacesError{funding.Ref(), owner, cmp.Or(funding.PaidBy(), "whoever made it"), cmp.Or(p.PaidBy(), "whoever made this payment")}
	default:
		return nil
	}
}

// assignee returns the account of an address, with the purchase moved into it.
func (l *Ledger) assignee(ctx context.Context, from *draft, p *purchase.Purchase, as Assignment) (*draft, error) {
	to, err := l.lockLicenseOf(ctx, as.Email)
	if err != nil {
		return nil, err
	}
	if to.Licensed() && to.License.ID == from.License.ID {
		to = from
	} else {
		from.moveTo(to, p)
	}
	switch {
	case to.License.Revoked:
		return nil, errRevoked(as.Email)
	case to.Licensed():
		return to, nil
	case as.Feature != license.Itself:
		return nil, Refusef("%s has no licence to upgrade: issue one first", as.Email)
	default:
		return to, l.newLicense(ctx, to, as.Email)
	}
}
