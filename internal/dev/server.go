package dev

import (
	"cmp"
	"context"
	_ "embed" // For the page.
	"maps"
	"net/http"
	"slices"
	"strconv"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/look"
	"github.com/oncepaid/oncepaid/internal/dev/once"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// newestShown is how many messages the start page lists. An endpoint's own page has them all.
const newestShown = 5

var (
	//go:embed server.html
	serverHTML   string
	messagesPage = look.MustParse(serverHTML + `{{define "title"}}Messages{{end}}{{define "main"}}{{template "all messages" .}}{{end}}`)
)

// serverView is the vendor's server behind one endpoint.
type serverView struct {
	Name string
	// URL is the one in the developer's catalogue. It is empty for the demo's.
	URL             string
	Played, Failing bool // Played is whether a receiver takes the place of that URL.
	Health          ops.Endpoint
	Problem         error // Why Health is unknown.
	Balances        []balance
	Messages        look.List[messageView]
	// Resent is whether some of the messages are copies that were asked for.
	Resent bool
}

type messageView struct {
	receiver.Message
	number int // Its place among the posts. A retry has the same id.
}

// balance is how many of one kind a buyer or a tenant has.
type balance struct {
	Owner, Kind string
	Quantity    int64
}

func (e *vendorEndpoint) hookPath() string { return "/hooks/" + e.name }

func (s *Stack) mountServers(mux *http.ServeMux, forms *once.Forms) {
	for _, e := range s.endpoints {
		mux.HandleFunc("POST /endpoints/"+e.name, forms.Handle(func(w http.ResponseWriter, r *http.Request) { s.submitServer(w, r, e) }))
		if e.receiver != nil {
			mux.Handle("POST "+e.hookPath(), e.receiver)
			mux.HandleFunc("GET /endpoints/"+e.name, func(w http.ResponseWriter, r *http.Request) {
				messagesPage.Render(w, http.StatusOK, serverView{Name: e.name, Messages: e.messages(r.FormValue("from"))})
			})
		}
	}
}

func (e *vendorEndpoint) answer(receiver.Message) receiver.Reply {
	if e.failing.Load() {
		return receiver.Reply{Status: http.StatusServiceUnavailable, Body: "The start page was told to fail."}
	}
	return receiver.Reply{}
}

func (e *vendorEndpoint) messages(from string) look.List[messageView] {
	var posts []messageView
	for i, m := range e.receiver.Messages() {
		posts = append(posts, messageView{m, i + 1})
	}
	return look.Paginate(posts, from, func(m messageView) string { return strconv.Itoa(m.number) })
}

// balances adds up the orders that are paid. It takes each order's highest revision,
// as the vendor's server should, so a repeated or late message changes nothing.
func (s *Stack) balances(e *vendorEndpoint) []balance {
	sums := map[[2]string]balance{}
	for _, order := range e.receiver.Latest(string(catalog.OrderChanged)) {
		owner := cmp.Or(order.Email, "No address")
		if order.TenantID != "" {
			owner = "Tenant " + order.TenantID
		}
		key := [2]string{owner, order.Kind}
		sum := balance{owner, cmp.Or(s.catalog.Kinds[order.Kind].Name, order.Kind), sums[key].Quantity}
		if order.Status == "paid" {
			sum.Quantity += order.Quantity
		}
		sums[key] = sum
	}
	return slices.SortedFunc(maps.Values(sums), func(a, b balance) int {
		return cmp.Or(cmp.Compare(a.Owner, b.Owner), cmp.Compare(a.Kind, b.Kind))
	})
}

// health returns what `oncepaid endpoints list` says of an endpoint.
func (s *Stack) health(ctx context.Context, name string) (ops.Endpoint, error) {
	service := s.service.Load()
	if service == nil {
		return ops.Endpoint{}, errStarting
	}
	all, err := service.Ops().Endpoints(ctx)
	if i := slices.IndexFunc(all, func(e ops.Endpoint) bool { return e.Name == name }); i >= 0 {
		return all[i], err
	}
	return ops.Endpoint{}, err
}

func (s *Stack) describeServer(ctx context.Context, e *vendorEndpoint) serverView {
	view := serverView{Name: e.name, Played: e.receiver != nil, Failing: e.failing.Load()}
	if s.opts.Config != "" {
		view.URL = e.written.ShownURL()
	}
	view.Health, view.Problem = s.health(ctx, e.name)
	if view.Played {
		view.Balances, view.Messages = s.balances(e), e.messages("")
		view.Messages.Rows = view.Messages.Rows[:min(len(view.Messages.Rows), newestShown)]
		view.Resent = slices.ContainsFunc(view.Messages.Rows, func(m messageView) bool { return m.Data.Cause == "resend" })
	}
	return view
}

// submitServer makes a receiver fail or work, or sends an endpoint's waiting messages now. Then it shows the card again.
func (s *Stack) submitServer(w http.ResponseWriter, r *http.Request, e *vendorEndpoint) {
	switch action := r.FormValue("action"); action {
	case "fail", "work":
		e.failing.Store(action == "fail")
	case "replay":
		if err := s.replay(r.Context(), e.name); err != nil {
			look.Notice(w, http.StatusInternalServerError, "The messages were not sent", err.Error())
			return
		}
	}
	http.Redirect(w, r, "/#server-"+e.name, http.StatusSeeOther)
}

func (s *Stack) replay(ctx context.Context, name string) error {
	service := s.service.Load()
	if service == nil {
		return errStarting
	}
	_, err := service.Ops().ReplayEndpoint(ctx, audit.System("asked on dev's start page"), name)
	return err
}
