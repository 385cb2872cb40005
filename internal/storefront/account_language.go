package storefront

import (
	"net/http"
	"slices"

	"golang.org/x/text/language"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// namesLanguage reports whether a request has a locale, or accepts one of the shop's languages.
func (a *accountPages) namesLanguage(r *http.Request) bool {
	accepted := r.Header.Get("Accept-Language")
	// For gives English also when nothing fits.
	return r.URL.Query().Get("locale") != "" || a.Catalog.Texts.For(accepted) != a.Catalog.Texts.Default() ||
		slices.ContainsFunc(texts.Preferences(accepted), func(tag language.Tag) bool {
			base, _ := tag.Base()
			return base.String() == "en"
		})
}

// useRememberedLanguage answers a request that names no language in that of the buyer's mail.
func (a *accountPages) useRememberedLanguage(r *http.Request, email string) error {
	if a.namesLanguage(r) {
		return nil
	}
	locale, err := license.RememberedLocale(r.Context(), a.DB, email)
	web.SetLocale(r, locale)
	return err
}

// verbatim is a name from the catalogue or from a buyer, which is the same in every language.
type verbatim string

// In implements texts.Value.
func (n verbatim) In(*texts.Language) string { return string(n) }

// licenseName is Catalog.NameOf, without its English word for a default product that has left the catalogue.
func licenseName(c *catalog.Catalog, product string) texts.Value {
	if c.Products[product].Name == "" && (product == catalog.DefaultProduct || product == "") {
		return texts.New("account.unnamed_product")
	}
	return verbatim(c.NameOf(product, ""))
}
