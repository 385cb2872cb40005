package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/oncepaid/oncepaid/bench/rig"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// A fault is one way for things to go wrong.
type fault struct {
	name          string
	lasts         time.Duration // at the least: it stays until it has hit something
	probeScenario *scenario
	begin         func(d *drill, replica int) (outage, error)
}

// An outage is a fault in progress.
type outage struct {
	hits func() int // a running count of what the fault can hit
	end  func(context.Context) error
}

const (
	brief       = 3 * time.Second
	refundsPath = "/v1/refunds"
)

// The stalls outlast the timeouts of a Stripe call, a post and a job, and the freeze
// those of a transaction and of a leader.
var tracks = [][]*fault{
	{
		killOne, killOne, killOne,
		{"kill -9 of every replica", time.Second, buysOnce, func(d *drill, _ int) (outage, error) { return d.kill(d.replicas...), nil }},
		{"a replica freezes, then wakes", 30 * time.Second, buysOnce, freeze},
		{"Postgres stops in immediate mode", brief, buysOnce, crashPostgres},
	},
	{
		{"Stripe answers 429", brief, paysTwice, failStripe(stripesim.Fault{Status: http.StatusTooManyRequests})},
		{"Stripe answers 500", brief, paysTwice, failStripe(stripesim.Fault{Status: http.StatusInternalServerError})},
		{"Stripe refunds, then answers 500", brief, paysTwice, failStripe(stripesim.Fault{
			Method: http.MethodPost, Path: refundsPath, Status: http.StatusInternalServerError, AfterWork: true})},
		{"Stripe refunds, then drops its reply", brief, paysTwice, failStripe(stripesim.Fault{
			Method: http.MethodPost, Path: refundsPath, DropReply: true})},
		{"Stripe stalls", 12 * time.Second, paysTwice, stallStripe},
	},
	{
		{"SMTP answers 451", brief, buysOnce, refuseMail},
		{"SMTP keeps a mail, then hangs up", brief, buysOnce, dropMailReplies},
		{"SMTP stalls", 22 * time.Second, buysOnce, stallMail},
	},
	{
		{"The endpoint answers 500", brief, ordersOnce, failEndpoint(receiver.Reply{Status: http.StatusInternalServerError})},
		{"The endpoint accepts, then drops its reply", brief, ordersOnce, failEndpoint(receiver.Reply{Drop: true})},
		{"The endpoint stalls", 12 * time.Second, ordersOnce, stallEndpoint},
	},
}

var killOne = &fault{"kill -9 of one replica", 2 * time.Second, buysOnce, func(d *drill, replica int) (outage, error) {
	return d.kill(d.replicas[replica]), nil
}}

func (d *drill) kill(victims ...*rig.Replica) outage {
	for _, victim := range victims {
		victim.Kill()
	}
	return outage{d.sender.refusals, func(ctx context.Context) error {
		for _, victim := range victims {
			if err := victim.Start(ctx); err != nil {
				return err
			}
		}
		return nil
	}}
}

// freeze is a machine that hangs with its sockets open, and later continues with
// work that others may have taken over.
func freeze(d *drill, replica int) (outage, error) {
	victim := d.replicas[replica]
	return outage{d.sender.refusals, func(context.Context) error { return victim.Thaw() }}, victim.Freeze()
}

func crashPostgres(d *drill, _ int) (outage, error) {
	// Any answer counts, so that a wrong 200 reaches the audit.
	tries := func() int { return d.sender.refusals() + int(d.sender.acknowledged.Load()) }
	return outage{tries, d.postgres.Restart}, d.postgres.Crash()
}

func failStripe(f stripesim.Fault) func(*drill, int) (outage, error) {
	return func(d *drill, _ int) (outage, error) {
		hits := func() (n int) {
			// A call that repeats a key may be answered from it, and meet no fault.
			seen := map[string]bool{}
			for _, call := range d.shop.Stripe.CallsTo(f.Method, f.Path) {
				if call.IdempotencyKey == "" || !seen[call.IdempotencyKey] {
					n++
				}
				seen[call.IdempotencyKey] = true
			}
			return n
		}
		return outage{hits, neverFails(d.shop.Stripe.Inject(f))}, nil
	}
}

func stallStripe(d *drill, replica int) (outage, error) {
	stall := make(chan struct{})
	o, err := failStripe(stripesim.Fault{Stall: stall})(d, replica)
	return outage{o.hits, func(ctx context.Context) error {
		close(stall)
		return o.end(ctx)
	}}, err
}

func refuseMail(d *drill, _ int) (outage, error) {
	d.mailbox.Refuse(451, "Try again later")
	return outage{d.mailbox.Attempts, neverFails(d.mailbox.Accept)}, nil
}

func stallMail(d *drill, _ int) (outage, error) {
	return outage{d.mailbox.Attempts, neverFails(d.mailbox.Stall())}, nil
}

func dropMailReplies(d *drill, _ int) (outage, error) {
	d.relay.dropping.Store(true)
	return outage{func() int { return int(d.relay.dropped.Load()) }, neverFails(func() { d.relay.dropping.Store(false) })}, nil
}

func neverFails(end func()) func(context.Context) error {
	return func(context.Context) error {
		end()
		return nil
	}
}

// inject plays one injection, and returns once the fault is over.
func (d *drill) inject(ctx context.Context, b injection) error {
	o, err := b.begin(d, b.probe.replica)
	if err != nil {
		return fmt.Errorf("%s: %w", b.name, err)
	}
	before := o.hits()
	d.play(ctx, b.probe)
	if err := pause(ctx, b.lasts); err != nil {
		return err
	}
	if err := await(ctx, func() (bool, error) { return o.hits() > before, nil }); err != nil {
		return fmt.Errorf("%s, but that hit nothing: %w", b.name, err)
	}
	hits := o.hits() - before
	if err := o.end(ctx); err != nil {
		return fmt.Errorf("recover after %s: %w", b.name, err)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.hits[b.fault] += hits
	d.lastFault = time.Now()
	return nil
}
