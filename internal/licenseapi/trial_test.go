package licenseapi_test

import (
	"fmt"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func openWithLimits(t *testing.T, limits string) *shoptest.Shop {
	t.Helper()
	t.Parallel()
	s := shoptest.NewMigrated(t, shoptest.Head+shoptest.TwoProducts+"[limits]\n"+limits)
	s.Start(app.RoleAll)
	return s
}

func ask(s *shoptest.Shop, route, email, product string) string {
	return s.Post("/api/license/"+route, fmt.Sprintf(`{"email": %q, "product": %q}`, email, product), "X-Forwarded-For", "198.51.100.7").Outcome()
}

func TestTrialsShareTheClientsLimitWithRecover(t *testing.T) {
	s := openWithLimits(t, "")
	got := []string{
		ask(s, "trial", "a@example.com", "cli"), ask(s, "trial", "a@example.com", "gui"), ask(s, "trial", "a@example", ""),
		ask(s, "recover", "a@example.com", ""), ask(s, "trial", "a@example.com", ""), ask(s, "trial", "b@example.com", ""),
	}
	shoptest.Equal(t, "the replies", fmt.Sprint(got), "[400 no_trial 400 unknown_product 400 invalid_email 202 202 429 rate_limited]")
}

func TestTrialsShareThePerAddressLimitWithRecover(t *testing.T) {
	s := openWithLimits(t, `recover = "100/1m"`)
	const email = "a@example.com"
	s.BuyProduct(email, "cli", 0)
	for range 3 {
		ask(s, "recover", email, "")
	}
	s.Settle()
	shoptest.Equal(t, "a fourth mail in the hour", s.Trial(email), "")
	shoptest.Equal(t, "trials used up by it", s.Count("licenses where trial"), 0)
}

func TestAllTrialsShareALimitThatTellsNothingOfAnAddress(t *testing.T) {
	s := openWithLimits(t, "recover = \"100/1m\"\nall_trials = \"2/1h\"")
	got := []string{ask(s, "trial", "a@example.com", ""), ask(s, "trial", "b@example.com", ""), ask(s, "trial", "c@example.com", ""), ask(s, "trial", "a@example.com", "")}
	shoptest.Equal(t, "the replies", fmt.Sprint(got), "[202 202 429 busy 429 busy]")
	shoptest.Equal(t, "recovering meanwhile", ask(s, "recover", "a@example.com", ""), "202")
}

func TestTheCatalogueListsEachProductWithItsTerms(t *testing.T) {
	s := openWithLimits(t, "")
	shoptest.Contains(t, "the listing", s.Get("/api/catalog").Body,
		`"cli":{"name":"Rentwatch CLI","amount":700,"price":"£7.00","maxQuantity":5,"validFor":"30d","renewal":{"amount":700,"price":"£7.00"},"upgrades":["json_export"]}`,
		`"maxQuantity":20,"updatesFor":"1y","trial":"14d","renewal":{"amount":900,"price":"£9.00"},"upgrades":["auto_reply"]}`)
}
