package main

import (
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ops"
)

func TestAJobIsListedInEachOfItsStates(t *testing.T) {
	o := newOperator(t)
	job := o.bounce(pat)
	o.lists("jobs list", "kind", "mail", "fulfil")
	o.lists("jobs list", "state", "failed", "done")
	o.lists("jobs list", "attempts", "1", "1")
	shoptest.Contains(t, "the errors", o.column("jobs list", "error"), "no such mailbox", "Check the address")
	o.does("jobs show "+job.Key(), "failed", "mail attempt 1 failed", "no such mailbox")

	o.Stop()
	o.changes("job.replayed", "jobs replay "+job.Key(), "Queued 1 job to run again.")
	o.lists("jobs list --state queued", "id", job.Key())
	shoptest.Equal(t, "it has a next run", decoded[ops.JobDetail](o, "jobs show "+job.Key()).NextRun != nil, true)

	o.Mail.Accept()
	resume := o.Mail.Stall()
	o.Start(app.RoleAll)
	shoptest.Eventually(t, "it runs", func() bool { return o.column("jobs list --state running", "id") == job.Key() })
	o.does("jobs replay "+job.Key(), "Queued 0 jobs", "running")
	resume()
	o.Settle()
	o.lists("jobs list --state done --kind mail", "error", "")
	o.does("jobs show "+job.Key(), "job.replayed", "reason-", "mail job done")
	shoptest.Equal(t, "mails", len(o.Tokens(pat)), 1)
}

func TestAReplayGetsAFreshSetOfAttempts(t *testing.T) {
	o := newOperator(t)
	job := o.bounce(pat)
	attempts := shoptest.Query[int](o.Shop, `update river_job set state = 'discarded', attempt = max_attempts where id = $1 returning attempt`, job.ID)

	o.Mail.Refuse(451, "try later")
	o.does("jobs replay " + job.Key())
	shoptest.Eventually(t, "it is retried", func() bool { return o.column("jobs list --state retrying", "id") == job.Key() })
	shoptest.Equal(t, "attempts allowed", shoptest.Query[int](o.Shop, `select max_attempts from river_job where id = $1`, job.ID), 2*attempts)
	shoptest.Eventually(t, "status shows it between two attempts", func() bool {
		stdout, _ := o.exits(0, "status")
		return strings.Contains(stdout, "1 retrying")
	})
	o.Mail.Accept()
	o.Settle()
	shoptest.Equal(t, "active", o.Active(pat, o.Token(pat)), true)
}

func TestBulkReplayKeepsToItsFilters(t *testing.T) {
	o := newOperator(t)
	older, newer := o.bounce(pat), o.bounce(sam)
	o.sellUnknown("kim@example.com")
	o.Stop()

	o.does("jobs replay --state failed --dry-run", "no such mailbox", "Would replay 3 jobs.")
	shoptest.Equal(t, "a dry run", decoded[replayed](o, "jobs replay --state failed --kind mail --dry-run"), replayed{2, true})
	o.does("jobs replay --state failed --until 1h --json", `"replayed": 0`)
	o.isRefused("jobs replay 999 "+older.Key(), "there is no job 999")
	o.isRefused("jobs show 999", "there is no job 999")
	o.lists("jobs list --state queued", "id")

	o.changes("job.replayed", "jobs replay --state failed --kind mail --since 1h --limit 1 --json", `"replayed": 1`)
	o.lists("jobs list --state queued", "id", newer.Key())
	o.does("jobs replay --state failed --kind mail", "Queued 1 job")
	o.lists("jobs list --state failed", "kind", "fulfil")
}

func TestReplaysMayRepeatAndRaceWithWorkers(t *testing.T) {
	o := newOperator(t)
	session, token := o.Buy(pat)
	o.Upgrade(pat, token)
	second := o.sell(o.SideSession(pat, ""), stripesim.Paid)
	o.does("purchases refund " + second.ID)
	o.Settle()
	mails := len(o.Mail.Messages())

	lines := []string{"jobs replay " + o.column("jobs list", "id"), "events replay " + o.column("events list", "id"), "jobs replay --state done"}
	complaints := shoptest.Race(9, func(i int) string {
		_, stderr, _ := oncepaid(o.Shop, strings.Fields(lines[i%len(lines)])...)
		return stderr
	})
	if complaints[""] != 9 {
		t.Fatalf("replays failed: %v", complaints)
	}
	o.Settle()
	shoptest.Equal(t, "jobs that ran again", o.Count("river_job where attempt > 1") > 0, true)
	shoptest.Equal(t, "mails", len(o.Mail.Messages()), mails)
	shoptest.Equal(t, "refunds of each", [2]int{len(o.Stripe.Refunds(session.ID)), len(o.Stripe.Refunds(second.ID))}, [2]int{0, 1})
	shoptest.Equal(t, "the upgrade", o.Validate(pat, token).Features["auto_reply"], true)
	o.needs()
}

// Events are locked in the order of their ids, and jobs in that of theirs. Side by side, the two could deadlock.
func TestReplaysTakeTurns(t *testing.T) {
	o := newOperatorAlone(t) // Under load, the first would give up its wait before the second had started.
	o.Buy(pat)
	o.Settle()
	o.Stop() // Only the commands may wait for locks.
	holder := shoptest.Must(o.DB.Begin(t.Context()))
	defer func() { _ = holder.Rollback(t.Context()) }()
	shoptest.Must(holder.Exec(t.Context(), `select from river_job where kind = 'fulfil' for update`))

	first := o.startCommand("events replay " + o.column("events list", "id"))
	shoptest.Eventually(t, "the first replay waits", func() bool { return o.lockWaiters() == 1 })
	second := o.startCommand("jobs replay " + o.column("jobs list --kind mail", "id"))
	shoptest.Eventually(t, "the second waits or ends", func() bool { return o.lockWaiters() == 2 || len(second) > 0 })
	shoptest.Equal(t, "replays that wait", o.lockWaiters(), 2)
	shoptest.Equal(t, "rollback", holder.Rollback(t.Context()), nil)
	shoptest.Contains(t, "what they printed", <-first+<-second, "1 event", "1 job")
}
