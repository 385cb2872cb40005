package ops

import (
	"context"
	"errors"
	"time"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ledgertx"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

const (
	importTries = 3
	// importPoll is how often an import asks whether the one before it has ended.
	importPoll = 250 * time.Millisecond
)

var errAnotherImport = errors.New("another import is running")

// Imported says what an import did, or in a dry run would do.
type Imported struct {
	Imported  int      `json:"imported"`
	Unchanged int      `json:"unchanged"`                // rows that were there already
	Skipped   int      `json:"skipped,omitempty"`        // rows that the operator asked to leave out
	Ignored   []string `json:"ignoredColumns,omitempty"` // columns that mean nothing to us
	DryRun    bool     `json:"dryRun"`

	WithoutToken []int `json:"linesWithoutToken,omitempty"` // of the skipped rows, the sales of a product that we sell
	Erased       []int `json:"linesOfErased,omitempty"`     // of the unchanged rows, those that name an erased licence or its payment
	Endless      int   `json:"endless,omitempty"`           // imported licences with no end, of a product that has a term
}

// transactImport runs an import, or a dry run, when no other is running. It runs
// it again if a sale or an operator took something between the check and the
// insert, so that the check names the row.
func (svc *Service) transactImport(ctx context.Context, by audit.Actor, checkAndStore func(*ledger.Ledger) error) error {
	for try := 1; ; {
		err := ledgertx.Runner{Pool: svc.DB, Queue: svc.Queue, Outbox: svc.Outbox}.Run(ctx, by, func(l *ledger.Ledger) error {
			started, err := l.StartImport(ctx)
			if err != nil {
				return err
			}
			if !started {
				return errAnotherImport
			}
			return checkAndStore(l)
		})
		switch {
		case errors.Is(err, errAnotherImport):
			time.Sleep(importPoll) // The next transaction fails if ctx has ended.
		case postgres.IsUniqueViolation(err) && try < importTries:
			try++
		default:
			return err
		}
	}
}
