package console

import (
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
)

var (
	endpointsPage = parsePage[[]ops.Endpoint]("endpoints")
	endpointPage  = parsePage[endpointView]("endpoint")
	pingPage      = parsePage[pingView]("ping")
	messagePage   = parsePage[detail[ops.MessageDetail]]("message")
)

type endpointView struct {
	listView[ops.Message]
	Of   ops.Endpoint
	Item string // its id, if the endpoint needs attention
}

type pingView struct {
	endpoint.Attempt
	Name string
}

func isMessageID(id string) bool { return strings.HasPrefix(id, "msg_") }

func (c *console) endpoints(req *request) error {
	all, err := c.Ops.Endpoints(req.ctx())
	if err != nil {
		return err
	}
	return endpointsPage.show(req, all)
}

// endpointNamed also finds one that has left the catalogue and has only old messages, because those link to it.
func (c *console) endpointNamed(req *request, name string) (ops.Endpoint, error) {
	all, err := c.Ops.Endpoints(req.ctx())
	if err != nil {
		return ops.Endpoint{}, err
	}
	if i := slices.IndexFunc(all, func(e ops.Endpoint) bool { return e.Name == name }); i >= 0 {
		return all[i], nil
	}
	old, err := c.Ops.Messages(req.ctx(), ops.MessageFilter{Endpoint: name, Page: ops.Page{Limit: 1}})
	if err == nil && (len(old) == 0 || name == "") {
		err = ledger.Refusef("there is no such endpoint")
	}
	return ops.Endpoint{Name: name, State: ops.EndpointMissing}, err
}

func (c *console) endpoint(req *request) (err error) {
	show := req.filter("show", "Show", "all", "waiting")
	if err := checkFilters([]field{show}); err != nil {
		return err
	}
	var view endpointView
	if view.Of, err = c.endpointNamed(req, req.Get("id")); err != nil {
		return err
	}
	view.listView, err = readPage(req, pageSize, isMessageID, func(page ops.Page) ([]ops.Message, error) {
		return c.Ops.Messages(req.ctx(), ops.MessageFilter{Endpoint: view.Of.Name, Waiting: show.Value != "", Page: page})
	})
	if err != nil {
		return err
	}
	view.Filters = []field{show}
	if view.Of.State != ops.EndpointOK {
		items, err := c.Ops.Attention.Named(req.ctx(), c.Ops.DB, view.Of.Name)
		if err != nil {
			return err
		}
		for _, item := range items {
			if item.Kind.AboutEndpoint() {
				view.Item = item.ID
			}
		}
	}
	return endpointPage.show(req, view)
}

// ping answers with a page and not with a notice, because a notice is stored and a reply is a stranger's text.
func (c *console) ping(req *request) error {
	attempt, err := c.Ops.Ping(req.ctx(), req.Get("id"))
	if err != nil {
		return err
	}
	return pingPage.show(req, pingView{attempt, req.Get("id")})
}

func (c *console) message(req *request) (err error) {
	var view detail[ops.MessageDetail]
	if view.Of, err = c.Ops.Message(req.ctx(), req.Get("id")); err != nil {
		return err
	}
	// The page has the body and the buttons already.
	view.Timeline = slices.Clone(view.Of.Timeline)
	for i := range view.Timeline {
		view.Timeline[i].Message = nil
	}
	switch view.Of.Type {
	case catalog.OrderChanged:
		view.About = pageOf(ops.OfPurchase, view.Of.Subject)
	case catalog.SubscriptionChanged:
		view.About = pageOf(ops.OfTenant, view.Of.Subject)
	default:
		if view.About, err = c.about(req, view.Of.Subject); err != nil {
			return err
		}
	}
	return messagePage.show(req, view)
}
