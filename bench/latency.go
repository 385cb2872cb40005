package main

import (
	"context"
	"fmt"
	"time"

	"github.com/oncepaid/oncepaid/bench/rig"
)

const (
	latencyTarget       = 20 * time.Millisecond
	pooledLatencyTarget = time.Second // Workers poll, because a pooler may not keep a LISTEN.
)

func (b *bench) latency(ctx context.Context) error {
	heading("latency: from delivery to mail, %d sales of each kind", b.Samples)
	sides, err := b.sides(ctx)
	if err != nil {
		return err
	}
	return b.latencyOf(ctx, sides...)
}

func (b *bench) orderLatency(ctx context.Context) error {
	heading("order-latency: from delivery to the endpoint, %d orders of each kind", b.Samples)
	return b.latencyOf(ctx, ordering)
}

func (b *bench) latencyOf(ctx context.Context, sides ...side) error {
	limit := latencyTarget
	if b.Pooler > 0 {
		limit = pooledLatencyTarget
	}
	t := newTable("", "", "median", "p95", "target", "")
	for _, s := range sides {
		var waits [2][]time.Duration
		err := b.against(ctx, s, func(shop *rig.Shop, server *rig.Replica) (err error) {
			waits, err = b.sellInPairs(ctx, s, shop, server)
			return err
		})
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		for i, when := range []string{"on a quiet server", "just after another sale"} {
			target := "\t"
			if s.program == "" {
				target = fmt.Sprintf("median under %s\t%s", limit, verdict(median(waits[i]) < limit))
			}
			t.row("%s\t%s\t%s\t%s\t%s", s.name, when, ms(median(waits[i])), ms(percentile(waits[i], 95)), target)
		}
	}
	t.print()
	return nil
}

// sellInPairs makes a sale after a rest, and another as soon as that has arrived.
// The rests differ, so that sales fall evenly over any cycle of polling.
func (b *bench) sellInPairs(ctx context.Context, s side, shop *rig.Shop, server *rig.Replica) (waits [2][]time.Duration, err error) {
	c := &client{addr: server.Addr}
	defer c.close()
	for pair := range b.Samples {
		time.Sleep(500*time.Millisecond + time.Duration(pair)*time.Second/time.Duration(b.Samples))
		for i := range waits {
			took, err := s.sell(ctx, shop, c, 2*pair+i+1)
			if err != nil {
				return waits, err
			}
			waits[i] = append(waits[i], took)
		}
	}
	return waits, nil
}
