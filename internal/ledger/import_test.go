package ledger_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// importPage starts an import, and inserts a licence that the session paid for.
func (f *fixture) importPage(l *ledger.Ledger, email, sessionID string) error {
	imported := license.Import{License: license.New(email, catalog.DefaultProduct), EmailKey: email, Fingerprint: uuid.New()}
	paid := purchase.Purchase{ID: uuid.Must(uuid.NewV7()), SessionID: sessionID, Kind: catalog.KindLicense, Email: email, LicenseID: audit.ID(imported.ID)}
	imported.Grants = []license.Grant{{PurchaseID: audit.ID(paid.ID), Unit: 1}}
	if _, err := l.StartImport(f.ctx); err != nil {
		return err
	}
	return l.Import(f.ctx, []license.Import{imported}, []*purchase.Purchase{&paid}, nil)
}

// start runs a transaction in the background.
func (f *fixture) start(s step) <-chan error {
	ended := make(chan error, 1)
	go func() { ended <- f.run(s) }()
	return ended
}

// awaitEvent waits until a connection has the wait_event.
func (f *fixture) awaitEvent(event string) {
	f.t.Helper()
	shoptest.Eventually(f.t, "a connection waits for "+event, func() bool {
		return shoptest.Must(postgres.Value[bool](f.ctx, f.db,
			`select exists (select from pg_stat_activity where datname = current_database() and wait_event = $1)`, event))
	})
}

func (f *fixture) rowsIn(table string) int {
	return shoptest.Must(postgres.Value[int](f.ctx, f.db, `select count(*) from `+table))
}

var errRolledBack = errors.New("the import was rolled back")

// importAround imports Ada's licence with the session cs_old. After the insert it starts
// the sale, and finishes once that waits for it. Only the import looks for a deadlock.
func (f *fixture) importAround(sale ledger.Sale, deadlockTimeout string) (imported, sold <-chan error) {
	inserted, finish := make(chan error), make(chan struct{})
	tries := 0
	imported = f.start(func(l *ledger.Ledger) error {
		if tries++; tries > 1 {
			return errRolledBack
		}
		l.Tx.ExecLater(`select set_config('deadlock_timeout', $1, true)`, deadlockTimeout)
		inserted <- f.importPage(l, ada, "cs_old")
		<-finish
		return l.FinishImport(f.ctx)
	})
	defer close(finish)
	shoptest.Equal(f.t, "the insert", <-inserted, nil)
	sold = f.start(func(l *ledger.Ledger) error {
		l.Tx.ExecLater(`set local deadlock_timeout = '1h'`)
		return f.record(sale)(l)
	})
	f.awaitEvent("transactionid")
	return imported, sold
}

func TestAnImportOutlastsAJobThatWaitsForItsRow(t *testing.T) {
	t.Parallel()
	for session, want := range map[string]purchase.Status{"cs_old": purchase.Granted, "cs_new": purchase.Duplicate} {
		t.Run(session, func(t *testing.T) {
			f := newFixture(t)
			sale := f.sale(ada, "")
			sale.SessionID = session
			imported, sold := f.importAround(sale, "1s")
			f.awaitEvent("PgSleep") // The import's first try has failed.
			shoptest.Must(postgres.Exec(f.ctx, f.db, `
				select pg_cancel_backend(pid) from pg_stat_activity where datname = current_database() and wait_event = 'transactionid'`))
			shoptest.Equal(t, "the job gave up", <-sold != nil, true)
			shoptest.Equal(t, "the import", <-imported, nil)

			f.sell(sale)
			shoptest.Equal(t, "the sale, when its job runs again", f.purchase(sale).Status(), want)
			shoptest.Equal(t, "grants", f.rowsIn("grants"), 1)
			if session == "cs_old" {
				shoptest.Equal(t, "its refund order", f.purchase(sale).RefundOrder, "")
			}
		})
	}
}

func TestAnImportYieldsToAChangeThatNeverGivesUp(t *testing.T) {
	f := newFixture(t)
	sale := f.sale(ada, "")
	imported, sold := f.importAround(sale, "260ms") // Longer than the import's first try.
	shoptest.Equal(t, "the import", <-imported, errRolledBack)
	shoptest.Equal(t, "the sale", <-sold, nil)
	shoptest.Equal(t, "its status", f.purchase(sale).Status(), purchase.Granted)
	shoptest.Equal(t, "purchases", f.rowsIn("purchases"), 1)
}

func TestSalesGoOnWhileAnImportWaitsForASlowChange(t *testing.T) {
	f := newFixture(t)
	var imported <-chan error
	f.commit(func(slow *ledger.Ledger) error {
		if err := slow.Tx.Flush(f.ctx); err != nil {
			return err
		}
		imported = f.start(func(l *ledger.Ledger) error { return l.FinishImport(f.ctx) })
		f.awaitEvent("advisory")
		sold := f.start(f.record(f.sale(ada, "")))
		shoptest.Eventually(t, "the sale ends", func() bool { return len(sold) > 0 })
		shoptest.Equal(t, "the import has ended", len(imported) > 0, false)
		return <-sold
	})
	shoptest.Equal(t, "the import", <-imported, nil)
}

// A plan that was cached while the tables were small would scan them for each imported row.
func TestAnImportScansNoTableThatItFills(t *testing.T) {
	f := newFixture(t)
	f.sell(f.sale(bob, ""))
	shoptest.Must(postgres.Exec(f.ctx, f.db, `analyze licenses, purchases, grants`))
	f.commit(func(l *ledger.Ledger) error {
		scans := func() int {
			return shoptest.Must(postgres.Value[int](f.ctx, l.Tx,
				`select sum(seq_scan)::int from pg_stat_xact_user_tables where relname in ('licenses', 'purchases')`))
		}
		for n := range 8 { // Postgres caches a plan after five uses.
			shoptest.Equal(t, "an earlier sale", f.record(f.sale(fmt.Sprint(n, bob), ""))(l), nil)
		}
		before := scans()
		shoptest.Equal(t, "the import", f.importPage(l, ada, "cs_old"), nil)
		shoptest.Equal(t, "table scans", scans()-before, 0)
		return nil
	})
}
