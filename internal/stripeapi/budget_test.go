package stripeapi_test

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// account is one Stripe account with a budget of 20 calls an hour, and two replicas that share a counter store.
type account struct {
	t        *testing.T
	sim      *stripesim.Sim
	replicas [2]stripeapi.Clients
}

func newAccount(t *testing.T) *account {
	t.Helper()
	t.Parallel()
	a, store, log := &account{t: t, sim: shoptest.Must(stripesim.Start(stripesim.Options{}))}, ratelimit.NewMemory(), slog.New(slog.DiscardHandler)
	t.Cleanup(a.sim.Close)
	for i := range a.replicas {
		a.replicas[i] = stripeapi.New(stripeapi.Config{
			Key: stripesim.Key, BaseURL: a.sim.URL(), Log: log,
			Budget: catalog.Rate{N: 20, Window: time.Hour}, Counters: ratelimit.New(store, log),
		})
	}
	return a
}

func (a *account) call(ctx context.Context, replica int, lane stripeapi.Lane) error {
	clients := a.replicas[replica]
	client := map[stripeapi.Lane]*stripeapi.Client{
		stripeapi.Anonymous: clients.Anonymous, stripeapi.Known: clients.Known, stripeapi.Background: clients.Background,
	}[lane]
	ctx, cancel := context.WithTimeout(ctx, time.Minute) // Without one, a job would wait out the hour.
	defer cancel()
	_, err := stripeapi.Collect(client.Subscriptions(ctx, stripeapi.Filter{}))
	return err
}

// flood races 30 calls in a lane over both replicas, and returns how many got through.
func (a *account) flood(lane stripeapi.Lane) int {
	return shoptest.Race(30, func(i int) bool {
		err := a.call(a.t.Context(), i%2, lane)
		if _, busy := errors.AsType[*stripeapi.BusyError](err); err != nil && !busy {
			a.t.Errorf("the %s lane: %v", lane, err)
		}
		return err == nil
	})[true]
}

func TestNoLaneTakesOverHalfAndNoTwoStarveTheThird(t *testing.T) {
	t.Parallel()
	lanes := []stripeapi.Lane{stripeapi.Anonymous, stripeapi.Known, stripeapi.Background}
	for first := range lanes {
		t.Run(string(lanes[first]), func(t *testing.T) {
			a := newAccount(t)
			for i, want := range []int{10, 6, 4} {
				lane := lanes[(first+i)%len(lanes)]
				shoptest.Equal(t, "calls in the lane "+string(lane), a.flood(lane), want)
			}
			shoptest.Equal(t, "calls that Stripe saw", len(a.sim.Calls()), 20)
		})
	}
}

func TestBackgroundWorkBacksOffWhenStripeSays429(t *testing.T) {
	a := newAccount(t)
	a.sim.Inject(stripesim.Fault{Status: http.StatusTooManyRequests, Times: 1})
	shoptest.Equal(t, "the refused call fails", a.call(t.Context(), 0, stripeapi.Known) != nil, true)

	job := make(chan error, 1)
	go func() { job <- a.call(t.Context(), 1, stripeapi.Background) }()
	for _, lane := range []stripeapi.Lane{stripeapi.Anonymous, stripeapi.Known} {
		shoptest.Equal(t, "a request meanwhile", a.call(t.Context(), 1, lane), nil)
	}
	shoptest.Equal(t, "the job, in the end", <-job, nil)
	calls := a.sim.Calls()
	shoptest.Equal(t, "the job stayed away for 2 s", calls[len(calls)-1].Time.Sub(calls[0].Time) >= 2*time.Second, true)
}
