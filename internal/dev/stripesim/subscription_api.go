package stripesim

import (
	"cmp"
	"slices"
)

var subscriptionStatuses = []string{"active", "canceled", "incomplete", "incomplete_expired", "past_due", "paused", "trialing", "unpaid"}

// checkSubscriptionSession insists on a Customer, where Stripe would make a new one each time.
func (s *Sim) checkSubscriptionSession(r request) error {
	for _, name := range []string{"payment_intent_data", "customer_email", "customer_creation", "invoice_creation", linePrice} {
		if r.mentions(name) {
			return invalid(name, "The simulator does not take %s with mode=subscription.", name)
		}
	}
	return cmp.Or(r.require("customer", line+"[price]"), s.checkCustomer(r))
}

// subscribe starts the subscription that a session sells. Its invoices are not simulated.
func (s *Sim) subscribe(session *Session) error {
	sub, err := s.startSubscription(SubscriptionSpec{Customer: string(session.Customer), Price: session.PriceID, Metadata: session.SubscriptionMetadata})
	if err == nil {
		session.Subscription, session.PaymentStatus = Nullable(sub.ID), "paid"
	}
	return err
}

func (s *Sim) getSubscription(r request) (any, error) { return s.subscriptions.get(r.id) }

func (s *Sim) listSubscriptions(r request) (any, error) {
	if err := cmp.Or(r.only(append([]string{"customer", "status"}, pageParams...)...), s.checkCustomer(r)); err != nil {
		return nil, err
	}
	status := r.Get("status")
	if r.Has("status") && status != "all" && !slices.Contains(subscriptionStatuses, status) {
		return nil, invalid("status", "Invalid status: %q", status)
	}
	rows := s.subscriptions.rows
	if r.Has("customer") {
		rows = s.subscriptions.pick(s.customers.byID[r.Get("customer")].Subscriptions...)
		slices.SortFunc(rows, byAge)
	}
	return s.subscriptions.page(r, rows, func(sub *Subscription) (any, bool) {
		return sub, status == "all" || status == sub.Status || (status == "" && sub.Status != "canceled")
	})
}
