package stripesim

import "cmp"

// PaymentIntent is the payment of a completed session.
type PaymentIntent struct {
	Base
	Status           string        `json:"status"`
	Amount           int64         `json:"amount"`
	AmountReceived   int64         `json:"amount_received"`
	Currency         string        `json:"currency"`
	Metadata         Metadata      `json:"metadata"`
	LatestCharge     Nullable      `json:"latest_charge"`
	LastPaymentError *PaymentError `json:"last_payment_error"`

	Session  string   `json:"-"`
	Refunds  []string `json:"-"`
	Disputes []string `json:"-"`
}

// PaymentError says why a payment failed.
type PaymentError struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// Charge is the attempt to move a PaymentIntent's money.
type Charge struct {
	Base
	Status         string   `json:"status"`
	Paid           bool     `json:"paid"`
	Captured       bool     `json:"captured"`
	Amount         int64    `json:"amount"`
	AmountCaptured int64    `json:"amount_captured"`
	AmountRefunded int64    `json:"amount_refunded"`
	Refunded       bool     `json:"refunded"`
	Disputed       bool     `json:"disputed"`
	Currency       string   `json:"currency"`
	Metadata       Metadata `json:"metadata"`
	PaymentIntent  Nullable `json:"payment_intent"`
	ReceiptURL     Nullable `json:"receipt_url"` // Null until it has succeeded.
}

// Method is how a buyer pays.
type Method string

// The ways to complete a session.
const (
	Paid    Method = "paid"    // A card: the money is there at once.
	Delayed Method = "delayed" // A bank debit: unpaid until Clear or Fail.
	Free    Method = "free"    // A full discount: no PaymentIntent at all.
)

// Pay completes an open session, and returns checkout.session.completed.
func (s *Sim) Pay(idOrURL string, method Method) (Event, error) { return last(s.pay(idOrURL, method)) }

func (s *Sim) pay(idOrURL string, method Method) ([]Event, error) {
	return s.changeSession(idOrURL, func(session *Session) error {
		if err := session.mustBeOpen(); err != nil {
			return err
		}
		switch {
		case method != Paid && method != Delayed && method != Free:
			return invalid("", "There is no way to pay called %q.", method)
		case session.Mode == "subscription":
			if err := s.subscribe(session, method); err != nil {
				return err
			}
		case method == Free || session.Mode == "setup" || session.AmountTotal == 0:
			session.AmountTotal, session.TotalDetails.AmountTax, session.PaymentStatus = 0, 0, "no_payment_required"
			s.invoiceSale(session)
		case method == Delayed:
			s.startPayment(session)
		default:
			s.startPayment(session)
			s.succeed(session)
		}
		session.Status, session.URL = "complete", ""
		session.CustomerDetails = &CustomerDetails{Email: Nullable(session.BuyerEmail), TaxExempt: "none", TaxIDs: session.taxIDs()}
		s.emit("checkout.session.completed", session)
		return nil
	})
}

// SetPaymentStatus gives a completed session any payment_status, since Stripe
// may add new ones, and returns checkout.session.completed.
func (s *Sim) SetPaymentStatus(idOrURL, status string) (Event, error) {
	return last(s.changeSession(idOrURL, func(session *Session) error {
		if session.Status != "complete" {
			return invalid("", "This Checkout Session is %s, not complete.", session.Status)
		}
		session.PaymentStatus = status
		s.emit("checkout.session.completed", session)
		return nil
	}))
}

// Clear lets a delayed payment succeed, and returns checkout.session.async_payment_succeeded.
func (s *Sim) Clear(idOrURL string) (Event, error) {
	return s.settle(idOrURL, "checkout.session.async_payment_succeeded", s.succeed)
}

// Fail lets a delayed payment fail, and returns checkout.session.async_payment_failed. The session
// stays complete and unpaid: only its PaymentIntent, or a subscription's invoice, shows the failure.
func (s *Sim) Fail(idOrURL string) (Event, error) {
	return s.settle(idOrURL, "checkout.session.async_payment_failed", s.fail)
}

func (s *Sim) settle(idOrURL, eventType string, outcome func(*Session)) (Event, error) {
	return last(s.changeSession(idOrURL, func(session *Session) error {
		if !s.clearing(session.ID) {
			return invalid("", "This Checkout Session has no payment that is still clearing.")
		}
		outcome(session)
		s.emit(eventType, session)
		return nil
	}))
}

func (s *Sim) clearing(sessionID string) bool {
	session := s.sessions.byID[sessionID]
	return session != nil &&
		(s.intentOrNone(string(session.PaymentIntent)).Status == "processing" || s.invoiceOrNone(session.Invoice).Status == "open")
}

func (s *Sim) startPayment(session *Session) {
	intent := &PaymentIntent{
		Base: s.newBase("payment_intent", "pi"), Status: "processing", Session: session.ID,
		Amount: session.AmountTotal, Currency: session.Currency, Metadata: session.IntentMetadata,
	}
	charge := &Charge{
		Base: s.newBase("charge", "ch"), Status: "pending", PaymentIntent: Nullable(intent.ID),
		Amount: intent.Amount, Currency: intent.Currency, Metadata: intent.Metadata,
	}
	session.PaymentIntent, intent.LatestCharge = Nullable(intent.ID), Nullable(charge.ID)
	s.intents.add(intent)
	s.charges.add(charge)
}

func (s *Sim) succeed(session *Session) {
	session.PaymentStatus = "paid"
	if session.Invoice != "" {
		s.invoiceOrNone(session.Invoice).pay()
		return
	}
	intent := s.intents.byID[string(session.PaymentIntent)]
	charge := s.charges.byID[string(intent.LatestCharge)]
	charge.Status, charge.Paid, charge.Captured, charge.AmountCaptured = "succeeded", true, true, charge.Amount
	intent.Status, intent.AmountReceived = "succeeded", intent.Amount
	charge.ReceiptURL = s.receiptURL(charge.ID)
	s.invoiceSale(session)
}

func (s *Sim) fail(session *Session) {
	if session.Invoice != "" {
		s.invoiceOrNone(session.Invoice).Status = "void"
		return
	}
	intent := s.intents.byID[string(session.PaymentIntent)]
	intent.Status = "requires_payment_method"
	intent.LastPaymentError = &PaymentError{Code: "insufficient_funds", Message: "The account has too little money."}
	s.charges.byID[string(intent.LatestCharge)].Status = "failed"
}

// intentOrNone gives an unknown id a blank PaymentIntent, which has no status and no children.
func (s *Sim) intentOrNone(id string) *PaymentIntent {
	return cmp.Or(s.intents.byID[id], &PaymentIntent{})
}

func (s *Sim) getIntent(r request) (any, error) {
	intent, err := s.intents.get(r.id)
	if err := cmp.Or(r.only("expand"), err); err != nil {
		return nil, err
	}
	return s.intentView(intent, r.expansion()), nil
}

func (s *Sim) intentView(intent *PaymentIntent, expand expansion) any {
	if _, expanded := expand.into("latest_charge"); !expanded {
		return intent
	}
	return struct {
		*PaymentIntent
		LatestCharge *Charge `json:"latest_charge"`
	}{intent, s.charges.byID[string(intent.LatestCharge)]}
}

func (s *Sim) getCharge(r request) (any, error) { return s.charges.get(r.id) }

func (s *Sim) listCharges(r request) (any, error) {
	return s.charges.pageOfPayment(r, string(s.intentOrNone(r.Get("payment_intent")).LatestCharge))
}
