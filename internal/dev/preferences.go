package dev

import (
	_ "embed" // For the fields.
	"net/http"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/texts"
)

//go:embed preferences.html
var preferencesHTML string

// preferences are the fields that every one-time checkout takes.
type preferences struct {
	Currency string `json:"currency,omitempty"`
	Locale   string `json:"locale,omitempty"`
}

// preferencesView is a form's choice of them.
type preferencesView struct {
	preferences
	Prices    catalog.Prices
	Languages []*texts.Language
}

func (s *Stack) offerPreferences(r *http.Request, item catalog.Item) preferencesView {
	return preferencesView{preferences{r.FormValue("currency"), r.FormValue("locale")}, s.catalog.PricesOf(item), s.catalog.Texts.Languages()}
}
