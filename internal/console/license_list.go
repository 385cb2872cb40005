package console

import (
	"maps"
	"net/url"
	"slices"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

const licensesShown = 20

// licenseRow is one of a buyer's licences, with the payment that funds it.
type licenseRow struct {
	ops.HeldLicense
	Funding      *ops.Purchase
	Name, Status string
	FeaturesOn   []string
	Usage        *device.Usage // only on a buyer's page, if its devices are counted
	Link         string
	Open         bool
}

// Ends reports whether the licence has an end.
func (r licenseRow) Ends() bool { return endsAt(r.License) != 0 }

// licenseRows describes all of a holder's licences.
func licenseRows(c *catalog.Catalog, holder ops.Holder, payments []ops.Purchase) []licenseRow {
	byRef := make(map[string]*ops.Purchase, len(payments))
	for i, p := range payments {
		byRef[p.Ref()] = &payments[i]
	}
	rows := make([]licenseRow, len(holder.Licenses))
	for i, l := range holder.Licenses {
		rows[i] = newLicenseRow(c, l, byRef[l.Payment])
		rows[i].Open = holder.Named != nil && holder.Named.ID == l.ID
	}
	return rows
}

func newLicenseRow(c *catalog.Catalog, l ops.HeldLicense, funding *ops.Purchase) licenseRow {
	row := licenseRow{HeldLicense: l, Funding: funding, Name: productName(c, l.Product), Status: status(l.License)}
	if row.Status == reversed && funding != nil && (funding.Status == purchase.Refunded || funding.Status == purchase.Disputed) {
		row.Status = string(funding.Status)
	}
	for _, feature := range slices.Sorted(maps.Keys(l.Features)) {
		if l.Features[feature] {
			row.FeaturesOn = append(row.FeaturesOn, c.NameOf(l.Product, feature))
		}
	}
	return row
}

func isOpen(r licenseRow) bool { return r.Open }

// licenseList is one page of a buyer's licences. Each links to the present page, with its own id.
type licenseList struct {
	Rows       []licenseRow
	Total      int // before filtering
	Filters    []field
	Pages      pager
	Path, Verb string
	Hidden     url.Values // what the filters' form keeps
}

// listLicenses filters and pages rows as the request says. Its links keep the named values of the request.
func listLicenses(req *request, all []licenseRow, verb string, keep ...string) *licenseList {
	list := &licenseList{Total: len(all), Path: req.r.URL.Path, Verb: verb, Hidden: req.only(append(keep, "id")...)}
	rows, query := slices.Clone(all), maps.Clone(list.Hidden)
	for _, by := range licenseFilters {
		menu := by.menu(req, all)
		if menu.Value != "" {
			rows = slices.DeleteFunc(rows, func(r licenseRow) bool { return by.choice(r).Value != menu.Value })
			query.Set(menu.Name, menu.Value)
		}
		// A short list needs no menus, and no list needs a menu of one choice or of hundreds.
		if n := len(menu.Choices) - 1; menu.Value != "" || (len(all) > licensesShown && n > 1 && n <= licensesShown) {
			list.Filters = append(list.Filters, menu)
		}
	}
	paged := maps.Clone(query)
	paged["licences"] = req.Values["licences"]
	list.Pages = pageWith(list.Path, paged, "licences", licensesShown, len(rows), slices.IndexFunc(rows, isOpen))
	list.Rows = rowsOf(list.Pages, rows)
	for i, row := range list.Rows {
		query.Set("id", row.Key())
		list.Rows[i].Link = list.Path + "?" + query.Encode()
	}
	return list
}

type licenseFilter struct {
	name, label string
	choice      func(licenseRow) choice // the one that a licence matches
}

var licenseFilters = []licenseFilter{
	{"product", "Product", func(r licenseRow) choice { return choice{r.Product, r.Name} }},
	{"state", "State", func(r licenseRow) choice { return choice{r.Status, r.Status} }},
	{"payment", "Payment", func(r licenseRow) choice { return choice{r.Payment, shortID(r.Payment)} }},
}

// menu offers what the licences have. It keeps a choice that none has any more, as when the last active one is revoked.
func (f licenseFilter) menu(req *request, rows []licenseRow) field {
	menu := req.filter(f.name, f.label, "any")
	offered := map[string]bool{"": true}
	offer := func(c choice) {
		if !offered[c.Value] {
			offered[c.Value], menu.Choices = true, append(menu.Choices, c)
		}
	}
	for _, row := range rows {
		offer(f.choice(row))
	}
	offer(choice{menu.Value, clip(24, menu.Value)})
	return menu
}
