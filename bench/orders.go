package main

import (
	"context"
	"fmt"
)

// orders compares orders with the licence sales of throughput, whose catalogue has no endpoint.
func (b *bench) orders(ctx context.Context) error {
	heading("orders: %d orders through to an endpoint, against as many licence sales through to mail", b.Events)
	medians, err := b.raceInTurn(ctx, []side{ordering, {name: "licences"}})
	if err != nil {
		return err
	}
	orders, licenses := medians[0], medians[1]
	fmt.Println()
	t := newTable("against licence sales", "measured", "target", "")
	t.row("orders a second\t%.2f×\t1× or more\t%s", orders.sales/licenses.sales, verdict(orders.sales >= licenses.sales))
	t.memoryRow(orders.memory)
	t.print()
	return nil
}
