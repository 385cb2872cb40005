package main

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/oncepaid/oncepaid/bench/licenseaudit"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

const (
	largestPack = 6
	// expiresAfter is how long a pass that is bought as it ends has left.
	expiresAfter = 5 * time.Second
	// trialTimeout is when a buyer gives up on a replica, which may be frozen.
	trialTimeout = 3 * time.Second
)

// A holding is what one buyer of the other products has chosen.
type holding struct {
	product, other string
	units          int64
	dates          *rand.Rand
	license        string // the id of the one that they renew, once they know it
}

func newHolding(seed uint64) holding {
	rng := rand.New(rand.NewPCG(seed, 1))
	products, first := []string{licenseaudit.CLI, licenseaudit.Studio}, rng.IntN(2)
	return holding{product: products[first], other: products[1-first], units: 2 + rng.Int64N(largestPack-1), dates: rng}
}

// sessionTime is now, or the end of one of the last 18 months. That is at another
// time of day, so that only a pass expires during the drill.
func (h holding) sessionTime() time.Time {
	now := time.Now().UTC()
	if h.dates.IntN(3) == 0 {
		return now
	}
	past := now.Add(-12 * time.Hour)
	return time.Date(past.Year(), past.Month()-time.Month(h.dates.IntN(18)), 0, past.Hour(), past.Minute(), past.Second(), 0, time.UTC)
}

// buyProduct performs an action that is a payment for one of the other products.
func (c *customer) buyProduct(a action) ([]stripesim.Event, error) {
	till := licenseaudit.Till{App: app, Email: c.email, Created: c.sessionTime()}
	if c.unheard { // Reconciling does not look for sessions from before the first start.
		till.Created = time.Time{}
	}
	spec, method := till.Plain(c.product), stripesim.Paid
	switch a {
	case buyOtherProduct:
		spec = till.Plain(c.other)
	case buyEndingPass:
		till.Created = time.Now().UTC().Add(expiresAfter).AddDate(0, 0, -licenseaudit.PassDays)
		spec = till.Plain(licenseaudit.Pass)
	case buyAnother:
		spec = till.Pack(c.product, 1)
	case buyPack:
		spec = till.Pack(c.product, c.units)
	case buyPackByLink:
		spec = licenseaudit.ByLink(spec, c.units)
	case buyPackByDebit:
		spec, method = till.Pack(c.product, c.units), stripesim.Delayed
	case renew:
		spec = till.Renewal(c.license)
	}
	return c.complete(spec, method)
}

// awaitLicense waits until a buyer has a licence, as they must before they can renew it.
func (d *drill) awaitLicense(ctx context.Context, c *customer) error {
	return await(ctx, func() (bool, error) {
		// An error is Postgres being down.
		c.license, _ = postgres.Value[string](ctx, d.shop.DB, `select id::text from licenses where email = $1 order by id limit 1`, c.email)
		return c.license != "", nil
	})
}

// askForTrial tries the replicas in turn until one accepts. One that did not may have begun the trial all the same.
func (d *drill) askForTrial(ctx context.Context, b buyer, product string) error {
	asked, replica := time.Now(), b.replica
	err := await(ctx, func() (bool, error) {
		attempt, cancel := context.WithTimeout(ctx, trialTimeout)
		defer cancel()
		replica++
		return licenseaudit.API("http://"+d.replicas[replica%replicas].Addr).AskForTrial(attempt, b.email, product) == nil, nil
	})
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.trials[b.email] == nil { // A second request gives nothing.
		d.trials[b.email] = map[string]licenseaudit.Trial{product: {Asked: asked, Answered: time.Now()}}
	}
	return err
}

// gatherHolders collects what package licenseaudit needs.
func (d *drill) gatherHolders(ctx context.Context, e *evidence) error {
	for email := range d.holders {
		e.holders[email] = &licenseaudit.Buyer{Email: email, Trials: d.trials[email]}
	}
	shop := licenseaudit.Shop{API: licenseaudit.API("http://" + d.replicas[0].Addr), Stripe: d.shop.Stripe, Mail: d.mailbox, Endpoint: d.endpoint, DB: d.shop.DB}
	return shop.Gather(ctx, e.holders)
}
