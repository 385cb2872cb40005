package main

import (
	"cmp"
	"context"

	"github.com/oncepaid/oncepaid/bench/rig"
	"github.com/oncepaid/oncepaid/internal/catalog"
)

// side is a server that can be measured, with what it sells.
type side struct {
	name        string
	program     string // empty for Oncepaid
	build       string // another build of Oncepaid, in place of this one
	sellsOrders bool   // in place of licences
}

var (
	oncepaid = side{name: "oncepaid"}
	ordering = side{name: "orders", sellsOrders: true}
)

func (s side) start(ctx context.Context, shop *rig.Shop) (*rig.Replica, error) {
	if s.sellsOrders {
		if err := startFulfiller(shop); err != nil {
			return nil, err
		}
	}
	if s.program == "" {
		s.useBuild(shop)
		return shop.Serve(ctx, "all")
	}
	return shop.Run(ctx, s.program)
}

func (s side) useBuild(shop *rig.Shop) { shop.Program = cmp.Or(s.build, shop.Program) }

// startFulfiller makes a shop sell orders, with an endpoint that is told of nothing else.
func startFulfiller(shop *rig.Shop) error {
	if err := shop.StartEndpoint(rig.Fulfiller, catalog.OrderChanged); err != nil {
		return err
	}
	return shop.AddToCatalog(rig.OrderTable)
}

func (s side) newSale() request {
	if s.sellsOrders {
		return newOrder()
	}
	return newSale()
}

func (s side) newSales(n int) []request {
	sales := make([]request, n)
	for i := range sales {
		sales[i] = s.newSale()
	}
	return sales
}

// sink is where the side's sales end.
func (s side) sink(shop *rig.Shop) *rig.Sink {
	if s.sellsOrders {
		return shop.Endpoints[rig.Fulfiller].Sink
	}
	return shop.Mail
}

// sides returns those that were asked for, Oncepaid first.
func (b *bench) sides(ctx context.Context) ([]side, error) {
	if b.Only == oncepaid.name || b.Pooler > 0 { // The baseline does not run behind a pooler.
		return []side{oncepaid}, nil
	}
	program, err := b.rig.Build(ctx, "bench/baseline")
	baseline := side{name: "baseline", program: program}
	if b.Only == baseline.name {
		return []side{baseline}, err
	}
	return []side{oncepaid, baseline}, err
}
