package doctor_test

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/doctor"
)

const (
	sessionsPath     = "/v1/checkout/sessions"
	expirePath       = sessionsPath + "/cs_test_*/expire"
	managedInGermany = managed + "country_header = \"X-Country\"\ncountries = [\"DE\"]\n"
)

func tryCheckouts(t *testing.T, s *shoptest.Shop, want string) string {
	t.Helper()
	return judge(t, doctor.Examine(t.Context(), s.Env, doctor.Options{Checkout: true}), want)
}

// statuses lists those of Stripe's sessions, oldest first.
func statuses(s *shoptest.Shop) string {
	var all []string
	for _, session := range s.Stripe.Sessions() {
		all = append(all, session.Status)
	}
	return strings.Join(all, " ")
}

func TestEachThingOnSaleIsTriedUnderEachTaxTreatment(t *testing.T) {
	t.Parallel()
	const retired = "[upgrades.old]\nname = \"Old\"\namount = 1\nretired = true\n" + soloPlan + "retired = true\n"
	for name, c := range map[string]struct{ catalogue, want string }{
		"plain":             {shoptest.Everything + retired, "license upgrade subscription"},
		"managed":           {shoptest.Everything + managed, "license* upgrade* subscription*"},
		"both":              {shoptest.Everything + managedInGermany, "license upgrade subscription license* upgrade* subscription*"},
		"plans alone":       {shoptest.Head + plan, "subscription"},
		"a retired licence": {strings.Replace(shoptest.Everything, "2000\n", "2000\nretired = true\n", 1), "upgrade subscription"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := soundShop(t)
			s.Stripe.AddPrice("price_solo", "recurring", true)
			s.SetCatalog(c.catalogue + tail)
			said := tryCheckouts(t, s, "")
			var tried []string
			for _, session := range s.Stripe.Sessions() {
				tried = append(tried, session.Metadata["kind"]+map[bool]string{true: "*"}[session.ManagedPayments.Enabled])
				shoptest.Equal(t, "the session's status", session.Status, "expired")
			}
			shoptest.Equal(t, "sessions, with * if managed", strings.Join(tried, " "), c.want)
			shoptest.Equal(t, "a session's URL in "+said, strings.Contains(said, "/pay/"), false)
		})
	}
}

func TestATrialHasABuyersParametersAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	s.SetCatalog(shoptest.Everything + managed + tail +
		"[checkout]\nsuccess_url = \"https://example.com/thanks?a=1\"\npromotion_codes = true\n")
	s.Start(app.RoleAll)
	tryCheckouts(t, s, "")
	s.Deliver(s.Stripe.Events()...)
	shoptest.Equal(t, "Customers", len(s.Stripe.Customers()), 0)
	for _, table := range []string{"purchases", "licenses", "tenants", "checkout_claims", "river_job where state <> 'completed'"} {
		shoptest.Equal(t, table, s.Count(table), 0)
	}
	shoptest.Equal(t, "attention items", len(shoptest.Must(attention.Rules{}.List(t.Context(), s.DB))), 0)

	_, token := s.Buy("pat@example.com")
	upgrade := s.Upgrade("pat@example.com", token)
	s.PlanSession("acme", "team")
	buyer := strings.NewReplacer(url.QueryEscape("pat@example.com"), url.QueryEscape("oncepaid_doctor@example.com"),
		upgrade.Metadata["licenseId"], uuid.Nil.String(), "acme", "oncepaid_doctor")
	calls := s.Stripe.CallsTo(http.MethodPost, sessionsPath)
	shoptest.Equal(t, "sessions asked for", len(calls), 6)
	for i, trial := range calls[:3] {
		sale := maps.Clone(calls[3+i].Form)
		sale.Del("customer")
		shoptest.Equal(t, "parameters", trial.Form.Encode(), buyer.Replace(sale.Encode()))
	}
}

func TestARefusalIsReportedInStripesWordsWithWhatToDo(t *testing.T) {
	t.Parallel()
	const license, upgrade, team = "checkout license", "checkout upgrades.auto_reply", "checkout plans.team"
	for name, c := range map[string]struct {
		catalogue string
		price     stripesim.PriceSpec
		failures  []string
		says      []string
	}{
		"a 20p price": {strings.Replace(shoptest.Everything, "2000", "20", 1), stripesim.PriceSpec{},
			[]string{license}, []string{"must add up to at least £0.30", "Raise the amount", "now means £0.20"}},
		"a misspelt currency": {strings.Replace(shoptest.Everything, "gbp", "gpb", 1), stripesim.PriceSpec{},
			[]string{"currency", license, upgrade}, []string{"Invalid currency: gpb", "that your Stripe account takes"}},
		"a metered price": {shoptest.Everything, stripesim.PriceSpec{Metered: true},
			[]string{"plans.team.price", team}, []string{"Remove quantity from `line_items[0]` Add a flat-rate"}},
		"an archived price": {shoptest.Everything, stripesim.PriceSpec{Archived: true},
			[]string{"plans.team.price", team}, []string{"is inactive", "Correct price_team"}},
		"an ineligible tax code": {shoptest.Everything + strings.Replace(managedInGermany, "10202000", "99999999", 1), stripesim.PriceSpec{},
			[]string{license + " (managed)", upgrade + " (managed)"}, []string{"ineligible for Managed Payments", "Set managed_payments.tax_code"}},
		"a plan's ineligible tax code": {shoptest.Everything + managed, stripesim.PriceSpec{TaxCode: "txcd_20030000"},
			[]string{team + " (managed)"}, []string{"ineligible for Managed Payments", "Give the product of price_team"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := soundShop(t)
			c.price.ID = "price_team"
			s.Stripe.NewPrice(c.price)
			s.SetCatalog(c.catalogue + tail)
			want := strings.Join(c.failures, ": failure, ") + ": failure"
			if name == "a 20p price" {
				want = "license.amount: warning, " + want
			}
			shoptest.Contains(t, "findings", tryCheckouts(t, s, want), c.says...)
			shoptest.Equal(t, "a session is open", strings.Contains(statuses(s), "open"), false)
		})
	}
}

func TestNoSessionStaysOpenWhateverBecomesOfAReply(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault  stripesim.Fault
		faults string
	}{
		"a lost reply":       {stripesim.Fault{Path: sessionsPath, DropReply: true}, ""},
		"500 after the work": {stripesim.Fault{Path: sessionsPath, Status: 500, AfterWork: true}, "checkout license: failure"},
		"a failed expiry":    {stripesim.Fault{Path: expirePath, Status: 500}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := soundShop(t)
			c.fault.Method, c.fault.Times = http.MethodPost, 1
			s.Stripe.Inject(c.fault)
			tryCheckouts(t, s, c.faults)
			shoptest.Equal(t, "sessions", statuses(s), "expired expired expired")
		})
	}
}

func TestTheNextRunExpiresWhatWasLeftOpenAndNothingElse(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	s.Start(app.RoleWeb)
	s.SideSession("pat@example.com", "")
	s.PlanSession("oncepaid_doctor", "team")
	s.Stripe.NewSession(stripesim.SessionSpec{Metadata: stripesim.Metadata{"app": "another", "email": "oncepaid_doctor@example.com"}})
	lift := s.Stripe.Inject(stripesim.Fault{Path: expirePath, Status: 500})
	said := tryCheckouts(t, s, "checkout cleanup: failure")
	shoptest.Contains(t, "findings", said, s.Stripe.Sessions()[3].ID+" is still open")

	lift()
	tryCheckouts(t, s, "")
	shoptest.Equal(t, "sessions", statuses(s), "open open open"+strings.Repeat(" expired", 6))
}

func TestAnInterruptedRunExpiresTheSessionInHandAndOpensNoMore(t *testing.T) {
	t.Parallel()
	s, release := soundShop(t), make(chan struct{})
	s.Stripe.Inject(stripesim.Fault{Method: http.MethodPost, Path: sessionsPath, Stall: release})
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	ended := make(chan []doctor.Finding, 1)
	go func() { ended <- doctor.Examine(ctx, s.Env, doctor.Options{Checkout: true}) }()
	shoptest.Eventually(t, "the first request", func() bool { return len(s.Stripe.CallsTo(http.MethodPost, sessionsPath)) == 1 })
	interrupt()
	close(release)
	shoptest.Contains(t, "findings", fmt.Sprint(<-ended), "checkout cleanup ok")
	shoptest.Equal(t, "sessions", statuses(s), "expired")
}

func TestTrialsWaitForWhatTheyNeed(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	s.Stripe.Restrict("checkout:read", "refunds:write", "disputes:read", "payment_intents:read", "customers:write",
		"subscriptions:read", "invoices:read", "billing_portal:write", "prices:read", "webhook_endpoints:read")
	shoptest.Contains(t, "a key that may only read", tryCheckouts(t, s, "write Checkout Sessions: failure"), "checkout license not_applicable")
	s.Settings["ONCEPAID_PUBLIC_URL"] = ""
	shoptest.Contains(t, "no public URL", tryCheckouts(t, s, "settings: failure, write Checkout Sessions: failure"),
		"checkout not_applicable Not checked until ONCEPAID_PUBLIC_URL")
}
