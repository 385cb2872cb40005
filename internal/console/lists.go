package console

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ingest"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

const pageSize = 50

var errBadKey = badRequest("That is not a page of this list.")

type keyed interface{ Key() string }

// listView is one page of a list.
type listView[T keyed] struct {
	Rows          []T
	Filters       []field
	Newest, Older string // other pages, if there are any
}

var (
	jobsPage      = parsePage[listView[ops.Job]]("jobs")
	eventsPage    = parsePage[listView[ops.Event]]("events")
	purchasesPage = parsePage[listView[ops.Purchase]]("purchases")
	licensesPage  = parsePage[listView[ops.License]]("licenses")
	tenantsPage   = parsePage[listView[ops.Tenant]]("tenants")
	auditPage     = parsePage[listView[ops.AuditEntry]]("audit")
)

// readPage reads one row more than it shows, to learn whether there is an older page.
func readPage[T keyed](req *request, size int, valid func(key string) bool, read func(ops.Page) ([]T, error)) (view listView[T], err error) {
	before := req.Get("before")
	if before != "" && !valid(before) {
		return view, errBadKey
	}
	if view.Rows, err = read(ops.Page{Limit: size + 1, Before: before}); err != nil {
		return view, err
	}
	query := maps.Clone(req.Values)
	if query.Del("before"); before != "" {
		view.Newest = req.r.URL.Path + "?" + query.Encode()
	}
	if len(view.Rows) > size {
		view.Rows = view.Rows[:size]
		query.Set("before", view.Rows[size-1].Key())
		view.Older = req.r.URL.Path + "?" + query.Encode()
	}
	return view, nil
}

func showList[T keyed](req *request, p page[listView[T]], valid func(string) bool, read func(ops.Page) ([]T, error), filters ...field) error {
	if err := checkFilters(filters); err != nil {
		return err
	}
	view, err := readPage(req, pageSize, valid, read)
	if err != nil {
		return err
	}
	view.Filters = filters
	return p.show(req, view)
}

func isNumber(key string) bool {
	_, err := strconv.ParseInt(key, 10, 64)
	return err == nil
}

func isUUID(key string) bool {
	id, err := uuid.Parse(key)
	return err == nil && id.String() == key
}

// isAnyText is for a key that is a row's id, which the list's reader looks up.
func isAnyText(string) bool { return true }

// filter is a menu whose first choice, the empty one, filters nothing.
func (req *request) filter(name, label, anyLabel string, values ...string) field {
	f := field{Name: name, Label: label, Value: req.Get(name), Choices: []choice{{"", anyLabel}}}
	for _, value := range values {
		f.Choices = append(f.Choices, choice{value, value})
	}
	return f
}

func checkFilters(filters []field) error {
	for _, f := range filters {
		if !slices.ContainsFunc(f.Choices, func(c choice) bool { return c.Value == f.Value }) {
			return badRequest("The filter “" + f.Label + "” has no such choice.")
		}
	}
	return nil
}

// since reads a menu of ages, such as 24h. It is zero if none is chosen.
func (req *request) since() time.Time {
	if age, err := time.ParseDuration(req.Get("since")); err == nil {
		return time.Now().Add(-age)
	}
	return time.Time{}
}

// jobKinds leaves out the kinds of job that this shop does not make.
func jobKinds(c *catalog.Catalog) []string {
	counts := slices.ContainsFunc(c.ProductKeys(), func(key string) bool { return c.Products[key].Devices > 0 })
	return slices.DeleteFunc(slices.Sorted(maps.Keys(jobHeadlines)), func(kind string) bool {
		return kind == "notify" && len(c.Endpoints) == 0 || strings.HasSuffix(kind, "mail") && !c.SellsLicenses() || kind == "device_mail" && !counts
	})
}

// jobFilter reads which jobs are wanted, and returns the menus that say so.
func (req *request) jobFilter() (ops.JobFilter, []field) {
	kinds := req.filter("kind", "Kind", "any", jobKinds(req.config.Ops.Catalog)...)
	for i, kind := range kinds.Choices {
		kinds.Choices[i].Label = words(kind.Label)
	}
	filter := ops.JobFilter{State: ops.JobState(req.Get("state")), Kind: req.Get("kind"), Page: ops.Page{Since: req.since()}}
	return filter, []field{
		req.filter("state", "State", "any", string(ops.Failed), string(ops.Retrying), string(ops.Queued), string(ops.Running), string(ops.Done)),
		kinds,
		{Name: "since", Label: "Made", Value: req.Get("since"),
			Choices: []choice{{"", "ever"}, {"1h", "last hour"}, {"24h", "last day"}, {"168h", "last week"}}},
	}
}

func (c *console) jobs(req *request) error {
	if !req.Has("state") {
		req.Set("state", string(ops.Failed))
	}
	filter, menus := req.jobFilter()
	return showList(req, jobsPage, isNumber, func(page ops.Page) ([]ops.Job, error) {
		filter.Limit, filter.Before = page.Limit, page.Before
		return c.Ops.Jobs(req.ctx(), filter)
	}, menus...)
}

func (c *console) events(req *request) error {
	return showList(req, eventsPage, isAnyText, func(page ops.Page) ([]ops.Event, error) {
		if page.Before != "" {
			if _, err := c.Ops.Event(req.ctx(), page.Before); err != nil {
				return nil, err
			}
		}
		return c.Ops.Events(req.ctx(), req.Get("type"), page)
	}, req.filter("type", "Type", "any", ingest.EventTypes()...))
}

func (c *console) purchases(req *request) error {
	filter := ops.PurchaseFilter{Status: purchase.Status(req.Get("status")), Orders: req.Get("for") != "", Tenant: req.Get("tenant")}
	menus := []field{req.filter("status", "Status", "any", string(purchase.Granted), string(purchase.Pending), string(purchase.PaymentFailed),
		string(purchase.Duplicate), string(purchase.Undeliverable), string(purchase.Refunded), string(purchase.Disputed))}
	if len(c.Ops.Catalog.Kinds) > 0 || filter.Orders {
		menus = append(menus, req.filter("for", "Show", "all payments", "orders"))
	}
	if filter.Tenant != "" {
		menus = append(menus, field{Name: "tenant", Label: "Tenant", Value: filter.Tenant, Choices: []choice{{"", "any"}, {filter.Tenant, clip(24, filter.Tenant)}}})
	}
	return showList(req, purchasesPage, isUUID, func(page ops.Page) ([]ops.Purchase, error) {
		filter.Page = page
		return c.Ops.Purchases(req.ctx(), filter)
	}, menus...)
}

func (c *console) licenses(req *request) error {
	return showList(req, licensesPage, isUUID, func(page ops.Page) ([]ops.License, error) { return c.Ops.Licenses(req.ctx(), page) })
}

func (c *console) tenants(req *request) error {
	return showList(req, tenantsPage, isAnyText, func(page ops.Page) ([]ops.Tenant, error) {
		if page.Before != "" {
			if _, err := c.Ops.Tenant(req.ctx(), page.Before); err != nil {
				return nil, err
			}
		}
		return c.Ops.Tenants(req.ctx(), page)
	})
}

func (c *console) audit(req *request) error {
	return showList(req, auditPage, isNumber, func(page ops.Page) ([]ops.AuditEntry, error) {
		return c.Ops.Audit(req.ctx(), req.Get("by") != "", page)
	}, req.filter("by", "Done by", "anyone", "operators"))
}
