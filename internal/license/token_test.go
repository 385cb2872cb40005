package license_test

import (
	"log/slog"
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
)

func TestTokensAreDrawnEvenlyFromTheirAlphabet(t *testing.T) {
	t.Parallel()
	const tokens, letters = 31_000, 31
	written := regexp.MustCompile(`^([2-9A-HJKMNP-Z]{4}-){2}[2-9A-HJKMNP-Z]{4}$`)
	counts := map[rune]int{}
	for range tokens {
		l := license.New("pat@example.com", catalog.DefaultProduct)
		if !written.MatchString(l.WrittenToken()) || license.NormalizeToken(l.WrittenToken()) != l.Token {
			t.Fatalf("%s is written %s", l.Token, l.WrittenToken())
		}
		for _, letter := range l.Token {
			counts[letter]++
		}
	}
	// 6% is over six standard deviations. A byte modulo 31 would be 9% out.
	const even = 12 * tokens / letters
	for letter, count := range counts {
		if count < even*94/100 || count > even*106/100 {
			t.Errorf("%c was drawn %d times, want about %d", letter, count, even)
		}
	}
}

func TestTokensAreAcceptedHoweverTheyArePasted(t *testing.T) {
	t.Parallel()
	for _, pasted := range []string{"ABCD-2345-WXYZ", " abcd 2345 wxyz\n", "“abcd–2345–WXYZ”", "ABCD\u200b2345\x00WXYZ\xff", "ａｂｃｄ－２３４５－ＷＸＹＺ"} {
		if got := license.NormalizeToken(pasted); got != "ABCD2345WXYZ" {
			t.Errorf("%q: got %s", pasted, got)
		}
	}
}

func TestATokenHandedToALoggerIsHidden(t *testing.T) {
	t.Parallel()
	var log strings.Builder
	slog.New(slog.NewTextHandler(&log, nil)).Info("oops", "token", license.NewToken())
	if !strings.HasSuffix(log.String(), "token=[token]\n") {
		t.Errorf("logged %s", &log)
	}
}
