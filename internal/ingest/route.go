package ingest

import (
	"maps"
	"slices"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// A router says what an event is about and which job processes it. It returns no
// job for an event that is not ours.
type router func(c *catalog.Catalog, e stripeapi.Event) (subject string, job queue.Job)

// routers holds every event type that we handle.
var routers = map[string]router{
	stripeapi.EventSessionCompleted: routeSession,
	stripeapi.EventPaymentSucceeded: routeSession,
	stripeapi.EventPaymentFailed:    routeSession,
	stripeapi.EventSessionExpired:   routeSession,

	"charge.refunded":                 routeReversal,
	"refund.created":                  routeReversal,
	stripeapi.EventRefundUpdated:      routeReversal,
	"refund.failed":                   routeReversal,
	"charge.refund.updated":           routeReversal, // how older endpoints hear of a failed refund
	"charge.dispute.created":          routeReversal,
	stripeapi.EventDisputeUpdated:     routeReversal,
	"charge.dispute.closed":           routeReversal,
	"charge.dispute.funds_withdrawn":  routeReversal,
	"charge.dispute.funds_reinstated": routeReversal,

	"customer.subscription.created":    routeSubscription,
	stripeapi.EventSubscriptionUpdated: routeSubscription,
	"customer.subscription.deleted":    routeSubscription,
	"customer.subscription.paused":     routeSubscription,
	"customer.subscription.resumed":    routeSubscription,
	"customer.deleted":                 routeCustomer,
}

// EventTypes lists the types that the webhook endpoint must be sent.
func EventTypes() []string { return slices.Sorted(maps.Keys(routers)) }

// routeSubscription does not go by metadata: a subscription that an earlier
// system sold has none of ours, and is a tenant's through its Customer.
func routeSubscription(c *catalog.Catalog, e stripeapi.Event) (string, queue.Job) {
	if len(c.Plans) == 0 && e.Data.Object.Metadata.App != c.App {
		return "", nil
	}
	return string(e.Data.Object.Customer), queue.SyncTenant{Event: e.ID}
}

func routeCustomer(c *catalog.Catalog, e stripeapi.Event) (string, queue.Job) {
	_, job := routeSubscription(c, e)
	return e.Data.Object.ID, job
}

// routeReversal takes every refund and dispute: one does not say whose payment
// it is about, and the sale may not have reached us yet.
func routeReversal(_ *catalog.Catalog, e stripeapi.Event) (string, queue.Job) {
	return string(e.Data.Object.PaymentIntent), queue.Reverse{Event: e.ID}
}

// routeSession gives every completed session of ours a job, whatever its mode.
func routeSession(c *catalog.Catalog, e stripeapi.Event) (string, queue.Job) {
	switch session := e.Data.Object; {
	case !c.Claims(session.Metadata):
		return "", nil
	case session.OneTime() && !session.PaymentUnknown():
		return session.ID, queue.Fulfil{Event: e.ID, ReadsStripe: NeedsLines(c, session)}
	case session.Status != stripeapi.SessionComplete:
		return "", nil
	case session.Subscribes():
		return routeSubscription(c, e)
	default:
		return session.ID, queue.Review{Event: e.ID}
	}
}
