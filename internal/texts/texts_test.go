package texts_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/texts"
)

// load reads a folder of files, which are names and contents in turn.
func load(t *testing.T, files ...string) (*texts.Bundle, error) {
	t.Helper()
	folder := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		if err := os.WriteFile(filepath.Join(folder, files[i]), []byte(files[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return texts.Load(folder)
}

func mustLoad(t *testing.T, files ...string) *texts.Bundle {
	t.Helper()
	b, err := load(t, files...)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func want(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAVendorsFilesReplaceSentencesAndAddLanguages(t *testing.T) {
	t.Parallel()
	b := mustLoad(t,
		"en.toml", "[refusal]\nretired = 'Gone.'",
		"de.toml", "\ufeffrefusal.no_trial = 'Kein Test.'\r\n", // as Notepad saves it
		"de_CH.TOML", "'refusal.not_found' = 'Nüt.'",
		"pl.toml", "[format.days]\none = 'dzień'\nfew = '{{ .Count }} dni'\nother = '{{.Count}} dnia'",
		"README.md", "not a message file", "._pl.toml", "\x00")
	for _, c := range []struct{ locale, key, want string }{
		{"en-US", "refusal.retired", "Gone."},
		{"de-AT", "refusal.retired", "Dies wird nicht mehr verkauft."},
		{"xx, de;q=0.5", "refusal.retired", "Dies wird nicht mehr verkauft."},
		{"de-DE", "refusal.not_found", "Unter dieser Adresse gibt es nichts."},
		{"de-CH", "refusal.not_found", "Nüt."},
		{"de-CH", "refusal.no_trial", "Kein Test."},
		{"pl", "refusal.retired", "Gone."},
		{"nl", "refusal.retired", "Gone."},
	} {
		want(t, texts.New(c.key).In(b.For(c.locale)), c.want)
	}
	polish := b.For("pl")
	want(t, texts.Length("1d").In(polish)+", "+texts.Length("3d").In(polish)+", "+texts.Length("5d").In(polish), "dzień, 3 dni, 5 dnia")
	want(t, texts.Length("3y").In(polish), "3 years")
	want(t, texts.New("refusal.retired").String(), "This is no longer for sale.") // Other shops in the process are not changed.
}

func TestAMistakeInAFileIsNamed(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, content, want string }{
		{"de.toml", "refusal.retierd = 'x'", "de.toml: unknown key refusal.retierd"},
		{"de.toml", "refusal.expired = 'Am {{.Datum}}'", "refusal.expired: unknown placeholder Datum: this message has Date"},
		{"de.toml", "refusal.retired = '{{.Date}}'", "unknown placeholder Date: this message has none"},
		{"de.toml", "format.days = { one = '{{.N}}', other = 'x' }", "unknown placeholder N"},
		{"de.toml", "refusal.expired = 'Am {{Date}}'", "refusal.expired: write each placeholder as {{.Name}}"},
		{"de.toml", "refusal.expired = '{{.Date | printf}}'", "write each placeholder"},
		{"de.toml", "refusal.expired = 'Am {.Date}'", "write each placeholder"},
		{"de.toml", "refusal.expired = 'Am {Date}'", "write each placeholder"},
		{"de.toml", "format.money = '{{.Symbol}}'", "format.money needs {{.Amount}}"},
		{"de.toml", "refusal.retired = ''", "refusal.retired is empty"},
		{"de.toml", "format.days = { one = 'x' }", `format.days needs the plural form "other"`},
		{"de.toml", "refusal.retired = { one = 'x', other = 'y' }", "counts nothing"},
		{"de.toml", "refusal.retired = '[x](javascript:y)'", "a link must lead to"},
		{"de.toml", "refusal.expired = '[x]({{.Date}})'", "a link must lead to"},
		{"de.toml", "refusal.retired = 5", "refusal.retired"},
		{"de.toml", "refusal.retired = { description = 'x', leftdelim = '<', other = 'y' }", "refusal.retired.description"},
		{"de.toml", "title = 'x'\nid = 'y'", "unknown key id"},
		{"de.toml", "refusal.retired = 'Gr\xfc\xdfe'", "UTF-8"},
		{"de.toml", "[refusal]\nretired = x", "line 2"},
		{"german.toml", "", `"german" is not the code of a language`},
		{"de.txt", "", "has no message file"},
	} {
		if _, err := load(t, c.name, c.content); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want an error with %q", c.content, err, c.want)
		}
	}
}

func TestOnlyASentencesOwnMarksBecomeMarkup(t *testing.T) {
	t.Parallel()
	l := mustLoad(t, "en.toml", "refusal.help_makers = '<i>Ask</i> **{{.Product}}** & [read this](https://example.com/?a=1&b=2).'").Default()
	const typed = `<b>"**x**" [y](https://y.example) {{.Product}} $1`
	m := texts.New("refusal.renewals_not_sold").WithValue("Help", texts.New("refusal.help_makers").With("Product", typed))
	want(t, string(l.HTML(m)), `Renewals of this product are not sold. &lt;i&gt;Ask&lt;/i&gt; <strong>&lt;b&gt;&#34;**x**&#34; [y](https://y.example) {{.Product}} $1</strong>`+
		` &amp; <a href="https://example.com/?a=1&amp;b=2">read this</a>.`)
	want(t, m.In(l), "Renewals of this product are not sold. <i>Ask</i> "+typed+" & read this: https://example.com/?a=1&b=2")
}

func TestALocaleChoosesALanguageOrEnglish(t *testing.T) {
	t.Parallel()
	for locale, tag := range map[string]string{
		"": "en", "*": "en", "DE": "de", "de_DE": "de", "en-GB,de;q=0.8": "en", "en;q=0.2,de;q=0.8": "de", "de;q=0": "en", "fr,de;q=0.5": "de",
		"fr": "en", "nl-BE": "en", "xx": "en", "\x00;;": "en", strings.Repeat("de,", 500): "en",
	} {
		if got := texts.Builtin().For(locale).Tag(); got != tag {
			t.Errorf("%.30q: got %s, want %s", locale, got, tag)
		}
	}
	for text, stored := range map[string]string{"pt_br": "pt-BR", "DE": "de", "auto": "", "German": "", "de\x00": "", "und": "", "x-mine": ""} {
		want(t, texts.Locale(text), stored)
	}
}

func TestDatesAreWrittenAsTheLanguageDoes(t *testing.T) {
	t.Parallel()
	const at = texts.Date(1_898_640_000)
	want(t, at.In(texts.English()), "2 March 2030, 00:00 UTC")
	want(t, at.In(texts.Builtin().For("de")), "2. März 2030, 00:00 UTC")
}
