package main

import (
	"context"
	"strconv"
	"strings"
	"sync"

	"github.com/oncepaid/oncepaid/bench/licenseaudit"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

const (
	deviceLimit = 2
	// machines is how many race for one licence's places.
	machines = 5
)

// A deviceRecord is what became of one licence whose machines raced.
type deviceRecord struct {
	storedDevices
	mailed int // different mails that tell of a replacement
}

type storedDevices struct {
	Email             string
	Devices, Replaced int
}

// raceMachines activates a buyer's machines at once, at different replicas. Each replaces
// another if it must, and tries again until it has had a place.
func (d *drill) raceMachines(ctx context.Context, b buyer) error {
	var token string
	err := await(ctx, func() (bool, error) {
		// An error is Postgres being down.
		token, _ = postgres.Value[string](ctx, d.shop.DB, `select token from licenses where email = $1`, b.email)
		return token != "", nil
	})
	if err != nil {
		return err
	}
	var racing sync.WaitGroup
	for n := range machines {
		racing.Go(func() {
			replica, replace := b.replica+n, ""
			_ = await(ctx, func() (done bool, _ error) { // It fails only when ctx ends.
				attempt, cancel := context.WithTimeout(ctx, trialTimeout)
				defer cancel()
				replica++
				done, replace = licenseaudit.API("http://"+d.replicas[replica%replicas].Addr).Activate(attempt, b.email, token, "machine-"+strconv.Itoa(n), replace)
				return done, nil
			})
		})
	}
	racing.Wait()
	return context.Cause(ctx)
}

func (d *drill) gatherDevices(ctx context.Context, e *evidence) error {
	stored, err := postgres.All[storedDevices](ctx, d.shop.DB, `
		select email, (select count(*) from license_devices where license_id = l.id), (select count(*) from license_device_changes where license_id = l.id)
		from licenses l where email = any($1)`, d.racers)
	for _, l := range stored {
		ids := map[string]bool{}
		for _, message := range d.mailbox.To(l.Email) {
			if strings.Contains(message.Subject, "device was replaced") {
				ids[message.MessageID] = true
			}
		}
		e.devices = append(e.devices, deviceRecord{l, len(ids)})
	}
	return err
}

// auditDevices knows that every machine has had a place, so that all but the last few were replaced.
func (f findings) auditDevices(r deviceRecord) {
	f.require(r.Devices == deviceLimit, withinLimit, "%s has %d devices, and %d places", r.Email, r.Devices, deviceLimit)
	f.require(r.mailed == r.Replaced && r.Replaced >= machines-deviceLimit, replacementMailed,
		"%s activated %d machines, with %d replacements and %d mails", r.Email, machines, r.Replaced, r.mailed)
}
