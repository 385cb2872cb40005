package stripesim_test

import (
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const (
	automaticTax = "automatic_tax[enabled]"
	collectIDs   = "tax_id_collection[enabled]"
	taxBehavior  = "line_items[0][price_data][tax_behavior]"
)

func TestTaxParametersAreRefusedAsStripeRefusesThem(t *testing.T) {
	t.Parallel()
	sim := start(t, stripesim.Options{})
	const managed = "managed_payments[enabled]"
	customer := sim.NewCustomer()
	for _, c := range []struct {
		param string
		form  url.Values
	}{
		{"locale", order("locale", "de-CH")},
		{taxBehavior, order(taxBehavior, "both")},
		{"automatic_tax", order(managed, "true", automaticTax, "true")},
		{"tax_id_collection", order(managed, "true", collectIDs, "true")},
		{"invoice_creation", order(managed, "true", "invoice_creation[enabled]", "true")},
		{"customer_update", order(managed, "true", "customer", customer, "customer_update[name]", "auto")},
		{"customer_update", order("customer_update[name]", "auto")},
		{"customer_update[address]", order("customer", customer, automaticTax, "true")},
		{"customer_update[name]", order("customer", customer, collectIDs, "true")},
		{"invoice_creation", order("mode", "subscription", "invoice_creation[enabled]", "true")},
	} {
		if got := call(t, sim, sessions, c.form); got.Code != http.StatusBadRequest || got.Error.Param != c.param {
			t.Errorf("%v: got %+v, want a 400 about %s", c.form, got, c.param)
		}
	}
}

func TestTaxIsInsideThePriceOrOnTop(t *testing.T) {
	t.Parallel()
	sim := start(t, stripesim.Options{})
	for _, c := range []struct {
		automatic, behavior string
		tax, total          int64
		shows               string
	}{
		{"false", "exclusive", 0, 2000, "¥2,000"},
		{"true", "inclusive", 333, 2000, "Includes ¥333 of tax"},
		{"true", "exclusive", 400, 2400, "¥2,000 plus ¥400 of tax"},
	} {
		first := call(t, sim, sessions, order(automaticTax, c.automatic, taxBehavior, c.behavior, collectIDs, c.automatic, "locale", "de"))
		second, err := sim.Reopen(first.ID)
		must(t, err)
		resp, err := http.Get(string(second.URL))
		must(t, err)
		page, err := io.ReadAll(resp.Body)
		must(t, err)
		must(t, resp.Body.Close())
		if text := string(page); !strings.Contains(text, c.shows) || strings.Contains(text, `name="tax_id"`) != (c.tax > 0) {
			t.Errorf("%+v: the page is %s", c, page)
		}

		stay := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
		resp, err = stay.PostForm(string(second.URL), url.Values{"action": {"paid"}, "webhook": {"drop"}, "tax_id": {"DE123456789"}})
		must(t, err)
		must(t, resp.Body.Close())
		paid, err := sim.Session(second.ID)
		must(t, err)
		if paid.AmountSubtotal != 2000 || paid.TotalDetails.AmountTax != c.tax || paid.AmountTotal != c.total ||
			(len(paid.CustomerDetails.TaxIDs) == 1) != (c.tax > 0) {
			t.Errorf("%+v: the session is %+v", c, paid)
		}
	}
}
