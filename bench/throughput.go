package main

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/bench/rig"
)

// warmUp is the sales, not timed, that open connections and prepare statements.
const warmUp = 200

// round is one side's figures on one fresh database.
type round struct {
	acks, sales float64 // a second
	p50, p99    time.Duration
	memory      int64
}

func (r round) String() string {
	return fmt.Sprintf("%.0f\t%s\t%s\t%.0f\t%s", r.acks, ms(r.p50), ms(r.p99), r.sales, mb(r.memory))
}

func (b *bench) throughput(ctx context.Context) error {
	heading("throughput: %d distinct signed events of 3 KB over %d connections, through to mail", b.Events, b.Connections)
	sides, err := b.sides(ctx)
	if err != nil {
		return err
	}
	medians, err := b.raceInTurn(ctx, sides)
	if err == nil && len(sides) == 2 {
		compare(medians[0], medians[1])
	}
	return err
}

// raceInTurn runs and prints each side's rounds, and returns each side's summary.
func (b *bench) raceInTurn(ctx context.Context, sides []side) (medians []round, err error) {
	rounds, order := map[side][]round{}, slices.Clone(sides)
	t := newTable("", "round", "acks/s", "p50", "p99", "sales/s", "peak memory")
	for i := range b.Rounds {
		for _, s := range order {
			if b.Profile {
				fmt.Printf("\n%s, round %d:", s.name, i+1)
			}
			r, err := b.round(ctx, s)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", s.name, err)
			}
			rounds[s] = append(rounds[s], r)
			t.row("%s\t%d\t%s", s.name, i+1, r)
		}
		slices.Reverse(order) // Neither side always goes first.
	}
	for _, s := range sides {
		summary := summarise(rounds[s])
		medians = append(medians, summary)
		t.row("%s\tmedian\t%s", s.name, summary)
	}
	t.print()
	return medians, nil
}

func (b *bench) round(ctx context.Context, s side) (r round, err error) {
	err = b.against(ctx, s, func(shop *rig.Shop, server *rig.Replica) (err error) {
		r, err = b.warmUpAndRace(ctx, s, shop, server, b.Events)
		return err
	})
	return r, err
}

func (b *bench) warmUpAndRace(ctx context.Context, s side, shop *rig.Shop, server *rig.Replica, events int) (r round, err error) {
	if _, err := b.race(ctx, s.sink(shop), server, s.newSales(warmUp)); err != nil {
		return r, err
	}
	sales := s.newSales(events)
	runtime.GC() // now, and not on the server's time
	err = b.profiled(ctx, shop, server, func() (err error) {
		r, err = b.race(ctx, s.sink(shop), server, sales)
		return err
	})
	return r, err
}

// race times from the first delivery to the last acknowledgement, and to the last arrival at a sink.
func (b *bench) race(ctx context.Context, sink *rig.Sink, server *rig.Replica, sales []request) (round, error) {
	before, began := sink.Keys(), time.Now()
	waits, err := b.deliver(ctx, server, len(sales), func(i int) request { return sales[i] })
	if err != nil {
		return round{}, err
	}
	acknowledged := time.Since(began)
	arrived, err := sink.Await(ctx, before+len(sales))
	if err != nil {
		return round{}, err
	}
	memory, err := server.Memory()
	return round{
		acks: perSecond(len(sales), acknowledged), sales: perSecond(len(sales), arrived.Sub(began)),
		p50: median(waits), p99: percentile(waits, 99), memory: memory.Peak,
	}, err
}

// summarise takes the median of each figure, but the highest peak of memory.
func summarise(rounds []round) round {
	var acks, sales []float64
	var p50, p99 []time.Duration
	var memory int64
	for _, r := range rounds {
		acks, sales, p50, p99 = append(acks, r.acks), append(sales, r.sales), append(p50, r.p50), append(p99, r.p99)
		memory = max(memory, r.memory)
	}
	return round{median(acks), median(sales), median(p50), median(p99), memory}
}

func compare(ours, baseline round) {
	fmt.Println()
	t := newTable("against the baseline", "measured", "target", "")
	t.row("acknowledgements a second\t%.2f×\t2.5× or more\t%s", ours.acks/baseline.acks, verdict(ours.acks >= 2.5*baseline.acks))
	t.row("their p99\t%.2f×\tunder 1×\t%s", float64(ours.p99)/float64(baseline.p99), verdict(ours.p99 < baseline.p99))
	t.row("sales a second\t%.2f×\t1.2× or more\t%s", ours.sales/baseline.sales, verdict(ours.sales >= 1.2*baseline.sales))
	t.memoryRow(ours.memory)
	t.print()
}
