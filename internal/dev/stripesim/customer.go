package stripesim

import (
	"cmp"
	"maps"
	"net/http"
)

// Customer is who subscriptions bill.
type Customer struct {
	Base
	Description Nullable `json:"description"`
	Email       Nullable `json:"email"`
	Metadata    Metadata `json:"metadata"`

	Deleted       bool     `json:"-"`
	Subscriptions []string `json:"-"`
}

// NewCustomer adds a Customer with no metadata, as an earlier system would have, and returns its id.
func (s *Sim) NewCustomer() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	customer := &Customer{Base: s.newBase("customer", "cus")}
	s.customers.add(customer)
	return customer.ID
}

// Customers returns every Customer, deleted or not, oldest first.
func (s *Sim) Customers() []Customer {
	s.mu.Lock()
	defer s.mu.Unlock()
	customers := make([]Customer, len(s.customers.rows))
	for i, customer := range s.customers.rows {
		customers[i] = *customer
		customers[i].Metadata = maps.Clone(customer.Metadata)
	}
	return customers
}

// DeleteCustomer deletes a Customer. It returns customer.subscription.deleted
// for each subscription that this cancels, and then customer.deleted.
func (s *Sim) DeleteCustomer(id string) ([]Event, error) {
	return s.change(func() error {
		customer, err := s.customer(id)
		if err != nil {
			return err
		}
		for _, subscription := range s.subscriptions.pick(customer.Subscriptions...) {
			if subscription.Live() {
				s.cancel(subscription)
			}
		}
		customer.Deleted = true
		s.emit("customer.deleted", customer)
		return nil
	})
}

// customer finds the Customer that a parameter names. A deleted one is missing.
func (s *Sim) customer(id string) (*Customer, error) {
	if customer := s.customers.byID[id]; customer != nil && !customer.Deleted {
		return customer, nil
	}
	return nil, &apiError{status: http.StatusBadRequest, Type: invalidRequest, Code: "resource_missing",
		Param: "customer", Message: "No such customer: '" + id + "'"}
}

// checkCustomer refuses a request whose optional customer parameter names none.
func (s *Sim) checkCustomer(r request) (err error) {
	if r.Has("customer") {
		_, err = s.customer(r.Get("customer"))
	}
	return err
}

func (s *Sim) createCustomer(r request) (any, error) {
	metadata, err := r.metadata("metadata")
	if err := cmp.Or(r.only("description", "email", "metadata", "expand"), err); err != nil {
		return nil, err
	}
	customer := &Customer{Base: s.newBase("customer", "cus"), Metadata: metadata,
		Description: Nullable(r.Get("description")), Email: Nullable(r.Get("email"))}
	s.customers.add(customer)
	return customer, nil
}

func (s *Sim) updateCustomer(r request) (any, error) {
	customer, err := s.customer(r.id)
	if err != nil {
		return nil, &apiError{status: http.StatusNotFound, Type: invalidRequest, Code: "resource_missing", Param: "id", Message: err.Error()}
	}
	if err := r.only("email", "expand"); err != nil {
		return nil, err
	}
	if r.Has("email") {
		customer.Email = Nullable(r.Get("email"))
	}
	return customer, nil
}

func (s *Sim) getCustomer(r request) (any, error) {
	customer, err := s.customers.get(r.id)
	if err := cmp.Or(r.only("expand"), err); err != nil || !customer.Deleted {
		return customer, err
	}
	return struct {
		ID      string `json:"id"`
		Object  string `json:"object"`
		Deleted bool   `json:"deleted"`
	}{customer.ID, customer.Object, true}, nil
}
