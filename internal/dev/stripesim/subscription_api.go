package stripesim

import (
	"cmp"
	"slices"
)

var subscriptionStatuses = []string{"active", "canceled", "incomplete", "incomplete_expired", "past_due", "paused", "trialing", "unpaid"}

func (s *Sim) checkSubscriptionSession(r request) error {
	for _, name := range []string{"payment_intent_data", "customer_email", "customer_creation", "invoice_creation", linePrice} {
		if r.mentions(name) {
			return invalid(name, "The simulator does not take %s with mode=subscription.", name)
		}
	}
	_, trialErr := r.trialDays()
	return cmp.Or(r.require(line+"[price]"), trialErr, s.checkCustomer(r))
}

func (r request) trialDays() (int64, error) {
	return r.integer("subscription_data[trial_period_days]", 0, 1, 730)
}

// subscribe starts the subscription that a session sells. A session that did not come
// through the API names no Customer or price, so it gets new ones, as a Payment Link's does.
func (s *Sim) subscribe(session *Session, method Method) error {
	if session.Customer == "" {
		customer := &Customer{Base: s.newBase("customer", "cus"), Email: Nullable(session.BuyerEmail)}
		s.customers.add(customer)
		session.Customer = Nullable(customer.ID)
	}
	sub, err := s.addSubscription(SubscriptionSpec{
		Customer: string(session.Customer), Price: cmp.Or(session.PriceID, s.newBase("price", "price").ID), Metadata: session.SubscriptionMetadata,
	})
	if err != nil {
		return err
	}
	invoice := s.openInvoice(sub, session.AmountTotal)
	session.Subscription, session.Invoice = Nullable(sub.ID), Nullable(invoice.ID)
	if method != Delayed {
		s.succeed(session)
	}
	s.emit("customer.subscription.created", sub)
	return nil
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
