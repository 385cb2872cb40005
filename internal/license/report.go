package license

import (
	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/term"
)

// Report is what validate and messages both say of a licence.
type Report struct {
	LicenseID    uuid.UUID       `json:"licenseId"`
	Email        *string         `json:"email"`
	Features     map[string]bool `json:"features"`
	Product      string          `json:"product"`
	Trial        bool            `json:"trial"`
	ExpiresAt    term.Time       `json:"expiresAt"`
	UpdatesUntil term.Time       `json:"updatesUntil"`
}

// Report describes the licence, with the features that the catalogue offers for its product.
func (e Entitlements) Report(c *catalog.Catalog) Report {
	return Report{e.ID, &e.Email, e.Features(c.FeaturesOf(e.Product)), e.Product, e.Trial, e.ExpiresAt(), e.UpdatesUntil()}
}
