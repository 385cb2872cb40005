package checkout_test

import (
	"fmt"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const (
	renewalRoute  = "/api/checkout/renewal"
	singleOnly    = "[products.lite]\nname = \"Lite\"\namount = 500\n[products.old]\nname = \"Old\"\namount = 500\nretired = true\n"
	manyCheckouts = "[limits]\nlicense_checkout = \"100/1m\"\nupgrade_checkout = \"100/1m\"\nstripe_calls = \"2000/1s\"\n"
)

func openWith(t *testing.T, tables string) *shoptest.Shop {
	t.Helper()
	t.Parallel()
	s := shoptest.NewMigrated(t, shoptest.Head+tables)
	s.Start(app.RoleAll)
	return s
}

func patWants(fields string) string { return fmt.Sprintf(`{"email": %q, %s}`, pat, fields) }

func TestAnOrderOfLicencesIsRefusedBeforeStripe(t *testing.T) {
	s := openWith(t, shoptest.TwoProducts+singleOnly+manyCheckouts)
	for fields, want := range map[string]string{
		`"product": "gui"`:                      "400 unknown_product",
		`"product": "old"`:                      "400 retired",
		`"product": 7`:                          "400 invalid_body",
		`"quantity": 21`:                        "400 invalid_quantity",
		`"quantity": 0`:                         "400 invalid_quantity",
		`"quantity": 1.5`:                       "400 invalid_quantity",
		`"quantity": "2"`:                       "400 invalid_quantity",
		`"product": "cli", "quantity": 6`:       "400 invalid_quantity",
		`"product": "lite", "additional": true`: "400 invalid_quantity",
	} {
		shoptest.Equal(t, fields, s.Post(licenseRoute, patWants(fields)).Outcome(), want)
	}
	shoptest.Contains(t, "a flag as text", s.Post(licenseRoute, patWants(`"additional": "yes"`)).Body, "additional must be true or false")
	shoptest.Contains(t, "a token as a number", s.Post(upgradeRoute, patWants(`"token": 7`)).Body, "The field token must be a string")
	shoptest.Equal(t, "renewing with no licence", s.Post(renewalRoute, patWants(`"token": "2222-2222-2222"`)).Outcome(), "403 no_license")
	shoptest.Equal(t, "calls to Stripe", len(s.Stripe.Calls()), 0)
}

func TestEachProductAndQuantityHasASessionOfItsOwn(t *testing.T) {
	s := openWith(t, shoptest.TwoProducts+singleOnly+manyCheckouts)
	cases := []struct{ fields, same, want string }{
		{`"product": "default"`, `"quantity": 1, "additional": false`, "license   2000"},
		{`"product": "cli"`, `"product": "cli", "quantity": null`, "product cli  700"},
		{`"product": "lite"`, `"product": "lite"`, "product lite  500"},
		{`"additional": true`, `"additional": true, "quantity": 1`, "product default 1 2000"},
		{`"quantity": 5`, `"quantity": 5, "additional": true`, "product default 5 10000"},
		{`"quantity": 5, "product": "cli"`, `"quantity": 5, "product": "cli"`, "product cli 5 3500"},
	}
	var urls []string
	for _, c := range cases {
		session := s.Checkout(licenseRoute, patWants(c.fields))
		shoptest.Equal(t, c.fields, fmt.Sprint(session.Metadata["kind"], " ", session.Metadata["product"], " ", session.Metadata["quantity"], " ", session.AmountTotal), c.want)
		urls = append(urls, session.ID)
	}
	for i, c := range cases {
		shoptest.Equal(t, c.same, s.Checkout(licenseRoute, patWants(c.same)).ID, urls[i])
	}
	shoptest.Equal(t, "calls to Stripe", len(s.Stripe.Calls()), len(cases))

	pack := s.Checkout(licenseRoute, patWants(`"quantity": 5`))
	paid := s.Pay(pack)
	shoptest.Equal(t, "until we hear that it is paid", s.Checkout(licenseRoute, patWants(`"quantity": 5`)).ID, pack.ID)
	s.Deliver(paid)
	shoptest.Equal(t, "a new one afterwards", s.Checkout(licenseRoute, patWants(`"quantity": 5`)).ID != pack.ID, true)
}

func TestATokenSaysWhichLicenceIsUpgradedOrRenewed(t *testing.T) {
	s := openWith(t, shoptest.TwoProducts+manyCheckouts)
	_, tokens := s.BuyProduct(pat, "cli", 2)
	first, second := shoptest.Credentials(pat, tokens[0]), shoptest.Credentials(pat, tokens[1])
	shoptest.Equal(t, "another product's upgrade", s.Post(upgradeRoute, patWants(fmt.Sprintf(`"token": %q, "feature": "auto_reply"`, tokens[0]))).Outcome(), "400 unknown_feature")
	shoptest.Equal(t, "the product's only upgrade", s.Upgrade(pat, tokens[0]).Metadata["feature"], "json_export")
	shoptest.Equal(t, "again, and for the other licence", s.Post(upgradeRoute, first).Outcome()+", "+s.Post(upgradeRoute, second).Outcome(), "409 already_owned, 200")

	renewal := s.Checkout(renewalRoute, first)
	shoptest.Equal(t, "the session", fmt.Sprint(renewal.Metadata["kind"], renewal.Metadata["licenseId"], renewal.CustomerEmail, renewal.AmountTotal),
		fmt.Sprint("renewal", s.ValidateProduct(pat, tokens[0], "cli").LicenseID, pat, 700))
	shoptest.Equal(t, "asking again", s.Checkout(renewalRoute, first).ID, renewal.ID)
	shoptest.Equal(t, "the other licence has its own", s.Checkout(renewalRoute, second).ID != renewal.ID, true)
	s.Deliver(s.Pay(renewal))
	shoptest.Equal(t, "a new one once it is paid", s.Checkout(renewalRoute, first).ID != renewal.ID, true)
}

func TestAClearingPaymentBlocksOnlyItsOwnItem(t *testing.T) {
	s := openWith(t, shoptest.TwoProducts+singleOnly+manyCheckouts)
	debit := func(route, body string) {
		s.Deliver(shoptest.Must(s.Stripe.Pay(s.Checkout(route, body).ID, stripesim.Delayed)))
	}
	debit(licenseRoute, patWants(`"product": "cli"`))
	debit(licenseRoute, patWants(`"product": "lite"`))
	shoptest.Equal(t, "the same product", s.Post(licenseRoute, patWants(`"product": "cli"`)).Outcome(), "409 payment_pending")
	_, tokens := s.BuyProduct(pat, "default", 2)
	debit(upgradeRoute, shoptest.Credentials(pat, tokens[0]))
	shoptest.Equal(t, "the same licence's upgrade", s.Post(upgradeRoute, shoptest.Credentials(pat, tokens[0])).Outcome(), "409 payment_pending")
	shoptest.Equal(t, "another's", s.Post(upgradeRoute, shoptest.Credentials(pat, tokens[1])).Outcome(), "200")
}

func TestNoProductMeansTheDefaultOrTheOnlyOne(t *testing.T) {
	const only = "[products.cli]\nname = \"CLI\"\namount = 700\n"
	s := openWith(t, only)
	_, token := s.Buy(pat)
	shoptest.Equal(t, "the product", s.ValidateProduct(pat, token, "").Product, "cli")
	s.Restart(shoptest.Head + only + singleOnly)
	shoptest.Equal(t, "buying", s.Post(licenseRoute, patBody).Outcome(), "400 unknown_product")
	shoptest.Equal(t, "validating", s.Validate(pat, token).Outcome(), "400 unknown_product")
}
