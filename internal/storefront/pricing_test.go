package storefront_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

const (
	twoProducts = shoptest.Head + shoptest.TwoProducts
	tokenAlone  = "require_email = false\n"
)

// card returns the section of a page that has a text.
func (r reply) card(t *testing.T, text string) reply {
	t.Helper()
	cards := strings.Split(r.body, "<section")[1:]
	i := slices.IndexFunc(cards, func(card string) bool { return strings.Contains(card, text) })
	if i < 0 {
		t.Fatalf("no section has %q in:\n%s", text, r.body)
	}
	r.body, _, _ = strings.Cut(cards[i], "</section>")
	return r
}

func TestTheSimplestPricingStaysSimple(t *testing.T) {
	t.Parallel()
	page := openShop(t, rentwatch).get("/pricing").says(t, 200, "<span>paid once<", "No subscription and no account")
	page.omits(t, "renew", "Renew", "trial", "quantity", "another", "tokens")
	for _, tag := range []string{"<h1", "<form", "<label", "<button"} {
		shoptest.Equal(t, tag, strings.Count(page.body, tag), 1)
	}
}

func TestPricingSaysWhatEachProductIs(t *testing.T) {
	t.Parallel()
	page := openShop(t, twoProducts+"[products.font]\nname = 'A font'\namount = 100").get("/pricing")
	page.card(t, `value="default"`).
		says(t, 200, "£20.00", "with 1 year of updates", "works for ever", "for £9.00", "Nothing renews automatically", `max="20"`, "free for 14 days", "Auto-reply", "Buy another").
		omits(t, "paid once<", "JSON export", "No subscription")
	page.card(t, `value="cli"`).
		says(t, 200, "each, for 30 days", "then stops", "for £7.00", `max="5"`, "JSON export", "inside Rentwatch CLI", "renew my licence").
		omits(t, "paid once<", "for ever", "trial", "Auto-reply")
	page.card(t, `value="font"`).says(t, 200, "paid once<", "Buy for £1.00").omits(t, "renew", "quantity", "Buy another", "upgrades")
	page.card(t, `id="renew"`).
		says(t, 200, `action="api/checkout/renewal" method="post"`, `name="email"`, `name="token"`, "adds 1 year of updates", "£9.00", "adds 30 days").
		omits(t, "A font")

	shoptest.Equal(t, "main headings", strings.Count(page.body, "<h1"), 1)
	ids := regexp.MustCompile(` id="[^"]*"`).FindAllString(page.body, -1)
	shoptest.Equal(t, "ids that differ", len(slices.Compact(slices.Sorted(slices.Values(ids)))), len(ids))
}

func TestARetiredProductIsShownForItsHolders(t *testing.T) {
	t.Parallel()
	const retired = "[products.cli]\nname = 'The CLI'\namount = 700\nvalid_for = '1y'\ntrial = '7d'\nretired = true\n"
	openShop(t, shoptest.Head+retired).get("/pricing").
		says(t, 200, "no longer on sale", "until it expires", `action="api/checkout/renewal"`, "form.js").
		omits(t, `action="api/checkout"`, "trial")
	openShop(t, rentwatch+retired+"[products.old]\nname = 'Forgotten'\namount = 1\nretired = true").get("/pricing").
		says(t, 200, "Buy for £20.00", "The CLI is no longer on sale", `id="renew"`).omits(t, "Forgotten", `value="cli"`)
}

func TestNoAddressGoesWithATokenThatNeedsNone(t *testing.T) {
	t.Parallel()
	openShop(t, tokenAlone+twoProducts).get("/pricing").card(t, `id="renew"`).says(t, 200, `name="token"`).omits(t, `name="email"`, "address")
}

func TestOtherPagesSpeakOfSeveralLicencesOnlyWhereTheyAreSold(t *testing.T) {
	t.Parallel()
	s := openShop(t, twoProducts)
	s.get("/recover").says(t, 200, "<h1>Recover your tokens", "several licences", "has expired", "your trial").omits(t, "active licence")
	s.browse("/nothing").says(t, 404, "recover your tokens<")
	s = openShop(t, rentwatch)
	s.get("/recover").says(t, 200, "<h1>Recover your token<").omits(t, "several", "expired", "trial")
	s.browse("/nothing").says(t, 404, "recover your token<")
}
