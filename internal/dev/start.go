package dev

import (
	_ "embed" // For the page.
	"net/http"
	"slices"

	"github.com/oncepaid/oncepaid/internal/dev/look"
)

var (
	//go:embed start.html
	startHTML string
	startPage = look.MustParse(startHTML + desktopHTML + endsHTML + tenantHTML + serverHTML)
)

type startView struct {
	Name, PublicURL, PublicKey string
	// HasLicense and HasPlans count what is retired, which its owners still use.
	HasLicense, SellsLicense, SellsUpgrade, HasPlans bool
	// HasEnds is whether any product has a term or a trial. Reminded is whether an end has just been brought near.
	HasEnds, Reminded, AsksEmail bool

	failed     desktopProblem
	Desktops   []desktopView
	Tenant     tenantView
	Kinds      []kindView
	Servers    []serverView
	Noise      string   // The result of the noisy neighbour test.
	Reconciled string   // What a run found.
	Commands   []string // For the operator's terminal.
}

func (s *Stack) showStart(w http.ResponseWriter, r *http.Request) { s.renderStart(w, r, startView{}) }

func (s *Stack) renderStart(w http.ResponseWriter, r *http.Request, view startView) {
	view.Name, view.PublicURL, view.PublicKey, view.Commands = s.catalog.Name, s.PublicURL, s.publicKey, s.commands()
	for _, key := range s.catalog.KindKeys() {
		view.Kinds = append(view.Kinds, s.describeKind(key))
	}
	for _, e := range s.endpoints {
		view.Servers = append(view.Servers, s.describeServer(r.Context(), e))
	}
	view.HasLicense, view.AsksEmail, view.Reminded = s.catalog.SellsLicenses(), s.catalog.RequireEmail, r.FormValue("reminded") != ""
	for _, key := range s.catalog.ProductKeys() {
		product := s.catalog.Products[key]
		view.SellsLicense = view.SellsLicense || !product.Retired
		view.SellsUpgrade = view.SellsUpgrade || (!product.Retired && s.featureOnSale(key) != "")
		view.HasEnds = view.HasEnds || product.HasTerm() || product.Trial != ""
		view.Desktops = append(view.Desktops, s.checkDesktop(r, key, view.failed))
	}
	if view.HasPlans = len(s.catalog.Plans) > 0; view.HasPlans {
		view.Tenant.Page = "/"
		if id := tenantOf(r); id != demoTenant {
			view.Tenant.Page = billingURL(id)
		}
		s.checkTenant(r, &view.Tenant)
	}
	startPage.Render(w, http.StatusOK, view)
}

// Several reports whether the page has parts for more than one of licences, orders and subscriptions.
func (v startView) Several() bool {
	hasOrders := len(v.Kinds) > 0
	return (v.HasLicense && hasOrders) || (v.HasPlans && (v.HasLicense || hasOrders))
}

// PlaysServer reports whether this page gets any endpoint's messages.
func (v startView) PlaysServer() bool {
	return slices.ContainsFunc(v.Servers, func(server serverView) bool { return server.Played })
}
