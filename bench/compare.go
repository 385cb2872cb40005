package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/oncepaid/oncepaid/bench/rig"
)

// slowdownTarget is in per cent.
const slowdownTarget = 10

// compareBuilds measures this build against another, with no endpoint. Each has the schema that it makes itself.
func (b *bench) compareBuilds(ctx context.Context) error {
	if b.Before == "" { // It was not asked for by name.
		return nil
	}
	heading("compare: this build against %s, with %d sales and %d validations in each of %d alternating rounds", b.Before, b.Events, b.Validations, b.Rounds)
	ours, theirs := side{name: "this"}, side{name: "before", build: b.Before}
	sales, err := b.raceInTurn(ctx, []side{ours, theirs})
	if err != nil {
		return err
	}
	validations, err := b.validateInTurn(ctx, ours, theirs)
	if err != nil {
		return err
	}
	fmt.Println()
	t := newTable("medians", ours.name, theirs.name, "slower by", "target", "")
	row := func(what string, now, before float64) {
		slower := 100 * (1 - now/before)
		t.row("%s\t%.0f\t%.0f\t%.1f%%\tunder %d%%\t%s", what, now, before, slower, slowdownTarget, verdict(slower < slowdownTarget))
	}
	row("sales a second", sales[0].sales, sales[1].sales)
	row("validations a second", median(validations[ours]), median(validations[theirs]))
	t.print()
	return nil
}

// validateInTurn returns each side's validations a second, by round.
func (b *bench) validateInTurn(ctx context.Context, first, second side) (rates map[side][]float64, err error) {
	rates = map[side][]float64{}
	fmt.Println()
	t := newTable("", "round", "validations/s")
	defer t.print()
	return rates, b.inShop(ctx, func(one *rig.Shop) error {
		return b.inShop(ctx, func(other *rig.Shop) error {
			order, shops := []side{first, second}, map[side]*rig.Shop{first: one, second: other}
			for s, shop := range shops {
				s.useBuild(shop)
				if err := seed(ctx, shop, validatedLicenses); err != nil {
					return fmt.Errorf("%s: %w", s.name, err)
				}
			}
			for i := range b.Rounds {
				for _, s := range order {
					rate, err := b.validateAlone(ctx, shops[s])
					if err != nil {
						return fmt.Errorf("%s: %w", s.name, err)
					}
					rates[s] = append(rates[s], rate)
					t.row("%s\t%d\t%.0f", s.name, i+1, rate)
				}
				slices.Reverse(order) // Neither side always goes first.
			}
			return nil
		})
	})
}

// validateAlone runs a server for one round only, so that its background work cannot slow the other side.
func (b *bench) validateAlone(ctx context.Context, shop *rig.Shop) (float64, error) {
	server, err := shop.Serve(ctx, "all")
	if err != nil {
		return 0, err
	}
	defer server.Kill()
	// Not timed: the two databases together do not fit in Postgres's buffers.
	untimed := *b
	untimed.Profile, untimed.Validations = false, 1+b.Validations/5
	if _, err := untimed.validateMany(ctx, shop, server); err != nil {
		return 0, server.Explain(err)
	}
	rate, err := b.validateMany(ctx, shop, server)
	return rate, server.Explain(err)
}
