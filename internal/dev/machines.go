package dev

import (
	"cmp"
	_ "embed" // For the page.
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/look"
	"github.com/oncepaid/oncepaid/internal/term"
)

// This page has one product's app on several machines. A machine checks only
// when it is told to, so that one can see what it believes until then.

const clockStep = 10 * 24 * time.Hour

var (
	//go:embed machines.html
	machinesHTML string
	machinesPage = look.MustParse(machinesHTML + desktopHTML)
)

type machinesView struct {
	productView
	Limit, Changes int
	Lasts          term.Period
	Machines       []desktopView
	// Known is what another machine has stored, so that the token is typed only once.
	Known         installation
	SourceCommand string
}

// License names the licence in an operator's command.
func (v machinesView) License() string { return cmp.Or(v.Known.LicenseID, "LICENCE") }

// OutOfReach reports whether the machines are too few to fill every place.
func (v machinesView) OutOfReach() bool { return v.Limit >= len(v.Machines) }

// machineCount is one more than the product has places, as far as there are names.
func (s *Stack) machineCount(product string) int {
	return min(max(2, s.catalog.Products[product].Devices+1), len(machineNames))
}

func (s *Stack) showMachines(w http.ResponseWriter, r *http.Request) {
	if product, ok := s.catalog.Product(r.PathValue("product")); ok {
		s.renderMachines(w, product, 0, nil)
	} else {
		noSuchProduct(w)
	}
}

// renderMachines shows a problem on the machine whose number is failed.
func (s *Stack) renderMachines(w http.ResponseWriter, key string, failed int, problem error) {
	product := s.catalog.Products[key]
	view := machinesView{
		productView: s.describeProduct(key), Limit: product.Devices, Changes: product.DeviceChanges, Lasts: product.Offline, SourceCommand: s.sourceCommand(),
	}
	for i := range s.machineCount(key) {
		app := s.describeDesktop(s.machines.get(key, i+1))
		if app.FormURL = machineURL(key, app.Number); app.Number == failed {
			app.Problem = problem
		}
		view.Machines = append(view.Machines, app)
	}
	if i := slices.IndexFunc(view.Machines, func(m desktopView) bool { return m.Buyer.Token != "" && m.LicenseID != "" }); i >= 0 {
		view.Known = view.Machines[i].installation
	}
	machinesPage.Render(w, http.StatusOK, view)
}

func machineURL(product string, number int) string {
	return fmt.Sprintf("/machines/%s?machine=%d#machine-%[2]d", product, number)
}

func (s *Stack) submitMachine(w http.ResponseWriter, r *http.Request) {
	product, ok := s.catalog.Product(r.PathValue("product"))
	number, _ := strconv.Atoi(r.FormValue("machine"))
	if !ok || number < 1 || number > s.machineCount(product) {
		look.Notice(w, http.StatusNotFound, "No such machine", "The catalogue has no such product, or its app has no machine with this number.")
		return
	}
	if err := s.machines.change(product, number, func(m *machine) error { return s.actOnMachine(r, m) }); err != nil {
		s.renderMachines(w, product, number, err)
		return
	}
	http.Redirect(w, r, machineURL(product, number), http.StatusSeeOther)
}

func (s *Stack) actOnMachine(r *http.Request, m *machine) error {
	switch action := r.FormValue("action"); action {
	case "activate":
		m.install(buyer{Email: r.FormValue("email"), Token: r.FormValue("token"), Product: m.Buyer.Product})
	case "deactivate":
		return s.deactivate(r.Context(), m)
	case "forget":
		m.install(buyer{Product: m.Buyer.Product})
	case "load":
		return s.loadCertificate(m, r.FormValue("certificate"))
	case "offline", "online":
		m.Offline, m.Ahead = action == "offline", 0
	case "wait":
		if m.Offline {
			m.Ahead += clockStep
		}
	case "outlast":
		if end := s.judge(*m).CertificateEnd; m.Offline && end != 0 {
			m.Ahead = time.Until(end.UTC()) + time.Minute
		}
	}
	if m.Offline || m.Buyer.Token == "" {
		return nil
	}
	return s.check(r.Context(), m, r.FormValue("replace"))
}
