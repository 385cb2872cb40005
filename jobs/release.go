package jobs

import (
	"context"
	"time"

	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
)

const releaseInterval = 500 * time.Millisecond

// keepReleasing ends the wait of held messages, until ctx ends. It looks at the stored
// health each time, so a crash or a race between replicas cannot leave a job held.
func (w *Workers) keepReleasing(ctx context.Context) {
	for {
		pause := releaseInterval
		if err := w.release(ctx); err != nil && ctx.Err() == nil {
			w.Log.WarnContext(ctx, "held messages could not be released, and this will be tried again", "error", err.Error())
			pause *= 10
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
	}
}

// release frees held jobs of each endpoint that is up, and one of each that is due for a probe.
func (w *Workers) release(ctx context.Context) error {
	due, err := postgres.All[struct {
		Name string
		Down bool
	}](ctx, w.pool, `
		select name, `+endpoint.Down+` from endpoints e
		where name = any($1) and (probe_at <= now() or not `+endpoint.Down+`) and `+queue.AnyHeld("e.name"), w.Catalog.EndpointNames())
	if err != nil {
		return err
	}
	for _, e := range due {
		release := w.Queue.Release
		if e.Down {
			release = w.Queue.ReleaseOne
		}
		if err := release(ctx, w.pool, e.Name); err != nil {
			return err
		}
	}
	return nil
}
