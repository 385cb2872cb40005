package storefront

import (
	"net/url"

	"golang.org/x/net/idna"

	"github.com/oncepaid/oncepaid/internal/brand"
	"github.com/oncepaid/oncepaid/internal/catalog"
)

const brandSheetPath = "assets/brand.css"

// logoPolicy is for an SVG that is opened as a page of ours. It leaves styles alone, because a logo has its own.
const logoPolicy = "sandbox; script-src 'none'; object-src 'none'; frame-src 'none'; img-src data:; font-src data:"

// branding is the vendor's part of the layout.
type branding struct {
	Logo       brand.Logo
	Links      []brand.Link
	Stylesheet string // empty for the default colour
	images     string // the sources that the policy allows images from
}

func brandingOf(b catalog.Brand) branding {
	look := branding{Logo: b.Logo, Links: b.Links, images: "'self'"}
	if sheet, ok := brandAssets(b)[brandSheetPath]; ok {
		look.Stylesheet = brandSheetPath + "?v=" + sheet.version
	}
	if logo, err := url.Parse(b.Logo.URL); err == nil && logo.Host != "" {
		host, _ := idna.ToASCII(logo.Host) // A policy is in ASCII. No browser would load a host that has no such form.
		look.images += " https://" + host
	}
	return look
}

// brandAssets returns the files that a brand adds, by their paths.
func brandAssets(b catalog.Brand) map[string]asset {
	files := map[string]asset{}
	if b.Color != brand.DefaultColor {
		files[brandSheetPath] = newAsset("text/css", brandSheet(b.Color))
	}
	if b.Logo.Content != nil {
		files[brand.LogoPath] = asset{contentType: b.Logo.MediaType, version: b.Logo.Version, content: b.Logo.Content, policy: logoPolicy}
	}
	return files
}
