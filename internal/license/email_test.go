package license_test

import (
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/license"
)

func TestEmailsAreNormalisedAndLooselyChecked(t *testing.T) {
	t.Parallel()
	longest := strings.Repeat("p", 242) + "@example.com"
	for typed, want := range map[string]string{
		"\tPat@Example.COM\n":    "pat@example.com",
		"o'brien+x@example.com":  "o'brien+x@example.com",
		"ZOË@bücher.example.com": "zoë@bücher.example.com",
		longest:                  longest,
	} {
		if got, ok := license.NormalizeEmail(typed); !ok || got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
	for _, typed := range []string{
		"", "pat", "@example.com", "pat@", "pat@example", "pat@.com", "pat@example.", "pat@sam@example.com", "p" + longest,
		"p t@example.com", "p\u00a0t@example.com", "p\x00t@example.com", "p\r\nt@example.com", "p\xfft@example.com",
	} {
		if got, ok := license.NormalizeEmail(typed); ok || got != "" {
			t.Errorf("%q is accepted as %q", typed, got)
		}
	}
}
