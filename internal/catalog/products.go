package catalog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/oncepaid/oncepaid/internal/term"
)

// DefaultProduct is the key of the catalogue's [license].
const DefaultProduct = "default"

// MaxPack is the most licences that one payment can give.
const MaxPack = 1000

// MaxDevices is the most places that one licence can have.
const MaxDevices = 10_000

// Offer is something that has a name and a one-time price.
type Offer struct {
	Name       string   `toml:"name"`
	Amount     int64    `toml:"amount"` // in minor units
	Amounts    Amounts  `toml:"amounts" json:"-"`
	OtherKinds []string `toml:"other_kinds"`
	Retired    bool     `toml:"retired"`
}

// Product is something that licences are sold for.
type Product struct {
	Offer
	UpdatesFor     term.Period `toml:"updates_for"`
	ValidFor       term.Period `toml:"valid_for"`
	RenewalAmount  int64       `toml:"renewal_amount"` // zero if it has no term
	RenewalAmounts Amounts     `toml:"renewal_amounts"`
	Trial          term.Period `toml:"trial"`
	MaxQuantity    int64       `toml:"max_quantity"`

	Devices       int         `toml:"devices"` // zero if they are not counted
	DeviceChanges int         `toml:"device_changes"`
	Offline       term.Period `toml:"offline"` // how long a certificate lasts
	DownloadURL   string      `toml:"download_url"`
}

// Term is how long a purchase or a renewal lasts.
func (p Product) Term() term.Term {
	switch {
	case p.ValidFor != "":
		return term.Term{TermKind: term.Validity, TermLength: p.ValidFor}
	case p.UpdatesFor != "":
		return term.Term{TermKind: term.Updates, TermLength: p.UpdatesFor}
	default:
		return term.Term{}
	}
}

// HasTerm reports whether its licences end, and can be renewed.
func (p Product) HasTerm() bool { return p.Term() != term.Term{} }

// SellsPacks reports whether our routes sell deliberate orders of it.
func (p Product) SellsPacks() bool { return p.MaxQuantity > 1 }

// Upgrade turns on one feature of a product's licence.
type Upgrade struct {
	Offer
	Product string `toml:"product"`
	Default bool   `toml:"default"`
}

// SellsLicenses reports whether the catalogue has a product, even a retired one.
func (c *Catalog) SellsLicenses() bool { return len(c.Products) > 0 }

// ProductKeys lists the products' keys, retired ones included: the default one, then the others in order.
func (c *Catalog) ProductKeys() []string {
	keys := sortedKeys(c.Products)
	if i := slices.Index(keys, DefaultProduct); i > 0 {
		keys = slices.Insert(slices.Delete(keys, i, i+1), 0, DefaultProduct)
	}
	return keys
}

// Product returns the product that a request or session means by name. An empty
// name means the default product, or the only one.
func (c *Catalog) Product(name string) (key string, ok bool) {
	if name == "" && len(c.Products) == 1 {
		return c.ProductKeys()[0], true
	}
	key = cmp.Or(name, DefaultProduct)
	_, ok = c.Products[key]
	return key, ok
}

// Table names a product as the catalogue file does.
func Table(product string) string {
	if product == DefaultProduct {
		return "license"
	}
	return "products." + product
}

// Features lists the upgrades' keys in order, retired ones included.
func (c *Catalog) Features() []string { return sortedKeys(c.Upgrades) }

// FeaturesOf is Features for one product.
func (c *Catalog) FeaturesOf(product string) []string {
	return slices.DeleteFunc(c.Features(), func(feature string) bool { return c.Upgrades[feature].Product != product })
}

// Feature returns the upgrade of a product that a request or session means by name. An
// empty name means the product's default upgrade, or its only one.
func (c *Catalog) Feature(product, name string) (feature string, ok bool) {
	features := c.FeaturesOf(product)
	for _, key := range features {
		if key == name || (name == "" && (c.Upgrades[key].Default || len(features) == 1)) {
			return key, true
		}
	}
	return name, false
}

// NameOf returns what buyers call a product's upgrade for a feature, or the product
// itself when feature is empty. What has left the catalogue is called by its key.
func (c *Catalog) NameOf(product, feature string) string {
	if feature != "" {
		return cmp.Or(c.Upgrades[feature].Name, feature)
	}
	if product == DefaultProduct {
		return cmp.Or(c.Products[product].Name, "licence")
	}
	return cmp.Or(c.Products[product].Name, product, "licence")
}

// AppName returns the name of the program that a product's licence is entered in.
func (c *Catalog) AppName(product string) string {
	if other, ok := c.Products[product]; ok && product != DefaultProduct {
		return other.Name
	}
	return c.Name
}

// OnSale reports whether a licence, a pack, an upgrade or a renewal can be bought.
func (c *Catalog) OnSale(item Item) bool {
	product, ok := c.Products[item.Product]
	switch item.Kind {
	case KindUpgrade:
		upgrade, ok := c.Upgrades[item.Feature]
		return ok && !upgrade.Retired
	case KindRenewal: // Also of a retired product, whose holders would otherwise lose it.
		return product.HasTerm()
	default:
		return ok && !product.Retired && (!item.IsPack() || (product.SellsPacks() && item.Units <= product.MaxQuantity))
	}
}

// fillProducts makes [license] one of the products, and fills in their defaults.
func (c *Catalog) fillProducts(p *problems, meta toml.MetaData, license *Product) {
	_, misplaced := c.Products[DefaultProduct]
	p.require(!misplaced, "products.default: write the default product as [license]")
	if license != nil {
		c.Products[DefaultProduct] = *license
	}
	for key, product := range c.Products {
		if !defines(meta, key, "max_quantity") {
			product.MaxQuantity = 1
		}
		product.Amounts = c.checkAmounts(p, Table(key)+".amounts", product.Amounts, product.MaxQuantity)
		product.RenewalAmounts = c.checkAmounts(p, Table(key)+".renewal_amounts", product.RenewalAmounts, 1)
		if !defines(meta, key, "renewal_amount") && product.HasTerm() {
			product.RenewalAmount = product.Amount
			for code, amount := range product.Amounts {
				product.RenewalAmounts[code] = cmp.Or(product.RenewalAmounts[code], amount)
			}
		}
		if !defines(meta, key, "device_changes") {
			product.DeviceChanges = 10
		}
		product.Offline = cmp.Or(product.Offline, "30d")
		c.Products[key] = product
	}
	for feature, upgrade := range c.Upgrades {
		upgrade.Product = cmp.Or(upgrade.Product, DefaultProduct)
		upgrade.Amounts = c.checkAmounts(p, "upgrades."+feature+".amounts", upgrade.Amounts, 1)
		c.Upgrades[feature] = upgrade
	}
}

func defines(meta toml.MetaData, product, key string) bool {
	return meta.IsDefined(append(strings.SplitN(Table(product), ".", 2), key)...)
}
