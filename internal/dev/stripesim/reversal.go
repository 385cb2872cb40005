package stripesim

import (
	"path"
	"time"
)

// Reversal is what refunds and disputes have in common.
type Reversal struct {
	Base
	Status        string   `json:"status"`
	Amount        int64    `json:"amount"`
	Currency      string   `json:"currency"`
	Reason        Nullable `json:"reason"`
	Metadata      Metadata `json:"metadata"`
	Charge        string   `json:"charge"`
	PaymentIntent Nullable `json:"payment_intent"`
}

// Change is a refund or dispute that was made or moved, and the events that Stripe would send about it.
type Change struct {
	ID     string
	Events []Event
}

// changed names a change after the object of its first event.
func changed(events []Event, err error) (Change, error) {
	if err != nil {
		return Change{}, err
	}
	return Change{events[0].ObjectID, events}, nil
}

// Backdate makes a session, refund, dispute or subscription look as if it had been made at another time.
func (s *Sim) Backdate(id string, to time.Time) error {
	_, err := s.change(func() error {
		if at := to.Unix(); !s.sessions.backdate(id, at) && !s.refunds.backdate(id, at) && !s.disputes.backdate(id, at) && !s.subscriptions.backdate(id, at) {
			return invalid("", "There is no session, refund, dispute or subscription %s.", id)
		}
		return nil
	})
	return err
}

// payment finds a PaymentIntent by its own id, or by its session's id or URL.
func (s *Sim) payment(name string) *PaymentIntent {
	if session := s.sessions.byID[path.Base(name)]; session != nil {
		name = string(session.PaymentIntent)
	}
	return s.intentOrNone(name)
}

func (s *Sim) changePayment(name string, do func(*PaymentIntent) error) (Change, error) {
	return changed(s.change(func() error {
		intent := s.payment(name)
		if err := intent.mustHaveSucceeded(); err != nil {
			return err
		}
		return do(intent)
	}))
}

func (intent *PaymentIntent) mustHaveSucceeded() error {
	if intent.Status != "succeeded" {
		return invalid("payment_intent", "This payment has no successful charge.")
	}
	return nil
}

func (s *Sim) newReversal(object, prefix string, intent *PaymentIntent, amount int64, status string) Reversal {
	return Reversal{
		Base: s.newBase(object, prefix), Status: status, Amount: amount, Currency: intent.Currency,
		Charge: string(intent.LatestCharge), PaymentIntent: Nullable(intent.ID),
	}
}
