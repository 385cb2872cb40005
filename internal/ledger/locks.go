package ledger

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// An operation takes the locks that it needs in this order, so two cannot deadlock:
//
//  1. A share of the whole ledger, in Open.
//  2. The payment: its session, then its PaymentIntent.
//  3. Addresses, sorted. An address's lock guards which licences it has, and its
//     purchases that belong to no licence.
//  4. Licences' rows, lowest id first. A row guards the rest of its account.
//
// An operation may have to read before it knows which locks it needs. If that has
// changed once it holds them, it returns postgres.ErrRetry and starts again.

// lockAddresses takes one lock for all spellings of each address.
func (l *Ledger) lockAddresses(emails ...string) { l.Tx.Lock(addressLocks(emails)...) }

// lockPayment locks a payment, and then addresses. Any of the names may be empty.
func (l *Ledger) lockPayment(sessionID, paymentIntent string, emails ...string) {
	l.Tx.Lock(paymentLocks(sessionID, paymentIntent, emails...)...)
}

func paymentLocks(sessionID, paymentIntent string, emails ...string) []string {
	return slices.DeleteFunc(append([]string{sessionID, paymentIntent}, addressLocks(emails)...), func(name string) bool { return name == "" })
}

func addressLocks(emails []string) (names []string) {
	for _, email := range emails {
		if email != "" {
			names = append(names, "address "+emailaddr.Key(email))
		}
	}
	slices.Sort(names)
	return names
}

// lockLicenses locks and reads the accounts of the licences that exist, lowest id first.
func (l *Ledger) lockLicenses(ctx context.Context, ids ...uuid.UUID) ([]*draft, error) {
	locked, err := license.Lock(ctx, l.Tx, ids...)
	if err != nil || len(locked) == 0 {
		return nil, err
	}
	grants, err := license.Grants(ctx, l.Tx, ids...)
	if err != nil {
		return nil, err
	}
	purchases, err := purchase.OfLicenses(ctx, l.Tx, ids...)
	if err != nil {
		return nil, err
	}
	drafts, byID := make([]*draft, len(locked)), map[uuid.UUID]*draft{}
	for i, stored := range locked {
		d := newDraft()
		d.License, d.stored.License, d.stored.Grants = stored, stored, map[string]license.Grant{}
		drafts[i], byID[stored.ID] = d, d
	}
	for _, g := range grants {
		d := byID[g.LicenseID]
		d.Grants[g.Feature], d.stored.Grants[g.Feature] = g.Grant, g.Grant
	}
	for _, p := range purchases {
		byID[p.LicenseID.UUID].include(p)
	}
	return drafts, l.readPacks(ctx, drafts)
}

// lockLicense is lockLicenses for one licence. Its account is empty if there is no such licence.
func (l *Ledger) lockLicense(ctx context.Context, id uuid.NullUUID) (*draft, error) {
	if !id.Valid {
		return newDraft(), nil
	}
	drafts, err := l.lockLicenses(ctx, id.UUID)
	return append(drafts, newDraft())[0], err
}

// lockPlainLicense is lockLicense for the plain licence of an address whose lock the caller holds.
func (l *Ledger) lockPlainLicense(ctx context.Context, email, product string) (*draft, error) {
	id, err := license.PlainID(ctx, l.Tx, email, product)
	if err != nil {
		return nil, err
	}
	return l.lockLicense(ctx, id)
}

// lockWithAddress locks a licence that must exist, and its address.
func (l *Ledger) lockWithAddress(ctx context.Context, id uuid.UUID) (*draft, error) {
	seen, err := l.lockAddressOf(ctx, id)
	if err != nil {
		return nil, err
	}
	return l.lockSeenLicense(ctx, seen)
}

// lockAddressOf reads a licence that must exist, and locks its address and any others. lockSeenLicense must follow.
func (l *Ledger) lockAddressOf(ctx context.Context, id uuid.UUID, others ...string) (*license.Entitlements, error) {
	seen, err := license.ByID(ctx, l.Tx, id)
	if seen == nil {
		return nil, cmp.Or(err, NoSuchLicense(id))
	}
	l.lockAddresses(append(others, seen.Email)...)
	return seen, nil
}

func (l *Ledger) lockSeenLicense(ctx context.Context, seen *license.Entitlements) (*draft, error) {
	d, err := l.lockLicense(ctx, audit.ID(seen.ID))
	if err == nil && d.License.Email != seen.Email {
		err = postgres.ErrRetry // It moved while we waited, so that is the wrong address's lock.
	}
	return d, err
}

// lockPurchase locks a purchase and its account, and returns both as they are under those locks.
func (l *Ledger) lockPurchase(ctx context.Context, id uuid.UUID) (*draft, *purchase.Purchase, error) {
	seen, err := l.readPurchase(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	return l.lockSeenPurchase(ctx, seen)
}

// lockSeenPurchase is lockPurchase for a purchase that this transaction has just read.
func (l *Ledger) lockSeenPurchase(ctx context.Context, seen *purchase.Purchase) (*draft, *purchase.Purchase, error) {
	l.lockPayment(seen.SessionID, seen.PaymentIntent, guardingAddress(seen))
	d, err := l.lockLicense(ctx, seen.LicenseID)
	if err != nil {
		return nil, nil, err
	}
	now, err := l.readPurchase(ctx, seen.ID)
	if err != nil {
		return nil, nil, err
	}
	if now.LicenseID != seen.LicenseID || guardingAddress(now) != guardingAddress(seen) {
		return nil, nil, postgres.ErrRetry // It moved while we waited, so these are the wrong locks.
	}
	p := d.include(*now)
	return d, p, l.lockUnits(ctx, d, p)
}

// guardingAddress is the address whose lock guards a purchase, or "" if a licence's row does.
func guardingAddress(p *purchase.Purchase) string {
	if p.LicenseID.Valid {
		return ""
	}
	return p.Email
}

func (l *Ledger) readPurchase(ctx context.Context, id uuid.UUID) (*purchase.Purchase, error) {
	p, err := purchase.ByID(ctx, l.Tx, id)
	if err == nil && p == nil {
		err = fmt.Errorf("the purchase %s is not in the database", id)
	}
	return p, err
}
