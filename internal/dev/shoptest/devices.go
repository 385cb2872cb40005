package shoptest

import (
	"encoding/json"
	"fmt"
	"regexp"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// CountedProducts is like TwoProducts. Its default product has three places and two changes, and cli counts no devices.
const CountedProducts = `
[license]
name = "Rentwatch licence"
amount = 2000
updates_for = "1y"
trial = "14d"
max_quantity = 20
devices = 3
device_changes = 2
download_url = "https://example.com/download"
[products.cli]
name = "Rentwatch CLI"
amount = 700
valid_for = "10d"
[upgrades.auto_reply]
name = "Auto-reply"
amount = 1500
`

// OpenWithDevices returns a running shop that sells CountedProducts and has a signing key, with more top-level keys.
func OpenWithDevices(t testing.TB, keys string) *Shop {
	t.Helper()
	s := NewMigrated(t, Head+keys+"\n"+CountedProducts)
	s.Settings["ONCEPAID_SIGNING_KEY"], _ = certificate.Generate()
	s.Start(app.RoleAll)
	return s
}

// Activation is what validate says to a device.
type Activation struct {
	Reply
	Usage       device.Usage    // of a success
	Holders     []device.Device // of a device_limit
	Certificate string
}

// Activate validates the default product on the device with the id machine-NAME and the name "Laptop NAME".
// It replaces the device that has a ref, unless that is empty.
func (r *Replica) Activate(email, token, name, replace string) Activation {
	r.shop.T.Helper()
	a := Activation{Reply: r.Post("/api/license/validate",
		fmt.Sprintf(`{"email": %q, "token": %q, "device": {"id": %q, "name": %q}, "replace": %q}`, email, token, "machine-"+name, "Laptop "+name, replace))}
	var body struct {
		Devices     json.RawMessage
		Certificate string
	}
	_ = json.Unmarshal([]byte(a.Body), &body)
	_ = json.Unmarshal(body.Devices, &a.Usage) // It is one of the two, or absent.
	_ = json.Unmarshal(body.Devices, &a.Holders)
	a.Certificate = body.Certificate
	return a
}

// Deactivate frees the device that Activate named so.
func (r *Replica) Deactivate(email, token, name string) Reply {
	r.shop.T.Helper()
	return r.Post("/api/license/deactivate", fmt.Sprintf(`{"email": %q, "token": %q, "device": {"id": %q}}`, email, token, "machine-"+name))
}

// Ref returns the ref of the device that Activate named so, or "".
func (s *Shop) Ref(name string) string {
	s.T.Helper()
	return Query[string](s, `select ref from license_devices where digest = $1`, device.Identity{ID: "machine-" + name}.Digest())
}

// License returns the licence that has a token.
func (s *Shop) License(token string) license.Entitlements {
	s.T.Helper()
	return *Must(postgres.One[license.Entitlements](s.T.Context(), s.DB, license.SelectByToken, license.NormalizeToken(token)))
}

// Transfer gives a licence away as its holder would, and returns the token that the new holder was mailed.
func (s *Shop) Transfer(token, to string) string {
	s.T.Helper()
	tokens := s.Mailed(to, func() {
		Equal(s.T, "giving a licence", s.Server.Accounts().Transfer(s.T.Context(), s.License(token), to), nil)
	})
	Equal(s.T, "tokens mailed to "+to, len(tokens), 1)
	return tokens[0]
}

var linkShape = regexp.MustCompile(`http\S+/account\?link=\S+`)

// AccountLink asks for a link to an address's page, and returns it, or "" if none was mailed.
func (s *Shop) AccountLink(email string) string {
	s.T.Helper()
	before := len(s.Mail.To(email))
	Equal(s.T, "asking for a link", s.Post("/api/account/link", Credentials(email, "")).Status, 202)
	s.Settle()
	for _, message := range s.Mail.To(email)[before:] {
		if link := linkShape.FindString(message.Text); link != "" {
			return link
		}
	}
	return ""
}
