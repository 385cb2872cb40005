package web_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/oncepaid/oncepaid/internal/web"
)

func TestACurrencyFollowsTheBuyersChoiceThenTheirRegion(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ query, country, languages, want string }{
		{"", "", "", "gbp"},
		{"", "", "de-AT,de;q=0.9", "eur"},
		{"", "", "de-CH", "chf"},
		{"", "", "de,de-CH;q=0.9", "chf"},
		{"", "", "de,en-US;q=0.7,en;q=0.3", "eur"},
		{"", "", "ja", "jpy"},
		{"", "", "hr", "eur"},
		{"", "BG", "en-US", "eur"},
		{"", "", "de-DE,de;q=0.9,xx;q=0.1", "eur"},
		{"", "", "en-US", "usd"},
		{"", "", "en", "gbp"},
		{"", "", "sv-SE", "gbp"},
		{"", "JP", "de-DE", "jpy"},
		{"?currency=USD", "JP", "de-DE", "usd"},
		{"?currency=sek", "", "de-DE", "eur"},
	} {
		r := httptest.NewRequest(http.MethodGet, "/pricing"+c.query, nil)
		r.Header.Set("Accept-Language", c.languages)
		if got := web.CurrencyOf(r, c.country, []string{"gbp", "chf", "eur", "jpy", "usd"}); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
