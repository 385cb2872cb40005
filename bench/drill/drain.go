package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// reconcile runs the command, waits for the work that it queues, and returns
// how much it found missing.
func (d *drill) reconcile(ctx context.Context) (missing int, err error) {
	var found struct{ Missing int }
	said, err := d.shop.Command(ctx, "reconcile", "--json")
	if err == nil {
		err = json.Unmarshal(said, &found)
	}
	if err != nil {
		return 0, fmt.Errorf("reconcile: %w", err)
	}
	return found.Missing, d.drain(ctx)
}

// drain waits for an empty queue with no delivery on either side of it, since a
// refund job causes events and an event causes jobs. A licence that is about to
// expire is work too.
func (d *drill) drain(ctx context.Context) error {
	var left []string
	err := await(ctx, func() (bool, error) {
		before, quiet := d.sender.quiet(ctx)
		jobs, err := postgres.Values[string](ctx, d.shop.DB, `
			select format('%s %s jobs %s, up to attempt %s', count(*), kind, state, max(attempt))
			from river_job where state in ('available', 'pending', 'retryable', 'running', 'scheduled') group by kind, state
			union all
			select format('%s licences to expire', count(*))
			from licenses where end_kind = 'valid_for' and not expired and ends_at < now() + interval '1 hour' having count(*) > 0`)
		if err != nil {
			return false, err
		}
		left = jobs
		after, stillQuiet := d.sender.quiet(ctx)
		return quiet && len(left) == 0 && stillQuiet && before == after, nil
	})
	if err != nil {
		return fmt.Errorf("wait for the queue to drain of %q: %w", left, err)
	}
	return nil
}
