// Package ops is what an operator can see and do, for the command line and the
// console alike. Every action leaves an audit row in its own transaction, and
// reports a request that cannot be met as a ledger.Refusal.
package ops

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ledgertx"
	"github.com/oncepaid/oncepaid/internal/outbox"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// Service carries out operators' requests. Catalog, Stripe, Secrets and Keys may be nil for the
// methods that do not say they need them.
type Service struct {
	Catalog   *catalog.Catalog
	DB        *pgxpool.Pool
	Queue     *queue.Queue
	Outbox    outbox.Outbox
	Stripe    *stripeapi.Client
	Secrets   map[string]endpoint.Secrets // by endpoint
	Keys      certificate.Keys
	Attention attention.Rules
}

// lockWait is how long an action waits for a lock. One that waited until an import
// ended would keep that import from ending, and take a connection from checkout.
const lockWait = 3 * time.Second

func (svc *Service) ledger() ledgertx.Runner {
	return ledgertx.Runner{Pool: svc.DB, Queue: svc.Queue, Outbox: svc.Outbox, LockWait: lockWait}
}

// change runs an action's ledger transaction.
func (svc *Service) change(ctx context.Context, by audit.Actor, action func(*ledger.Ledger) error) error {
	return lockRefusal(svc.ledger().Run(ctx, by, action))
}

func lockRefusal(err error) error {
	if postgres.IsLockTimeout(err) {
		return ledger.Refusef("nothing was changed, because an import or another long change is using the same records: try again when it has ended")
	}
	return err
}

// changeSeveral is change for an action on a list of records, which it locks in an order
// of its own. Such actions take turns, because two could deadlock.
func (svc *Service) changeSeveral(ctx context.Context, by audit.Actor, action func(*ledger.Ledger) error) error {
	return svc.change(ctx, by, func(l *ledger.Ledger) error {
		l.Tx.Lock("action on several records")
		return action(l)
	})
}

// Page chooses a part of a list, which is always newest first.
type Page struct {
	Limit        int    // zero for all
	Before       string // the Key of the last row of the page before
	Since, Until time.Time
}

// query builds a list's conditions. Leaving out those that are not asked for,
// instead of disabling them with a parameter, lets Postgres use its indexes.
type query struct {
	conditions []string
	args       []any
}

// where adds a condition, in which each ? stands for the value.
func (q *query) where(condition string, value any) {
	q.args = append(q.args, value)
	q.conditions = append(q.conditions, strings.ReplaceAll(condition, "?", fmt.Sprintf("$%d", len(q.args))))
}

// whereSet is where for text that may be empty.
func (q *query) whereSet(condition, value string) {
	if value != "" {
		q.where(condition, postgres.Text(value))
	}
}

// listing is the fixed part of a list's query.
type listing struct {
	from   string // select … from …
	time   string // the column that Since and Until apply to
	before string // the condition for Page.Before
	order  string
}

func list[T any](ctx context.Context, db postgres.DB, l listing, q query, page Page) ([]T, error) {
	q.whereSet(l.before, page.Before)
	if !page.Since.IsZero() {
		q.where(l.time+" >= ?", page.Since)
	}
	if !page.Until.IsZero() {
		q.where(l.time+" < ?", page.Until)
	}
	sql := l.from + " where " + strings.Join(append(q.conditions, "true"), " and ") + " order by " + l.order
	if page.Limit > 0 {
		sql += fmt.Sprintf(" limit %d", page.Limit)
	}
	return postgres.All[T](ctx, db, sql, q.args...)
}

// one returns the only row of a list, or a refusal that names what is missing.
func one[T any](ctx context.Context, db postgres.DB, l listing, condition string, value any, missing error) (row T, err error) {
	var q query
	q.where(condition, value)
	rows, err := list[T](ctx, db, l, q, Page{})
	if err != nil {
		return row, err
	}
	switch len(rows) {
	case 0:
		return row, missing
	case 1:
		return rows[0], nil
	default:
		return row, fmt.Errorf("%v names %d rows: %w", value, len(rows), pgx.ErrTooManyRows)
	}
}

// address reads an address by which to look a buyer up. The ledger checks one that it is to store.
func address(typed string) (string, error) {
	email, ok := emailaddr.Stored(typed)
	if !ok {
		return "", ledger.Refusef("%q is not an email address", typed)
	}
	return email, nil
}

func (svc *Service) offered(feature string) error {
	if _, ok := svc.Catalog.Upgrades[feature]; !ok {
		return ledger.Refusef("the catalogue has no feature %q; it has: %s", feature, cmp.Or(strings.Join(svc.Catalog.Features(), ", "), "none"))
	}
	return nil
}
