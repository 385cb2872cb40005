package storefront

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"strings"

	"github.com/oncepaid/oncepaid/internal/accountlink"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// policy allows our own files and nothing inline. A page fills in where its forms may go.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action %s; base-uri 'none'; frame-ancestors 'none'"

//go:embed templates
var templates embed.FS

var (
	pricingPage = parsePage[pricing]("pricing")
	recoverPage = parsePage[recovery]("recover")
	successPage = parsePage[outcome]("success")
	errorPage   = parsePage[failure]("error")
	returnPage  = parsePage[frame]("return")
)

// frame is what the layout needs from every page.
type frame struct {
	Product, Support string
	Root             string // leads from this page's folder to ours; empty for our own pages
	Licenses         bool   // whether the shop has a licence, and so a page to recover a token
	Prices           bool   // whether the pricing page is worth a link
	Several          bool   // whether the shop sells one buyer several licences
}

// Tokens is what a buyer may have lost.
func (f frame) Tokens() string {
	if f.Several {
		return "tokens"
	}
	return "token"
}

// LinkMinutes is how long a mailed link to the account page works.
func (frame) LinkMinutes() int { return int(accountlink.Lifetime.Minutes()) }

func frameOf(c *catalog.Catalog) frame {
	f := frame{Product: c.Name, Support: c.SupportEmail, Licenses: c.SellsLicenses(), Prices: c.SellsLicenses() || len(c.KindsOnSale()) > 0}
	for _, product := range c.Products {
		f.Several = f.Several || len(c.Products) > 1 || product.SellsPacks()
	}
	return f
}

// at returns the frame for a page that answers a request, in whatever folder that is.
func (f frame) at(r *http.Request) frame {
	f.Root = strings.Repeat("../", max(0, strings.Count(r.URL.EscapedPath(), "/")-1))
	return f
}

// emailField is a form's field for an address. Suffix keeps the ids of a page's forms apart.
type emailField struct{ Suffix, Hint string }

var funcs = template.FuncMap{
	"asset":      assetURL,
	"emailField": func(suffix, hint string) emailField { return emailField{suffix, hint} },
}

// page is a template, inside the layout, that shows a T.
type page[T any] struct {
	template func(*texts.Language) *template.Template
	policy   string
}

// parsePage returns a page whose forms are sent by scripts, so that none may be submitted the ordinary way.
func parsePage[T any](name string) page[T] {
	parse := func(l *texts.Language) *template.Template {
		layout := template.New("layout.html").Funcs(funcs).Funcs(l.Funcs())
		return template.Must(layout.ParseFS(templates, "templates/layout.html", "templates/*fields.html", "templates/"+name+".html"))
	}
	return page[T]{texts.PerLanguage(parse), fmt.Sprintf(policy, "'none'")}
}

// withPlainForms lets the page submit its forms to us without a script.
func (p page[T]) withPlainForms() page[T] {
	p.policy = fmt.Sprintf(policy, "'self'")
	return p
}

func (p page[T]) handler(data T) web.Handler {
	return func(w http.ResponseWriter, r *http.Request) error { return p.write(w, r, http.StatusOK, data) }
}

func (p page[T]) write(w http.ResponseWriter, r *http.Request, status int, data T) error {
	var body bytes.Buffer
	if err := p.template(web.LanguageOf(r)).Execute(&body, data); err != nil {
		return fmt.Errorf("render a page: %w", err)
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", p.policy)
	w.Header().Add("Vary", "Accept-Language")
	w.Header().Set("Referrer-Policy", "no-referrer")
	if w.Header().Get("Cache-Control") == "" { // The router is stricter under /account.
		w.Header().Set("Cache-Control", "private, no-cache")
	}
	w.WriteHeader(status)
	_, _ = body.WriteTo(w) // A buyer who has left needs no page.
	return nil
}
