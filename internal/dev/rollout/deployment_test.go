//go:build integration

package rollout_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const catalogue = shoptest.Everything + `[limits]
stripe_calls = "2000/1s"
all_license_checkouts = "2000/1s"
`

// deployment is two binaries that share a database, a Stripe simulator and a mailbox.
type deployment struct {
	*shoptest.Shop
	old, current *replica
	buyers       []*buyer
	// latestKnown is the last migration that the release knows, if it refuses to start on a later one.
	latestKnown int
	rounds      int
	delivered   int               // How many of the simulator's events have been delivered.
	repeats     []stripesim.Event // Events to deliver again in this round.
}

func newDeployment(t *testing.T, oldProgram, currentProgram string) *deployment {
	t.Helper()
	shop := shoptest.New(t, catalogue)
	// Replicas share a public URL, which is part of each session. Nothing is sent there.
	public := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(public.Close)
	shop.Settings["ONCEPAID_PUBLIC_URL"] = public.URL
	shop.Settings["ONCEPAID_LISTEN"], shop.Settings["ONCEPAID_ADMIN_LISTEN"] = "127.0.0.1:0", "127.0.0.1:0"
	return &deployment{Shop: shop, old: newReplica(shop, "the release", oldProgram), current: newReplica(shop, "the current binary", currentProgram)}
}

// begin names a phase in the test's log.
func (d *deployment) begin(phase string) {
	d.T.Helper()
	d.T.Logf("from round %d, %s", d.rounds, phase)
}

// listening returns the replicas that take requests. Each comes first in every other round.
func (d *deployment) listening() []*replica {
	replicas := slices.DeleteFunc([]*replica{d.old, d.current}, func(r *replica) bool { return r.url == "" })
	if d.rounds%2 == 1 {
		slices.Reverse(replicas)
	}
	return replicas
}

// playRounds plays enough rounds for every step of a scenario. It delivers each round's
// events to the receivers, and audits the result.
func (d *deployment) playRounds(receivers ...*replica) {
	d.T.Helper()
	for range longestScenario - 1 {
		d.addBuyers()
		d.playRound(receivers...)
		d.auditRound()
	}
}

// finishScenarios is playRounds with no new buyers, until nothing is left to do or deliver.
func (d *deployment) finishScenarios(receivers ...*replica) {
	d.T.Helper()
	for slices.ContainsFunc(d.buyers, (*buyer).hasNextStep) || d.delivered < len(d.Stripe.Events()) {
		d.playRound(receivers...)
		d.auditRound()
	}
}

func (d *deployment) addBuyers() {
	for _, s := range scenarios {
		d.buyers = append(d.buyers, &buyer{deployment: d, scenario: s, email: fmt.Sprintf("%s.round%d@example.com", s.name, d.rounds)})
	}
}

func (d *deployment) playRound(receivers ...*replica) {
	d.T.Helper()
	for _, b := range d.buyers {
		b.takeNextStep()
	}
	// These include the events of the refunds that replicas made in the last round.
	fresh := d.Stripe.Events()[d.delivered:]
	d.deliver(slices.Concat(fresh, d.repeats), receivers)
	d.delivered, d.repeats = d.delivered+len(fresh), nil
	d.drain()
	d.rounds++
}

// deliver sends every event to every receiver, all at once and so in no fixed order.
func (d *deployment) deliver(events []stripesim.Event, receivers []*replica) {
	shoptest.Race(len(events)*len(receivers), func(i int) bool {
		event, to := events[i/len(receivers)], receivers[i%len(receivers)]
		if status, err := d.Stripe.DeliverTo(d.T.Context(), to.url+"/webhooks/stripe", event); status != http.StatusOK {
			d.T.Errorf("deliver %s to %s: status %d, error %v", event.Type, to, status, err)
		}
		return true
	})
}

// restart changes a replica's role.
func (d *deployment) restart(r *replica, role app.Role) {
	d.T.Helper()
	if r == d.old {
		defer d.hideLaterMigrations()()
	}
	r.restart(role)
}

// hideLaterMigrations lets a process of the release start. A real replica of it would have kept running.
func (d *deployment) hideLaterMigrations() (restore func()) {
	d.T.Helper()
	later := shoptest.Query[[]int64](d.Shop, `
		with hidden as (delete from oncepaid_migrations where $1 > 0 and version_id > $1 returning version_id) select array_agg(version_id order by version_id) from hidden`, d.latestKnown)
	return func() {
		d.Exec(`insert into oncepaid_migrations (version_id, is_applied) select unnest($1::bigint[]), true`, later)
	}
}

// handOver plays a round in which one replica's workers enqueue mail and
// refunds, and then makes the other replica the only one to work them.
func (d *deployment) handOver(from, to *replica) {
	d.T.Helper()
	d.holdMailAndRefunds()
	d.addBuyers()
	d.playRound(to)
	d.restart(from, app.RoleWeb)
	d.restart(to, app.RoleAll)
	d.releaseMailAndRefunds()
	d.drain()
	d.auditRound()
}
