package ledger

import (
	"context"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/term"
)

// StartTrial gives an address a trial of a product, and mails its token. It does nothing
// for an address that has or once had a licence of the product.
func (l *Ledger) StartTrial(ctx context.Context, email, product string, length term.Period, locale string) error {
	l.lockAddresses(email)
	if had, err := license.EverHeld(ctx, l.Tx, email, product); had || err != nil {
		return err
	}
	d := newDraft()
	d.License = license.New(email, product)
	d.License.Trial, d.License.Set = true, term.End{EndKind: term.Validity, EndsAt: length.After(term.Now())}
	d.License.Locale = locale
	d.License.RequestTokenMail()
	l.save(d, Action{Kind: TrialStarted})
	return nil
}

// endTrial makes a trial the licence that it has just been granted. Its id and token stay.
func (a *Account) endTrial() {
	if a.License.Trial {
		a.License.Trial, a.License.Set, a.License.TokenMail = false, term.End{}, uuid.NullUUID{}
	}
}

func errTrial(email string) error {
	return Refusef("the licence of %s is a trial, which can have no upgrade or renewal: issue a licence first", email)
}
