package ratelimit

import (
	"context"
	"time"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Postgres keeps counters in the database. A take is one call of rate_take.
type Postgres struct{ DB postgres.DB }

// Take implements Store.
func (p Postgres) Take(ctx context.Context, window time.Duration, buckets ...Bucket) (time.Duration, error) {
	keys, sizes, watches := make([]string, len(buckets)), make([]int, len(buckets)), make([]bool, len(buckets))
	for i, b := range buckets {
		keys[i], sizes[i], watches[i] = b.Key, b.N, b.Watch
	}
	return postgres.Value[time.Duration](ctx, p.DB, `select rate_take($1, $2, $3, $4)`, keys, sizes, watches, window)
}

// Sweep deletes the hits that have left their window.
func (p Postgres) Sweep(ctx context.Context) error {
	_, err := postgres.Exec(ctx, p.DB, `delete from rate_hits where expires_at < now()`)
	return err
}
