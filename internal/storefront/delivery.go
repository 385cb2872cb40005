package storefront

import (
	"context"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/message"
	"github.com/oncepaid/oncepaid/internal/outbox"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// deliveryState is how far a paid order has come towards the endpoint that fulfils it.
type deliveryState string

// The states of a delivery. It is empty once the order's messages are deleted,
// which is 90 days after they were delivered.
const (
	deliveryQueued    deliveryState = "queued"
	deliveryLate      deliveryState = "late"
	deliveryDone      deliveryState = "done"
	deliveryDismissed deliveryState = "dismissed"
)

// deliveryOf also counts the endpoint that the order was first sent to, because its kind may
// have another now. A replay makes a message wait again, so the attempts say whether it was
// ever taken. A held message has no attempts, so its age says whether it is late.
func deliveryOf(ctx context.Context, db postgres.DB, c *catalog.Catalog, order *purchase.Purchase) (deliveryState, error) {
	return postgres.Value[deliveryState](ctx, db, `
		select case
			when bool_or(delivered_at is not null or attempts @? '$[*] ? (!exists(@.error))') then 'done'
			when bool_or(`+message.Waiting+` and (attempts <> '[]' or created_at < now() - $3::interval)) then 'late'
			when bool_or(`+message.Waiting+`) then 'queued'
			when count(*) > 0 then 'dismissed'
			else '' end
		from endpoint_messages where subject = $1 and type = 'order.changed' and endpoint = any($2)`,
		order.SessionID, []string{outbox.Fulfiller(c, order), order.Endpoint}, lateAfter)
}
