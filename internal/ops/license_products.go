package ops

// Which product a file means by a name.

import (
	"fmt"
	"slices"
	"strings"
)

// productName is one --product. An empty key leaves the name's rows out.
type productName struct{ theirs, key string }

// nameProducts takes in the --product flags, and returns what is wrong with them.
func (layout *licenseLayout) nameProducts(flags []string) (wrong []string) {
	for _, pair := range flags {
		theirs, key, _ := splitPair(pair)
		_, known := layout.catalog.Products[key]
		switch {
		case !known && (key != "" || theirs == ""):
			wrong = append(wrong, fmt.Sprintf("--product %s: the catalogue has no product %q; %s", quoted(pair), key, layout.productKeys()))
		case slices.ContainsFunc(layout.products, func(p productName) bool { return strings.EqualFold(p.theirs, theirs) }):
			wrong = append(wrong, fmt.Sprintf("--product %s: another flag says what that name means", quoted(pair)))
		default:
			layout.products = append(layout.products, productName{theirs, key})
		}
	}
	return wrong
}

func (layout *licenseLayout) productKeys() string {
	if !layout.catalog.SellsLicenses() {
		return "it has none"
	}
	return "it has " + strings.Join(layout.catalog.ProductKeys(), ", ")
}

// productNamed goes by the flags, then by the catalogue's keys, and then by a name that only one product has.
func (layout *licenseLayout) productNamed(name string) (key string, known bool) {
	for _, p := range layout.products {
		if strings.EqualFold(p.theirs, name) {
			return p.key, true
		}
	}
	c := layout.catalog
	if key, known = c.Product(name); known || name == "" {
		return key, known
	}
	if layout.whole { // It may have left the catalogue.
		return name, catalogueKey.MatchString(name)
	}
	matches := 0
	for other, product := range c.Products {
		if strings.EqualFold(name, other) || strings.EqualFold(name, product.Name) || strings.EqualFold(name, c.AppName(other)) {
			key, matches = other, matches+1
		}
	}
	if matches != 1 {
		return name, false
	}
	return key, true
}

// unknownProduct says what is wrong with a name that is not known, and which flag would settle it.
func (layout *licenseLayout) unknownProduct(name string) (problem, flag string) {
	key := "KEY"
	if len(layout.catalog.Products) == 1 {
		key = layout.catalog.ProductKeys()[0]
	}
	if name == "" {
		return "it names no product, and the catalogue has no default one; " + layout.productKeys(), "--product " + key
	}
	return fmt.Sprintf("the catalogue has no product %q; %s", name, layout.productKeys()), "--product " + quoted(name+"="+key)
}
