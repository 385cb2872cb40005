package console

import (
	"net/http"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/ops"
)

// These keep the page short for an address with many licences.
const (
	entriesShown  = 100
	failuresShown = 5
)

var buyerPage = parsePage[detail[buyer]]("buyer")

type buyer struct {
	Email string
	ops.Origins
	Locale       string
	Open         *licenseRow  // the licence that was asked for, or the only one
	List         *licenseList // if there are several
	Devices      *deviceList  // of the open licence
	Gifts        *giftList
	Counts       []statusCount
	Resendable   bool
	Failures     []ops.Job
	MoreFailures int
	OnlyOrders   bool // they never paid for a licence, so it is no fault that they have none
}

type statusCount struct {
	Status string
	N      int
}

// buyer shows an address. Given the id of one of several licences, it opens that one and shows only its history.
func (c *console) buyer(req *request) error {
	holder, err := c.Ops.Holder(req.ctx(), req.Get("id"))
	if err != nil {
		return err
	}
	payments, err := c.Ops.Purchases(req.ctx(), ops.PurchaseFilter{Email: holder.Email})
	if err != nil {
		return err
	}
	view := detail[buyer]{Of: c.newBuyer(req, holder, payments), address: holder.Email}
	if err := c.addDevices(req, &view.Of); err != nil {
		return err
	}
	if view.Of.Gifts, err = c.listGifts(req, holder.Email); err != nil {
		return err
	}
	if view.Of.Locale, err = c.Ops.Locale(req.ctx(), holder.Licenses); err != nil {
		return err
	}
	if holder.Several() && holder.Named == nil {
		view.several = holder.Licenses
	}
	var timeline []ops.TimelineEntry
	if len(view.several) > licensesShown {
		timeline, err = c.historyOfPage(req, &view, payments)
	} else {
		timeline, err = c.wholeHistory(req, &view, holder)
	}
	if err != nil {
		return err
	}
	if len(holder.Licenses) == 0 && len(payments) == 0 && len(timeline) == 0 && view.Of.Gifts == nil {
		return notFoundPage.write(req, http.StatusNotFound, holder.Email)
	}
	if err := c.addFailures(req, &view.Of, timeline); err != nil {
		return err
	}
	view.TimelinePages = pageWith(req.r.URL.Path, req.Values, "timeline", entriesShown, len(timeline), 0)
	view.Timeline = rowsOf(view.TimelinePages, newestFirst(timeline))
	slices.Reverse(view.Timeline) // A detail's is oldest first.
	if view.several != nil {
		if err := c.attribute(req, view.Timeline, timeline, payments); err != nil {
			return err
		}
	}
	return buyerPage.show(req, view)
}

func (c *console) newBuyer(req *request, holder ops.Holder, payments []ops.Purchase) buyer {
	b := buyer{Email: holder.Email,
		OnlyOrders: len(payments) > 0 && !slices.ContainsFunc(payments, func(p ops.Purchase) bool { return p.Order == nil })}
	rows := licenseRows(c.Ops.Catalog, holder, payments)
	if i := slices.IndexFunc(rows, isOpen); i >= 0 {
		b.Open = &rows[i]
	}
	if holder.Several() {
		b.List, b.Counts, b.Resendable = listLicenses(req, rows, "Open"), countStatuses(rows), owned(holder) > 0
	}
	return b
}

// wholeHistory gives a view the payments of its address, or of the one of several licences that is open, and returns their timeline.
func (c *console) wholeHistory(req *request, view *detail[buyer], holder ops.Holder) ([]ops.TimelineEntry, error) {
	name := holder.Email
	if holder.Several() && holder.Named != nil {
		name = holder.Named.Key()
	}
	s, err := c.Ops.Buyer(req.ctx(), name)
	view.Of.Origins = s.Origins
	view.pagePayments(req, s.Purchases)
	return s.Timeline, err
}

// historyOfPage reads only the timeline of the licences and payments that are shown. That of 1,000 licences takes seconds.
func (c *console) historyOfPage(req *request, view *detail[buyer], payments []ops.Purchase) ([]ops.TimelineEntry, error) {
	view.pagePayments(req, payments)
	view.TimelineIsPart = true
	var shown []uuid.UUID
	for _, row := range view.Of.List.Rows {
		shown = append(shown, row.ID)
	}
	return c.Ops.History(req.ctx(), view.Of.Email, shown, view.Purchases)
}

func (d *detail[T]) pagePayments(req *request, payments []ops.Purchase) {
	d.PurchasePages = pageWith(req.r.URL.Path, req.Values, "payments", pageSize, len(payments), 0)
	d.Purchases = rowsOf(d.PurchasePages, payments)
}

func countStatuses(rows []licenseRow) (counts []statusCount) {
	for _, row := range rows {
		i := slices.IndexFunc(counts, func(c statusCount) bool { return c.Status == row.Status })
		if i < 0 {
			i, counts = len(counts), append(counts, statusCount{Status: row.Status})
		}
		counts[i].N++
	}
	return counts
}

func (c *console) addFailures(req *request, b *buyer, timeline []ops.TimelineEntry) error {
	failures, err := c.Ops.OpenFailures(req.ctx(), timeline)
	// One banner is enough for all of an endpoint's messages.
	failures = slices.CompactFunc(failures, func(a, b ops.Job) bool { return a.Endpoint != "" && a.Endpoint == b.Endpoint && a.State == b.State })
	b.Failures = failures[:min(len(failures), failuresShown)]
	b.MoreFailures = len(failures) - len(b.Failures)
	return err
}
