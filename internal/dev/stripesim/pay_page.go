package stripesim

import (
	_ "embed" // For the page.
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/look"
)

const webhookDelay = 10 * time.Second

var (
	//go:embed pay.html
	payHTML string
	payPage = look.MustParse(payHTML)
)

// deliveryPlans is when each of the pay page's webhook choices sends the event.
var deliveryPlans = map[string][]time.Duration{
	"deliver":   {0},
	"delay":     {webhookDelay},
	"redeliver": {0, 0},
	"drop":      {},
}

type payView struct {
	Session
	subject
	Price, Next, Problem string
	Clearing, AsksEmail  bool
	Delay                float64
}

func (s *Sim) showPayPage(w http.ResponseWriter, r *http.Request) {
	s.renderPayPage(w, r, http.StatusOK, "")
}

func (s *Sim) renderPayPage(w http.ResponseWriter, r *http.Request, status int, problem string) {
	session, err := s.Session(r.PathValue("id"))
	if err != nil {
		look.Notice(w, http.StatusNotFound, "No such checkout", "The simulator has no session with this id. Start the checkout again.")
		return
	}
	s.mu.Lock()
	about, clearing := s.subjectOf(session.ID), s.clearing(session.ID)
	s.mu.Unlock()
	payPage.Render(w, status, payView{
		Session: session, subject: about, Next: session.next(), Problem: problem, Clearing: clearing, Delay: webhookDelay.Seconds(),
		AsksEmail: session.asksEmail(), Price: catalog.Money{Amount: session.AmountTotal, Currency: session.Currency}.String(),
	})
}

// Each is the price of one, before any discount. It is empty unless the session sells several at one price.
func (v payView) Each() string {
	quantity := v.quantity()
	if quantity < 2 || v.AmountSubtotal%quantity != 0 {
		return ""
	}
	return catalog.Money{Amount: v.AmountSubtotal / quantity, Currency: v.Currency}.String()
}

// Tax says how much of the total is tax. It is empty if none is.
func (v payView) Tax() string {
	tax := catalog.Money{Amount: v.TotalDetails.AmountTax, Currency: v.Currency}
	if tax.Amount == 0 {
		return ""
	}
	amounts := fmt.Sprintf("Includes %s of tax", tax)
	if v.AmountTotal != v.AmountSubtotal {
		amounts = fmt.Sprintf("%s plus %s of tax", catalog.Money{Amount: v.AmountSubtotal, Currency: v.Currency}, tax)
	}
	return fmt.Sprintf("%s. The simulator charges everybody %d%%, where Stripe would go by the buyer's address.", amounts, TaxPercent)
}

// next is where the buyer goes after paying.
func (session *Session) next() string {
	if session.SuccessURL == "" {
		return "/events"
	}
	return strings.ReplaceAll(string(session.SuccessURL), "{CHECKOUT_SESSION_ID}", session.ID)
}

func (s *Sim) submitPayPage(w http.ResponseWriter, r *http.Request) {
	plan, ok := deliveryPlans[r.FormValue("webhook")]
	if !ok {
		s.renderPayPage(w, r, http.StatusBadRequest, "Choose what happens to the webhook.")
		return
	}
	s.enterEmail(r.PathValue("id"), r.FormValue("email"))
	s.enterTaxID(r.PathValue("id"), r.FormValue("tax_id"))
	events, err := s.act(r.PathValue("id"), r.FormValue("action"))
	if err != nil {
		s.renderPayPage(w, r, http.StatusConflict, err.Error())
		return
	}
	for _, delay := range plan {
		s.deliverLater(delay, events...)
	}
	session, _ := s.Session(r.PathValue("id")) // It has just changed, so it exists.
	http.Redirect(w, r, session.next(), http.StatusSeeOther)
}

// asksEmail reports whether the buyer types an address, as at Stripe when the session gives none.
func (session *Session) asksEmail() bool {
	return session.Status == "open" && session.BuyerEmail == "" && session.Customer == ""
}

func (s *Sim) enterEmail(id, email string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if session := s.sessions.byID[id]; session != nil && session.asksEmail() {
		session.BuyerEmail = email // Paying saves it.
	}
}

func (s *Sim) act(id, action string) ([]Event, error) {
	if action != "clear" && action != "fail" {
		return s.pay(id, Method(action))
	}
	settle := s.Clear
	if action == "fail" {
		settle = s.Fail
	}
	event, err := settle(id)
	return []Event{event}, err
}
