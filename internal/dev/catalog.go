package dev

import (
	"context"
	_ "embed" // For the demo catalogue.
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/oncepaid/oncepaid/internal/brand"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

//go:embed demo.toml
var demoCatalog []byte

// tomlTables is a catalogue as its file has it. A Catalog would write out keys that the file leaves to their defaults.
type tomlTables map[string]any

func (s *Stack) loadCatalog(context.Context) (err error) {
	path := s.opts.Config
	if path == "" {
		path = filepath.Join(s.dir, "demo.toml")
		if err := os.WriteFile(path, demoCatalog, 0o600); err != nil {
			return fmt.Errorf("write the demo catalogue: %w", err)
		}
	}
	s.env["ONCEPAID_CONFIG"] = path
	s.catalog, err = catalog.Load(path)
	return err
}

// adaptCatalog leads tenants back to the pretend app, unless the catalogue names the vendor's own, and
// points outside endpoints at their receivers. The service and the operator's commands read those
// settings only from the file, so they are given a copy that has them.
func (s *Stack) adaptCatalog() error {
	tenants := &s.catalog.Tenants
	if s.opts.touring { // It follows redirects, and must call no outside host.
		tenants.ReturnURL, s.catalog.Checkout.SuccessURL = "", ""
	}
	switch {
	case tenants.ReturnURL == "" && len(s.catalog.Plans) > 0:
		tenants.ReturnURL = s.StartURL + "/billing"
	case tenants.ReturnURL == "" && len(s.catalog.Kinds) > 0:
		tenants.ReturnURL = s.StartURL + "/"
	case len(s.endpoints) == 0 && !s.opts.touring: // With any endpoint there is a copy, so that a later edit cannot lead a command outside.
		return nil
	}
	for _, e := range s.endpoints {
		if played := e.written; e.receiver != nil {
			played.URL = s.StartURL + e.hookPath()
			s.catalog.Endpoints[e.name] = played
		}
	}
	var document, demo tomlTables
	if _, err := toml.DecodeFile(s.env["ONCEPAID_CONFIG"], &document); err != nil {
		return fmt.Errorf("read the catalogue: %w", err)
	}
	folder, err := filepath.Abs(filepath.Dir(s.env["ONCEPAID_CONFIG"]))
	if err != nil {
		return fmt.Errorf("find the catalogue's folder: %w", err)
	}
	changed := tomlTables{"brand": brandFrom(folder, s.catalog.Brand), "tenants": tenants, "endpoints": s.catalog.Endpoints}
	if s.opts.touring { // It plays every buyer from one address, so it needs the demo's limits.
		if err := toml.Unmarshal(demoCatalog, &demo); err != nil {
			return fmt.Errorf("read the demo catalogue: %w", err)
		}
		changed["checkout"], changed["limits"] = s.catalog.Checkout, demo["limits"]
	}
	for table, value := range changed {
		// The decoder ignores case, so an [Endpoints] that stayed could win.
		maps.DeleteFunc(document, func(key string, _ any) bool { return strings.EqualFold(key, table) })
		document[table] = value
	}
	text, err := toml.Marshal(document)
	if err == nil {
		s.env["ONCEPAID_CONFIG"] = filepath.Join(s.dir, "running.toml")
		err = os.WriteFile(s.env["ONCEPAID_CONFIG"], text, 0o600)
	}
	if err != nil {
		return fmt.Errorf("copy the catalogue: %w", err)
	}
	return nil
}

// brandTable is [brand] as a file has it.
type brandTable struct {
	Logo  string       `toml:"logo,omitempty"`
	Color string       `toml:"color"`
	Links []brand.Link `toml:"links,omitempty"`
	Texts string       `toml:"texts,omitempty"`
}

// brandFrom makes a brand's paths absolute, because the copy is not in the folder that they are relative to.
func brandFrom(folder string, b catalog.Brand) brandTable {
	table := brandTable{b.LogoSource, b.Color.String(), b.Links, b.TextsFolder}
	if b.Logo.Content != nil && !filepath.IsAbs(table.Logo) {
		table.Logo = filepath.Join(folder, table.Logo)
	}
	if table.Texts != "" && !filepath.IsAbs(table.Texts) {
		table.Texts = filepath.Join(folder, table.Texts)
	}
	return table
}

func (s *Stack) simulatorPlans() (plans []stripesim.Plan) {
	for _, name := range s.catalog.PlanKeys() {
		plan := s.catalog.Plans[name]
		plans = append(plans, stripesim.Plan{Name: name, Price: plan.Price, OnSale: !plan.Retired})
		for _, price := range plan.OldPrices {
			plans = append(plans, stripesim.Plan{Name: name, Price: price})
		}
	}
	return plans
}

func (s *Stack) productsOnSale() []string {
	return slices.DeleteFunc(s.catalog.ProductKeys(), func(key string) bool { return s.catalog.Products[key].Retired })
}

// featureOnSale returns the first of a product's upgrades that can be bought, if any can.
func (s *Stack) featureOnSale(product string) string {
	return first(s.catalog.FeaturesOf(product), func(key string) bool { return !s.catalog.Upgrades[key].Retired })
}
