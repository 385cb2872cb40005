package tenantsync

import (
	"fmt"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/tenant"
)

// record writes an audit row for a change of status, of a quantity, or of whether Stripe collects.
func record(tx *postgres.Tx, by audit.Actor, id string, change tenant.Change) {
	was, now := change.Was, change.Now
	add := func(action, detail string) {
		audit.Record(tx, by, audit.Entry{Action: "subscription." + action, Ref: id, Detail: now.ID + detail})
	}
	if now.Status != was.Status {
		add(now.Status, "")
	}
	for _, price := range now.Prices {
		former := price
		if len(was.Prices) == 1 && len(now.Prices) == 1 { // The plan may have changed with its seats.
			former = was.Prices[0]
		}
		if from, to := was.Quantity(former), now.Quantity(price); from != nil && to != nil && *from != *to {
			add("quantity_changed", fmt.Sprintf(": %s from %d to %d", price, *from, *to))
		}
	}
	if now.Paused && !was.Paused {
		add("collection_paused", "")
	} else if was.Paused && !now.Paused && now.Live() {
		add("collection_resumed", "")
	}
}
