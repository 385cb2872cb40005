package console

import (
	"regexp"
	"slices"

	"github.com/oncepaid/oncepaid/internal/ops"
)

// itemsShown is small, so that the chart is not far down the page on a phone.
const itemsShown = 10

var (
	homePage = parsePage[homeView]("home")
	itemKey  = regexp.MustCompile(`^\d{14}\.\d{6}-`)
)

type homeView struct {
	listView[ops.AttentionItem]
	Total     int
	Health    ops.Health
	Endpoints []ops.Endpoint
	Chart     chart
}

// MessagesDelayed reports whether messages wait for an endpoint that is failing, which may be no item yet.
func (v homeView) MessagesDelayed() bool {
	return slices.ContainsFunc(v.Endpoints, func(e ops.Endpoint) bool { return e.State != ops.EndpointOK && e.Waiting > 0 })
}

func (c *console) home(req *request) (err error) {
	var view homeView
	if view.Chart, err = c.chart(req); err != nil {
		return err
	}
	if view.Health, err = c.Ops.Health(req.ctx()); err != nil {
		return err
	}
	if view.Endpoints, err = c.Ops.Endpoints(req.ctx()); err != nil {
		return err
	}
	view.listView, err = readPage(req, itemsShown, itemKey.MatchString, func(page ops.Page) (rows []ops.AttentionItem, err error) {
		rows, view.Total, err = c.Ops.AttentionItems(req.ctx(), page)
		return rows, err
	})
	if err != nil {
		return err
	}
	return homePage.show(req, view)
}
