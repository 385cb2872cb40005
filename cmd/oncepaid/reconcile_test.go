package main

import (
	"net/http"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

func TestReconcileQueuesWhatWasMissedWithNoServer(t *testing.T) {
	o := newOperator(t)
	refunded, token := o.Buy(pat)
	o.Stop()
	shoptest.Must(o.Stripe.Refund(refunded.ID, 0))
	o.Pay(o.SideSession(sam, ""))
	old := o.SideSession("kim@example.com", "")
	o.Pay(old)
	shoptest.Equal(t, "backdate", o.Stripe.Backdate(old.ID, time.Now().AddDate(0, 0, -3)), nil)

	o.does("reconcile --dry-run", "Missing: 1 sale, 1 reversal", "Nothing was queued.")
	o.does("reconcile --dry-run --since 7d --json", `"missing": 3`, `"dryRun": true`)
	o.lists("jobs list --state queued", "kind")

	lift := o.Stripe.Inject(stripesim.Fault{Status: http.StatusUnauthorized})
	o.isRefused("reconcile", "stopped before the end", "STRIPE_SECRET_KEY")
	lift()
	o.changes("reconcile.started", "reconcile", "Queued what was missing: 1 sale, 1 reversal")
	o.lists("jobs list --state queued", "kind", "fulfil", "reverse")
	stdout, stderr := o.exits(0, "reconcile")
	shoptest.Contains(t, "a second run", stdout, "Nothing is missing.")
	shoptest.Equal(t, "progress off a terminal", stderr, "")

	o.Start(app.RoleAll)
	shoptest.Equal(t, "who is active", [2]bool{o.Active(sam, o.nextToken(sam)), o.Active(pat, token)}, [2]bool{true, false})
}
