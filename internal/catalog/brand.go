package catalog

import (
	"path/filepath"
	"strings"

	"github.com/oncepaid/oncepaid/internal/brand"
	"github.com/oncepaid/oncepaid/internal/texts"
)

// Brand makes buyers' pages and mail the vendor's own.
type Brand struct {
	LogoSource  string       `toml:"logo"` // a file or an https URL
	Color       brand.Color  `toml:"color"`
	Links       []brand.Link `toml:"links"`
	TextsFolder string       `toml:"texts"`

	Logo brand.Logo `toml:"-"`
}

// loadBrand reads the logo and the message files, whose paths are relative to a folder.
func (c *Catalog) loadBrand(p *problems, folder string) {
	at := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(folder, path)
	}
	var err error
	if source := c.Brand.LogoSource; strings.Contains(source, "://") {
		c.Brand.Logo, err = brand.LogoAt(source)
	} else if source != "" {
		c.Brand.Logo, err = brand.ReadLogo(at(source))
	}
	p.require(err == nil, "brand.logo: %v", err) // Not wrapped, or a caller would take the catalogue itself for missing.

	for _, link := range c.Brand.Links {
		p.require(strings.TrimSpace(link.Name) != "", "brand.links: the link to %q has no name", link.URL)
		p.require(IsWebURL(link.URL), "brand.links: the url of %q must be an http or https URL, not %q", link.Name, link.URL)
	}

	if c.Texts = texts.Builtin(); c.Brand.TextsFolder != "" {
		c.Texts, err = texts.Load(at(c.Brand.TextsFolder))
		p.require(err == nil, "brand.texts: %v", err)
	}
}
