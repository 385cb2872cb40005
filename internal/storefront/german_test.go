package storefront

import (
	"bytes"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/oncepaid/oncepaid/internal/texts"
)

var (
	messageForm = regexp.MustCompile(`= "([^"]*)"`)
	messageMark = regexp.MustCompile(`\]\([^)]*\)|\{\{[^}]*\}\}|\[|\\u00A0`)
	anyWord     = regexp.MustCompile(`\pL+`)
	englishWord = regexp.MustCompile(`(?i)\b(the|your?|is|are|to|and|or|for|of|with|not|we|it|this|licences?|tokens?|email|pay|order)\b`)
)

// readable returns what a buyer may read or hear on a page, also what its scripts would show.
func readable(page []byte) string {
	var words strings.Builder
	for tokens := html.NewTokenizer(bytes.NewReader(page)); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		if token.Data == "noscript" {
			tokens.NextIsNotRawText()
		}
		if token.Type == html.TextToken {
			words.WriteString(token.Data + " ")
		}
		for _, attribute := range token.Attr {
			if slices.Contains([]string{"alt", "title", "placeholder", "aria-label", "data-busy", "data-sentence", "data-failed", "data-stopped"}, attribute.Key) {
				words.WriteString(attribute.Val + " ")
			}
			if _, subject, ok := strings.Cut(attribute.Val, "?subject="); ok {
				words.WriteString(strings.ReplaceAll(subject, "%20", " ") + " ")
			}
		}
	}
	return words.String()
}

func germanFile(t *testing.T, name string) string {
	t.Helper()
	source, err := os.ReadFile("../texts/de/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func TestNoEnglishIsLeftOnAGermanPage(t *testing.T) {
	t.Parallel()
	known := map[string]bool{"Xyz": true, "xyz": true, "cs": true, "GBP": true, "EUR": true}
	for _, form := range messageForm.FindAllStringSubmatch(germanFile(t, "pages.toml")+germanFile(t, "refusal.toml")+germanFile(t, "format.toml"), -1) {
		for _, word := range anyWord.FindAllString(messageMark.ReplaceAllString(form[1], " "), -1) {
			known[word] = true
		}
	}
	var shown strings.Builder
	eachVariant(t, texts.Builtin().For("de"), func(name string, body []byte) {
		words := readable(body)
		shown.WriteString(words)
		foreign := slices.DeleteFunc(anyWord.FindAllString(words, -1), func(word string) bool { return known[word] })
		if foreign = append(foreign, englishWord.FindAllString(words, -1)...); len(foreign) > 0 || !bytes.Contains(body, []byte(`<html lang="de" dir="ltr">`)) {
			t.Fatalf("%s has the words %q:\n%s", name, foreign, body)
		}
	})

	// The variants above are all there are, if they show every message in one of its forms.
	all := shown.String()
	isShown := func(form []string) bool {
		return !slices.ContainsFunc(messageMark.Split(form[1], -1), func(part string) bool { return !strings.Contains(all, part) })
	}
	for line := range strings.Lines(germanFile(t, "pages.toml")) {
		if forms := messageForm.FindAllStringSubmatch(line, -1); len(forms) > 0 && !slices.ContainsFunc(forms, isShown) {
			t.Errorf("no variant shows %s", line)
		}
	}
}

func TestTheScriptsHaveNoSentences(t *testing.T) {
	t.Parallel()
	sentence := regexp.MustCompile("(?m)^[^/\n]*[\"`][A-Z][a-z]+ ")
	for _, script := range [][]byte{formJS, progressJS} {
		if found := sentence.Find(script); found != nil {
			t.Errorf("these words belong in a message file: %s", found)
		}
	}
}
