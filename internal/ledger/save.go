package ledger

import (
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// save settles an account, queues the writes for what changed, and notes the
// work that is owed. The account must not be used afterwards.
func (l *Ledger) save(a *account) {
	a.settle()
	switch {
	case a.license == a.stored.license:
	case a.stored.licensed():
		license.Update(l.Tx, a.license)
	default:
		license.Insert(l.Tx, a.license)
	}
	for _, p := range a.purchases {
		l.savePurchase(p, a.stored.purchase(p.ID))
	}
	for feature := range a.stored.grants {
		if _, kept := a.grants[feature]; !kept {
			license.DeleteGrant(l.Tx, a.license.ID, feature)
		}
	}
	for feature, grant := range a.grants {
		if was, stored := a.stored.grants[feature]; !stored {
			license.InsertGrant(l.Tx, a.license.ID, grant)
		} else if was != grant {
			license.UpdateGrant(l.Tx, a.license.ID, grant)
		}
		l.announce(a, feature)
	}
}

func (l *Ledger) savePurchase(p, was *purchase.Purchase) {
	switch {
	case was == nil:
		purchase.Insert(l.Tx, p)
		l.recordPurchase(p, "purchase."+string(p.Status()), p.Problem)
		was = &purchase.Purchase{}
	case *p == *was:
		return
	default:
		purchase.Update(l.Tx, p)
		if p.Status() != was.Status() {
			l.recordPurchase(p, "purchase."+string(p.Status()), "was "+string(was.Status()))
		}
	}
	if was.Status() == purchase.Undeliverable && p.Status() != purchase.Undeliverable {
		l.Owed.Delivered = append(l.Owed.Delivered, p.SessionID)
	}
	if was.RefundKey.Valid && p.RefundKey != was.RefundKey {
		l.Owed.RefundsOver = append(l.Owed.RefundsOver, p.ID)
	}
	if p.RefundKey.Valid && p.RefundKey != was.RefundKey {
		l.Owed.Refunds = append(l.Owed.Refunds, p.ID)
		l.recordPurchase(p, "refund.ordered", "ordered as: "+string(p.RefundOrder))
	}
	if was.RefundKey.Valid && was.Duplicate && p.Duplicate && p.Refunded && p.LicenseID.Valid {
		l.Owed.Letters = append(l.Owed.Letters, Letter{DuplicateRefund, p.LicenseID.UUID, p.ID})
	}
}

// announce owes the buyer a letter when a payment starts to give them something.
// It may owe the same one again after a won dispute: sending it is what counts.
func (l *Ledger) announce(a *account, feature string) {
	p := a.behind(feature)
	unchanged := a.stored.on(feature) && a.stored.grants[feature] == a.grants[feature]
	if p == nil || p.Imported || !a.on(feature) || unchanged {
		return
	}
	kind := UpgradeBought
	if feature == license.Itself {
		kind = TokenBought
	}
	l.Owed.Letters = append(l.Owed.Letters, Letter{kind, a.license.ID, p.ID})
}

func (l *Ledger) recordPurchase(p *purchase.Purchase, action, detail string) {
	audit.Record(l.Tx, l.Actor, audit.Entry{
		Action: action, LicenseID: p.LicenseID, PurchaseID: audit.ID(p.ID), Ref: p.Ref(), Detail: detail,
	})
}
