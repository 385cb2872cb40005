package main

import (
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ops"
)

func TestEventsAreListedAndShownWithTheirBodies(t *testing.T) {
	o := newOperator(t)
	session, _ := o.Buy(pat)
	sale := o.column("events list", "id")
	o.deliverChange(o.Stripe.Refund(session.ID, 0))
	o.lists("events list", "type", "charge.refunded", "refund.created", "checkout.session.completed")
	o.lists("events list", "outcome", "unchanged", "refunded", "granted")
	o.lists("events list --type checkout.session.completed", "id", sale)
	shoptest.Equal(t, "times", len(strings.Fields(o.column("events list", "receivedAt"))), 3)

	o.does("events show "+sale, "granted, by webhook", "fulfil job done", `"amount_total": 2000`)
	shoptest.Contains(t, "the body in JSON", string(decoded[ops.EventDetail](o, "events show "+sale).Body), session.ID)
	o.isRefused("events show evt_none", "there is no event evt_none", "reconcile")

	o.Exec(`update events set body = null`)
	o.does("events show "+sale, "no longer kept")
	o.isRefused("events replay "+sale, "no longer kept")
}

func TestAnEventIsReplayedFromItsStoredBody(t *testing.T) {
	o := newOperator(t)
	o.sellUnknown(pat)
	event := o.column("events list", "id")
	o.isRefused("events replay "+event+" evt_none", "evt_none")
	o.lists("jobs list", "attempts", "1")

	o.changes("event.replayed", "events replay "+event, "Queued 1 event")
	o.Settle()
	o.needs(attention.Undeliverable)

	o.Restart(strings.Replace(holdingCatalog, "[license]\n", "[license]\nother_kinds = [\"lifetime\"]\n", 1))
	o.does("events replay --json "+event+" "+event, `"replayed": 1`)
	o.Settle()
	o.needs()
	o.lists("jobs list --kind fulfil", "state", "done")
	shoptest.Equal(t, "active", o.Active(pat, o.Token(pat)), true)

	o.Exec(`delete from river_job`) // As a week later.
	o.does("events replay " + event)
	o.Settle()
	o.lists("jobs list", "state", "done")
	o.lists("events list", "outcome", "granted")
	shoptest.Equal(t, "mails", len(o.Mail.Messages()), 1)
	shoptest.Equal(t, "calls to Stripe", len(o.Stripe.Calls()), 0)
}

func TestAnUpgradeThatAnOldCatalogueLackedIsGrantedOnReplayEvenIfRetired(t *testing.T) {
	o := newOperator(t)
	_, token := o.Buy(pat)
	o.Deliver(o.Pay(o.SideSession(pat, "teleport")))
	o.needs(attention.Undeliverable)

	o.Restart(holdingCatalog + "[upgrades.teleport]\nname = 'Teleport'\namount = 500\nretired = true\n")
	o.does("jobs replay --state failed --kind fulfil")
	o.Settle()
	o.needs()
	shoptest.Equal(t, "the upgrade", o.Validate(pat, token).Features["teleport"], true)
	shoptest.Equal(t, "mails", len(o.Mail.To(pat)), 2)
}
