package main

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/bench/licenseaudit"
	"github.com/oncepaid/oncepaid/bench/rig"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

const (
	packTarget  = time.Second
	largestPack = 1000
	// packProduct has a term, so that each licence has an end to work out and to index.
	packProduct = "cli"
	packTable   = "[products." + packProduct + "]\nname = \"Rentwatch CLI\"\namount = 1000\nvalid_for = \"1y\"\nmax_quantity = 20\n"
)

// A stage is timed from the request of the webhook that causes it.
type stage string

const (
	packGranted  stage = "all its licences are committed"
	packMailed   stage = "its mail arrives"
	packTold     stage = "the endpoint has heard of each"
	packRefunded stage = "its refund has taken them all back"
	refundTold   stage = "the endpoint has heard of that"
)

var stages = []stage{packGranted, packMailed, packTold, packRefunded, refundTold}

// packShop sells one pack at a time.
type packShop struct {
	*rig.Shop
	server   *rig.Replica
	endpoint *rig.Endpoint // nil if it has none
	units    int
	times    map[stage][]time.Duration
}

func (b *bench) pack(ctx context.Context) error {
	heading("pack: %d packs of %d licences, one at a time, from the webhook's request", b.Packs, b.Units)
	t := newTable("endpoint", "until", "median", "slowest", "target", "")
	defer t.print()
	for _, endpoint := range []string{"none", "one"} {
		s := &packShop{units: b.Units, times: map[stage][]time.Duration{}}
		err := b.inShop(ctx, func(shop *rig.Shop) error {
			if err := s.open(ctx, shop, endpoint == "one"); err != nil {
				return err
			}
			return s.server.Explain(b.profiled(ctx, shop, s.server, func() (err error) {
				for i := 0; i < b.Packs && err == nil; i++ {
					err = s.sellAndRefund(ctx, i)
				}
				return err
			}))
		})
		if err != nil {
			return err
		}
		s.report(t, endpoint)
	}
	return nil
}

func (s *packShop) report(t table, endpoint string) {
	for _, until := range stages {
		times, target := s.times[until], "\t"
		if len(times) == 0 {
			continue
		}
		if until == packGranted {
			target = fmt.Sprintf("median under %s\t%s", packTarget, verdict(median(times) < packTarget))
		}
		t.row("%s\t%s\t%s\t%s\t%s", endpoint, until, ms(median(times)), ms(slices.Max(times)), target)
	}
}

func (s *packShop) open(ctx context.Context, shop *rig.Shop, withEndpoint bool) (err error) {
	s.Shop = shop
	if withEndpoint {
		if err := shop.StartEndpoint(rig.Fulfiller, catalog.LicenseChanged); err != nil {
			return err
		}
		s.endpoint = shop.Endpoints[rig.Fulfiller]
	}
	if err := shop.AddToCatalog(packTable); err != nil {
		return err
	}
	s.server, err = shop.Serve(ctx, "all")
	return err
}

// sellAndRefund plays the shop's ith pack. Its session is at the simulator, where a refund is read.
func (s *packShop) sellAndRefund(ctx context.Context, i int) error {
	email := fmt.Sprintf("office%d@example.com", i)
	session := s.Stripe.NewSession(licenseaudit.Till{App: "rentwatch", Email: email}.Pack(packProduct, int64(s.units)))
	paid, err := s.Stripe.Pay(session.ID, stripesim.Paid)
	if err != nil {
		return err
	}
	began, err := s.deliver(ctx, packGranted, session, "granted", paid)
	if err != nil {
		return err
	}
	if err := s.await(ctx, packMailed, began, s.Mail, i+1); err != nil {
		return err
	}
	if err := s.finish(ctx, packTold, began, (2*i+1)*s.units, email, s.units); err != nil {
		return err
	}
	refund, err := s.Stripe.Refund(session.ID, 0)
	if err != nil {
		return err
	}
	if began, err = s.deliver(ctx, packRefunded, session, "refunded", refund.Events...); err != nil {
		return err
	}
	return s.finish(ctx, refundTold, began, (2*i+2)*s.units, email, 0)
}

// deliver times events until their purchase has a status, which commits with its licences.
func (s *packShop) deliver(ctx context.Context, until stage, session stripesim.Session, status string, events ...stripesim.Event) (began time.Time, err error) {
	began = time.Now()
	for _, event := range events {
		if answer, err := s.Stripe.DeliverTo(ctx, "http://"+s.server.Addr+"/webhooks/stripe", event); err != nil {
			return began, err
		} else if answer != http.StatusOK {
			return began, fmt.Errorf("%s was answered %d", event.Type, answer)
		}
	}
	err = rig.Until(ctx, string(until), func() (bool, error) {
		return postgres.Value[bool](ctx, s.DB, `select exists (select from purchases where session_id = $1 and status = $2)`, session.ID, status)
	})
	s.times[until] = append(s.times[until], time.Since(began))
	if err != nil {
		return began, err
	}
	licenses, err := postgres.Value[int](ctx, s.DB, `select count(*) from licenses where email = $1`, session.BuyerEmail)
	if err == nil && licenses != s.units {
		err = fmt.Errorf("the pack was %s with %d of its %d licences", status, licenses, s.units)
	}
	return began, err
}

func (s *packShop) await(ctx context.Context, until stage, began time.Time, sink *rig.Sink, keys int) error {
	arrived, err := sink.Await(ctx, keys)
	s.times[until] = append(s.times[until], arrived.Sub(began))
	return err
}

// finish times the last of the shop's messages so far, lets the queue empty, and checks how many licences work.
func (s *packShop) finish(ctx context.Context, until stage, began time.Time, messages int, email string, want int) error {
	if s.endpoint != nil {
		if err := s.await(ctx, until, began, s.endpoint.Sink, messages); err != nil {
			return err
		}
	}
	err := rig.Until(ctx, "the queue is empty", func() (bool, error) {
		return postgres.Value[bool](ctx, s.DB, `select not exists (select from river_job where finalized_at is null)`)
	})
	if err != nil {
		return err
	}
	working, err := postgres.Value[int](ctx, s.DB, `select count(*) from licenses l join standing on license_id = l.id where email = $1 and stands`, email)
	if err == nil && working != want {
		err = fmt.Errorf("%d of the pack's licences work, and %d should", working, want)
	}
	return err
}
