package ledger

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// SetEmail moves a licence to another address. Its token is mailed there once the
// licence is active. A pack's payment stays with its buyer.
func (l *Ledger) SetEmail(ctx context.Context, id uuid.UUID, to string) error {
	to, err := NewAddress(to)
	if err != nil {
		return err
	}
	seen, err := l.lockAddressOf(ctx, id, to)
	if err != nil {
		return err
	}
	switch toGiver, err := license.GivenAwayBy(ctx, l.Tx, id, to); {
	case err != nil:
		return err
	case toGiver && emailaddr.Key(to) != emailaddr.Key(seen.Email):
		return l.returnToGiver(ctx, *seen, to)
	}
	theirs, err := license.ByEmail(ctx, l.Tx, seen.Email)
	if err != nil {
		return err
	}
	personMoves := len(theirs) == 1 // and not only one of their licences
	if personMoves {
		purchase.MovePayer(l.Tx, seen.Email, to)
	}
	moved, err := l.move(ctx, to, *seen)
	if err != nil {
		return err
	}
	if !personMoves {
		if err := l.keepPayer(ctx, moved[0], seen.Email); err != nil {
			return err
		}
	}
	moved[0].License.RequestTokenMail()
	l.saveAll(Action{Kind: Moved}, moved...)
	return nil
}

// keepPayer is for a licence that has moved without its buyer. An invoice names
// whoever paid, so the new holder must not get it. They do get the licence's language.
func (l *Ledger) keepPayer(ctx context.Context, d *draft, from string) error {
	if emailaddr.Key(from) == emailaddr.Key(d.License.Email) {
		return nil
	}
	locale, err := license.BuyerLocale(ctx, l.Tx, from)
	d.License.Locale = cmp.Or(locale, d.License.Locale)
	purchase.KeepPayer(l.Tx, d.License.ID, from, d.License.Email)
	return err
}

// MoveAll moves all of an address's licences to another, with the payments for its packs.
// Their tokens are mailed there together. With rotate those are new, because a stranger may have the old ones.
func (l *Ledger) MoveAll(ctx context.Context, from, to string, rotate bool) error {
	to, err := NewAddress(to)
	if err != nil {
		return err
	}
	l.lockAddresses(from, to)
	theirs, err := license.ByEmail(ctx, l.Tx, from)
	if len(theirs) == 0 {
		return cmp.Or(err, NoLicense(from))
	}
	unattached, err := purchase.Unattached(ctx, l.Tx, from)
	if err != nil {
		return err
	}
	purchase.MovePayer(l.Tx, from, to)
	moved, err := l.move(ctx, to, theirs...)
	if err != nil {
		return err
	}
	for _, p := range unattached {
		if p.Item().IsPack() {
			moved[0].include(p).Email = to
		}
	}
	for _, d := range moved {
		if rotate {
			d.License.Rotate()
		}
		if !d.Entitlements().Owned() { // The email of them all leaves it out.
			d.License.RequestTokenMail()
		}
	}
	l.saveAll(Action{Kind: Moved, MailTogether: true}, moved...)
	return nil
}

// move gives licences a new address, and returns their accounts. The caller holds the locks of both addresses.
func (l *Ledger) move(ctx context.Context, to string, seen ...license.Entitlements) ([]*draft, error) {
	moved, err := l.lockForMove(ctx, to, seen)
	if err != nil {
		return nil, err
	}
	byProduct := map[string][]*draft{}
	for _, d := range moved {
		from := d.License.Email
		d.License.Email = to
		for _, p := range d.Purchases {
			if emailaddr.Key(p.Email) == emailaddr.Key(from) {
				p.Email = to
			}
		}
		license.AddFormerEmail(l.Tx, d.License.ID, from, uuid.NullUUID{})
		if !d.License.Trial {
			byProduct[d.License.Product] = append(byProduct[d.License.Product], d)
		}
	}
	for _, accounts := range byProduct {
		if err := l.adoptUpgrades(ctx, accounts...); err != nil {
			return nil, err
		}
	}
	return moved, nil
}

// lockForMove locks licences, and makes room for them at an address. That address's trial becomes
// an additional licence, so that a second plain purchase is still a duplicate.
func (l *Ledger) lockForMove(ctx context.Context, to string, seen []license.Entitlements) ([]*draft, error) {
	ids := license.IDs(seen)
	inTheWay, err := l.inTheWay(ctx, to, seen)
	if err != nil {
		return nil, err
	}
	license.LockInOrder(l.Tx, slices.Concat(ids, inTheWay)...)
	moved, err := l.lockLicenses(ctx, ids...)
	if err != nil {
		return nil, err
	}
	if !slices.EqualFunc(moved, seen, func(d *draft, e license.Entitlements) bool {
		return d.License.Email == e.Email && d.License.Trial == e.Trial
	}) {
		return nil, postgres.ErrRetry // One changed before we had its address's lock.
	}
	trials, err := l.lockLicenses(ctx, inTheWay...)
	for _, trial := range trials {
		trial.License.Additional = true
	}
	l.saveAll(Action{}, trials...)
	return moved, err
}

// inTheWay returns an address's trials of the products of plain licences that are to move there.
// It refuses if the address has any other plain licence of such a product.
func (l *Ledger) inTheWay(ctx context.Context, to string, moving []license.Entitlements) (trials []uuid.UUID, err error) {
	taken := Refusef("%s has a licence already; if one person has bought both, refund one of the payments. To give them a second one, issue an additional licence and revoke this one", to)
	if !slices.ContainsFunc(moving, func(e license.Entitlements) bool { return e.Email != to }) {
		return nil, taken
	}
	for _, e := range slices.DeleteFunc(slices.Clone(moving), func(e license.Entitlements) bool { return e.Additional }) {
		id, err := license.PlainID(ctx, l.Tx, to, e.Product)
		if err != nil {
			return nil, err
		}
		if !id.Valid || id.UUID == e.ID { // Another spelling of its own address is free.
			continue
		}
		if other, err := license.ByID(ctx, l.Tx, id.UUID); other == nil || !other.Trial || e.Trial {
			return nil, cmp.Or(err, taken)
		}
		trials = append(trials, id.UUID)
	}
	return trials, nil
}
