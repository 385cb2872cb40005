package stripeapi

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

// digestFormat is a stored format. Checkout claims hold its hash, and replicas of
// two releases expire each other's sessions if they disagree about it. So it must
// never change: append a new field after it, and only when that field is set.
const digestFormat = `stripeapi.Order{Metadata:catalog.Metadata{Kind:%q, App:%q, Email:%q, LicenseID:%q, Feature:%q, TenantID:%q}, ` +
	`SuccessURL:%q, CancelURL:%q, PromotionCodes:%t, Managed:%t, Name:%q, Price:catalog.Money{Amount:%d, Currency:%q}, ` +
	`TaxCode:%q, Customer:%q, PriceID:%q}`

// Digest is equal for two sets of parameters exactly when their sessions would be alike.
func (p SessionParams) Digest() string {
	tag := p.Metadata
	text := fmt.Appendf(nil, digestFormat, tag.Kind, tag.App, tag.Email, tag.LicenseID, tag.Feature, tag.TenantID,
		p.SuccessURL, p.CancelURL, p.PromotionCodes, p.Managed, p.Name, p.Price.Amount, p.Price.Currency, p.TaxCode, p.Customer, p.PriceID)
	if tag.Quantity+tag.Product+p.Reference != "" || p.Quantity != 0 {
		text = fmt.Appendf(text, " %q %q %q %d", tag.Quantity, tag.Product, p.Reference, p.Quantity)
	}
	if p.AskEmail {
		text = append(text, " ask email"...)
	}
	if t := p.Tax; t != (catalog.Tax{}) {
		text = fmt.Appendf(text, " tax %t %t %t %q %q", t.Automatic, t.CollectIDs, t.Invoices, t.Prices, t.Code)
	}
	if tag.Locale != "" || p.Local != (localParams{}) {
		text = fmt.Appendf(text, " locale %q %q", tag.Locale, p.Local)
	}
	if p.TrialDays != 0 {
		text = fmt.Appendf(text, " trial %d", p.TrialDays)
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:16])
}
