package ratelimit_test

import (
	"slices"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/migrations"
)

func TestMemoryStore(t *testing.T) {
	t.Parallel()
	testStore(t, ratelimit.NewMemory())
}

func TestPostgresStore(t *testing.T) {
	t.Parallel()
	testStore(t, postgresStore(t))
}

func TestSweepDeletesOnlyExpiredHits(t *testing.T) {
	t.Parallel()
	store := postgresStore(t)
	s, kept := taker{t, store}, ratelimit.Bucket{Key: "kept", N: 1}
	s.admits(time.Hour, kept)
	s.admits(time.Millisecond, ratelimit.Bucket{Key: "brief", N: 1})
	shoptest.Eventually(t, "one hit is left", func() bool {
		shoptest.Equal(t, "the sweep's error", store.Sweep(t.Context()), nil)
		return shoptest.Must(postgres.Value[int](t.Context(), store.DB, `select count(*) from rate_hits`)) == 1
	})
	s.refuses(kept)
}

func postgresStore(t *testing.T) ratelimit.Postgres {
	pool := shoptest.Must(pgxpool.New(t.Context(), pgtest.URL(t)))
	t.Cleanup(pool.Close)
	shoptest.Must(migrations.Apply(t.Context(), pool))
	return ratelimit.Postgres{DB: pool}
}

// testStore is what every Store must do. Each case has keys of its own.
func testStore(t *testing.T, store ratelimit.Store) {
	for name, test := range map[string]func(taker){
		"admits N and says how long to wait": admitsN,
		"the window slides":                  windowSlides,
		"refusals do not count":              refusalsDoNotCount,
		"several buckets count all or none":  allOrNone,
		"a watched bucket is not counted in": watchedBucket,
		"racers are counted exactly":         racersAreExact,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(taker{t, store})
		})
	}
}

type taker struct {
	*testing.T
	store ratelimit.Store
}

func (s taker) take(window time.Duration, buckets ...ratelimit.Bucket) time.Duration {
	wait, err := s.store.Take(s.Context(), window, buckets...)
	if err != nil {
		s.Errorf("take %v: %v", buckets, err)
	}
	return wait
}

func (s taker) admits(window time.Duration, buckets ...ratelimit.Bucket) {
	s.Helper()
	shoptest.Equal(s.T, "the wait", s.take(window, buckets...), 0)
}

func (s taker) refuses(buckets ...ratelimit.Bucket) {
	const window = time.Hour
	s.Helper()
	if wait := s.take(window, buckets...); wait <= window/2 || wait > window {
		s.Fatalf("%v: a wait of %v, want nearly %v", buckets, wait, window)
	}
}

func admitsN(s taker) {
	bucket := ratelimit.Bucket{Key: "three", N: 3}
	for range 3 {
		s.admits(time.Hour, bucket)
	}
	s.refuses(bucket)
	s.admits(time.Hour, ratelimit.Bucket{Key: "another", N: 1})
}

// A slow machine only spreads the hits out, so it cannot fail this.
func windowSlides(s taker) {
	const window, n = 200 * time.Millisecond, 2
	var asked, answered []time.Time
	for i := range 4 * n {
		shoptest.Eventually(s.T, "there is room", func() bool {
			asked = append(asked[:i], time.Now())
			return s.take(window, ratelimit.Bucket{Key: "sliding", N: n}) == 0
		})
		answered = append(answered, time.Now())
		// Stores may keep whole milliseconds.
		if i >= n && answered[i].Sub(asked[i-n]) < window-time.Millisecond {
			s.Fatalf("%d hits within %v", n+1, answered[i].Sub(asked[i-n]))
		}
		if i == 0 {
			time.Sleep(window / 2) // A fixed window would let both hits go together.
		}
	}
}

func refusalsDoNotCount(s taker) {
	s.admits(time.Hour, ratelimit.Bucket{Key: "pressed", N: 1})
	for range 5 {
		s.refuses(ratelimit.Bucket{Key: "pressed", N: 1})
	}
	s.admits(time.Hour, ratelimit.Bucket{Key: "pressed", N: 2})
}

func allOrNone(s taker) {
	wide, narrow := ratelimit.Bucket{Key: "wide", N: 2}, ratelimit.Bucket{Key: "narrow", N: 1}
	s.admits(time.Hour, wide, narrow)
	s.refuses(wide, narrow)
	s.admits(time.Hour, wide)
	s.refuses(wide)
}

func watchedBucket(s taker) {
	own, watched := ratelimit.Bucket{Key: "own", N: 9}, ratelimit.Bucket{Key: "watched", N: 1, Watch: true}
	s.admits(time.Hour, own, watched)
	s.admits(time.Hour, own, watched)
	s.admits(time.Hour, ratelimit.Bucket{Key: "watched", N: 1})
	s.refuses(own, watched)
}

func racersAreExact(s taker) {
	admitted := shoptest.Race(100, func(i int) bool {
		buckets := []ratelimit.Bucket{{Key: "left", N: 25}, {Key: "right", N: 40}}
		if i%2 == 0 {
			slices.Reverse(buckets) // which must not deadlock
		}
		return s.take(time.Hour, buckets...) == 0
	})
	shoptest.Equal(s.T, "admitted", admitted[true], 25)
}
