package shoptest

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// TwoProducts is the part of a catalogue that sells two products, with packs, both kinds of term, a trial and an upgrade each.
const TwoProducts = `
[license]
name = "Rentwatch licence"
amount = 2000
updates_for = "1y"
renewal_amount = 900
trial = "14d"
max_quantity = 20
[products.cli]
name = "Rentwatch CLI"
amount = 700
valid_for = "30d"
max_quantity = 5
[upgrades.auto_reply]
name = "Auto-reply"
amount = 1500
[upgrades.json_export]
name = "JSON export"
amount = 300
product = "cli"
`

// OpenWithProducts returns a running shop that sells TwoProducts, with more top-level keys, and its endpoint.
func OpenWithProducts(t testing.TB, keys string) (*Shop, *Endpoint) {
	t.Helper()
	s := NewMigrated(t, "")
	vendor := s.NewEndpoint("app")
	s.SetCatalog(Head + keys + "\n" + TwoProducts + vendor.Table)
	s.Start(app.RoleAll)
	return s, vendor
}

// AllTokens returns the tokens in a mail's text.
func AllTokens(text string) []string { return tokenShape.FindAllString(text, -1) }

// Mailed does something, lets its jobs finish, and returns the tokens that an address was mailed meanwhile.
func (s *Shop) Mailed(email string, do func()) (tokens []string) {
	s.T.Helper()
	before := len(s.Mail.To(email))
	do()
	s.Settle()
	for _, message := range s.Mail.To(email)[before:] {
		tokens = append(tokens, AllTokens(message.Text)...)
	}
	return tokens
}

// BuyProduct buys a pack of a product, or with no units a plain licence. It returns the paid session and the mailed tokens.
func (s *Shop) BuyProduct(email, product string, units int) (stripesim.Session, []string) {
	s.T.Helper()
	session := s.Checkout("/api/checkout", fmt.Sprintf(`{"email": %q, "product": %q, "quantity": %d, "additional": %t}`, email, product, max(units, 1), units > 0))
	tokens := s.Mailed(email, func() { s.Send(s.Pay(session)) })
	return Must(s.Stripe.Session(session.ID)), tokens
}

// Renew buys one more term, and returns the paid session.
func (s *Shop) Renew(email, token string) stripesim.Session {
	s.T.Helper()
	session := s.Checkout("/api/checkout/renewal", Credentials(email, token))
	s.Deliver(s.Pay(session))
	return Must(s.Stripe.Session(session.ID))
}

// Trial asks for a trial of the default product, and returns the mailed token, if one was.
func (s *Shop) Trial(email string) (token string) {
	s.T.Helper()
	tokens := s.Mailed(email, func() {
		Equal(s.T, "asking for a trial", s.Post("/api/license/trial", Credentials(email, "")).Status, 202)
	})
	return append(tokens, "")[0]
}

// Validation is what validate says. A null is the zero value.
type Validation struct {
	Outcome                   string `json:"-"`
	LicenseID, Email, Product string
	Features                  map[string]bool
	Trial                     bool
	ExpiresAt, UpdatesUntil   time.Time
}

// ValidateProduct asks what a product's app would.
func (s *Shop) ValidateProduct(email, token, product string) Validation {
	s.T.Helper()
	reply := s.Post("/api/license/validate", fmt.Sprintf(`{"email": %q, "token": %q, "product": %q}`, email, token, product))
	v := Validation{Outcome: reply.Outcome()}
	Equal(s.T, "reading the reply", json.Unmarshal([]byte(reply.Body), &v), nil)
	return v
}
