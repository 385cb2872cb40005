package jobs

import (
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/mail"
)

// writer writes in the shop's best language for a locale. That is English for the empty one.
func (w *Workers) writer(locale string) mail.Writer {
	brand := w.Catalog.Brand
	return mail.Writer{
		Language: w.Catalog.Texts.For(locale), PublicURL: w.PublicURL, Support: w.Catalog.SupportEmail,
		Logo: brand.Logo, Color: brand.Color, Links: brand.Links,
	}
}

// saleLanguage is who paid for a purchase, and the language that they named.
type saleLanguage struct{ PaidBy, SaleLocale string }

// saleLanguageSQL is the saleLanguage of a purchase p.
const saleLanguageSQL = `coalesce(p.payer, p.email, ''), coalesce(p.locale, '')`

// localeFor returns the sale's language if an address is its buyer's. It says nothing about anybody else.
func (s saleLanguage) localeFor(address string) string {
	if s.SaleLocale == "" || emailaddr.Key(s.PaidBy) != emailaddr.Key(address) {
		return ""
	}
	return s.SaleLocale
}

// itemName is Catalog.NameOf, but empty for a licence with no name, for which each language has its own word.
func (w *Workers) itemName(product, feature string) string {
	if feature == license.Itself && w.Catalog.Products[product].Name == "" && (product == catalog.DefaultProduct || product == "") {
		return ""
	}
	return w.Catalog.NameOf(product, feature)
}

// pricingURL is where an item is sold, or empty if it is not. If the item has
// a choice of currencies and this is one of them, the page opens in it.
func (w *Workers) pricingURL(writer mail.Writer, item catalog.Item, currency string) string {
	if !w.Catalog.OnSale(item) {
		return ""
	}
	prices := w.Catalog.PricesOf(item)
	if _, sold := prices.In(currency); !sold || len(prices) == 1 {
		currency = ""
	}
	if item.Kind == catalog.KindRenewal {
		return writer.RenewalURL(currency)
	}
	return writer.PricingURL(currency)
}
