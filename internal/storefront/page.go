package storefront

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"strings"

	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// policy allows our own files and nothing inline. A page fills in where its images come from and where its forms may go.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src %s; connect-src 'self'; " +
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

// emailField is a form's field for an address. Suffix keeps the ids of a page's forms apart.
type emailField struct {
	Suffix string
	Hint   template.HTML
}

var funcs = template.FuncMap{
	"asset":      assetURL,
	"upper":      strings.ToUpper,
	"mailto":     mailto,
	"emailField": func(suffix string, hint template.HTML) emailField { return emailField{suffix, hint} },
}

// mailto returns the address of a new email. The subject may be empty.
func mailto(to, subject string) string {
	address := "mailto:" + url.PathEscape(to)
	if subject != "" {
		address += "?subject=" + strings.ReplaceAll(url.QueryEscape(subject), "+", "%20")
	}
	return address
}

// page is a template, inside the layout, that shows a T.
type page[T framed] struct {
	template   func(*texts.Language) *template.Template
	formAction string
}

// parsePage returns a page whose forms are sent by scripts, so that none may be submitted the ordinary way.
func parsePage[T framed](name string) page[T] {
	parse := func(l *texts.Language) *template.Template {
		layout := template.New("layout.html").Funcs(funcs).Funcs(l.Funcs())
		return template.Must(layout.ParseFS(templates, "templates/layout.html", "templates/*fields.html", "templates/"+name+".html"))
	}
	return page[T]{texts.PerLanguage(parse), "'none'"}
}

// withPlainForms lets the page submit its forms to us without a script.
func (p page[T]) withPlainForms() page[T] {
	p.formAction = "'self'"
	return p
}

func (p page[T]) write(w http.ResponseWriter, r *http.Request, status int, data T) error {
	body, err := p.render(web.LanguageOf(r), data)
	if err == nil {
		p.send(w, status, data.layout(), body)
	}
	return err
}

func (p page[T]) render(l *texts.Language, data T) ([]byte, error) {
	var body bytes.Buffer
	if err := p.template(l).Execute(&body, data); err != nil {
		return nil, fmt.Errorf("render a page: %w", err)
	}
	return body.Bytes(), nil
}

func (p page[T]) send(w http.ResponseWriter, status int, f frame, body []byte) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", fmt.Sprintf(policy, f.Brand.images, p.formAction))
	w.Header().Add("Vary", "Accept-Language")
	w.Header().Set("Referrer-Policy", "no-referrer")
	if w.Header().Get("Cache-Control") == "" { // The router is stricter under /account.
		w.Header().Set("Cache-Control", "private, no-cache")
	}
	w.WriteHeader(status)
	_, _ = w.Write(body) // A buyer who has left needs no page.
}
