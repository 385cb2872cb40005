// Package activation gives devices their places and frees them. Each change commits under
// its licence's lock, together with its audit entry and its email.
package activation

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/term"
)

// The audit log's actions. An entry has a device's ref and never its name, which would outlive a change of holder.
const (
	Activated = "device.activated"
	Replaced  = "device.replaced"
	Freed     = "device.freed"
	Certified = "device.certified"
)

// ErrTokenChanged says that the licence was given a new token, or erased, after the caller read it.
var ErrTokenChanged = errors.New("the licence has just had its token replaced, or been erased")

// Service changes devices. Each method takes the licence as its caller read it.
type Service struct {
	Catalog  *catalog.Catalog
	Pool     *pgxpool.Pool
	Queue    *queue.Queue
	LockWait time.Duration
}

// Activate gives a device a place, unless it has one. It may take that of the device whose ref is replace.
// Its refusals are those of Places.Admit.
func (s Service) Activate(ctx context.Context, by audit.Actor, l license.License, i device.Identity, replace string) (usage device.Usage, err error) {
	var replaced *device.Device
	err = s.change(ctx, l, func(p device.Places) (needed bool, err error) {
		if usage = p.Usage(); p.Find(device.Selector{Digest: i.Digest()}) != nil {
			return false, nil
		}
		replaced, err = p.Admit(replace)
		return true, err
	}, func(tx *postgres.Tx) {
		added := device.New(i)
		device.Save(tx, l.ID, added)
		if replaced == nil {
			usage.Used++
			record(tx, by, Activated, l, added, "")
			return
		}
		device.Delete(tx, l.ID, *replaced)
		change := device.CountChange(tx, l.ID, &device.Replacement{Old: replaced.Name, New: added.Name})
		record(tx, by, Replaced, l, added, "in place of "+replaced.Ref)
		s.Queue.Add(tx, queue.DeviceEmail{LicenseID: l.ID, Change: change})
	})
	return usage, err
}

// Free frees a device for its buyer, and reports whether it had a place. Its refusals are those of Places.MayFree.
func (s Service) Free(ctx context.Context, by audit.Actor, l license.License, which device.Selector) (freed bool, err error) {
	var found *device.Device
	err = s.change(ctx, l, func(p device.Places) (bool, error) {
		if found = p.Find(which); found == nil {
			return false, nil
		}
		return true, p.MayFree(*found)
	}, func(tx *postgres.Tx) {
		device.Delete(tx, l.ID, *found)
		device.CountChange(tx, l.ID, nil)
		record(tx, by, Freed, l, *found, "")
	})
	return found != nil && err == nil, err
}

// ForceFree is Free for an operator. It frees any device, and does not count as a change.
func (s Service) ForceFree(ctx context.Context, by audit.Actor, l license.License, ref string) (freed bool, err error) {
	var found *device.Device
	err = s.change(ctx, l, func(p device.Places) (bool, error) {
		found = p.Find(device.Selector{Ref: ref})
		return found != nil, nil
	}, func(tx *postgres.Tx) {
		device.Delete(tx, l.ID, *found)
		record(tx, by, Freed, l, *found, "")
	})
	return found != nil && err == nil, err
}

// Certify records an operator's certificate. If the product counts devices, the device takes a place or keeps its own.
func (s Service) Certify(ctx context.Context, by audit.Actor, l license.License, i device.Identity, until term.Time) error {
	var certified device.Device
	return s.change(ctx, l, func(p device.Places) (_ bool, err error) {
		if p.Limit == 0 {
			return true, nil
		}
		certified = device.New(i)
		if known := p.Find(device.Selector{Digest: certified.Digest}); known != nil {
			certified.Ref = known.Ref
		} else {
			_, err = p.Admit("")
		}
		return true, err
	}, func(tx *postgres.Tx) {
		if certified.Ref != "" {
			certified.CertifiedUntil = until
			device.Save(tx, l.ID, certified)
		}
		record(tx, by, Certified, l, certified, "until "+until.String())
	})
}

// change calls decide twice. The first time it holds no lock, so that a refusal or a repeated
// request costs one read. The second time it holds the licence's, and that decision is the one written.
func (s Service) change(ctx context.Context, seen license.License, decide func(device.Places) (needed bool, err error), write func(*postgres.Tx)) error {
	look := func(db postgres.DB, l license.License) (needed bool, err error) {
		places, err := device.PlacesOf(ctx, db, s.Catalog, l)
		if err != nil {
			return false, err
		}
		return decide(places[0])
	}
	if needed, err := look(s.Pool, seen); !needed || err != nil {
		return err
	}
	return postgres.InTx(ctx, s.Pool, func(tx *postgres.Tx) error {
		tx.LimitLockWait(s.LockWait)
		locked, err := license.Lock(ctx, tx, seen.ID)
		if len(locked) == 0 || locked[0].Token != seen.Token {
			return cmp.Or(err, ErrTokenChanged)
		}
		needed, err := look(tx, locked[0])
		if needed && err == nil {
			write(tx)
		}
		return err
	})
}

func record(tx *postgres.Tx, by audit.Actor, action string, l license.License, d device.Device, detail string) {
	audit.Record(tx, by, audit.Entry{Action: action, LicenseID: audit.ID(l.ID), Ref: d.Ref, Detail: detail})
}
