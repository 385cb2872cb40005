package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/bench/rig"
)

const (
	scaleTarget = 1.5
	// maintenanceTime is left for a server's first maintenance, which gives no sign when it ends.
	maintenanceTime = 2 * time.Second
)

// store is a seeded shop with its server.
type store struct {
	*rig.Shop
	licenses      int
	server        *rig.Replica
	public, admin client
	cookie        string   // the header of a console session
	tables        []string // whose scans are counted
	startUpScans  scans    // what a server scans at start-up, with no request
}

// A scalePath times its ith use on a store.
type scalePath struct {
	name string
	time func(s *store, ctx context.Context, i int) (time.Duration, error)
}

// A scalePlan is what is done to each of the two stores.
type scalePlan struct {
	seed   func(*store, context.Context) error
	tables []string // the big ones that seed fills
	paths  []scalePath
	after  func(*store, context.Context) error // untimed work whose scans count too; it may be nil
}

var paths = []scalePath{
	{"validate", (*store).validate},
	knownDevicePath,
	{"fulfil job", (*store).fulfil},
	{"console search", (*store).search},
	{"checkout refuses an owner", (*store).refuseOwner},
	{"checkout refuses a pack's owner", (*store).refusePackOwner},
	{"validate one of a pack", (*store).validateUnit},
	{"console search for a pack's buyer", (*store).searchPack},
	{"fulfil job of a pack of 10", (*store).fulfilPack},
	{"fulfil job of a renewal", (*store).fulfilRenewal},
	{"find the reminders that are due", (*store).findReminders},
	{"find the licences that have expired", (*store).findExpired},
	{"list what needs attention", (*store).listItems},
}

func (b *bench) scale(ctx context.Context) error {
	heading("scale: %d against %d licences, each with its purchase, grant, event, audit and device rows, and a tenth as many more in packs", b.Licenses/10, b.Licenses)
	return b.inStores(ctx, scalePlan{(*store).seedAll, bigTables, paths, (*store).endTwoPacks})
}

func (b *bench) inStores(ctx context.Context, plan scalePlan) error {
	return b.inShop(ctx, func(small *rig.Shop) error {
		return b.inShop(ctx, func(large *rig.Shop) error {
			return b.compareStores(ctx, plan, [2]*store{{Shop: small, licenses: b.Licenses / 10}, {Shop: large, licenses: b.Licenses}})
		})
	})
}

func (b *bench) compareStores(ctx context.Context, plan scalePlan, stores [2]*store) error {
	for _, s := range stores {
		s.tables = plan.tables
		if err := plan.seed(s, ctx); err != nil {
			return err
		}
		if err := s.open(ctx); err != nil {
			return err
		}
	}
	t := newTable("median of "+fmt.Sprint(b.Probes), fmt.Sprint(stores[0].licenses), fmt.Sprint(stores[1].licenses), "ratio", "target", "")
	defer t.print()
	for _, path := range plan.paths {
		small, large, err := b.alternate(stores, func(s *store, i int) (time.Duration, error) { return path.time(s, ctx, i) })
		if err != nil {
			return fmt.Errorf("%s: %w", path.name, err)
		}
		ratio := float64(large) / float64(small)
		t.row("%s\t%s\t%s\t%.2f×\t%g× at most\t%s", path.name, ms(small), ms(large), ratio, scaleTarget, verdict(ratio <= scaleTarget))
	}
	if plan.after != nil {
		if err := errors.Join(plan.after(stores[0], ctx), plan.after(stores[1], ctx)); err != nil {
			return err
		}
	}
	small, smallErr := stores[0].finish(ctx)
	large, largeErr := stores[1].finish(ctx)
	if err := errors.Join(smallErr, largeErr); err != nil {
		return err
	}
	t.row("sequential scans by these\t%s\t%s\t\tnone\t%s", small, large, verdict(len(small)+len(large) == 0))
	t.row("and by maintenance at start-up\t%s\t%s\t\t\t", stores[0].startUpScans, stores[1].startUpScans)
	if b.Profile {
		return printStatements(ctx, stores[1].Shop)
	}
	return nil
}

func (s *store) seedAll(ctx context.Context) error {
	if err := s.AddToCatalog(packTable + scaleLimits); err != nil {
		return err
	}
	if err := seed(ctx, s.Shop, s.licenses); err != nil {
		return err
	}
	if err := seedDevices(ctx, s.Shop); err != nil {
		return err
	}
	return seedPacks(ctx, s.Shop, s.packs())
}

// open starts a seeded store's server twice. The first time is idle, so
// that the scans of its maintenance can be told from those of the paths.
func (s *store) open(ctx context.Context) (err error) {
	if _, err := takeScans(ctx, s.Shop, s.tables); err != nil {
		return err
	}
	if s.server, err = s.Serve(ctx, "all"); err != nil {
		return err
	}
	s.public.addr, s.admin.addr = s.server.Addr, s.server.AdminAddr
	time.Sleep(maintenanceTime)
	if s.startUpScans, err = s.finish(ctx); err != nil {
		return err
	}
	if err := s.server.Start(ctx); err != nil {
		return err
	}
	time.Sleep(maintenanceTime)
	return s.ForgetStatements(ctx)
}

// finish stops the server, and returns its scans beyond those of its maintenance.
func (s *store) finish(ctx context.Context) (scans, error) {
	s.public.close()
	s.admin.close()
	if err := s.server.Stop(); err != nil {
		return nil, err
	}
	seen, err := takeScans(ctx, s.Shop, s.tables)
	return seen.beyond(s.startUpScans), err
}

// alternate takes the two stores in turn, so that the machine's moods fall on both alike.
func (b *bench) alternate(stores [2]*store, probe func(*store, int) (time.Duration, error)) (small, large time.Duration, err error) {
	var times [2][]time.Duration
	for i := range b.Probes {
		for j, s := range stores {
			took, err := probe(s, i)
			if err != nil {
				return 0, 0, s.server.Explain(err)
			}
			times[j] = append(times[j], took)
		}
	}
	return median(times[0]), median(times[1]), nil
}

func (s *store) anyBuyer() (email, token string) { return seededBuyer(1 + rand.IntN(s.licenses)) }

func (s *store) validate(ctx context.Context, i int) (time.Duration, error) {
	email, token := s.anyBuyer()
	got, err := s.public.expect(ctx, validateFrom(i, email, token), http.StatusOK)
	return got.took, err
}

// fulfil counts on being the first path that sends mail.
func (s *store) fulfil(ctx context.Context, i int) (time.Duration, error) {
	if _, err := oncepaid.sell(ctx, s.Shop, &s.public, i+1); err != nil {
		return 0, err
	}
	return s.lastFulfilment(ctx)
}

// lastFulfilment is the job's own time by River's record, without its wait in the queue.
func (s *store) lastFulfilment(ctx context.Context) (took time.Duration, err error) {
	err = rig.Until(ctx, "the job is recorded as done", func() (done bool, err error) {
		err = s.DB.QueryRow(ctx, `
			select state = 'completed', coalesce(finalized_at - attempted_at, '0')
			from river_job where kind = 'fulfil' order by id desc limit 1`).Scan(&done, &took)
		return done, err
	})
	return took, err
}

func (s *store) search(ctx context.Context, i int) (time.Duration, error) {
	email, _ := s.anyBuyer()
	return s.searchFor(ctx, i, email)
}

// searchFor is the time to look an email up and then to load the page found.
func (s *store) searchFor(ctx context.Context, i int, email string) (time.Duration, error) {
	if s.cookie == "" {
		if err := s.signIn(ctx); err != nil {
			return 0, err
		}
	}
	found, err := s.admin.expect(ctx, postForm("/search", url.Values{"q": {email}}, s.cookie, from(i)), http.StatusSeeOther)
	if err != nil {
		return 0, err
	}
	location := found.header.Get("Location")
	if !strings.HasPrefix(location, "/buyer?") {
		return 0, fmt.Errorf("the search for %s led to %q, not to a buyer", email, location)
	}
	page, err := s.admin.expect(ctx, newRequest(http.MethodGet, location, "", s.cookie, from(i)), http.StatusOK)
	return found.took + page.took, err
}

func (s *store) signIn(ctx context.Context) error {
	got, err := s.admin.expect(ctx, postForm("/sign-in", url.Values{"token": {rig.AdminToken}}), http.StatusSeeOther)
	if err != nil {
		return err
	}
	cookie, err := http.ParseSetCookie(got.header.Get("Set-Cookie"))
	if err != nil {
		return fmt.Errorf("sign in: %w", err)
	}
	s.cookie = "Cookie: " + cookie.Name + "=" + cookie.Value
	return nil
}
