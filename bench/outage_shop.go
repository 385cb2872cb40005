package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/oncepaid/oncepaid/bench/rig"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

const (
	underTest = "crm" // the endpoint that is told of licences, and may be dead
	operator  = "operator@example.com"
	// stuckAfter is short, so that the item and its alert come before the first round.
	stuckAfter = 10 * time.Second
)

// outageShop is one of the two shops in outage, with what has been measured of it.
type outageShop struct {
	*rig.Shop
	name   string
	dead   bool
	server *rig.Replica

	messages int                // that the endpoint under test is owed or has had
	rates    map[side][]float64 // sales a second, in each round
	items    []int              // that needed attention, at each look
	alerts   []string           // the kinds that were raised
	peak     int64              // of memory, in any run of the server
	outage   time.Duration      // how long the server has run with the endpoint dead
}

func (s *outageShop) endpoint() *rig.Endpoint { return s.Endpoints[underTest] }

// prepare seeds licences, and has the service send a message about each. The control delivers them all.
func (s *outageShop) prepare(ctx context.Context, licenses int) (err error) {
	if err := errors.Join(startFulfiller(s.Shop), s.StartEndpoint(underTest, catalog.LicenseChanged)); err != nil {
		return err
	}
	s.endpoint().Dead.Store(s.dead)
	s.Env = append(s.Env, "ONCEPAID_ALERT_EMAIL="+operator, "ONCEPAID_STUCK_AFTER="+stuckAfter.String())
	s.messages, s.rates = licenses, map[side][]float64{}
	if err := seed(ctx, s.Shop, licenses); err != nil {
		return err
	}
	err = s.whileServing(ctx, func() error {
		if _, err := s.Command(ctx, "endpoints", "resend", underTest, "--yes"); err != nil {
			return err
		}
		if err := rig.Until(ctx, "the operator is alerted", func() (bool, error) { return !s.dead || s.Mail.Messages(operator) > 0, nil }); err != nil {
			return err
		}
		return s.settle(ctx)
	})
	if err != nil {
		return err
	}
	return tidy(ctx, s.Shop) // Or autovacuum would do it in some round.
}

// whileServing runs the server only during work, so that what it does in the
// background cannot slow the other shop's rounds.
func (s *outageShop) whileServing(ctx context.Context, work func() error) (err error) {
	if s.server == nil {
		s.server, err = s.Serve(ctx, "all")
	} else {
		err = s.server.Start(ctx)
	}
	if err != nil {
		return err
	}
	began := time.Now()
	if err := work(); err != nil {
		return s.server.Explain(err)
	}
	if s.endpoint().Dead.Load() {
		s.outage += time.Since(began)
	}
	memory, err := s.server.Memory()
	s.peak = max(s.peak, memory.Peak)
	if err = errors.Join(err, s.server.Stop()); err != nil {
		return err
	}
	s.alerts, err = postgres.Values[string](ctx, s.DB, `select kind from alerts order by sent_at`)
	return err
}

// settle waits until each message is delivered or held, and then counts what needs attention.
func (s *outageShop) settle(ctx context.Context) error {
	if err := s.awaitMessages(ctx); err != nil {
		return err
	}
	items, err := attention.Rules{StuckAfter: stuckAfter}.List(ctx, s.DB)
	s.items = append(s.items, len(items))
	return err
}

// awaitMessages fails unless the service agrees with the endpoint on how many messages still wait.
func (s *outageShop) awaitMessages(ctx context.Context) error {
	if !s.endpoint().Dead.Load() {
		if _, err := s.endpoint().Await(ctx, s.messages); err != nil {
			return err
		}
	}
	err := rig.Until(ctx, "no job is due", func() (bool, error) {
		return postgres.Value[bool](ctx, s.DB, `select not exists (select from river_job where state in ('available', 'running'))`)
	})
	if err != nil {
		return err
	}
	waiting, err := postgres.Value[int](ctx, s.DB, `select count(*) from endpoint_messages where endpoint = $1 and delivered_at is null`, underTest)
	if want := s.messages - s.endpoint().Keys(); err == nil && waiting != want {
		err = fmt.Errorf("%d messages wait, and %d should", waiting, want)
	}
	return err
}

// revive brings the endpoint back, and returns the time until the first message and the last.
// Nobody tells the service, which has to notice by a probe.
func (s *outageShop) revive(ctx context.Context) (first, last time.Duration, err error) {
	var back time.Time
	err = s.whileServing(ctx, func() error {
		// Just after a probe is the worst time to come back, and the same in every run.
		refused := s.endpoint().Refused.Load()
		began := time.Now()
		if err := rig.Until(ctx, "the endpoint is probed", func() (bool, error) { return s.endpoint().Refused.Load() > refused, nil }); err != nil {
			return err
		}
		back = time.Now()
		s.outage += back.Sub(began)
		s.endpoint().Dead.Store(false)
		return s.awaitMessages(ctx)
	})
	if err != nil {
		return 0, 0, fmt.Errorf("drain: %w", err)
	}
	firstAt, firstErr := s.endpoint().Await(ctx, 1)
	lastAt, lastErr := s.endpoint().Await(ctx, s.messages)
	return firstAt.Sub(back), lastAt.Sub(back), errors.Join(firstErr, lastErr)
}
