package console

import (
	"bytes"
	"crypto/rand"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/web"
)

//go:embed templates assets
var files embed.FS

var errorPage = parsePage[*web.Refusal]("error")

func asset(name string) web.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		w.Header().Set("Cache-Control", "max-age=300")
		http.ServeFileFS(w, r, files, name)
		return nil
	}
}

// page is a template, inside the layout, that shows a T.
type page[T any] struct{ template *template.Template }

func parsePage[T any](name string) page[T] {
	layout := template.New("layout.html").Funcs(wording)
	return page[T]{template.Must(layout.ParseFS(files, "templates/layout.html", "templates/parts*.html", "templates/"+name+".html"))}
}

func (p page[T]) show(req *request, data T) error { return p.write(req, http.StatusOK, data) }

func (p page[T]) write(req *request, status int, data T) error {
	l := req.layoutData()
	if req.signedIn {
		l.Notice = req.takeNotice()
	}
	var body bytes.Buffer
	if err := p.template.Execute(&body, pageData[T]{l, data}); err != nil {
		return fmt.Errorf("render a page: %w", err)
	}
	req.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	req.w.WriteHeader(status)
	_, _ = body.WriteTo(req.w) // It fails only if the browser has gone.
	return nil
}

// pageData is what a template gets: its own data, and what all pages share.
type pageData[T any] struct {
	layoutData
	Data T
}

type layoutData struct {
	Catalog        *catalog.Catalog
	Live, SignedIn bool
	Notice         string
	Here           string // where this page's actions return to
	Nonce          string // makes each of its forms act once
	path           string
}

func (req *request) layoutData() layoutData {
	l := layoutData{Catalog: req.config.Ops.Catalog, Live: req.config.Live, SignedIn: req.signedIn, Here: req.r.URL.RequestURI(),
		Nonce: rand.Text(), path: req.r.URL.Path}
	if req.r.Method == http.MethodPost {
		l.Here = req.back()
	}
	return l
}

type link struct {
	Label, URL string
	Current    bool
}

// Tabs leaves out the lists of what is not sold.
func (l layoutData) Tabs() (tabs []link) {
	add := func(label, path string) { tabs = append(tabs, link{label, path, path == l.path}) }
	add("Home", "/")
	add("Jobs", "/jobs")
	if l.Catalog.SellsLicenses() || len(l.Catalog.Kinds) > 0 {
		add("Payments", "/purchases")
	}
	if l.Catalog.SellsLicenses() {
		add("Licences", "/licenses")
	}
	if len(l.Catalog.Plans) > 0 {
		add("Tenants", "/tenants")
	}
	if len(l.Catalog.Endpoints) > 0 {
		add("Endpoints", "/endpoints")
	}
	add("Events", "/events")
	add("Audit", "/audit")
	return tabs
}

// Listed reports whether the catalogue has an endpoint, so that messages can be sent to it.
func (l layoutData) Listed(endpoint string) bool {
	_, listed := l.Catalog.Endpoints[endpoint]
	return listed
}

// Action is the address of the page that confirms an action on something.
func (l layoutData) Action(name, id string) string {
	return "/actions/" + name + "?" + url.Values{"id": {id}, "back": {l.Here}}.Encode()
}

// PackLicenses is the page that lists those of a pack's licences that are at an address.
func (layoutData) PackLicenses(email, payment string) string {
	return pageOf(ops.OfBuyer, email) + "&payment=" + url.QueryEscape(payment) + "#licences"
}

var dashboardSections = map[string]string{
	"pi": "payments", "cus": "customers", "sub": "subscriptions", "evt": "events", "dp": "disputes", "du": "disputes",
}

// Dashboard is an object's page at Stripe, or empty if it has none.
func (l layoutData) Dashboard(id string) string {
	prefix, _, _ := strings.Cut(id, "_")
	section, ok := dashboardSections[prefix]
	if !ok {
		return ""
	}
	if !l.Live {
		section = "test/" + section
	}
	return "https://dashboard.stripe.com/" + section + "/" + url.PathEscape(id)
}
