package web

import (
	"net/http"
	"slices"
	"strings"

	"golang.org/x/text/currency"
	"golang.org/x/text/language"

	"github.com/oncepaid/oncepaid/internal/texts"
)

// CurrencyOf picks the currency that a page shows, of those offered: the query's, or else that of the
// buyer's region, or else the first. The region is their country if it is known, or else follows from their language.
func CurrencyOf(r *http.Request, country string, offered []string) string {
	if chosen := strings.ToLower(r.URL.Query().Get("currency")); slices.Contains(offered, chosen) {
		return chosen
	}
	region, err := language.ParseRegion(country)
	if err != nil {
		region = regionOf(texts.Preferences(r.Header.Get("Accept-Language")))
	}
	unit, _ := currency.FromRegion(region)
	if name := region.String(); name == "HR" || name == "BG" { // They took the euro after the library's table was made.
		unit = currency.EUR
	}
	if local := strings.ToLower(unit.String()); slices.Contains(offered, local) {
		return local
	}
	return offered[0]
}

// regionOf goes by the most wanted language only, because browsers list en-US after it wherever they are.
// With no region named, it is where that language is most spoken. English says nothing of a region.
func regionOf(wanted []language.Tag) (unknown language.Region) {
	if len(wanted) == 0 {
		return unknown
	}
	first, _ := wanted[0].Base()
	for _, tag := range wanted {
		base, _ := tag.Base()
		if region, confidence := tag.Region(); base == first && confidence == language.Exact {
			return region
		}
	}
	if first.String() == "en" {
		return unknown
	}
	region, _ := wanted[0].Region()
	return region
}
