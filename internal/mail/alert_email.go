package mail

import (
	"html"
	"strings"

	"github.com/oncepaid/oncepaid/internal/brand"
	"github.com/oncepaid/oncepaid/internal/texts"
)

// Alert is what an email to the operator says.
type Alert struct {
	Product, Title string
	Lines          []string
	Advice         string
}

// AlertEmail tells the operator that something needs attention. Like the console, it is in English and has no brand.
func AlertEmail(a Alert) Message {
	d := Writer{Language: texts.English(), Color: brand.DefaultColor}.draft(a.Product)
	d.Heading, d.text = a.Title, []string{a.Title}
	for _, line := range a.Lines {
		d.add(warningBlock, "- "+line, html.EscapeString(line))
	}
	if len(a.Lines) > 0 { // In the text part they are one list.
		d.text = []string{a.Title, strings.Join(d.text[1:], "\n")}
	}
	if a.Advice != "" {
		d.add(paragraphBlock, a.Advice, html.EscapeString(a.Advice))
	}
	subject := "[" + a.Product + "] " + a.Title
	return d.message(subject, subject)
}
