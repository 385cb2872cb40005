package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/oncepaid/oncepaid/bench/rig"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/term"
)

// These are the paths of scale that products, packs and terms added.

const (
	// licensesPerPack makes the packs' licences a tenth as many as the others.
	licensesPerPack = 100
	// scaleLimits lets every probe of checkout through.
	scaleLimits = "[limits]\nall_license_checkouts = \"100000/1m\"\n"
	// The server looks for this many at a time.
	reminderPage, expiryPage = 10_000, 200
)

func (s *store) packs() int { return max(8, s.licenses/licensesPerPack) }

// anyPack is one of the newest quarter, whose licences have months left.
func (s *store) anyPack() (email, token string) {
	return seededPack(s.packs() - rand.IntN(s.packs()/4))
}

func (s *store) validateUnit(ctx context.Context, i int) (time.Duration, error) {
	email, token := s.anyPack()
	body := fmt.Sprintf(`{"email":%q,"token":%q,"product":%q}`, email, token, packProduct)
	got, err := s.public.expect(ctx, postJSON("/api/license/validate", body, from(i)), http.StatusOK)
	return got.took, err
}

func (s *store) refuseOwner(ctx context.Context, i int) (time.Duration, error) {
	email, _ := s.anyBuyer()
	return s.refuseCheckout(ctx, 2*i, email, "default")
}

func (s *store) refusePackOwner(ctx context.Context, i int) (time.Duration, error) {
	email, _ := s.anyPack()
	return s.refuseCheckout(ctx, 2*i+1, email, packProduct)
}

func (s *store) refuseCheckout(ctx context.Context, client int, email, product string) (time.Duration, error) {
	body := fmt.Sprintf(`{"email":%q,"product":%q}`, email, product)
	got, err := s.public.expect(ctx, postJSON("/api/checkout", body, from(client)), http.StatusConflict)
	return got.took, err
}

func (s *store) searchPack(ctx context.Context, i int) (time.Duration, error) {
	email, _ := s.anyPack()
	return s.searchFor(ctx, i, email)
}

func (s *store) fulfilPack(ctx context.Context, _ int) (time.Duration, error) {
	return s.grant(ctx, newPayment(`product", "product": "`+packProduct+`", "quantity": "10`))
}

func (s *store) fulfilRenewal(ctx context.Context, _ int) (time.Duration, error) {
	_, token := s.anyPack()
	id, err := postgres.Value[string](ctx, s.DB, `select id::text from licenses where token = $1`, token)
	if err != nil {
		return 0, err
	}
	return s.grant(ctx, newPayment(`renewal", "licenseId": "`+id))
}

// grant delivers a sale, and times its job. A sale that is not granted shows in listItems.
func (s *store) grant(ctx context.Context, sale request) (time.Duration, error) {
	if _, err := s.public.expect(ctx, sale, http.StatusOK); err != nil {
		return 0, err
	}
	return s.lastFulfilment(ctx)
}

// listItems is the query that the alerts repeat every few seconds.
func (s *store) listItems(ctx context.Context, _ int) (time.Duration, error) {
	began := time.Now()
	items, err := attention.Rules{StuckAfter: time.Hour}.List(ctx, s.DB)
	if err == nil && (len(items) != 1 || items[0].Kind != attention.PartialRefund) {
		err = fmt.Errorf("%d items need attention, and only one pack's partial refund should", len(items))
	}
	return time.Since(began), err
}

func (s *store) findReminders(ctx context.Context, _ int) (time.Duration, error) {
	return s.whileDue(ctx, time.Hour, func(tx *postgres.Tx) (int, error) {
		groups, err := license.TakeReminders(ctx, tx, term.Now(), reminderPage)
		return len(groups), err
	})
}

func (s *store) findExpired(ctx context.Context, _ int) (time.Duration, error) {
	return s.whileDue(ctx, -time.Hour, func(tx *postgres.Tx) (int, error) {
		ids, err := license.DueToExpire(ctx, tx, term.Now(), expiryPage)
		return len(ids), err
	})
}

var errUndo = errors.New("the probe is over")

// whileDue times one of the server's recurring queries, in a transaction that moves a pack's end and is then undone.
func (s *store) whileDue(ctx context.Context, endsIn time.Duration, find func(*postgres.Tx) (int, error)) (took time.Duration, err error) {
	email, _ := s.anyPack()
	err = postgres.InTx(ctx, s.DB, func(tx *postgres.Tx) error {
		// Reminders go to one transaction at a time, so this waits for the server's.
		_, err := postgres.Value[int](ctx, tx, `
			with moved as (update licenses set ends_at = $2 where email = $1)
			select count(*) from pg_advisory_xact_lock(hashtextextended('reminders', 0))`, email, time.Now().Add(endsIn))
		if err != nil {
			return err
		}
		began := time.Now()
		found, err := find(tx)
		if took = time.Since(began); err == nil && found == 0 {
			return fmt.Errorf("the pack of %s was due, and was not found", email)
		} else if err != nil {
			return err
		}
		return errUndo
	})
	if errors.Is(err, errUndo) {
		return took, nil
	}
	return 0, err
}

// endTwoPacks has the server expire one pack and remind another, so that the scans of that work are counted too.
func (s *store) endTwoPacks(ctx context.Context) error {
	expiring, _ := seededPack(s.packs() * 3 / 4)
	ending, _ := seededPack(s.packs()*3/4 - 1)
	for email, endsIn := range map[string]time.Duration{expiring: -time.Hour, ending: time.Hour} {
		_, err := s.DB.Exec(ctx, `
			with sold as (update purchases set sold_at = $2::timestamptz - interval '1 year' where email = $1)
			update licenses set ends_at = $2, reminded = false where email = $1`, email, time.Now().Add(endsIn).Truncate(time.Second))
		if err != nil {
			return err
		}
	}
	return rig.Until(ctx, "one pack has expired, and another is reminded", func() (bool, error) {
		expired, err := postgres.Value[bool](ctx, s.DB, `select bool_and(expired) from licenses where email = $1`, expiring)
		return expired && s.Mail.Messages(ending) > 0, err
	})
}
