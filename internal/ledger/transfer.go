package ledger

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/license"
)

// ErrNotTransferable refuses a Transfer.
const ErrNotTransferable = Refusal("the licence is a trial or is not active, or it has had a new address or token since it was read")

// Transfer gives a licence to another person, unless its address or token is no longer as its holder saw
// it. Unlike SetEmail, it leaves the payments their address. They still fund the licence, so it follows their reversals.
func (l *Ledger) Transfer(ctx context.Context, seen license.License, to string) error {
	l.lockAddresses(seen.Email, to)
	d, err := l.lockLicense(ctx, audit.ID(seen.ID))
	if err != nil || d.License.Email != seen.Email || d.License.Token != seen.Token || !d.Entitlements().Transferable() {
		return cmp.Or(err, error(ErrNotTransferable))
	}
	certified, err := device.ForgetHolder(ctx, l.Tx, seen.ID)
	if err != nil {
		return err
	}
	// The giver's language is the best guess at the new holder's, until a sale of their own says more.
	if d.License.Locale, err = d.License.HolderLocale(ctx, l.Tx); err != nil {
		return err
	}
	// As an additional licence it is no duplicate of one that they have or buy, and the giver can buy again.
	d.License.Email, d.License.Additional = to, true
	d.License.Rotate()
	d.License.RequestTokenMail()
	license.AddFormerEmail(l.Tx, seen.ID, seen.Email, d.License.TokenMail)
	if err := l.adoptUpgrades(ctx, d); err != nil {
		return err
	}
	l.save(d, Action{Kind: Transferred})
	for _, kept := range certified { // The new token has freed them, which only an operator may do.
		device.Save(l.Tx, seen.ID, kept)
	}
	return nil
}

// returnToGiver is SetEmail for a gift that an operator undoes. The two addresses are two people's,
// so each keeps their payments. The caller holds the locks of both addresses.
func (l *Ledger) returnToGiver(ctx context.Context, seen license.Entitlements, giver string) error {
	moved, err := l.lockForMove(ctx, giver, []license.Entitlements{seen})
	if err != nil {
		return err
	}
	d := moved[0]
	d.License.Email = giver
	d.License.RequestTokenMail()
	license.AddFormerEmail(l.Tx, seen.ID, seen.Email, audit.ID(uuid.New())) // No email has this key, so none calls it a gift.
	err = l.adoptUpgrades(ctx, d)
	l.save(d, Action{Kind: Moved})
	return err
}
