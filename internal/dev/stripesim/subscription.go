package stripesim

import (
	"cmp"
	"encoding/json"
	"maps"
	"time"
)

// Subscription is a monthly subscription with one item.
type Subscription struct {
	Base
	Customer          string   `json:"customer"`
	Status            string   `json:"status"`
	CancelAt          UnixTime `json:"cancel_at"`
	CancelAtPeriodEnd bool     `json:"cancel_at_period_end"`
	CanceledAt        UnixTime `json:"canceled_at"`
	TrialEnd          UnixTime `json:"trial_end"`
	PauseCollection   *Pause   `json:"pause_collection"`
	LatestInvoice     Nullable `json:"latest_invoice"`
	Metadata          Metadata `json:"metadata"`
	Items             struct {
		Object string              `json:"object"`
		Data   [1]SubscriptionItem `json:"data"`
	} `json:"items"`
}

// Pause says what becomes of a subscription's invoices while collection is paused.
type Pause struct {
	Behavior string `json:"behavior"`
}

// Seats is an item's quantity. Zero means one, which is what a state file from before seats holds.
type Seats int64

// MarshalJSON implements json.Marshaler.
func (n Seats) MarshalJSON() ([]byte, error) { return json.Marshal(int64(max(n, 1))) }

// SubscriptionItem holds the price and the period, which the subscription itself does not.
type SubscriptionItem struct {
	Base
	CurrentPeriodEnd UnixTime `json:"current_period_end"`
	Quantity         Seats    `json:"quantity"`
	Price            struct {
		ID     string `json:"id"`
		Object string `json:"object"`
	} `json:"price"`
}

// UnixTime is a time in Unix seconds that is null in JSON when it is 0.
type UnixTime int64

// MarshalJSON implements json.Marshaler.
func (m UnixTime) MarshalJSON() ([]byte, error) {
	if m == 0 {
		return []byte("null"), nil
	}
	return json.Marshal(int64(m))
}

// Time returns the time in UTC.
func (m UnixTime) Time() time.Time { return time.Unix(int64(m), 0).UTC() }

// Live reports whether the subscription bills, or may yet.
func (sub Subscription) Live() bool {
	return sub.Status != "canceled" && sub.Status != "incomplete_expired"
}

// Price is the id of what it bills for.
func (sub Subscription) Price() string { return sub.Items.Data[0].Price.ID }

// Seats is how many it bills for.
func (sub Subscription) Seats() Seats { return max(sub.Items.Data[0].Quantity, 1) }

// PeriodEnd is when it renews.
func (sub Subscription) PeriodEnd() UnixTime { return sub.Items.Data[0].CurrentPeriodEnd }

// SubscriptionSpec describes a subscription that did not come through Checkout.
type SubscriptionSpec struct {
	Customer, Price string
	Metadata        Metadata
	// Status defaults to "active", and Created to now.
	Status  string
	Created time.Time
	Seats   Seats
	// TrialDays, if set, makes the default status "trialing".
	TrialDays int64
}

// NewSubscription starts a subscription as an earlier system or the Dashboard
// would, and returns customer.subscription.created, whose ObjectID names it.
func (s *Sim) NewSubscription(spec SubscriptionSpec) (Event, error) {
	return last(s.change(func() error {
		sub, err := s.addSubscription(spec)
		if err == nil {
			s.emit("customer.subscription.created", sub)
		}
		return err
	}))
}

// Subscribe pays a subscription's session by card. It returns
// customer.subscription.created, and then checkout.session.completed.
func (s *Sim) Subscribe(idOrURL string) ([]Event, error) { return s.pay(idOrURL, Paid) }

// SubscribeByDebit is Subscribe with a bank debit. The subscription is active at once, and stays
// so even if the debit fails. The session is unpaid, and its invoice open, until Clear or Fail.
func (s *Sim) SubscribeByDebit(idOrURL string) ([]Event, error) { return s.pay(idOrURL, Delayed) }

// Subscriptions returns a Customer's subscriptions, oldest first.
func (s *Sim) Subscriptions(customer string) (subscriptions []Subscription) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, sub := range s.subscriptions.pick(cmp.Or(s.customers.byID[customer], &Customer{}).Subscriptions...) {
		c := *sub
		c.Metadata = maps.Clone(c.Metadata)
		subscriptions = append(subscriptions, c)
	}
	return subscriptions
}

// SetStatus gives a subscription another status, and returns customer.subscription.updated.
func (s *Sim) SetStatus(id, status string) (Event, error) {
	return s.update(id, func(sub *Subscription) { sub.Status = status })
}

// SetPrice moves a subscription to another price, and returns customer.subscription.updated.
func (s *Sim) SetPrice(id, price string) (Event, error) {
	return s.update(id, func(sub *Subscription) { sub.Items.Data[0].Price.ID = price })
}

// SetSeats changes a subscription's quantity, and returns customer.subscription.updated.
func (s *Sim) SetSeats(id string, seats Seats) (Event, error) {
	return s.update(id, func(sub *Subscription) { sub.Items.Data[0].Quantity = seats })
}

// PauseCollection voids a subscription's invoices from now on, and leaves its status. It returns
// customer.subscription.updated: customer.subscription.paused is for the status of that name.
func (s *Sim) PauseCollection(id string) (Event, error) {
	return s.update(id, func(sub *Subscription) { sub.PauseCollection = &Pause{Behavior: "void"} })
}

// ResumeCollection undoes PauseCollection, and returns customer.subscription.updated.
func (s *Sim) ResumeCollection(id string) (Event, error) {
	return s.update(id, func(sub *Subscription) { sub.PauseCollection = nil })
}

// CancelAtPeriodEnd sets that flag alone, and returns customer.subscription.updated.
func (s *Sim) CancelAtPeriodEnd(id string) (Event, error) {
	return s.update(id, func(sub *Subscription) { sub.CancelAtPeriodEnd = true })
}

// CancelInPortal sets cancel_at alone, to the period's end, and returns customer.subscription.updated.
func (s *Sim) CancelInPortal(id string) (Event, error) {
	return s.update(id, func(sub *Subscription) { sub.CancelAt = sub.PeriodEnd() })
}

// Resume takes back a cancellation that is yet to happen, and returns customer.subscription.updated.
func (s *Sim) Resume(id string) (Event, error) {
	return s.update(id, func(sub *Subscription) { sub.CancelAt, sub.CancelAtPeriodEnd = 0, false })
}

// Cancel ends a subscription now, and returns customer.subscription.deleted.
func (s *Sim) Cancel(id string) (Event, error) { return s.changeSubscription(id, s.cancel) }

func (s *Sim) cancel(sub *Subscription) {
	sub.Status, sub.CanceledAt = "canceled", UnixTime(time.Now().Unix())
	s.emit("customer.subscription.deleted", sub)
}

func (s *Sim) update(id string, do func(*Subscription)) (Event, error) {
	return s.changeSubscription(id, func(sub *Subscription) {
		do(sub)
		s.emit("customer.subscription.updated", sub)
	})
}

func (s *Sim) changeSubscription(id string, do func(*Subscription)) (Event, error) {
	return last(s.change(func() error {
		sub, err := s.subscriptions.get(id)
		if err != nil {
			return err
		}
		if !sub.Live() {
			return invalid("", "This subscription has ended, and cannot be changed.")
		}
		do(sub)
		return nil
	}))
}

func (s *Sim) addSubscription(spec SubscriptionSpec) (*Subscription, error) {
	customer, err := s.customer(spec.Customer)
	if err != nil {
		return nil, err
	}
	sub := &Subscription{Base: s.newBase("subscription", "sub"), Customer: customer.ID,
		Status: cmp.Or(spec.Status, "active"), Metadata: maps.Clone(spec.Metadata)}
	if !spec.Created.IsZero() {
		sub.Created = spec.Created.Unix()
	}
	item := SubscriptionItem{Base: s.newBase("subscription_item", "si"), CurrentPeriodEnd: monthAfter(time.Now(), time.Unix(sub.Created, 0))}
	item.Price.ID, item.Price.Object, item.Quantity = spec.Price, "price", spec.Seats
	if spec.TrialDays > 0 {
		sub.Status, sub.TrialEnd = cmp.Or(spec.Status, "trialing"), UnixTime(sub.Created+spec.TrialDays*24*60*60)
		item.CurrentPeriodEnd = sub.TrialEnd
	}
	sub.Items.Object, sub.Items.Data[0] = "list", item
	s.subscriptions.add(sub)
	customer.Subscriptions = append(customer.Subscriptions, sub.ID)
	return sub, nil
}
