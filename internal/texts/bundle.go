package texts

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// Bundle is the languages of one shop.
type Bundle struct {
	languages []*Language // English first
	matcher   language.Matcher
}

//go:embed en de
var builtinFiles embed.FS

var builtin = sync.OnceValue(func() *Bundle {
	b, err := newBundle(map[language.Tag]messages{language.English: readBuiltin("en"), language.German: readBuiltin("de")})
	if err != nil {
		panic(err)
	}
	return b
})

// Builtin returns the languages of a shop that has no message files.
func Builtin() *Bundle { return builtin() }

// English returns the built-in English.
func English() *Language { return Builtin().Default() }

// builtinSource joins a language's files, each of which is for one part of the product.
func builtinSource(tag string) (source []byte) {
	names, _ := fs.Glob(builtinFiles, tag+"/*.toml") // The pattern is valid.
	for _, name := range names {
		part, _ := builtinFiles.ReadFile(name) // It was just listed.
		source = append(append(source, '\n'), part...)
	}
	return source
}

func readBuiltin(tag string) messages {
	read, err := parseFile(builtinSource(tag))
	if err != nil {
		panic(fmt.Errorf("texts: the built-in %s: %w", tag, err))
	}
	return read
}

// Load returns the built-in languages with a vendor's folder of message files over them.
// Its error names every file, key and placeholder at fault.
func Load(folder string) (*Bundle, error) {
	theirs, err := readFolder(folder)
	if err != nil {
		return nil, err
	}
	all := map[language.Tag]messages{}
	for _, l := range Builtin().languages {
		all[l.tag] = maps.Clone(l.messages)
	}
	// In order, so that a language such as de-CH begins with all of de, the vendor's sentences too.
	for _, tag := range sortedTags(theirs) {
		merged := messages{}
		base, _ := tag.Base()
		maps.Copy(merged, all[language.Make(base.String())])
		maps.Copy(merged, theirs[tag])
		all[tag] = merged
	}
	return newBundle(all)
}

func sortedTags(all map[language.Tag]messages) []language.Tag {
	return slices.SortedFunc(maps.Keys(all), func(a, b language.Tag) int { return strings.Compare(a.String(), b.String()) })
}

func newBundle(all map[language.Tag]messages) (*Bundle, error) {
	others := slices.DeleteFunc(sortedTags(all), func(tag language.Tag) bool { return tag == language.English })
	tags := append([]language.Tag{language.English}, others...)
	b := &Bundle{matcher: language.NewMatcher(tags)}
	var problems error
	for _, tag := range tags {
		// A bundle of its own, so that go-i18n never picks a neighbouring language in its place.
		bundle := i18n.NewBundle(tag)
		problems = errors.Join(problems, bundle.AddMessages(tag, slices.Collect(maps.Values(all[tag]))...))
		l := &Language{tag: tag, messages: all[tag], localizer: i18n.NewLocalizer(bundle)}
		if tag != language.English {
			l.fallback = b.Default()
		}
		b.languages = append(b.languages, l)
	}
	return b, problems
}

// Default returns the shop's English.
func (b *Bundle) Default() *Language { return b.languages[0] }

// Languages lists the shop's languages, English first.
func (b *Bundle) Languages() []*Language { return b.languages }

// For returns the best language for a tag or an Accept-Language header. If none fits, that is English.
func (b *Bundle) For(locale string) *Language {
	wanted := Preferences(locale)
	if len(wanted) == 0 {
		return b.Default()
	}
	if _, i, confidence := b.matcher.Match(wanted...); confidence >= language.High {
		return b.languages[i]
	}
	return b.Default()
}

// maxLocale is more than any browser's Accept-Language has, and bounds the work of reading one.
const maxLocale = 400

// Preferences returns the languages that a tag or an Accept-Language header names, the most wanted first.
// It leaves out "*", and what it cannot read.
func Preferences(locale string) []language.Tag {
	if locale == "" || len(locale) > maxLocale {
		return nil
	}
	// The parser gives up on the whole header for one language that it does not know.
	known := slices.DeleteFunc(strings.Split(locale, ","), func(entry string) bool {
		_, _, err := language.ParseAcceptLanguage(entry)
		return err != nil
	})
	tags, _, _ := language.ParseAcceptLanguage(strings.Join(known, ","))
	return slices.DeleteFunc(tags, func(tag language.Tag) bool { return tag == language.Und || tag == anyLanguage })
}

var anyLanguage = language.Make("mul") // what "*" is read as

// Locale returns a language's tag in the form in which it is stored, or nothing if the text is no such tag.
func Locale(text string) string {
	const longest = 35 // what BCP 47 asks programs to allow for
	if text == "" || len(text) > longest {
		return ""
	}
	tag, err := language.Parse(text)
	if base, _, _ := tag.Raw(); err != nil || base.String() == "und" {
		return ""
	}
	return tag.String()
}
