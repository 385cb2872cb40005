package catalog

import (
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// A feature is a column of the licence CSV, beside these.
var reservedFeatures = regexp.MustCompile(`(?i)^(email|token|active|revoked)$|(^|_)(session_id|payment_intent|reversal)$`)

// checkProducts returns the kinds that mean a licence, an upgrade or a plan.
func (c *Catalog) checkProducts(p *problems, meta toml.MetaData) (taken []string) {
	taken = c.kindsWritten()
	checkOffer := func(table string, offer Offer) {
		p.require(strings.TrimSpace(offer.Name) != "", "%s.name is missing", table)
		p.require(offer.Amount > 0 && offer.Amount <= maxAmount, "%s.amount must be 1 to %d, in minor units", table, maxAmount)
		for _, kind := range offer.OtherKinds {
			p.require(kind != "" && !slices.Contains(taken, kind), "%s.other_kinds: %q is empty or already means something else", table, kind)
			taken = append(taken, kind)
		}
	}
	for _, key := range c.ProductKeys() {
		checkOffer(Table(key), c.Products[key].Offer)
		c.Products[key].check(p, meta, key)
	}
	for _, feature := range c.Features() {
		upgrade := c.Upgrades[feature]
		p.require(keyShape.MatchString(feature), `upgrades.%s: a feature's key holds letters, digits, "_", "." and "-"`, feature)
		p.require(!reservedFeatures.MatchString(feature), "upgrades.%s: that name is a column of the licence CSV", feature)
		checkOffer("upgrades."+feature, upgrade.Offer)
		_, known := c.Products[upgrade.Product]
		p.require(known || !c.SellsLicenses(), "upgrades.%s.product must name the product that it upgrades: %s", feature, strings.Join(c.ProductKeys(), " or "))
	}
	p.require(c.SellsLicenses() || len(c.Upgrades) == 0, "upgrades need a [license] to upgrade")
	for _, key := range c.ProductKeys() {
		defaults := slices.DeleteFunc(c.FeaturesOf(key), func(feature string) bool { return !c.Upgrades[feature].Default })
		p.require(len(defaults) <= 1, "only one upgrade can be the default, not %s", strings.Join(defaults, " and "))
	}
	return taken
}

// kindsWritten is the kinds that other_kinds cannot have, because our own sessions would then be read as that offer.
func (c *Catalog) kindsWritten() []string {
	kinds := []string{string(KindLicense), string(KindUpgrade), string(KindSubscription)}
	for key, product := range c.Products {
		if key != DefaultProduct || product.SellsPacks() {
			kinds = append(kinds, string(KindProduct))
		}
		if product.HasTerm() {
			kinds = append(kinds, string(KindRenewal))
		}
	}
	return kinds
}

func (product Product) check(p *problems, meta toml.MetaData, key string) {
	table := Table(key)
	p.require(keyShape.MatchString(key), `%s: a product's key holds letters, digits, "_", "." and "-"`, table)
	p.require(product.UpdatesFor == "" || product.ValidFor == "", "%s can have updates_for or valid_for, but not both", table)
	if defines(meta, key, "renewal_amount") {
		p.require(product.HasTerm(), "%s.renewal_amount needs updates_for or valid_for: a licence with no end is never renewed", table)
		p.require(product.RenewalAmount > 0 && product.RenewalAmount <= maxAmount, "%s.renewal_amount must be 1 to %d, in minor units", table, maxAmount)
	}
	p.require(product.HasTerm() || len(product.RenewalAmounts) == 0, "%s.renewal_amounts needs updates_for or valid_for: a licence with no end is never renewed", table)
	most := min(MaxPack, max(maxAmount/max(product.Amount, 1), 1))
	p.require(product.MaxQuantity >= 1 && product.MaxQuantity <= most, "%s.max_quantity must be 1 to %d", table, most)
	p.require(!defines(meta, key, "devices") || (product.Devices >= 1 && product.Devices <= MaxDevices),
		"%s.devices must be 1 to %d; leave it out to allow any number", table, MaxDevices)
	p.require(product.DeviceChanges >= 0 && product.DeviceChanges <= MaxDevices, "%s.device_changes must be 0 to %d", table, MaxDevices)
	p.require(product.DownloadURL == "" || IsWebURL(product.DownloadURL), "%s.download_url must be an http or https URL", table)
}
