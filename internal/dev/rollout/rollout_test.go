//go:build integration

// Package rollout_test runs each released binary beside the current one, on one
// database, as they run during a rolling deployment.
package rollout_test

import (
	_ "embed"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

// releases has a line for each released format: its name, and the commit that it was built from.
//
//go:embed releases.txt
var releases string

func TestMain(m *testing.M) { pgtest.Main(m) }

// In each round a new buyer starts every scenario, and the earlier buyers take
// their next step. So every scenario is interrupted at every step by each change
// of replicas. A replica in the web role works no jobs, which decides who does.
func TestAReleasedReplicaRunsBesideTheCurrentOne(t *testing.T) {
	current := buildCurrent(t)
	for line := range strings.Lines(releases) {
		name, commit, _ := strings.Cut(strings.TrimSpace(line), " ")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDeployment(t, buildRelease(t, commit), current)

			d.begin("the release runs alone")
			d.old.start(app.RoleAll)
			if name != "v1" && name != "v2" { // Those start on any schema.
				d.latestKnown = shoptest.Query[int](d.Shop, `select max(version_id) from oncepaid_migrations`)
			}
			d.playRounds(d.old)

			// The old process keeps running, with statements prepared on the old schema.
			d.begin("the current binary migrates during sales")
			d.current.launch(app.RoleWeb)
			d.addBuyers()
			d.playRound(d.old)
			d.current.waitUntilListening()
			d.auditRound()

			d.begin("the release works the current binary's jobs")
			d.playRounds(d.current)
			d.handOver(d.old, d.current)

			d.begin("the current binary works the release's jobs")
			d.playRounds(d.old)
			d.handOver(d.current, d.old)

			d.begin("both receive every event, and both work")
			d.current.restart(app.RoleAll)
			d.playRounds(d.old, d.current)
			d.finishScenarios(d.old, d.current)
			d.audit(d.buyers)

			d.begin("the release has stopped")
			d.old.stop()
			d.drain()
			d.auditEnd()

			d.begin("the release meets a buyer who has an additional licence")
			d.sellBesideAPack()

			d.begin("the release meets devices, and a licence that was given away")
			d.workBesideDevicesAndAGift()
		})
	}
}
