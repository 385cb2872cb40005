package dev

import (
	"cmp"
	"context"
	_ "embed" // For the page.
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/look"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// A Payment Link's price and quantities are set at Stripe, so the simulated link has these.
const (
	linkAmount      = 1000
	linkMaxQuantity = 99
)

var (
	//go:embed order.html
	orderHTML string
	orderPage = look.MustParse(orderHTML + preferencesHTML)
)

type kindView struct {
	Key, Name string
	// Price is empty for a kind that our routes do not sell. It gets a simulated Payment Link.
	Price       string
	MaxQuantity int64
}

type orderView struct {
	kindView
	Email, Quantity, Tenant string
	Choice                  preferencesView
	Problem                 error
}

func (s *Stack) describeKind(key string) kindView {
	kind := s.catalog.Kinds[key]
	if kind.Amount == 0 {
		return kindView{key, kind.Name, "", linkMaxQuantity}
	}
	return kindView{key, kind.Name, s.price(kind.Amount), kind.MaxQuantity}
}

// serveOrder plays the page of the vendor's site that sells one kind.
func (s *Stack) serveOrder(w http.ResponseWriter, r *http.Request) {
	key := r.PathValue("kind")
	if !s.catalog.IsOrder(catalog.Kind(key)) {
		look.Notice(w, http.StatusNotFound, "No such kind", "The catalogue has no kind with this key.")
		return
	}
	view := orderView{kindView: s.describeKind(key), Email: "ada@example.com", Quantity: "1", Tenant: demoTenant}
	view.Choice = s.offerPreferences(r, catalog.Item{Kind: catalog.Kind(key)})
	if r.Method != http.MethodPost {
		orderPage.Render(w, http.StatusOK, view)
		return
	}
	view.Email, view.Quantity = r.FormValue("email"), cmp.Or(r.FormValue("quantity"), "1")
	session, err := s.checkOutOrder(r.Context(), view, r.FormValue("tenant"))
	if view.Problem = err; err != nil {
		orderPage.Render(w, http.StatusOK, view)
		return
	}
	http.Redirect(w, r, session.URL, http.StatusSeeOther)
}

// checkOutOrder opens a session for a tenant if one is named, and otherwise for the form's address.
func (s *Stack) checkOutOrder(ctx context.Context, form orderView, tenant string) (answer, error) {
	quantity, err := parseQuantity(form.Quantity, form.MaxQuantity)
	if err != nil {
		return answer{}, err
	}
	if form.Price == "" {
		session := s.stripe.NewSession(stripesim.SessionSpec{
			PaymentLink: true, Metadata: stripesim.Metadata{"app": s.catalog.App, "kind": form.Key},
			Email: form.Email, Quantities: []int64{quantity}, Amount: linkAmount * quantity, Currency: s.catalog.Currency,
		})
		return answer{URL: string(session.URL)}, nil
	}
	request := struct {
		Kind     string `json:"kind"`
		Quantity int64  `json:"quantity"`
		Email    string `json:"email,omitempty"`
		preferences
	}{Kind: form.Key, Quantity: quantity, preferences: form.Choice.preferences}
	if tenant == "" {
		request.Email = form.Email
	}
	body, _ := json.Marshal(request) // Strings and numbers always encode.
	if tenant != "" {
		return s.bill(ctx, http.MethodPost, "order", tenant, body)
	}
	return s.send(ctx, http.MethodPost, "/api/checkout/order", "", body)
}

func parseQuantity(typed string, most int64) (int64, error) {
	quantity, err := strconv.ParseInt(typed, 10, 64)
	if err != nil || quantity < 1 || quantity > most {
		return 0, fmt.Errorf("the quantity must be a whole number from 1 to %d", most)
	}
	return quantity, nil
}
