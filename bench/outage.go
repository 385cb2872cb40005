package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/bench/rig"
)

// outageSides is what each round sells. A licence adds a message for the endpoint
// under test, and an order does not.
var outageSides = []side{{name: "licences"}, ordering}

// outage compares two shops that differ only in whether one endpoint is dead.
func (b *bench) outage(ctx context.Context) error {
	heading("outage: %d licences and %[1]d orders a round, while %d messages wait for a dead endpoint", b.Sales, b.Waiting)
	return b.inShop(ctx, func(first *rig.Shop) error {
		return b.inShop(ctx, func(second *rig.Shop) error {
			dead, control := &outageShop{Shop: first, name: "dead", dead: true}, &outageShop{Shop: second, name: "control"}
			for _, s := range []*outageShop{dead, control} {
				if err := s.prepare(ctx, b.Waiting); err != nil {
					return fmt.Errorf("prepare the %s shop: %w", s.name, err)
				}
			}
			if err := b.outageRounds(ctx, dead, control); err != nil {
				return err
			}
			whileDead := dead.alerts
			toFirst, toLast, err := dead.revive(ctx)
			if err == nil {
				reportOutage(dead, control, whileDead, toFirst, toLast)
			}
			return err
		})
	})
}

func (b *bench) outageRounds(ctx context.Context, shops ...*outageShop) error {
	t := newTable("endpoint", "selling", "round", "acks/s", "p50", "p99", "sales/s", "peak memory")
	defer t.print()
	for i := range b.Rounds {
		for _, selling := range outageSides {
			for _, s := range shops {
				err := s.whileServing(ctx, func() error {
					r, err := b.warmUpAndRace(ctx, selling, s.Shop, s.server, b.Sales)
					if err != nil {
						return err
					}
					s.rates[selling] = append(s.rates[selling], r.sales)
					t.row("%s\t%s\t%d\t%s", s.name, selling.name, i+1, r)
					if !selling.sellsOrders {
						s.messages += warmUp + b.Sales
					}
					return s.settle(ctx)
				})
				if err != nil {
					return fmt.Errorf("%s, selling %s: %w", s.name, selling.name, err)
				}
			}
		}
		slices.Reverse(shops) // Neither always goes first.
	}
	return nil
}

// slowdown compares each round with the control's next to it in time, since the machine's speed drifts.
func slowdown(rates, control []float64) (middle, least, most float64) {
	percents := make([]float64, len(rates))
	for i := range rates {
		percents[i] = 100 * (1 - rates[i]/control[i])
	}
	return median(percents), slices.Min(percents), slices.Max(percents)
}

func reportOutage(dead, control *outageShop, whileDead []string, first, last time.Duration) {
	fmt.Printf("\nThe dead endpoint got %d attempts in the %.0f s that its server ran.\n", dead.endpoint().Refused.Load(), dead.outage.Seconds())
	fmt.Printf("Once it was back, the first message came after %.1f s, and all %d after %.1f s.\n\n", first.Seconds(), dead.messages, last.Seconds())
	t := newTable("", "measured", "target", "")
	for _, selling := range outageSides {
		middle, least, most := slowdown(dead.rates[selling], control.rates[selling])
		t.row("%s are slower by\t%.1f%% (rounds: %.0f%% to %.0f%%)\tunder 10%%\t%s", selling.name, middle, least, most, verdict(middle < 10))
	}
	growth := float64(dead.peak) / float64(control.peak)
	t.row("peak memory against the control's\t%.2f×\t1.25× at most\t%s", growth, verdict(growth <= 1.25))
	t.memoryRow(dead.peak)
	fewest, most, alerts := slices.Min(dead.items), slices.Max(dead.items), dead.Mail.Messages(operator)
	t.row("items that need attention\t%d to %d\talways 1\t%s", fewest, most, verdict(fewest == 1 && most == 1))
	t.row("alerts while it was dead\t%d %v\t1\t%s", len(whileDead), whileDead, verdict(len(whileDead) == 1))
	t.row("alerts mailed by the end of the drain\t%d %v\t1\t%s", alerts, dead.alerts, verdict(alerts == 1))
	falseAlarms := slices.Max(control.items) + control.Mail.Messages(operator)
	t.row("the control's items and alerts\t%d\t0\t%s", falseAlarms, verdict(falseAlarms == 0))
	t.print()
}
