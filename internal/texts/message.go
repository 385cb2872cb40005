// Package texts holds every sentence that a buyer reads, in each language. The built-in
// message files are in the folders en and de. A vendor's files replace sentences, or add a language.
package texts

import (
	"slices"
	"strconv"
)

// Message is a sentence's key and the values for its placeholders, in no language yet.
type Message struct {
	Key     string
	values  []namedValue
	count   int64
	counted bool
}

// Value is something that each language writes in its own way.
type Value interface{ In(*Language) string }

type namedValue struct {
	name  string
	value Value
}

type plain string

func (p plain) In(*Language) string { return string(p) }

// New returns the message with a key of the built-in files.
func New(key string) Message { return Message{Key: key} }

// With fills a placeholder with text, which is never read as markup.
func (m Message) With(name, text string) Message { return m.WithValue(name, plain(text)) }

// WithValue fills a placeholder with an amount, a date or another message.
func (m Message) WithValue(name string, value Value) Message {
	m.values = append(slices.Clip(m.values), namedValue{name, value})
	return m
}

// Count chooses the plural form, and fills the placeholder Count.
func (m Message) Count(n int64) Message {
	m.count, m.counted = n, true
	return m.WithValue(countName, Number(n))
}

const countName = "Count"

// In returns the message as plain text.
func (m Message) In(l *Language) string { return l.write(m, false) }

// String returns the message in the built-in English, for operators and logs.
func (m Message) String() string { return m.In(English()) }

// Number is a whole number.
type Number int64

// In implements Value.
func (n Number) In(l *Language) string {
	if n < 1000 {
		return strconv.FormatInt(int64(n), 10)
	}
	return l.Decimal(int64(n), 0)
}
