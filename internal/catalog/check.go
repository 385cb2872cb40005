package catalog

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

var (
	keyShape      = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$`)
	currencyShape = regexp.MustCompile(`^[a-z]{3}$`)
	countryShape  = regexp.MustCompile(`^[A-Za-z]{2}$`)
)

// problems collects everything wrong with a file, so that one run names it all.
type problems []error

func (p *problems) require(ok bool, format string, args ...any) {
	if !ok {
		*p = append(*p, fmt.Errorf(format, args...))
	}
}

func (p *problems) err() error { return errors.Join(*p...) }

func (c *Catalog) check(p *problems, meta toml.MetaData) {
	inlinePrices := c.SellsLicenses() || len(c.KindsOnSale()) > 0
	p.require(keyShape.MatchString(c.App), `app must be a short tag of letters, digits, "_", "." and "-", such as "rentwatch"`)
	p.require(strings.TrimSpace(c.Name) != "", "name is missing")
	p.require(c.Duplicates == RefundDuplicates || c.Duplicates == HoldDuplicates, `duplicates must be "refund" or "hold"`)
	p.require(c.SellsLicenses() || len(c.Plans)+len(c.Kinds) > 0, "nothing is sold: add a [license], a [plans.NAME] or a [kinds.NAME]")
	p.require(currencyShape.MatchString(c.Currency) || (!inlinePrices && c.Currency == ""),
		`currency must be a three-letter code, such as "gbp"`)
	p.require(!slices.Contains(strings.Split(c.Tenants.Claim, "."), ""), "tenants.claim must be a claim's name or a dotted path")
	c.checkEndpoints(p)
	c.checkKinds(p, meta, c.checkProducts(p, meta))
	c.checkPlans(p)
	c.checkURLs(p)
	c.Tax.check(p)
	c.ManagedPayments.check(p, inlinePrices)
}

func (c *Catalog) checkURLs(p *problems) {
	check := func(key, value string) {
		p.require(value == "" || IsWebURL(value), "%s must be an http or https URL, not %q", key, value)
	}
	check("checkout.success_url", c.Checkout.SuccessURL)
	check("checkout.cancel_url", c.Checkout.CancelURL)
	check("tenants.return_url", c.Tenants.ReturnURL)
	for _, origin := range c.Checkout.AllowedOrigins {
		u, err := url.Parse(origin)
		p.require(origin == "*" || (err == nil && u.Host != "" && strings.EqualFold(origin, u.Scheme+"://"+u.Host)),
			`checkout.allowed_origins: %q must be a scheme and host with no path, such as "https://example.com"`, origin)
	}
}

func (m ManagedPayments) check(p *problems, inlinePrices bool) {
	if !m.Enabled {
		return
	}
	p.require(strings.HasPrefix(m.TaxCode, "txcd_") || (!inlinePrices && m.TaxCode == ""),
		`managed_payments.tax_code must be a Stripe tax code, such as "txcd_10202000"`)
	p.require(m.Countries == nil || m.CountryHeader != "",
		"managed_payments.countries needs managed_payments.country_header, or every buyer's country is unknown")
	for _, country := range m.Countries {
		p.require(countryShape.MatchString(country), "managed_payments.countries: %q is not a two-letter code", country)
	}
}

// IsWebURL reports whether s is an absolute http or https URL.
func IsWebURL(s string) bool {
	u, err := url.Parse(s)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != ""
}
