//go:build integration

package ratelimit_test

import (
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/oncepaid/oncepaid/internal/dev/daemontest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
)

func redisStore(t *testing.T) (*ratelimit.Redis, *redis.Client) {
	t.Helper()
	url, _ := daemontest.Redis(t)
	store, inspector := ratelimit.NewRedis(shoptest.Must(ratelimit.ParseRedisURL(url)), "test:"), redis.NewClient(shoptest.Must(redis.ParseURL(url)))
	t.Cleanup(store.Close)
	t.Cleanup(func() { inspector.Close() })
	return store, inspector
}

func TestRedisStore(t *testing.T) {
	t.Parallel()
	store, _ := redisStore(t)
	testStore(t, store)
}

func TestATakeIsOneScriptAndItsKeysExpire(t *testing.T) {
	t.Parallel()
	store, inspector := redisStore(t)
	take := func() {
		shoptest.Must(store.Take(t.Context(), time.Hour, ratelimit.Bucket{Key: "a", N: 2}, ratelimit.Bucket{Key: "b", N: 9}))
	}
	take() // The first also connects, and loads the script.
	shoptest.Must(inspector.ConfigResetStat(t.Context()).Result())
	for range 5 {
		take()
	}
	stats := shoptest.Must(inspector.Info(t.Context(), "commandstats").Result())
	shoptest.Contains(t, "the commands", stats, "cmdstat_evalsha:calls=5,")
	shoptest.Equal(t, "the script was sent again", strings.Contains(stats, "cmdstat_eval:"), false)
	shoptest.Equal(t, "the key expires", shoptest.Must(inspector.TTL(t.Context(), "test:a").Result()) > 0, true)
}
