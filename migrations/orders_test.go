package migrations_test

import (
	"net/http"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

// leaveMessagesWaiting leaves one order delivered, and the endpoint down with messages retrying and held.
func leaveMessagesWaiting(s *shoptest.Shop, vendor *shoptest.Endpoint) {
	s.Order(at("credited"), 3, "user-7")
	vendor.Answer(receiver.Always(receiver.Reply{Status: http.StatusServiceUnavailable, Body: "closed", Header: http.Header{"Retry-After": {"600"}}}))
	for n := 1; n <= 6; n++ {
		s.Send(s.Pay(s.SideOrder(at("uncredited"))))
		shoptest.Eventually(s.T, "its message fails or is held", func() bool {
			return s.Count(`river_job where kind = 'notify' and state in ('retryable', 'pending')`) == n
		})
	}
}

// waitingBodies returns the body of each message that the release left waiting, by its id.
func waitingBodies(s *shoptest.Shop) map[string]string {
	return shoptest.Query[map[string]string](s, `select coalesce(json_object_agg(id, body), '{}') from endpoint_messages where delivered_at is null`)
}

func checkMessages(s *shoptest.Shop, vendor *shoptest.Endpoint, waiting map[string]string) {
	sent := map[string]string{}
	for _, m := range vendor.Messages() {
		sent[m.ID] = m.Body
	}
	for id, body := range waiting {
		shoptest.Equal(s.T, "the body of "+id, sent[id], body)
	}
	resent := shoptest.Must(s.Server.Ops().ResendTo(s.T.Context(), operator, "app", time.Time{}))
	shoptest.Equal(s.T, "licences that an endpoint can be told of", resent.Licenses, s.Count("licenses"))
	if len(waiting) == 0 { // The release had no orders.
		return
	}
	order := sessionOf(s, "credited")
	s.Deliver(shoptest.Must(s.Stripe.Refund(order, 0)).Events...)
	state := vendor.Latest("order.changed")[order]
	shoptest.Equal(s.T, "the order after a refund", state.Status+" "+state.Reference+" "+state.Metadata["quantity"], "refunded user-7 3")
}
