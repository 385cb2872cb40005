package ledger

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// Hold leaves a duplicate to an operator after all, and returns it.
func (l *Ledger) Hold(ctx context.Context, seen *purchase.Purchase) (*purchase.Purchase, error) {
	a, p, err := l.byPurchase(ctx, seen)
	if err != nil {
		return nil, err
	}
	if p.RefundOrder == purchase.AsDuplicate {
		p.DropRefundOrder()
		l.recordPurchase(p, "purchase.held", "the other payment could not be confirmed")
	}
	l.save(a)
	return p, nil
}

// CallOffRefund gives up a refund that could not be made, so that the payment
// counts again, or is held in sight.
func (l *Ledger) CallOffRefund(ctx context.Context, seen *purchase.Purchase) error {
	a, p, err := l.byPurchase(ctx, seen)
	if err != nil || p.RefundOrder == "" {
		return err
	}
	p.DropRefundOrder()
	l.recordPurchase(p, "refund.called_off", "")
	l.save(a)
	return nil
}

// OrderRefund decides, on an operator's word, to refund a payment in full.
func (l *Ledger) OrderRefund(ctx context.Context, seen *purchase.Purchase) error {
	a, p, err := l.byPurchase(ctx, seen)
	switch {
	case err != nil:
		return err
	case p.Refunded:
		return Refusef("%s is refunded already", p.Ref())
	case p.Chargeback != "":
		return Refusef("%s is under a chargeback, and Stripe cannot refund it", p.Ref())
	case p.Payment != purchase.Paid:
		return Refusef("%s is %s: there is no money to refund", p.Ref(), p.Status())
	case !p.TookMoney():
		return Refusef("%s has no payment that we know of: it was free, or was imported without one", p.Ref())
	}
	p.OrderRefund(purchase.ByOperator)
	l.save(a)
	return nil
}

// Assign makes a held or undeliverable payment the one behind an address's
// licence, or behind one of its features. What was there before is held.
func (l *Ledger) Assign(ctx context.Context, seen *purchase.Purchase, email, feature string) error {
	from, p, err := l.byPurchase(ctx, seen)
	if err != nil {
		return err
	}
	if status := p.Status(); status != purchase.Duplicate && status != purchase.Undeliverable {
		return Refusef("%s is %s: only a held duplicate or an undeliverable payment can be assigned", p.Ref(), status)
	}
	if p.RefundOrder != "" { // For all we know, the money has gone back already.
		return Refusef("%s is being refunded: wait for that, or dismiss its job if that has failed", p.Ref())
	}
	to, err := l.assignee(ctx, from, p, email, feature)
	if err != nil {
		return err
	}
	if behind := to.behind(feature); feature == license.Itself && behind != nil && behind.Gone() {
		to.license.Rotate() // As when it is bought again.
	}
	p.Kind, p.Feature, p.Email, p.Erased = catalog.KindUpgrade, feature, email, false
	if feature == license.Itself {
		p.Kind = catalog.KindLicense
	}
	to.attach(p)
	to.putBehind(feature, p)
	l.saveAs(to, audit.Entry{Action: "purchase.assigned", PurchaseID: audit.ID(p.ID), Ref: p.Ref(), Detail: "to " + email})
	return nil
}

// assignee returns the account of an address, with the purchase moved into it.
func (l *Ledger) assignee(ctx context.Context, from *account, p *purchase.Purchase, email, feature string) (to *account, err error) {
	to = from
	if from.license.Email != email {
		l.Tx.Lock(addressLock(email))
		if to, err = l.byEmail(ctx, email); err != nil {
			return nil, err
		}
		from.moveTo(to, p)
	}
	switch {
	case to.license.Revoked:
		return nil, errRevoked(email)
	case to.licensed():
		return to, nil
	case feature != license.Itself:
		return nil, Refusef("%s has no licence to upgrade: issue one first", email)
	default:
		return to, l.issue(ctx, to, email)
	}
}
