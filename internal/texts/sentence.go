package texts

import (
	"errors"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// A sentence is text, with {{.Name}} for a placeholder, **bold** and [label](target) for a link.
// The marks are found before any value is put in, so no value can become markup.
var (
	placeholderMark     = regexp.MustCompile(`\{\{\s*\.(\w+)\s*\}\}`)
	mistypedPlaceholder = regexp.MustCompile(`\{\{|\}\}|\{\s*\.?\w+\s*\}`)
	boldMark            = regexp.MustCompile(`\*\*(.+?)\*\*`)
	linkMark            = regexp.MustCompile(`\[([^\[\]]+)\]\(([^()]+)\)`)
	// Only we fill the placeholders that end in URL. Others may hold what a stranger typed.
	linkTarget = regexp.MustCompile(`^(\{\{\s*\.\w*URL\s*\}\}|(https?://|mailto:)[^\s{}*]+)$`)
)

// sentence is one plural form of a message, ready to be filled in.
type sentence struct{ text, html []part }

// part is literal text, and then a placeholder unless it is the last.
type part struct{ literal, placeholder string }

func parseSentence(source string) (sentence, error) {
	if rest := placeholderMark.ReplaceAllString(source, ""); mistypedPlaceholder.MatchString(rest) {
		return sentence{}, errors.New("write each placeholder as {{.Name}}, with nothing else between the braces")
	}
	var targets []string
	for _, link := range linkMark.FindAllStringSubmatch(source, -1) {
		if !linkTarget.MatchString(link[2]) {
			return sentence{}, fmt.Errorf("a link must lead to an http, https or mailto address, or to a placeholder that ends in URL, not to %q", link[2])
		}
		targets = append(targets, link[2])
	}
	text := linkMark.ReplaceAllString(boldMark.ReplaceAllString(source, "$1"), "$1")
	if len(targets) > 0 { // At the end, where no punctuation can be taken for a part of the address.
		text = strings.TrimSuffix(text, ".") + ": " + strings.Join(targets, " ")
	}
	markup := boldMark.ReplaceAllString(html.EscapeString(source), "<strong>$1</strong>")
	return sentence{split(text), split(linkMark.ReplaceAllString(markup, `<a href="$2">$1</a>`))}, nil
}

func split(source string) (parts []part) {
	from := 0
	for _, at := range placeholderMark.FindAllStringSubmatchIndex(source, -1) {
		parts, from = append(parts, part{source[from:at[0]], source[at[2]:at[3]]}), at[1]
	}
	return append(parts, part{literal: source[from:]})
}

func (s sentence) placeholders() (names []string) {
	for _, p := range s.text[:len(s.text)-1] {
		names = append(names, p.placeholder)
	}
	return names
}

// filling is what go-i18n passes on to a sentence.
type filling struct {
	Message
	language *Language
	asHTML   bool
}

// Execute implements go-i18n's template.ParsedTemplate.
func (s sentence) Execute(data any) (string, error) {
	f, _ := data.(filling)
	parts := s.text
	if f.asHTML {
		parts = s.html
	}
	var written strings.Builder
	for _, p := range parts {
		written.WriteString(p.literal)
		if p.placeholder == "" {
			break
		}
		i := slices.IndexFunc(f.values, func(v namedValue) bool { return v.name == p.placeholder })
		if i < 0 {
			return "", fmt.Errorf("no value for %s", p.placeholder)
		}
		written.WriteString(f.write(f.values[i].value))
	}
	return written.String(), nil
}

func (f filling) write(value Value) string {
	if inner, ok := value.(Message); ok {
		return f.language.write(inner, f.asHTML)
	}
	if f.asHTML {
		return html.EscapeString(value.In(f.language))
	}
	return value.In(f.language)
}

// parser implements go-i18n's template.Parser.
type parser struct{}

func (parser) Cacheable() bool { return true }

func (parser) Parse(source, _, _ string) (template.ParsedTemplate, error) {
	return parseSentence(source)
}
