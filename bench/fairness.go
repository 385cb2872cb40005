package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/oncepaid/oncepaid/bench/rig"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const (
	// stripeBudget is the default of stripe_calls, in a second.
	stripeBudget = 20
	// noisyConnections is more than the tenant's limits let it keep waiting for
	// Stripe, so that its waits do not slow its flood.
	noisyConnections = 64
)

func (b *bench) fairness(ctx context.Context) error {
	heading("fairness: one tenant sends %d requests a second for %d s, and a quiet one arrives each second", b.Noise, b.Seconds)
	return b.against(ctx, oncepaid, func(shop *rig.Shop, server *rig.Replica) error {
		var noisy, quiet tally
		var rate float64
		noiseEnded := make(chan error)
		go func() {
			var err error
			rate, err = b.makeNoise(ctx, server, &noisy)
			noiseEnded <- err
		}()
		waits, err := b.visitQuietly(ctx, server, &quiet)
		if err := errors.Join(err, <-noiseEnded); err != nil {
			return err
		}
		calls := shop.Stripe.Calls()
		refused, busiest := len(waits)-quiet.counts[http.StatusOK], busiestSecond(calls)
		fmt.Printf("noisy replies: %s; quiet replies: %s, median %s, slowest %s; Stripe calls: %d\n",
			&noisy, &quiet, ms(median(waits)), ms(slices.Max(waits)), len(calls))
		t := newTable("", "measured", "target", "")
		t.row("noisy requests a second\t%.0f\t%d, within 2%%\t%s", rate, b.Noise, verdict(rate >= 0.98*float64(b.Noise)))
		t.row("quiet requests refused\t%d of %d\tnone\t%s", refused, len(waits), verdict(refused == 0))
		t.row("most Stripe calls in any 1 s\t%d\t%d at most\t%s", busiest, stripeBudget, verdict(busiest <= stripeBudget))
		t.print()
		return nil
	})
}

// makeNoise sends on a fixed timetable, and returns the rate that it kept up.
func (b *bench) makeNoise(ctx context.Context, server *rig.Replica, replies *tally) (rate float64, err error) {
	checkout, portal, read := tenantRequests("noisy")
	mix, n, began := []request{checkout, portal, read}, b.Noise*b.Seconds, time.Now()
	err = spread(ctx, server.Addr, noisyConnections, n, func(c *client, i int) error {
		time.Sleep(time.Until(began.Add(time.Duration(i+1) * time.Second / time.Duration(b.Noise))))
		if i == n-1 {
			rate = perSecond(n, time.Since(began))
		}
		// The portal is 409 until a checkout has made the Customer.
		got, err := c.expect(ctx, mix[i%len(mix)], http.StatusOK, http.StatusConflict, http.StatusTooManyRequests)
		replies.add(got.status)
		return err
	})
	return rate, err
}

// visitQuietly brings a new tenant each second, the first into the noisy one's
// opening burst. It returns how long each request took.
func (b *bench) visitQuietly(ctx context.Context, server *rig.Replica, replies *tally) ([]time.Duration, error) {
	waits, began := make([]time.Duration, 2*b.Seconds), time.Now().Add(100*time.Millisecond)
	return waits, spread(ctx, server.Addr, b.Seconds, b.Seconds, func(c *client, i int) error {
		checkout, portal, _ := tenantRequests(fmt.Sprintf("quiet-%d", i))
		select {
		case <-time.After(time.Until(began.Add(time.Duration(i) * time.Second))):
		case <-ctx.Done():
		}
		for step, r := range []request{checkout, portal} {
			got, err := c.send(ctx, r)
			if err != nil {
				return err
			}
			replies.add(got.status)
			waits[2*i+step] = got.took
		}
		return nil
	})
}

func tenantRequests(tenant string) (checkout, portal, read request) {
	claims := jwt.MapClaims{"tenant_id": tenant, "exp": time.Now().Add(time.Hour).Unix()}
	token, _ := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(rig.TenantSecret)) // Any bytes are a key.
	bearer := "Authorization: Bearer " + token
	return postJSON("/api/billing/checkout", `{"plan":"team"}`, bearer),
		postJSON("/api/billing/portal", `{}`, bearer),
		newRequest(http.MethodGet, "/api/billing/subscription", "", bearer)
}

// busiestSecond is the most calls in any window of a second, wherever it starts.
func busiestSecond(calls []stripesim.Call) (most int) {
	calls = slices.SortedFunc(slices.Values(calls), func(a, b stripesim.Call) int { return a.Time.Compare(b.Time) })
	first := 0
	for last, call := range calls {
		for call.Time.Sub(calls[first].Time) >= time.Second {
			first++
		}
		most = max(most, last-first+1)
	}
	return most
}
