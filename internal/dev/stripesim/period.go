package stripesim

import (
	"slices"
	"time"
)

// EndPeriod brings a subscription's period to its end now. If it was to be cancelled by then, it ends, and the
// event is customer.subscription.deleted. Otherwise it renews for a month, with customer.subscription.updated.
func (s *Sim) EndPeriod(id string) (Event, error) {
	return s.changeSubscription(id, func(sub *Subscription) { s.endPeriod(sub, UnixTime(time.Now().Unix())) })
}

// EndTrial ends a trial now, starts the first paid period, and returns customer.subscription.updated.
func (s *Sim) EndTrial(id string) (Event, error) {
	return last(s.change(func() error {
		sub, err := s.subscriptions.get(id)
		if err != nil {
			return err
		}
		if sub.Status != "trialing" {
			return invalid("", "This subscription is not in a trial.")
		}
		s.renew(sub, UnixTime(time.Now().Unix()))
		return nil
	}))
}

// CancelAt schedules a cancellation for any time, and returns customer.subscription.updated.
func (s *Sim) CancelAt(id string, at time.Time) (Event, error) {
	return s.update(id, func(sub *Subscription) { sub.CancelAt = UnixTime(at.Unix()) })
}

// AdvanceTo makes the cancellations and renewals that are due by a time, and returns their events.
func (s *Sim) AdvanceTo(now time.Time) ([]Event, error) {
	due := func(sub *Subscription) bool { return sub.Live() && sub.NextChange() <= UnixTime(now.Unix()) }
	s.mu.Lock()
	idle := !slices.ContainsFunc(s.subscriptions.rows, due)
	s.mu.Unlock()
	if idle {
		return nil, nil // A change would write the state file.
	}
	return s.change(func() error {
		for _, sub := range s.subscriptions.rows {
			for due(sub) {
				s.endPeriod(sub, sub.NextChange())
			}
		}
		return nil
	})
}

// Ending reports whether the subscription is to be cancelled before it next renews.
func (sub Subscription) Ending() bool {
	return sub.CancelAtPeriodEnd || (sub.CancelAt != 0 && sub.CancelAt <= sub.PeriodEnd())
}

// NextChange is when the subscription ends or renews.
func (sub Subscription) NextChange() UnixTime {
	if sub.CancelAt != 0 {
		return min(sub.CancelAt, sub.PeriodEnd())
	}
	return sub.PeriodEnd()
}

func (s *Sim) endPeriod(sub *Subscription, at UnixTime) {
	item := &sub.Items.Data[0]
	if sub.Ending() {
		// Otherwise a subscription that has ended would show dates in the future.
		item.CurrentPeriodEnd, sub.CancelAt = at, min(sub.CancelAt, at)
		s.cancel(sub)
		return
	}
	s.renew(sub, at)
}

func (s *Sim) renew(sub *Subscription, at UnixTime) {
	start := sub.PeriodEnd()
	if sub.Status == "trialing" {
		sub.Status, sub.TrialEnd, start = "active", at, at
	}
	sub.Items.Data[0].CurrentPeriodEnd = monthAfter(start.Time(), time.Unix(max(sub.Created, int64(sub.TrialEnd)), 0))
	if invoice := s.openInvoice(sub, s.invoiceOrNone(sub.LatestInvoice).AmountDue); sub.PauseCollection != nil {
		invoice.Status = "void"
	} else if sub.Status == "active" {
		invoice.pay()
	}
	s.emit("customer.subscription.updated", sub)
}

// monthAfter returns the end of a period that begins at start. As at Stripe, a short month
// ends it early, and a later period returns to the day on which billing began.
func monthAfter(start, anchor time.Time) UnixTime {
	start = start.UTC()
	year, month, day := start.Date()
	lastDay := func(m time.Month) int { return time.Date(year, m+1, 0, 0, 0, 0, 0, time.UTC).Day() }
	if day == lastDay(month) {
		day = max(day, anchor.UTC().Day())
	}
	return UnixTime(start.AddDate(0, 1, min(day, lastDay(month+1))-start.Day()).Unix())
}

// runClock sends the events of cancellations and renewals as they fall due, until Close.
func (s *Sim) runClock() {
	ticks := time.Tick(time.Second)
	for {
		select {
		case now := <-ticks:
			events, _ := s.AdvanceTo(now) // Only saving can fail, which the next change tries again.
			s.deliverLater(0, events...)
		case <-s.life.Done():
			return
		}
	}
}
