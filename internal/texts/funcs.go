package texts

import (
	"html/template"
	"slices"
	"sync"

	"github.com/oncepaid/oncepaid/internal/term"
)

// Funcs returns the functions with which a template writes in the language:
//
//	{{t "key" "Name" .Name}}      a message with its links and bold text, after pairs of a placeholder and its text
//	{{tn "key" .Count ...}}       the same for a message with plural forms
//	{{text ...}}, {{textn ...}}   as plain text, for attributes, titles and text mail
//	{{say .Message}}              t for a Message that Go code has made
//	{{local .Value}}              a Value as plain text, such as an amount or a Message
//	{{date .At}}, {{length .Period}}, {{lang}}, {{dir}}
func (l *Language) Funcs() template.FuncMap {
	return template.FuncMap{
		"t": func(key string, pairs ...string) template.HTML { return l.HTML(withPairs(New(key), pairs)) },
		"tn": func(key string, n int64, pairs ...string) template.HTML {
			return l.HTML(withPairs(New(key).Count(n), pairs))
		},
		"text":   func(key string, pairs ...string) string { return withPairs(New(key), pairs).In(l) },
		"textn":  func(key string, n int64, pairs ...string) string { return withPairs(New(key).Count(n), pairs).In(l) },
		"say":    l.HTML,
		"local":  func(v Value) string { return v.In(l) },
		"date":   func(t term.Time) string { return Date(t).In(l) },
		"length": func(p term.Period) string { return Length(p).In(l) },
		"lang":   l.Tag,
		"dir":    l.Direction,
	}
}

func withPairs(m Message, pairs []string) Message {
	for pair := range slices.Chunk(pairs, 2) {
		m = m.With(pair[0], pair[1])
	}
	return m
}

// PerLanguage returns a function that builds something once for each language, such as a template with its Funcs.
func PerLanguage[T any](build func(*Language) T) func(*Language) T {
	var built sync.Map
	return func(l *Language) T {
		found, ok := built.Load(l)
		if !ok {
			found, _ = built.LoadOrStore(l, build(l))
		}
		value, _ := found.(T)
		return value
	}
}
