package mail

import (
	"net/url"

	"github.com/oncepaid/oncepaid/internal/brand"
	"github.com/oncepaid/oncepaid/internal/texts"
)

// Writer writes a shop's emails to buyers, in one language.
type Writer struct {
	Language  *texts.Language
	PublicURL string
	Support   string // where buyers write for help
	Logo      brand.Logo
	Color     brand.Color
	Links     []brand.Link
}

// PricingURL is the page that sells licences. It opens in a currency, unless that is empty.
func (w Writer) PricingURL(currency string) string { return w.pageURL("/pricing", currency) }

// RenewalURL is the part of that page that sells renewals.
func (w Writer) RenewalURL(currency string) string { return w.PricingURL(currency) + "#renew" }

func (w Writer) recoverURL() string { return w.pageURL("/recover", "") }

func (w Writer) accountURL() string { return w.pageURL("/account", "") }

// pageURL leaves English out: it is also what we write to a buyer whose language we do not know, and their browser does.
func (w Writer) pageURL(path, currency string) string {
	query := url.Values{}
	if tag := w.Language.Tag(); tag != texts.English().Tag() {
		query.Set("locale", tag)
	}
	if currency != "" {
		query.Set("currency", currency)
	}
	if len(query) == 0 {
		return w.PublicURL + path
	}
	return w.PublicURL + path + "?" + query.Encode()
}

// about fills the placeholder Item. The name is empty for a licence that the catalogue does not name.
func about(item string, m texts.Message) texts.Message {
	if item == "" {
		return m.WithValue("Item", texts.New("mail.unnamed_license"))
	}
	return m.With("Item", item)
}
