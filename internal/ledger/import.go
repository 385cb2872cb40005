package ledger

import (
	"context"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

// An import is one long transaction: StartImport, Import for each page of rows,
// and FinishImport. It locks no buyer, so sales go on while it runs.
//
//   - If a change takes an address, a token or a payment before the import has
//     inserted it, a unique constraint fails the import.
//   - If the import inserted it first, the change waits, and soon gives up. A job
//     sees the imported row when it runs again. An earlier release never gives up,
//     so it deadlocks with FinishImport, and Postgres rolls back one of the two.
//   - A change that looked for an imported row and did not see it, such as a refund,
//     has committed before FinishImport looks for such changes.

// StartImport reports false if another import is running. The caller must then
// end the transaction, because the other import cannot finish until it has.
func (l *Ledger) StartImport(ctx context.Context) (started bool, err error) {
	// The tables grow faster than their statistics. A plan that scans one, such as
	// a cached check of a foreign key, would do so again for every row.
	l.Tx.PreferIndexes()
	l.Tx.ExecLater(`discard plans`)
	return postgres.Value[bool](ctx, l.Tx, `select pg_try_advisory_xact_lock(hashtextextended('an import', 0))`)
}

// SettleImport derives what follows from the terms of an account that is to be imported: its
// end, and which renewals need an operator. An end that has passed is stored as one that is
// known, so no endpoint is told of it.
func (a *Account) SettleImport() { a.settleEnd(term.Now()) }

// Import stores licences that an earlier system sold, with their payments and devices, and
// sends no mail about them. The caller has checked that they clash with nothing.
func (l *Ledger) Import(ctx context.Context, licenses []license.Import, payments []*purchase.Purchase, devices []device.Import) error {
	ids := make([]uuid.UUID, len(licenses))
	for i, imported := range licenses {
		ids[i] = imported.ID
	}
	for _, store := range []func() error{
		func() error { return license.InsertImports(ctx, l.Tx, licenses) },
		func() error { return purchase.InsertImports(ctx, l.Tx, payments) },
		func() error { return license.InsertImportedGrants(ctx, l.Tx, licenses) },
		func() error { return license.InsertImportedGivers(ctx, l.Tx, licenses) },
		func() error { return device.InsertImports(ctx, l.Tx, devices) },
		func() error { return audit.RecordEach(ctx, l.Tx, l.Actor, "license.imported", ids) },
	} {
		if err := store(); err != nil {
			return err
		}
	}
	return nil
}

// FinishImport makes every other change wait until the commit, which must follow at once.
func (l *Ledger) FinishImport(ctx context.Context) error {
	l.Tx.ExecLater(lockWholeLedger)
	return l.catchUpOnImports(ctx)
}

// lockWholeLedger waits in short tries, because new changes queue behind a waiter.
// One slow change then delays only the import. The first tries are shorter than
// deadlock_timeout, so a job that waits for an imported row gives up before
// Postgres would roll the import back. The later ones let Postgres decide.
const lockWholeLedger = `do $$
declare
	wait_ms integer := 250;
begin
	loop
		begin
			perform set_config('lock_timeout', wait_ms::text, true);
			perform pg_advisory_xact_lock(` + wholeLedger + `);
			exit;
		exception when lock_not_available then
			perform pg_sleep(wait_ms / 1000.0);
			wait_ms := wait_ms + 25;
		end;
	end loop;
	set local lock_timeout to default;
end $$`

// catchUpOnImports deals with what came before the import: refunds and disputes
// that were only noted, and upgrades that were waiting for their licence.
func (l *Ledger) catchUpOnImports(ctx context.Context) error {
	unmatched, err := purchase.AnyUnmatched(ctx, l.Tx) // Then any note may be about one of them.
	if err != nil {
		return err
	}
	// "offset 0" keeps this one probe for each event. Hashing every purchase would hold the lock for longer.
	l.MatchedReversals, err = postgres.Values[string](ctx, l.Tx, `
		select e.id from events e
		where outcome = 'noted' and ($1 or exists (select from purchases where payment_intent = e.subject and imported offset 0))`, unmatched)
	if err != nil {
		return err
	}
	buyers, err := postgres.All[struct{ Email, Product string }](ctx, l.Tx, `
		select distinct email, `+purchase.ProductSQL+` from purchases where status <> 'granted' and awaits_license`)
	if err != nil {
		return err
	}
	for _, buyer := range buyers {
		if err := l.adoptImported(ctx, buyer.Email, buyer.Product); err != nil {
			return err
		}
	}
	return nil
}

func (l *Ledger) adoptImported(ctx context.Context, email, product string) error {
	ids, err := license.UpgradableIDs(ctx, l.Tx, email, product)
	if len(ids) == 0 {
		return err
	}
	d, err := l.lockLicense(ctx, audit.ID(ids[0]))
	if err != nil {
		return err
	}
	err = l.adoptUpgrades(ctx, d)
	l.save(d, Action{})
	return err
}
