// Package look is the frame and style shared by the pages of `oncepaid dev`.
package look

import (
	"bytes"
	_ "embed" // For the frame and its style.
	"html/template"
	"net/http"

	"github.com/oncepaid/oncepaid/internal/dev/once"
)

var (
	//go:embed frame.html
	frame string
	//go:embed style.css
	style template.CSS
)

// Page is one page inside the frame.
type Page struct {
	template *template.Template
	images   string // Where they may come from, in a content security policy's words.
}

// MustParse makes a page from a template that defines "title" and "main".
// A form that changes something calls {{once}}, and its handler goes through once.Forms.
func MustParse(text string) Page {
	funcs := template.FuncMap{"style": func() template.CSS { return style }, "once": once.Field}
	return Page{template.Must(template.Must(template.New("frame").Funcs(funcs).Parse(frame)).Parse(text)), "data:"}
}

// WithLogos lets the page show a vendor's logo, which the service or the vendor's own site serves.
func (p Page) WithLogos() Page {
	p.images += " http://127.0.0.1:* https:"
	return p
}

// Render answers with the page.
func (p Page) Render(w http.ResponseWriter, status int, data any) {
	var page bytes.Buffer
	if err := p.template.Execute(&page, data); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src "+p.images+"; frame-ancestors 'none'")
	w.WriteHeader(status)
	_, _ = page.WriteTo(w) // It fails only if the browser has disconnected.
}

var notice = MustParse(`{{define "title"}}{{.Title}}{{end}}
{{define "main"}}<h1>{{.Title}}</h1><p class="lead">{{.Text}}</p><p><a class="button" href="/">Back to the start</a></p>{{end}}`)

// Notice answers with a page that has only a heading and a sentence.
func Notice(w http.ResponseWriter, status int, title, text string) {
	notice.Render(w, status, struct{ Title, Text string }{title, text})
}
