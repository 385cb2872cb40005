package console

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// detail is the data of a page about one object: its facts, its payments and its timeline.
type detail[T any] struct {
	Of             T
	Purchases      []ops.Purchase
	Timeline       []ops.TimelineEntry
	AttentionItems []ops.AttentionItem
	About          string // the page of the buyer or tenant that it concerns

	PurchasePages, TimelinePages pager
	TimelineIsPart               bool // it covers only the licences and payments on the page
	// several is the licences of a buyer who has more than one. Payments and entries then say which they concern.
	several []ops.HeldLicense
	address string // of a buyer's page
}

var (
	tenantPage   = parsePage[detail[ops.TenantDetail]]("tenant")
	purchasePage = parsePage[detail[ops.Purchase]]("purchase")
	eventPage    = parsePage[detail[ops.EventDetail]]("event")
	jobPage      = parsePage[detail[ops.JobDetail]]("job")
	notFoundPage = parsePage[string]("not-found")
)

func pageOf(page ops.DetailPage, id string) string {
	return "/" + string(page) + "?id=" + url.QueryEscape(id)
}

// search never repeats what was typed, unless it is an address: it may be a token.
func (c *console) search(req *request) error {
	hit, err := c.Ops.Search(req.ctx(), req.Get("q"))
	if err != nil {
		return err
	}
	if hit == nil {
		return notFoundPage.write(req, http.StatusNotFound, ops.AddressIn(req.Get("q")))
	}
	return req.redirect(pageOf(hit.Page, hit.ID))
}

func (c *console) tenant(req *request) error {
	s, err := c.Ops.Tenant(req.ctx(), req.Get("id"))
	if _, unknown := errors.AsType[ledger.Refusal](err); unknown && req.Get("id") != "" {
		// A session that the vendor opened may name a tenant of which we have nothing but orders.
		if orders, _ := c.Ops.Purchases(req.ctx(), ops.PurchaseFilter{Tenant: req.Get("id"), Page: ops.Page{Limit: 1}}); len(orders) > 0 {
			return req.redirect("/purchases?tenant=" + url.QueryEscape(req.Get("id")))
		}
	}
	if err != nil {
		return err
	}
	items, err := c.Ops.TenantAttentionItems(req.ctx(), s.TenantID)
	if err != nil {
		return err
	}
	return tenantPage.show(req, detail[ops.TenantDetail]{Of: s, Purchases: s.Orders, Timeline: s.Timeline, AttentionItems: items})
}

func (c *console) purchase(req *request) error {
	s, err := c.Ops.Purchase(req.ctx(), req.Get("id"))
	if err != nil {
		return err
	}
	about, err := c.about(req, s.Ref())
	if err != nil {
		return err
	}
	return purchasePage.show(req, detail[ops.Purchase]{Of: s.Purchase, Purchases: []ops.Purchase{s.Purchase}, Timeline: s.Timeline, About: about})
}

func (c *console) event(req *request) error {
	s, err := c.Ops.Event(req.ctx(), req.Get("id"))
	if err != nil {
		return err
	}
	about, err := c.about(req, s.ID)
	if err != nil {
		return err
	}
	return eventPage.show(req, detail[ops.EventDetail]{Of: s, Timeline: s.Timeline, About: about})
}

func (c *console) job(req *request) error {
	id, err := jobID(req.Get("id"))
	if err != nil {
		return err
	}
	s, err := c.Ops.Job(req.ctx(), id)
	if err != nil {
		return err
	}
	about, err := c.about(req, s.Subject)
	if err != nil {
		return err
	}
	return jobPage.show(req, detail[ops.JobDetail]{Of: s, Timeline: s.Timeline, About: about})
}

// about returns the page of the buyer or tenant that an id belongs to, unless that is the current page.
func (c *console) about(req *request, id string) (string, error) {
	hit, err := c.Ops.Search(req.ctx(), id)
	if err != nil || hit == nil || req.r.URL.Path == "/"+string(hit.Page) {
		return "", err
	}
	return pageOf(hit.Page, hit.ID), nil
}

func jobID(text string) (int64, error) {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, badRequest("A job's id is a number.")
	}
	return id, nil
}
