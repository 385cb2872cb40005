package jobs

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/inbox"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// mend finishes the failed jobs whose work the ledger has done another way.
func mend(ctx context.Context, tx *postgres.Tx, owed ledger.Owed) error {
	for _, session := range owed.Delivered {
		events, err := inbox.Mend(ctx, tx, session)
		if err != nil {
			return err
		}
		// River records a failure some time after the job has committed its reason,
		// so a job that failed just now may still be running.
		tx.Queue(`
			update river_job set state = 'completed', finalized_at = now()
			where state in ('cancelled', 'discarded', 'running') and args->>'event' = any($1)`, events)
	}
	for _, id := range owed.RefundsOver {
		tx.Queue(`
			update river_job set state = 'completed', finalized_at = now()
			where state in ('cancelled', 'discarded') and args->>'purchase' = $1`, id.String())
	}
	return nil
}
