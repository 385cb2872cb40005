package jobs

import (
	"context"
	"errors"
	"time"

	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/outbox"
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
// During a rollout it also corrects a replica that has said that one of ours has left the catalogue.
func (w *Workers) release(ctx context.Context) error {
	endpoints, err := postgres.All[struct {
		Name                 string
		InCatalog, Down, Due bool
	}](ctx, w.pool, `
		select name, in_catalog, `+endpoint.Down+`, (probe_at <= now() or not `+endpoint.Down+`) and `+queue.AnyHeld("e.name")+` is true
		from endpoint_health e where name = any($1)`, w.Catalog.EndpointNames())
	for _, e := range endpoints {
		if !e.InCatalog {
			err = errors.Join(err, outbox.Share(ctx, w.pool, w.Catalog))
		}
		switch {
		case e.Due && e.Down:
			err = errors.Join(err, w.Queue.ReleaseOne(ctx, w.pool, e.Name))
		case e.Due:
			err = errors.Join(err, w.Queue.Release(ctx, w.pool, e.Name))
		}
	}
	return err
}
