package main

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/oncepaid/oncepaid/bench/licenseaudit"
	"github.com/oncepaid/oncepaid/bench/rig"
	"github.com/oncepaid/oncepaid/internal/dev/localpg"
	"github.com/oncepaid/oncepaid/internal/dev/mailbox"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
)

// hangTimeout is how long a run may go on after its plan ends. It only detects a hang.
const hangTimeout = 10 * time.Minute

type drill struct {
	postgres *localpg.Server
	shop     *rig.Shop
	replicas []*rig.Replica
	mailbox  *mailbox.Mailbox
	relay    *relay
	endpoint *receiver.Receiver
	sender   *sender
	holders  map[string]bool
	racers   []string

	actors sync.WaitGroup
	abort  context.CancelCauseFunc

	mu        sync.Mutex
	hits      map[*fault]int
	lastFault time.Time
	trials    map[string]map[string]licenseaudit.Trial // by address and product
}

// A verdict is what a finished drill found.
type verdict struct {
	recovery   time.Duration // from the end of the last fault until no work was left, without the audits
	violations findings
}

// run plays a plan and reports to out. An error means that there is no verdict.
func run(ctx context.Context, p plan, out io.Writer) (_ verdict, err error) {
	printPlan(out, p)
	r, err := rig.Start(ctx)
	if err != nil {
		return verdict{}, err
	}
	defer func() { err = errors.Join(err, r.Close()) }()
	d := &drill{postgres: r.Postgres, holders: p.holders(), racers: p.racers(), hits: map[*fault]int{}, trials: map[string]map[string]licenseaudit.Trial{}}
	if d.shop, err = r.NewShop(ctx); err != nil {
		return verdict{}, err
	}
	defer d.shop.Close()
	if d.mailbox, err = mailbox.Start(); err != nil {
		return verdict{}, err
	}
	defer d.mailbox.Close()
	if d.relay, err = startRelay(strings.TrimPrefix(d.mailbox.URL(), "smtp://")); err != nil {
		return verdict{}, err
	}
	defer d.relay.Close()
	stopEndpoint, err := d.startEndpoint()
	if err != nil {
		return verdict{}, err
	}
	defer stopEndpoint()
	if err := d.serve(ctx); err != nil {
		return verdict{}, err
	}
	return d.runPlan(ctx, p, out)
}

func (d *drill) serve(ctx context.Context) error {
	d.shop.Env = append(d.shop.Env, "SMTP_URL=smtp://"+d.relay.Addr().String())
	if err := d.shop.AddToCatalog(licenseaudit.Tables); err != nil {
		return err
	}
	if err := d.shop.CountDevices(deviceLimit); err != nil {
		return err
	}
	d.sender = &sender{stripe: d.shop.Stripe, handled: map[string]bool{}}
	for range replicas {
		replica, err := d.shop.Serve(ctx, "all")
		if err != nil {
			return err
		}
		d.replicas = append(d.replicas, replica)
		d.sender.endpoints = append(d.sender.endpoints, "http://"+replica.Addr+"/webhooks/stripe")
	}
	return nil
}

func (d *drill) runPlan(ctx context.Context, p plan, out io.Writer) (verdict, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, p.length+hangTimeout, errors.New("the drill hung"))
	defer cancel()
	ctx, d.abort = context.WithCancelCause(ctx)
	defer d.abort(nil)

	if err := d.playAll(ctx, p); err != nil {
		return verdict{}, err
	}
	if err := d.drain(ctx); err != nil {
		return verdict{}, err
	}
	v := verdict{recovery: time.Since(d.lastFault), violations: findings{}}
	// Reconciling would fix what the webhooks' jobs got wrong, so every buyer
	// whose events were all sent is audited before it as well.
	e, err := d.gather(ctx)
	if err != nil {
		return verdict{}, err
	}
	v.violations.audit(e.without(p.droppedWebhooks()))

	began := time.Now()
	missing, err := d.reconcile(ctx)
	if err != nil {
		return verdict{}, err
	}
	v.recovery += time.Since(began)
	if e, err = d.gather(ctx); err != nil {
		return verdict{}, err
	}
	v.violations.audit(e)
	d.printRun(out, p, e, missing)
	printVerdict(out, v)
	return v, nil
}

// playAll plays every sale and every fault.
func (d *drill) playAll(ctx context.Context, p plan) error {
	began := time.Now()
	for _, track := range p.tracks {
		d.spawn(func() error {
			for _, b := range track {
				if err := pause(ctx, time.Until(began.Add(b.at))); err != nil {
					return err
				}
				if err := d.inject(ctx, b); err != nil {
					return err
				}
			}
			return nil
		})
	}
	go func() {
		for pause(ctx, time.Second) == nil {
			d.sender.sweep(ctx)
		}
	}()
	for _, b := range p.buyers {
		if pause(ctx, time.Until(began.Add(b.at))) == nil {
			d.play(ctx, b)
		}
	}
	d.actors.Wait()
	return context.Cause(ctx)
}

// spawn runs an actor, whose failure ends the drill.
func (d *drill) spawn(actor func() error) {
	d.actors.Go(func() {
		if err := actor(); err != nil {
			d.abort(err)
		}
	})
}

func pause(ctx context.Context, wait time.Duration) error {
	select {
	case <-time.After(wait):
	case <-ctx.Done():
	}
	return context.Cause(ctx)
}

// await polls a condition for as long as the drill may last.
func await(ctx context.Context, holds func() (bool, error)) error {
	for {
		if done, err := holds(); done || err != nil {
			return err
		}
		if err := pause(ctx, 250*time.Millisecond); err != nil {
			return err
		}
	}
}
