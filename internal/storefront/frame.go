package storefront

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/oncepaid/oncepaid/internal/accountlink"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/web"
)

// frame is what the layout needs from every page.
type frame struct {
	Product, Support string
	Brand            branding
	Licenses         bool // whether the shop has a licence, and so a page to recover a token
	Prices           bool // whether the pricing page is worth a link
	Several          bool // whether the shop sells one buyer several licences

	Root         string // leads from this page's folder to ours; empty for our own pages
	StatedLocale string // the page's language, if the request named any
	linkLocale   string // the page's language, if the next page would not find it in the browser's header
}

// framed is a page's data, which embeds a frame.
type framed interface{ layout() frame }

func (f frame) layout() frame { return f }

// LinkMinutes is how long a mailed link to the account page works.
func (frame) LinkMinutes() int64 { return int64(accountlink.Lifetime.Minutes()) }

// Link returns the address of one of our pages, such as "pricing#renew", in this page's language.
func (f frame) Link(page string) string {
	path, fragment, _ := strings.Cut(page, "#")
	return f.Root + (&url.URL{Path: path, RawQuery: f.query().Encode(), Fragment: fragment}).String()
}

// query is what an address needs to keep this page's language.
func (f frame) query() url.Values {
	if f.linkLocale == "" {
		return url.Values{}
	}
	return url.Values{"locale": {f.linkLocale}}
}

func frameOf(c *catalog.Catalog) frame {
	f := frame{
		Product: c.Name, Support: c.SupportEmail, Brand: brandingOf(c.Brand),
		Licenses: c.SellsLicenses(), Prices: c.SellsLicenses() || len(c.KindsOnSale()) > 0,
	}
	for _, product := range c.Products {
		f.Several = f.Several || len(c.Products) > 1 || product.SellsPacks()
	}
	return f
}

// at returns the frame for a page that answers a request, in whatever folder that is.
func (f frame) at(r *http.Request) frame {
	f.Root = strings.Repeat("../", max(0, strings.Count(r.URL.EscapedPath(), "/")-1))
	f.StatedLocale = web.StatedLocale(r)
	if r.URL.Query().Get("locale") != "" {
		f.linkLocale = f.StatedLocale
	}
	return f
}
