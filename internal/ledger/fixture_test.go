package ledger_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const (
	ada, bob = "ada@example.com", "bob@example.com"
	feature  = "auto_reply"
	price    = 2000
)

var soldAt = term.Now()

// fixture is a ledger with no service around it, so a test decides when each transaction commits.
type fixture struct {
	t     *testing.T
	ctx   context.Context
	db    *pgxpool.Pool
	sales int
}

// step is the work of one transaction.
type step func(*ledger.Ledger) error

func newFixture(t *testing.T) *fixture {
	t.Parallel()
	db := shoptest.Must(shoptest.Must(postgres.ParseURL(pgtest.MigratedURL(t))).Pool(t.Context(), 4))
	t.Cleanup(db.Close)
	return &fixture{t: t, ctx: t.Context(), db: db}
}

func (f *fixture) run(s step) error {
	return postgres.InTx(f.ctx, f.db, func(tx *postgres.Tx) error { return s(ledger.Open(tx, audit.System("test"))) })
}

func (f *fixture) commit(s step) {
	f.t.Helper()
	shoptest.Equal(f.t, "the transaction", f.run(s), nil)
}

// overlap runs first up to its commit. It then starts second, and commits first
// only when second has ended or waits for a lock, and meanwhile has returned.
func (f *fixture) overlap(first, second step, meanwhile func()) {
	f.t.Helper()
	ended := make(chan error, 1)
	f.commit(func(l *ledger.Ledger) error {
		if err := first(l); err != nil {
			return err
		}
		if err := l.Tx.Flush(f.ctx); err != nil {
			return err
		}
		go func() { ended <- f.run(second) }()
		shoptest.Eventually(f.t, "the second transaction ends or waits", func() bool {
			return len(ended) > 0 || shoptest.Must(postgres.Value[bool](f.ctx, f.db,
				`select exists (select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock')`))
		})
		if meanwhile != nil {
			meanwhile()
		}
		return nil
	})
	shoptest.Equal(f.t, "the second transaction", <-ended, nil)
}

// sale is a new paid session for the licence, or for one feature.
func (f *fixture) sale(email, feature string) ledger.Sale {
	f.sales++
	return ledger.Sale{
		SessionID: fmt.Sprint("cs_", f.sales), PaymentIntent: fmt.Sprint("pi_", f.sales), Item: catalog.ItemFor(catalog.DefaultProduct, feature), Email: email,
		Price: catalog.Money{Amount: price, Currency: "gbp"}, Payment: purchase.Paid, Refundable: true, SoldAt: soldAt,
	}
}

func (f *fixture) record(sale ledger.Sale) step {
	return func(l *ledger.Ledger) error {
		_, err := l.Record(f.ctx, sale)
		return err
	}
}

func (f *fixture) sell(sale ledger.Sale) ledger.Sale {
	f.t.Helper()
	f.commit(f.record(sale))
	return sale
}

func (f *fixture) reverse(sale ledger.Sale, reversals ...purchase.Reversal) step {
	p := f.purchase(sale)
	return func(l *ledger.Ledger) error {
		_, err := l.Reverse(f.ctx, p.ID, ledger.Snapshot{Reversals: reversals})
		return err
	}
}

func (f *fixture) purchase(sale ledger.Sale) *purchase.Purchase {
	return shoptest.Must(purchase.Find(f.ctx, f.db, sale.SessionID, ""))
}

func (f *fixture) license(email string) *license.Entitlements {
	return shoptest.Must(license.ByID(f.ctx, f.db, shoptest.Must(license.PlainID(f.ctx, f.db, email, catalog.DefaultProduct)).UUID))
}

func refund(amount, readSeq int64) purchase.Reversal {
	return purchase.Reversal{ID: "re_1", Kind: purchase.Refund, Amount: amount, Status: "succeeded", CreatedAt: time.Now(), ReadSeq: readSeq}
}

func dispute(status string, readSeq int64) purchase.Reversal {
	return purchase.Reversal{ID: "dp_1", Kind: purchase.Dispute, Amount: price, Status: status, CreatedAt: time.Now(), ReadSeq: readSeq}
}
