package ledger

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

// amend carries out an operator's action on one licence.
func (l *Ledger) amend(ctx context.Context, id uuid.UUID, action Action, change func(*draft) error) error {
	d, err := l.lockLicense(ctx, audit.ID(id))
	if err != nil {
		return err
	}
	if !d.Licensed() {
		return NoSuchLicense(id)
	}
	if err := change(d); err != nil {
		return err
	}
	l.save(d, action)
	return nil
}

// Resend mails the tokens of an address's licences again, in one email. It leaves out those that are not owned.
func (l *Ledger) Resend(ctx context.Context, ids ...uuid.UUID) error {
	drafts, err := l.lockLicenses(ctx, ids...)
	if err != nil || len(drafts) == 0 {
		return cmp.Or(err, NoSuchLicense(ids[0]))
	}
	email := drafts[0].License.Email
	if drafts = slices.DeleteFunc(drafts, func(d *draft) bool { return !d.Entitlements().Owned() }); len(drafts) == 0 {
		return Refusef("the licence of %s is not active, so its token would not work", email)
	}
	l.saveAll(Action{Kind: Resent, MailTogether: true}, drafts...)
	return nil
}

// Extend sets a licence's end, in place of the terms of all its payments so far. A
// licence that had no end gets one of the given kind. A trial stays a trial.
func (l *Ledger) Extend(ctx context.Context, id uuid.UUID, until term.Time, ifEndless term.Kind) error {
	d, err := l.lockWithAddress(ctx, id)
	if err != nil {
		return err
	}
	unattached, err := purchase.Unattached(ctx, l.Tx, d.License.Email)
	if err != nil {
		return err
	}
	for _, p := range unattached { // A plain purchase joins its licence only once its money has come.
		if !d.License.Additional && p.Payment == purchase.Clearing && p.Item() == catalog.LicenseItem(d.License.Product, 0) {
			d.include(p)
		}
	}
	d.setEnd(term.End{EndKind: cmp.Or(d.License.EndKind, ifEndless), EndsAt: until})
	l.save(d, Action{Kind: Extended})
	return nil
}

// Revoke turns a licence off, whatever is paid or refunded afterwards.
func (l *Ledger) Revoke(ctx context.Context, id uuid.UUID) error {
	return l.amend(ctx, id, Action{Kind: Revoked}, func(d *draft) error {
		d.License.Revoked = true
		return nil
	})
}

// Restore ends a revocation. The licence is active again if its payment is valid.
func (l *Ledger) Restore(ctx context.Context, id uuid.UUID) error {
	return l.amend(ctx, id, Action{Kind: Restored}, func(d *draft) error {
		d.License.Revoked = false
		return nil
	})
}

// Rotate replaces a licence's token. The new one is mailed once the licence is active.
func (l *Ledger) Rotate(ctx context.Context, id uuid.UUID) error {
	return l.amend(ctx, id, Action{Kind: Rotated}, func(d *draft) error {
		d.License.Rotate()
		d.License.RequestTokenMail()
		return nil
	})
}

// SetDeviceLimit gives a licence its own number of places, or with zero its product's. It frees no device.
func (l *Ledger) SetDeviceLimit(ctx context.Context, id uuid.UUID, limit int) error {
	return l.amend(ctx, id, Action{Kind: DeviceLimitSet}, func(d *draft) error {
		d.License.DeviceLimit = limit
		return nil
	})
}

// Grant turns a feature on. Its payment funds it if that is valid, and otherwise it is a gift.
func (l *Ledger) Grant(ctx context.Context, id uuid.UUID, feature string) error {
	return l.amend(ctx, id, Action{Kind: FeatureGranted, Feature: feature}, func(d *draft) error {
		if d.License.Trial {
			return errTrial(d.License.Email)
		}
		if p := d.FundedBy(feature); p != nil && p.Valid() {
			d.grant(feature, p)
		} else {
			d.grant(feature, nil)
		}
		return nil
	})
}

// Ungrant turns a feature off. A gift is deleted. A feature that was paid for is
// withheld, so that no event can turn it on again.
func (l *Ledger) Ungrant(ctx context.Context, id uuid.UUID, feature string) error {
	return l.amend(ctx, id, Action{Kind: FeatureRemoved, Feature: feature}, func(d *draft) error {
		grant, granted := d.Grants[feature]
		paidFor := slices.ContainsFunc(d.Purchases, func(p *purchase.Purchase) bool {
			return p.Feature == feature && p.Payment == purchase.Paid && !p.Reversed()
		})
		if granted && (paidFor || grant.PurchaseID.Valid) {
			grant.Withheld = true
			d.Grants[feature] = grant
		} else {
			delete(d.Grants, feature)
		}
		return nil
	})
}
