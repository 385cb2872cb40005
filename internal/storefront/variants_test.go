package storefront

import (
	"net/http"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/term"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// Every name in these catalogues is Xyz, which is a word of no language.
const (
	xyzHead    = "app = 'xyz'\nname = 'Xyz'\ncurrency = 'gbp'\n"
	xyzSupport = "support_email = 'xyz@xyz.xyz'\n"
	xyzLicense = "[license]\nname = 'Xyz'\namount = 2000\n"
	xyzUpgrade = "[upgrades.xyz]\nname = 'Xyz'\namount = 500\n"
	xyzKind    = "[endpoints.xyz]\nurl = 'https://xyz.example'\n[kinds.xyz]\nname = 'Xyz'\namount = 500\nendpoint = 'xyz'\n"
	xyzPlan    = "[plans.xyz]\nprice = 'price_1'\n"
	xyzSecond  = "[products.second]\nname = 'Xyz'\namount = 700\n"
	xyzPacks   = "max_quantity = 20\n"
)

var xyzCatalogues = []string{
	xyzSupport + xyzLicense + "updates_for = '1y'\ntrial = '14d'\ndevices = 3\namounts = { eur = 2300 }\nrenewal_amount = 900\nrenewal_amounts = { eur = 1000 }\n" + xyzPacks +
		xyzSecond + "valid_for = '30d'\n" + xyzPacks + xyzUpgrade + xyzKind + xyzPacks + "[checkout]\npromotion_codes = true\n",
	xyzLicense + "devices = 1\n" + xyzUpgrade,
	"require_email = false\n" + xyzLicense + "valid_for = '1y'\n" + xyzUpgrade,
	xyzLicense + "updates_for = '6mo'\n",
	xyzLicense + "valid_for = '1y'\nretired = true\n",
	xyzLicense + "retired = true\n" + xyzKind,
	xyzKind + xyzPlan,
	xyzPlan,
	strings.Replace(xyzKind, "name = 'Xyz'\namount = 500\n", "name = 'Xyz'\n", 1),
}

// eachVariant renders the pages outside the account in a language, in each state and with each of their sentences.
func eachVariant(t *testing.T, l *texts.Language, visit func(name string, body []byte)) {
	t.Helper()
	named := func(name string) func([]byte, error) {
		return func(body []byte, err error) {
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			visit(name, body)
		}
	}
	var frames []frame
	noInvoice := web.Refuse(http.StatusConflict, "no_invoice", texts.New("refusal.not_found"))
	for _, tables := range xyzCatalogues {
		c, err := catalog.Parse(xyzHead + tables)
		if err != nil {
			t.Fatal(err)
		}
		f := frameOf(c)
		frames = append(frames, f)
		for _, tax := range []catalog.TaxBehavior{catalog.TaxInclusive, catalog.TaxExclusive} {
			named("pricing")(pricingPage.render(l, pricingOf(c, f, "eur", tax)))
		}
		named("return")(returnPage.render(l, f))
		for _, on := range []bool{false, true} {
			named("recover")(recoverPage.render(l, recovery{f, on, on}))
			for _, refusal := range []*web.Refusal{web.Refuse(http.StatusNotFound, "not_found", texts.New("refusal.not_found")), web.RateLimited(0), web.Unavailable(nil), web.ErrNoLicense, noInvoice} {
				page := failure{frame: f, Refusal: refusal.In(l), AfterCheckout: on, Retry: refusal.Status == http.StatusTooManyRequests}
				if on {
					page.Account = "account"
				}
				named("error")(errorPage.render(l, page))
			}
		}
	}

	several, single, noLicenses := frames[0], frames[1], frames[6]
	active := standing{Active: 1}
	for _, page := range []outcome{
		{frame: several, standing: active, Reference: "cs_xyz", OnSale: true, Another: true, Download: "https://xyz.example"},
		{frame: several, standing: standing{Active: 2}, Units: 3, PartlyRefunded: true},
		{frame: single, standing: standing{Active: 1, SameToken: true}, Reference: "cs_xyz", Duplicate: true},
		{frame: single, standing: standing{Expired: true}, Renewable: true},
		{frame: single, standing: standing{Expired: true}, goods: goods{Upgrade: true}},
		{frame: single, standing: standing{Added: term.Term{TermKind: term.Updates, TermLength: "1y"}}, goods: goods{Renewal: true}, OnSale: true},
		{frame: single, standing: standing{Added: term.Term{TermLength: "30d"}}, goods: goods{Renewal: true}},
		{frame: noLicenses, goods: goods{Order: true}},
	} {
		for _, page.state = range []state{
			noOrder, waiting, late, unavailable, clearing, failed, mailing, mailDelayed, mailFailed, granted, renewed, expired, inactive,
			withheld, duplicate, undeliverable, refunded, disputed, delivering, deliveryDelayed, delivered, dismissed, closed,
		} {
			page.App = "Xyz"
			named("success-" + page.Name)(successPage.render(l, page))
		}
	}
}
