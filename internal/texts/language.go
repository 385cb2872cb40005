package texts

import (
	"fmt"
	"html/template"
	"math"
	"strconv"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/oncepaid/oncepaid/internal/term"
)

// Language writes messages, numbers and dates in one language.
type Language struct {
	tag       language.Tag
	messages  messages
	localizer *i18n.Localizer
	fallback  *Language // English, for the messages that this language lacks
}

// Tag names the language as BCP 47 does: "en", "de", "pt-BR".
func (l *Language) Tag() string { return l.tag.String() }

// Direction is "rtl" for a language that is written from right to left, and otherwise "ltr".
func (l *Language) Direction() string {
	switch script, _ := l.tag.Script(); script.String() {
	case "Arab", "Hebr", "Thaa":
		return "rtl"
	default:
		return "ltr"
	}
}

// HTML returns a message with its links and bold text.
func (l *Language) HTML(m Message) template.HTML {
	return template.HTML(l.write(m, true)) // parseSentence and filling.write escape all of it.
}

// write panics only on our own mistake, because a vendor's files were checked at start-up.
func (l *Language) write(m Message, asHTML bool) string {
	if l.messages[m.Key] == nil && l.fallback != nil {
		return l.fallback.fill(filling{m, l, asHTML})
	}
	return l.fill(filling{m, l, asHTML})
}

func (l *Language) fill(f filling) string {
	config := i18n.LocalizeConfig{MessageID: f.Key, TemplateData: f, TemplateParser: parser{}}
	if f.counted {
		config.PluralCount = f.count
	}
	// With a plural form missing, it returns the form "other" beside an error.
	written, err := l.localizer.Localize(&config)
	if written == "" && err != nil {
		panic(fmt.Errorf("texts: %s in %s: %w", f.Key, l.tag, err))
	}
	return written
}

// Decimal writes a number that is counted in tenths, hundredths and so on: 1250 with two decimals is "12,50" in German.
func (l *Language) Decimal(units int64, decimals int) string {
	return message.NewPrinter(l.tag).Sprint(number.Decimal(float64(units)/math.Pow10(decimals), number.Scale(decimals)))
}

// Date is a moment, written with its time of day in UTC.
type Date term.Time

// In implements Value.
func (d Date) In(l *Language) string {
	if d == 0 {
		return ""
	}
	t := term.Time(d).UTC()
	return New("format.date").With("Day", strconv.Itoa(t.Day())).WithValue("Month", New("month."+strings.ToLower(t.Month().String()))).
		With("Year", strconv.Itoa(t.Year())).With("Time", t.Format("15:04")).In(l)
}

// Length is a length of time, such as "14 days". German has it in the form that follows "für".
type Length term.Period

// In implements Value.
func (p Length) In(l *Language) string {
	switch n, unit := term.Period(p).Split(); unit {
	case "d":
		return New("format.days").Count(int64(n)).In(l)
	case "mo":
		return New("format.months").Count(int64(n)).In(l)
	case "y":
		return New("format.years").Count(int64(n)).In(l)
	default:
		return ""
	}
}
