package doctor

import (
	"fmt"
	"net/url"
	"path"
	"strings"
)

// keysShown is how many of a language's missing messages are named.
const keysShown = 5

// checkBrand finds what buyers would not see as the vendor means it.
func (d *deployment) checkBrand() (findings []Finding) {
	if d.Catalog == nil {
		return nil
	}
	file := d.Catalog.Brand.LogoSource
	if u, err := url.Parse(d.Catalog.Brand.Logo.URL); err == nil && u.Host != "" {
		file = u.Path
	}
	if format := strings.ToLower(path.Ext(file)); format == ".svg" || format == ".webp" {
		findings = append(findings, check("brand.logo").warn("Pages show it, but many mail programs show no SVG or WebP image.", "Use a PNG or a JPEG."))
	}
	for _, language := range d.Catalog.Texts.Languages() {
		missing := language.Missing()
		if len(missing) == 0 {
			continue
		}
		named := strings.Join(missing[:min(len(missing), keysShown)], ", ")
		if len(missing) > keysShown {
			named += fmt.Sprintf(" and %d more", len(missing)-keysShown)
		}
		findings = append(findings, check("language "+language.Tag()).warn("Its buyers read these messages in English: "+named+".",
			`Translate them in its message file. To see every message, run "oncepaid init --texts" in an empty folder.`))
	}
	return findings
}
