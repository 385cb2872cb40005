// Package ledger decides who owns what. Every operation has the same four steps:
// lock an account, record the new fact, let settle derive what follows from it,
// and write the difference. It reports each difference as a Change. It writes no
// audit entry and queues no job: package ledgertx derives those from the changes.
package ledger

import (
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Ledger makes changes for one actor in one transaction.
type Ledger struct {
	Tx    *postgres.Tx
	Actor audit.Actor
	// Changes is what the transaction has changed so far, in order.
	Changes []Change
	// Erasure is set if it has erased a person.
	Erasure *Erasure
	// MatchedReversals is the refund and dispute events that came before their
	// payments were imported. They must be processed again.
	MatchedReversals []string
}

// wholeLedger is the key of the advisory lock that an import takes alone.
const wholeLedger = `hashtextextended('the ledger', 0)`

// Open begins to make changes in tx.
func Open(tx *postgres.Tx, actor audit.Actor) *Ledger {
	// Without the setting, the trigger refuse_earlier_release would take us for one.
	tx.ExecLater(`select pg_advisory_xact_lock_shared(` + wholeLedger + `), set_config('oncepaid.knows_products', 'on', true)`)
	return &Ledger{Tx: tx, Actor: actor}
}
