package licenseapi_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ledgertx"
)

const (
	pat          = "pat@example.com"
	revoked      = "revoked@example.com"
	recoverRoute = "/api/license/recover"
)

// open returns a shop where one licence is active and one is not.
func open(t *testing.T) *shoptest.Shop {
	s := shoptest.Open(t, "")
	s.Buy(pat)
	s.Buy(revoked)
	s.Exec(`update licenses set revoked_at = now() where email = $1`, revoked)
	return s
}

func TestValidateTellsTheHolderAllAndAStrangerNothing(t *testing.T) {
	t.Parallel()
	s := open(t)
	token := s.Token(pat)
	reply := s.Validate(" PAT@example.com", strings.ToLower(strings.ReplaceAll(token, "-", " ")))
	shoptest.Equal(t, "the reply", reply.Body,
		`{"licenseId":"`+uuid.MustParse(reply.LicenseID).String()+`","email":"pat@example.com","features":{"auto_reply":false},"product":"default","trial":false,"expiresAt":null,"updatesUntil":null}`+"\n")
	shoptest.Equal(t, "caching", reply.Header.Get("Cache-Control"), "no-store")

	unknown := s.Validate(pat, "2222-2222-2222")
	shoptest.Equal(t, "an unknown token", unknown.Outcome(), "403 no_license")
	for name, refusal := range map[string]shoptest.Reply{
		"another address":     s.Validate("sam@example.com", token),
		"an inactive licence": s.Validate(revoked, s.Token(revoked)),
		"no token":            s.Validate(pat, ""),
		"a NUL":               s.Validate("\x00", "\x00"),
	} {
		shoptest.Equal(t, name, refusal.Body, unknown.Body)
	}

	s.Exec(`alter table licenses rename to out_of_reach`)
	shoptest.Equal(t, "a fault of ours is never a 403", s.Validate(pat, token).Outcome(), "503 unavailable")
}

func TestRecoverAnswersAlikeAndMailsThreeTimesAnHour(t *testing.T) {
	t.Parallel()
	s := open(t)
	token := s.Token(pat)
	stranger := s.Post(recoverRoute, shoptest.Credentials("sam@example.com", ""))
	shoptest.Equal(t, "a stranger", stranger.Outcome(), "202")
	for _, email := range append(slices.Repeat([]string{"Pat@example.com"}, 5), revoked) {
		shoptest.Equal(t, email, s.Post(recoverRoute, shoptest.Credentials(email, "")).Body, stranger.Body)
	}
	shoptest.Equal(t, "a bad address", s.Post(recoverRoute, `{"email":"pat"}`).Outcome(), "400 invalid_email")
	s.Settle()
	shoptest.Equal(t, "the first mail and three more", strings.Join(s.Tokens(pat), ""), strings.Repeat(token, 4))
	shoptest.Equal(t, "mails in all", len(s.Mail.Messages()), 5)
}

func TestEachRouteHasItsOwnBucket(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "[limits]\nvalidate = \"1/1h\"\nrecover = \"1/1h\"\n")
	for route, first := range map[string]string{"/api/license/validate": "403 no_license", recoverRoute: "202"} {
		for _, want := range []string{first, "429 rate_limited"} {
			shoptest.Equal(t, route, s.Post(route, shoptest.Credentials(pat, ""), "X-Forwarded-For", "192.0.2.1").Outcome(), want)
		}
	}
}

func TestTheCatalogueListsWhatIsOnSale(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, `
[upgrades.fax]
name = "Fax"
amount = 100
retired = true
[plans.team]
price = "price_team"`)
	shoptest.Equal(t, "the listing", s.Get("/api/catalog").Body, `{"name":"Rentwatch","currency":"gbp",`+
		`"license":{"name":"Rentwatch licence","amount":2000,"price":"£20.00"},`+
		`"products":{"default":{"name":"Rentwatch licence","amount":2000,"price":"£20.00","maxQuantity":1,"upgrades":["auto_reply"]}},`+
		`"upgrades":{"auto_reply":{"name":"Auto-reply","amount":1500,"price":"£15.00"}},"plans":["team"]}`+"\n")
}

func TestRecoverDoesNotWaitForAnImport(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "")
	s.Buy("pat@example.com")
	err := ledgertx.Runner{Pool: s.DB, Queue: s.Server.Queue, Outbox: s.Server.Outbox}.Run(t.Context(), audit.System("import"), func(l *ledger.Ledger) error {
		err := l.FinishImport(t.Context())
		shoptest.Equal(t, "recover", s.Post("/api/license/recover", shoptest.Credentials("pat@example.com", "")).Outcome(), "202")
		return err
	})
	shoptest.Equal(t, "the import", err, nil)
}
