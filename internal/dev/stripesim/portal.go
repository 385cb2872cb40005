package stripesim

import (
	"cmp"
	_ "embed" // For the page.
	"net/http"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/dev/look"
)

var (
	//go:embed portal.html
	portalHTML string
	portalPage = look.MustParse(portalHTML)
)

// portalSession is one Customer's visit to the billing portal.
type portalSession struct {
	Base
	Customer  string   `json:"customer"`
	ReturnURL Nullable `json:"return_url"`
	URL       string   `json:"url"`
}

type portalView struct {
	*portalSession
	Tenant        string
	Subscriptions []subscriptionView
	Problem       string
}

// FromPayments reports whether the simulator's own page opened the portal. The API's return URLs are absolute.
func (v portalView) FromPayments() bool { return strings.HasPrefix(string(v.ReturnURL), "/") }

type subscriptionView struct {
	Subscription
	Plan       string
	OtherPlans []Plan
	Clearing   string // Its session, while the first debit is clearing.
}

func (s *Sim) createPortal(r request) (any, error) {
	if err := cmp.Or(r.only("customer", "return_url", "locale", "expand"), r.require("customer"), s.checkCustomer(r)); err != nil {
		return nil, err
	}
	return s.addPortal(r.Get("customer"), r.Get("return_url")), nil
}

func (s *Sim) addPortal(customer, returnURL string) *portalSession {
	base := s.newBase("billing_portal.session", "bps")
	portal := &portalSession{base, customer, Nullable(returnURL), s.opts.URL + "/portal/" + base.ID}
	s.portals.add(portal)
	return portal
}

// openPortal returns the URL of a new portal for a session's Customer, which leads back to the payments page.
func (s *Sim) openPortal(sessionID string) (url string, err error) {
	_, err = s.changeSession(sessionID, func(session *Session) error {
		customer, err := s.customer(string(session.Customer))
		if err == nil {
			url = s.addPortal(customer.ID, "/payments?from="+session.ID).URL
		}
		return err
	})
	return url, err
}

// servePortal shows a Customer's subscriptions, after making the change that a form asks for.
func (s *Sim) servePortal(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	portal, err := s.portals.get(r.PathValue("id"))
	s.mu.Unlock()
	if err != nil {
		look.Notice(w, http.StatusNotFound, "No such portal", "The simulator has no portal session with this id. Open billing again.")
		return
	}
	view, status := s.portalView(portal), http.StatusOK
	if r.Method == http.MethodPost {
		event, err := s.actInPortal(view.Subscriptions, r)
		if err == nil {
			if r.FormValue("drop") == "" {
				_, _ = s.Deliver(r.Context(), event) // The events page shows how it went.
			}
			http.Redirect(w, r, portal.URL, http.StatusSeeOther)
			return
		}
		view.Problem, status = err.Error(), http.StatusConflict
	}
	portalPage.Render(w, status, view)
}

func (s *Sim) portalView(portal *portalSession) portalView {
	subscriptions := s.Subscriptions(portal.Customer)
	s.mu.Lock()
	defer s.mu.Unlock()
	view := portalView{portalSession: portal, Tenant: s.subjectOf(portal.Customer).Tenant}
	for _, sub := range slices.Backward(subscriptions) {
		row := subscriptionView{Subscription: sub, Plan: s.planName(sub.Price()), OtherPlans: s.otherPlans(sub)}
		for _, session := range s.sessions.rows {
			if string(session.Subscription) == sub.ID && s.clearing(session.ID) {
				row.Clearing = session.ID
			}
		}
		view.Subscriptions = append(view.Subscriptions, row)
	}
	return view
}

func (s *Sim) actInPortal(own []subscriptionView, r *http.Request) (Event, error) {
	id, action := r.FormValue("subscription"), r.FormValue("action")
	i := slices.IndexFunc(own, func(sub subscriptionView) bool { return sub.ID == id })
	if i < 0 {
		return Event{}, invalid("", "This Customer has no such subscription.")
	}
	if price, ok := strings.CutPrefix(action, "switch:"); ok {
		if !slices.ContainsFunc(own[i].OtherPlans, func(p Plan) bool { return p.Price == price }) {
			return Event{}, invalid("", "This subscription is on that plan already, or the plan is not on sale.")
		}
		return s.SetPrice(id, price)
	}
	switch action {
	case "cancel":
		return s.CancelInPortal(id)
	case "resume":
		return s.Resume(id)
	case "seats":
		seats, err := request{Values: r.Form}.integer("seats", 1, 1, 999_999)
		if err != nil {
			return Event{}, err
		}
		return s.SetSeats(id, Seats(seats))
	case "end-trial":
		return s.EndTrial(id)
	case "pause-collection":
		return s.PauseCollection(id)
	case "resume-collection":
		return s.ResumeCollection(id)
	case "end":
		return s.Cancel(id)
	case "end-period":
		return s.EndPeriod(id)
	case "past_due", "active":
		return s.SetStatus(id, action)
	default:
		return Event{}, invalid("", "The simulator has no action called %q.", action)
	}
}
