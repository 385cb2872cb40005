package dev

import (
	"cmp"
	"context"
	_ "embed" // For the page.
	"net/http"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/look"
	"github.com/oncepaid/oncepaid/internal/term"
)

var (
	//go:embed buy.html
	buyHTML string
	buyPage = look.MustParse(buyHTML + preferencesHTML)
)

type productView struct {
	Key, Name, AppName, Anchor string
	Price                      string
	RenewalPrice               string // Empty if it has no term.
	TrialLength                term.Period
	MaxQuantity                int64
	Retired                    bool
}

type buyView struct {
	productView
	Email, Quantity string
	Additional      bool
	Choice          preferencesView
	Problem         error
}

func (s *Stack) price(amount int64) string {
	return catalog.Money{Amount: amount, Currency: s.catalog.Currency}.String()
}

func (s *Stack) describeProduct(key string) productView {
	product := s.catalog.Products[key]
	view := productView{
		Key: key, Name: product.Name, AppName: s.catalog.AppName(key), Anchor: appAnchor(key), Price: s.price(product.Amount),
		TrialLength: product.Trial, MaxQuantity: product.MaxQuantity, Retired: product.Retired,
	}
	if product.HasTerm() {
		view.RenewalPrice = s.price(product.RenewalAmount)
	}
	return view
}

// serveBuy plays the page of the vendor's site that sells one product's licences.
func (s *Stack) serveBuy(w http.ResponseWriter, r *http.Request) {
	key, ok := s.catalog.Product(r.PathValue("product"))
	if !ok {
		noSuchProduct(w)
		return
	}
	view := buyView{
		productView: s.describeProduct(key), Choice: s.offerPreferences(r, catalog.LicenseItem(key, 0)),
		Email: r.FormValue("email"), Quantity: cmp.Or(r.FormValue("quantity"), "1"), Additional: r.FormValue("additional") != "",
	}
	if r.Method == http.MethodPost {
		session, err := s.checkOutProduct(r.Context(), view)
		if view.Problem = err; err == nil {
			http.Redirect(w, r, session.URL, http.StatusSeeOther)
			return
		}
	}
	buyPage.Render(w, http.StatusOK, view)
}

func (s *Stack) checkOutProduct(ctx context.Context, form buyView) (answer, error) {
	quantity, err := parseQuantity(form.Quantity, form.MaxQuantity)
	if err != nil {
		return answer{}, err
	}
	return s.call(ctx, "/api/checkout", buyer{
		Email: form.Email, Product: form.Key, Quantity: quantity, Additional: form.Additional, preferences: form.Choice.preferences,
	})
}
