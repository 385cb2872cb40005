package console

import (
	"regexp"

	"github.com/oncepaid/oncepaid/internal/ops"
)

// troublesShown keeps the chart within reach of a thumb.
const troublesShown = 10

var (
	homePage   = parsePage[homeView]("home")
	troubleKey = regexp.MustCompile(`^\d{14}\.\d{6}-`)
)

type homeView struct {
	listView[ops.Trouble]
	Total int
	Pulse ops.Pulse
	Chart chart
}

func (c *console) home(v *visit) (err error) {
	var view homeView
	if view.Chart, err = c.chart(v); err != nil {
		return err
	}
	if view.Pulse, err = c.Desk.Pulse(v.ctx()); err != nil {
		return err
	}
	view.listView, err = readPage(v, troublesShown, troubleKey.MatchString, func(page ops.Page) (rows []ops.Trouble, err error) {
		rows, view.Total, err = c.Desk.Troubles(v.ctx(), page)
		return rows, err
	})
	if err != nil {
		return err
	}
	return homePage.show(v, view)
}
