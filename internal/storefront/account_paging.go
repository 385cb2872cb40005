package storefront

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

const (
	licensesPerPage = 20
	devicesInList   = 10 // of each licence; the rest are on that licence's own pages
	devicesPerPage  = 50
	paymentsInList  = 10 // the rest are on pages of their own
	paymentsPerPage = 50
)

// position is where a buyer is on the account page. A form carries it in its URL, to come back to it.
type position struct {
	License  uuid.UUID // if it is set, only this licence is shown, and the pages are of its devices
	Payments bool      // only payments are shown, and the pages are of them
	Page     int
	Locale   string // set only if the buyer chose it in the URL
}

// positionOf takes anything that it cannot read for the start.
func positionOf(r *http.Request) (p position) {
	query := r.URL.Query()
	if id, err := uuid.Parse(query.Get("license")); err == nil {
		p.License = id
	}
	p.Payments = query.Get("show") == "payments" && !p.OneLicense()
	p.Page, _ = strconv.Atoi(query.Get("page"))
	if query.Get("locale") != "" {
		p.Locale = web.LanguageOf(r).Tag()
	}
	return p
}

// Start is the first page, in the same language.
func (p position) Start() position { return position{Locale: p.Locale} }

// DevicesOf is the first page of one licence's devices.
func (p position) DevicesOf(id uuid.UUID) position { return position{License: id, Locale: p.Locale} }

// AllPayments is the first page of payments.
func (p position) AllPayments() position { return position{Payments: true, Locale: p.Locale} }

// OneLicense reports whether it is on the pages of one licence's devices.
func (p position) OneLicense() bool { return p.License != uuid.Nil }

// Query follows the page's path. It is empty for the start.
func (p position) Query() string {
	query := url.Values{}
	if p.OneLicense() {
		query.Set("license", p.License.String())
	}
	if p.Payments {
		query.Set("show", "payments")
	}
	if p.Locale != "" {
		query.Set("locale", p.Locale)
	}
	if p.Page > 1 {
		query.Set("page", strconv.Itoa(p.Page))
	}
	return (&url.URL{RawQuery: query.Encode()}).String()
}

// pager is one page of a long list.
type pager struct {
	position
	Pages, First, Last, Total int // First and Last count from 1
}

// pageOf returns the items at a position, or on the nearest page that exists.
func pageOf[T any](all []T, at position, size int) ([]T, pager) {
	p := pager{position: at, Pages: max(1, (len(all)+size-1)/size), Total: len(all)}
	p.Page = min(max(1, at.Page), p.Pages)
	p.First, p.Last = (p.Page-1)*size+1, min(p.Page*size, len(all))
	return all[p.First-1 : p.Last], p
}

// Previous is the position of the page before.
func (p pager) Previous() position { return position{p.License, p.Payments, p.Page - 1, p.Locale} }

// Next is the position of the page after.
func (p pager) Next() position { return position{p.License, p.Payments, p.Page + 1, p.Locale} }

// Range says which of the list's items are on the page.
func (p pager) Range() texts.Message {
	text := texts.New("account.range_of_licenses")
	if p.OneLicense() {
		text = texts.New("account.range_of_devices")
	} else if p.Payments {
		text = texts.New("account.range_of_payments")
	}
	return text.With("First", strconv.Itoa(p.First)).With("Last", strconv.Itoa(p.Last)).With("Total", strconv.Itoa(p.Total))
}
