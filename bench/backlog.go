package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/bench/rig"
)

// tenth is a tenth of a drain, which ends when that share of the buyers is mailed.
type tenth struct {
	began, ended time.Time
	mails        int
	memory       rig.Memory
}

func (b *bench) backlog(ctx context.Context) error {
	heading("backlog: %d events accepted with no worker, then drained by one", b.Backlog)
	return b.inShop(ctx, func(shop *rig.Shop) error {
		web, err := shop.Serve(ctx, "web")
		if err != nil {
			return err
		}
		if err := b.deliverNew(ctx, web, b.Backlog); err != nil {
			return web.Explain(err)
		}
		if err := web.Stop(); err != nil {
			return err
		}
		began := time.Now()
		worker, err := shop.Serve(ctx, "worker")
		if err != nil {
			return err
		}
		var tenths []tenth
		err = b.profiled(ctx, shop, worker, func() (err error) {
			tenths, err = b.watchDrain(ctx, shop, worker, began)
			return err
		})
		if err != nil {
			return worker.Explain(err)
		}
		return reportDrain(ctx, shop, tenths)
	})
}

func (b *bench) watchDrain(ctx context.Context, shop *rig.Shop, worker *rig.Replica, began time.Time) ([]tenth, error) {
	tenths := make([]tenth, 10)
	for i := range tenths {
		before, after := b.Backlog*i/10, b.Backlog*(i+1)/10
		ended, err := shop.Mail.Await(ctx, after)
		if err != nil {
			return nil, err
		}
		memory, err := worker.Memory()
		if err != nil {
			return nil, err
		}
		tenths[i], began = tenth{began, ended, after - before, memory}, ended
	}
	return tenths, nil
}

// reportDrain shows grants beside mails, because mail speeds up once every
// grant is made and it has the processor to itself.
func reportDrain(ctx context.Context, shop *rig.Shop, tenths []tenth) error {
	var rates []float64
	t := newTable("tenth", "mails/s", "grants/s", "memory")
	for i, part := range tenths {
		var grants int
		err := shop.DB.QueryRow(ctx, `select count(*) from licenses where created_at >= $1 and created_at < $2`,
			part.began, part.ended).Scan(&grants)
		if err != nil {
			return err
		}
		took := part.ended.Sub(part.began)
		rates = append(rates, perSecond(part.mails, took))
		t.row("%d\t%.0f\t%.0f\t%s", i+1, rates[i], perSecond(grants, took), mb(part.memory.Now))
	}
	t.print()

	first, last := tenths[0], tenths[len(tenths)-1]
	slowest, growth := slices.Min(rates)/median(rates), float64(last.memory.Peak)/float64(first.memory.Peak)
	fmt.Printf("drained in %.1f s\n\n", last.ended.Sub(first.began).Seconds())
	t = newTable("", "measured", "target", "")
	t.row("slowest tenth against the median\t%.2f×\t0.75× or more\t%s", slowest, verdict(slowest >= 0.75))
	t.row("peak memory against the first tenth's\t%.2f×\t1.25× at most\t%s", growth, verdict(growth <= 1.25))
	t.memoryRow(last.memory.Peak)
	t.print()
	return nil
}
