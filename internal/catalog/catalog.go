// Package catalog reads the file that says what is sold, and names it the way
// a Checkout Session's metadata does.
package catalog

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/oncepaid/oncepaid/internal/brand"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/texts"
)

// Catalog is a checked catalogue file with its defaults filled in.
type Catalog struct {
	App             string               `toml:"app"`
	Name            string               `toml:"name"`
	Currency        string               `toml:"currency"`
	SupportEmail    string               `toml:"support_email"` // its default comes from the environment
	Duplicates      DuplicatePolicy      `toml:"duplicates"`
	Untagged        bool                 `toml:"untagged"`
	RequireEmail    bool                 `toml:"require_email"` // whether a token counts only with its licence's address
	Products        map[string]Product   `toml:"products"`      // with [license], as DefaultProduct
	Upgrades        map[string]Upgrade   `toml:"upgrades"`
	Plans           map[string]Plan      `toml:"plans"`
	Kinds           map[string]OrderKind `toml:"kinds"`
	Endpoints       map[string]Endpoint  `toml:"endpoints"`
	Checkout        Checkout             `toml:"checkout"`
	ManagedPayments ManagedPayments      `toml:"managed_payments"`
	Tenants         Tenants              `toml:"tenants"`
	Limits          Limits               `toml:"limits"`
	Tax             Tax                  `toml:"tax"`
	Brand           Brand                `toml:"brand"`

	Texts *texts.Bundle `toml:"-"` // the built-in languages, with the brand's message files
}

// DuplicatePolicy says what becomes of a second payment for one thing.
type DuplicatePolicy string

// The duplicate policies.
const (
	RefundDuplicates DuplicatePolicy = "refund"
	HoldDuplicates   DuplicatePolicy = "hold"
)

// Checkout holds what all Checkout Sessions share.
type Checkout struct {
	SuccessURL     string   `toml:"success_url"`
	CancelURL      string   `toml:"cancel_url"`
	AllowedOrigins []string `toml:"allowed_origins"`
	PromotionCodes bool     `toml:"promotion_codes"`
}

// ManagedPayments says when Stripe is the merchant of record.
type ManagedPayments struct {
	Enabled       bool     `toml:"enabled"`
	TaxCode       string   `toml:"tax_code"`
	CountryHeader string   `toml:"country_header"`
	Countries     []string `toml:"countries"`
}

// Tenants says how to read the vendor's tokens and where tenants return to.
type Tenants struct {
	Claim     string `toml:"claim"`
	Issuer    string `toml:"issuer"`
	Audience  string `toml:"audience"`
	ReturnURL string `toml:"return_url"`
}

// Load reads and checks the catalogue file at path.
func Load(path string) (*Catalog, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	c, err := parse(string(text), filepath.Dir(path))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

// Parse reads and checks a catalogue. Its error names every key at fault.
// Paths in it are relative to the working directory.
func Parse(text string) (*Catalog, error) { return parse(text, ".") }

func parse(text, folder string) (*Catalog, error) {
	c := &Catalog{
		Duplicates:   RefundDuplicates,
		Untagged:     true,
		RequireEmail: true,
		Products:     map[string]Product{},
		Tenants:      Tenants{Claim: "tenant_id"},
		Limits:       defaultLimits(),
		Brand:        Brand{Color: brand.DefaultColor},
	}
	file := struct {
		*Catalog
		License *Product `toml:"license"`
	}{Catalog: c}
	meta, err := toml.Decode(text, &file)
	if err != nil && strings.Contains(err.Error(), "amount") && strings.Contains(err.Error(), "float64") {
		return nil, fmt.Errorf("%w; write an amount in minor units, such as 1999 for 19.99", err)
	}
	if err != nil {
		return nil, err
	}
	var found problems
	for _, key := range meta.Undecoded() {
		found.require(false, "unknown key %s", key)
	}
	c.Currency = strings.ToLower(c.Currency)
	if typed := c.SupportEmail; typed != "" {
		var ok bool
		c.SupportEmail, ok = emailaddr.Parse(typed)
		found.require(ok, "support_email must be one bare email address, not %q", typed)
	}
	c.fillProducts(&found, meta, file.License)
	c.check(&found, meta)
	c.loadBrand(&found, folder)
	if err := found.err(); err != nil {
		return nil, err
	}
	return c, nil
}

// Covers reports whether a buyer's session is a managed one. The country is
// empty when it is unknown.
func (m ManagedPayments) Covers(country string) bool {
	if !m.Enabled {
		return false
	}
	return m.Countries == nil || country == "" ||
		slices.ContainsFunc(m.Countries, func(c string) bool { return strings.EqualFold(c, country) })
}

// Possible reports whether any buyer can get the given tax treatment.
func (m ManagedPayments) Possible(managed bool) bool {
	if managed {
		return m.Enabled
	}
	return !m.Enabled || m.Countries != nil
}

func sortedKeys[V Product | Upgrade | Plan | OrderKind | Endpoint](m map[string]V) []string {
	keys := make([]string, 0, len(m))
	for key := range m {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}
