package ratelimit

import (
	"context"
	"errors"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
)

// The client would print failures that Counters logs already, and not as JSON.
func init() { logging.Disable() }

// Each key is a list of when its last N hits expire, in microseconds by Redis's
// own clock. ARGV is the window, then N and whether to count for each key.
var takeScript = redis.NewScript(`
local clock = redis.call('TIME')
local now, window, wait = clock[1] * 1e6 + clock[2], tonumber(ARGV[1]), 0
for i, key in ipairs(KEYS) do
	local nthLast = redis.call('LINDEX', key, -ARGV[2 * i])
	if nthLast then wait = math.max(wait, nthLast - now) end
end
if wait > 0 then return wait end
for i, key in ipairs(KEYS) do
	if ARGV[2 * i + 1] == '1' then
		redis.call('RPUSH', key, string.format('%.0f', now + window))
		redis.call('LTRIM', key, -ARGV[2 * i], -1)
		redis.call('PEXPIRE', key, math.ceil(window / 1000))
	end
end
return 0`)

// ParseRedisURL reads a Redis URL without connecting.
func ParseRedisURL(url string) (*redis.Options, error) {
	options, err := redis.ParseURL(url)
	if err != nil { // Its text may quote the password.
		return nil, errors.New("it is not a Redis URL such as redis://user:password@host:6379/0, or rediss:// for TLS")
	}
	// A second try could count a request twice, and there is a fallback.
	options.MaxRetries, options.DialerRetries, options.ContextTimeoutEnabled = -1, 1, true
	return options, nil
}

// Redis keeps counters in Redis. A take is one round trip of one script.
type Redis struct {
	client *redis.Client
	prefix string
}

// NewRedis returns a store whose keys start with prefix. It connects when it
// first has to, so a Redis that is down does not stop start-up.
func NewRedis(options *redis.Options, prefix string) *Redis {
	return &Redis{redis.NewClient(options), prefix}
}

// Take implements Store.
func (r *Redis) Take(ctx context.Context, window time.Duration, buckets ...Bucket) (time.Duration, error) {
	keys, args := make([]string, len(buckets)), []any{window.Microseconds()}
	for i, b := range buckets {
		keys[i], args = r.prefix+b.Key, append(args, b.N, !b.Watch)
	}
	wait, err := takeScript.Run(ctx, r.client, keys, args...).Int64()
	return time.Duration(wait) * time.Microsecond, err
}

// Close closes the connections.
func (r *Redis) Close() { _ = r.client.Close() }
