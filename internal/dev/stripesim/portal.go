package stripesim

import (
	"cmp"
	_ "embed" // For the page.
	"net/http"
	"slices"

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
	Subscriptions []Subscription
	Problem       string
}

func (s *Sim) createPortal(r request) (any, error) {
	if err := cmp.Or(r.only("customer", "return_url", "locale", "expand"), r.require("customer"), s.checkCustomer(r)); err != nil {
		return nil, err
	}
	base := s.newBase("billing_portal.session", "bps")
	portal := &portalSession{base, r.Get("customer"), Nullable(r.Get("return_url")), s.opts.URL + "/portal/" + base.ID}
	s.portals.add(portal)
	return portal, nil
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
	view, status := portalView{portalSession: portal, Subscriptions: s.Subscriptions(portal.Customer)}, http.StatusOK
	if r.Method == http.MethodPost {
		event, err := s.actInPortal(view.Subscriptions, r.FormValue("subscription"), r.FormValue("action"))
		if err == nil {
			if r.FormValue("drop") == "" {
				_, _ = s.Deliver(r.Context(), event) // The events page shows how it went.
			}
			http.Redirect(w, r, portal.URL, http.StatusSeeOther)
			return
		}
		view.Problem, status = err.Error(), http.StatusConflict
	}
	slices.Reverse(view.Subscriptions)
	portalPage.Render(w, status, view)
}

func (s *Sim) actInPortal(own []Subscription, id, action string) (Event, error) {
	if !slices.ContainsFunc(own, func(sub Subscription) bool { return sub.ID == id }) {
		return Event{}, invalid("", "This Customer has no such subscription.")
	}
	switch action {
	case "cancel":
		return s.CancelInPortal(id)
	case "resume":
		return s.Resume(id)
	case "end":
		return s.Cancel(id)
	case "past_due", "active":
		return s.SetStatus(id, action)
	default:
		return Event{}, invalid("", "The simulator has no action called %q.", action)
	}
}
