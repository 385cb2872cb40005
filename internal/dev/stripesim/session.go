package stripesim

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"time"
)

const (
	shortestSession = 30 * time.Minute
	longestSession  = 24 * time.Hour
)

// Session is a Checkout Session.
type Session struct {
	Base
	Mode                string           `json:"mode"`
	Status              string           `json:"status"`
	PaymentStatus       string           `json:"payment_status"`
	URL                 Nullable         `json:"url"` // Null unless the session is open.
	ExpiresAt           int64            `json:"expires_at"`
	Currency            string           `json:"currency"`
	AmountSubtotal      int64            `json:"amount_subtotal"`
	AmountTotal         int64            `json:"amount_total"`
	Customer            Nullable         `json:"customer"`
	CustomerEmail       Nullable         `json:"customer_email"`
	CustomerDetails     *CustomerDetails `json:"customer_details"`
	ClientReferenceID   Nullable         `json:"client_reference_id"`
	Metadata            Metadata         `json:"metadata"`
	PaymentIntent       Nullable         `json:"payment_intent"`
	PaymentLink         Nullable         `json:"payment_link"`
	Subscription        Nullable         `json:"subscription"`
	Invoice             Nullable         `json:"invoice"`
	SuccessURL          Nullable         `json:"success_url"`
	CancelURL           Nullable         `json:"cancel_url"`
	AllowPromotionCodes bool             `json:"allow_promotion_codes"`
	ManagedPayments     Switch           `json:"managed_payments"`
	AutomaticTax        Switch           `json:"automatic_tax"`
	TaxIDCollection     Switch           `json:"tax_id_collection"`
	TotalDetails        TotalDetails     `json:"total_details"`
	Locale              Nullable         `json:"locale"`

	ProductName    string   `json:"-"`
	Quantities     []int64  `json:"-"` // Of each line item. Nil is one line of one.
	BuyerEmail     string   `json:"-"` // What the buyer enters on the pay page.
	BuyerTaxID     string   `json:"-"`
	TaxBehavior    string   `json:"-"` // Empty if it has no tax.
	IntentMetadata Metadata `json:"-"`
	MakesInvoice   bool     `json:"-"` // Once it is paid.

	PriceID              string   `json:"-"` // What a subscription bills for.
	SubscriptionMetadata Metadata `json:"-"`
	TrialDays            int64    `json:"-"`
}

// CustomerDetails is what the buyer entered on the pay page.
type CustomerDetails struct {
	Email     Nullable `json:"email"`
	Name      Nullable `json:"name"`
	TaxExempt string   `json:"tax_exempt"`
	TaxIDs    []TaxID  `json:"tax_ids"`
}

// SessionSpec describes a session that did not come through the API.
type SessionSpec struct {
	Metadata Metadata
	// Email is what the buyer enters. It may be empty.
	Email string
	// Amount and Currency default to 2000 and "gbp".
	Amount   int64
	Currency string
	// Mode is "payment", which is the default, "subscription" or "setup".
	Mode string
	// PaymentLink makes it a Payment Link's session, whose email shows only once it is complete.
	PaymentLink bool
	// Quantities has one entry for each line item, and defaults to one line of one. Amount is the total.
	Quantities []int64
	// Reference is the client_reference_id.
	Reference string
	// Created defaults to now. However old the session is, it stays open for a day from now.
	Created time.Time
}

// NewSession opens a session, as a Payment Link or another program on the account would.
func (s *Sim) NewSession(spec SessionSpec) Session {
	s.mu.Lock()
	defer s.mu.Unlock()
	session := s.draftSession(cmp.Or(spec.Amount, 2000), cmp.Or(spec.Currency, "gbp"))
	session.Mode = cmp.Or(spec.Mode, "payment")
	session.ProductName = "Product"
	session.Metadata = maps.Clone(spec.Metadata)
	if spec.PaymentLink {
		session.PaymentLink = Nullable(s.newBase("payment_link", "plink").ID)
	} else {
		session.CustomerEmail, session.IntentMetadata = Nullable(spec.Email), session.Metadata
	}
	session.BuyerEmail, session.Quantities, session.ClientReferenceID = spec.Email, slices.Clone(spec.Quantities), Nullable(spec.Reference)
	if !spec.Created.IsZero() {
		session.Created = spec.Created.Unix()
	}
	s.sessions.add(session)
	return session.snapshot()
}

// Reopen opens a second session just like an earlier one, as a buyer with two tabs would have.
func (s *Sim) Reopen(idOrURL string) (second Session, err error) {
	_, err = s.change(func() error {
		first, err := s.session(idOrURL)
		if err != nil {
			return err
		}
		session, fresh := first.snapshot(), s.draftSession(first.AmountSubtotal, first.Currency)
		session.Base, session.URL, session.ExpiresAt = fresh.Base, fresh.URL, fresh.ExpiresAt
		session.addUp()
		session.Status, session.PaymentStatus, session.PaymentIntent, session.CustomerDetails = fresh.Status, fresh.PaymentStatus, "", nil
		session.Subscription, session.Invoice = "", ""
		s.sessions.add(&session)
		second = session.snapshot()
		return nil
	})
	return second, err
}

// Session finds a session by its id or by its URL.
func (s *Sim) Session(idOrURL string) (Session, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	session, err := s.session(idOrURL)
	if err != nil {
		return Session{}, err
	}
	return session.snapshot(), nil
}

// Sessions returns every session, oldest first.
func (s *Sim) Sessions() []Session {
	s.mu.Lock()
	defer s.mu.Unlock()
	sessions := make([]Session, len(s.sessions.rows))
	for i, session := range s.sessions.rows {
		s.expireIfDue(session)
		sessions[i] = session.snapshot()
	}
	return sessions
}

// Expire ends an open session, and returns checkout.session.expired.
func (s *Sim) Expire(idOrURL string) (Event, error) { return last(s.changeSession(idOrURL, s.expire)) }

func (s *Sim) changeSession(idOrURL string, do func(*Session) error) ([]Event, error) {
	return s.change(func() error {
		session, err := s.session(idOrURL)
		if err != nil {
			return err
		}
		return do(session)
	})
}

func (s *Sim) draftSession(amount int64, currency string) *Session {
	prefix := "cs_test"
	if s.live() {
		prefix = "cs_live"
	}
	base := s.newBase("checkout.session", prefix)
	return &Session{
		Base: base, Mode: "payment", Status: "open", PaymentStatus: "unpaid",
		URL:       Nullable(s.opts.URL + "/pay/" + base.ID),
		ExpiresAt: time.Now().Add(longestSession).Unix(),
		Currency:  currency, AmountSubtotal: amount, AmountTotal: amount,
	}
}

func (s *Sim) session(idOrURL string) (*Session, error) {
	session, err := s.sessions.get(path.Base(idOrURL))
	if err == nil {
		s.expireIfDue(session)
	}
	return session, err
}

// expireIfDue expires a session whose time has run out. Doing so when it is read saves a timer for each.
func (s *Sim) expireIfDue(session *Session) {
	if session.Status == "open" && time.Now().Unix() >= session.ExpiresAt {
		_ = s.expire(session) // It is open.
	}
}

func (s *Sim) expire(session *Session) error {
	if err := session.mustBeOpen(); err != nil {
		return err
	}
	session.Status, session.URL = "expired", ""
	s.emit("checkout.session.expired", session)
	return nil
}

func (session *Session) mustBeOpen() error {
	if session.Status != "open" {
		return invalid("", "This Checkout Session is %s, not open.", session.Status)
	}
	return nil
}

func (session *Session) snapshot() Session {
	c := *session
	c.Metadata, c.IntentMetadata = maps.Clone(c.Metadata), maps.Clone(c.IntentMetadata)
	c.SubscriptionMetadata = maps.Clone(c.SubscriptionMetadata)
	if c.CustomerDetails != nil {
		c.CustomerDetails = new(*c.CustomerDetails)
	}
	return c
}
