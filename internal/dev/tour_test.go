package dev

import (
	"io"
	"strings"
	"testing"
)

func TestTheTourPlaysWhatACatalogueSells(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		tables     string
		has, lacks []string
	}{
		"one plain product, with the vendor's own pages and limits": {
			tables: "duplicates = 'hold'\n[products.cli]\nname = \"Ada's <CLI>\"\namount = 900\n[plans.solo]\nprice = 'price_solo'\n" +
				"[checkout]\nsuccess_url = 'http://127.0.0.1:1/thanks'\n[tenants]\nreturn_url = 'http://127.0.0.1:1/back'\n[limits]\nlicense_checkout = '1/1h'\n",
			has:   []string{"Ada's <CLI>", "held for an operator", "on the plan solo", "does not sell them: upgrades, packs, trials, terms, orders.", "--config '"},
			lacks: []string{"another product", "switch plan"},
		},
		"no default, no address, short terms and another product's upgrade": {
			tables: "require_email = false\n[products.a]\nname = 'Old'\namount = 100\ntrial = '7d'\nretired = true\n" +
				"[products.b]\nname = 'Lite'\namount = 500\ntrial = '1d'\n" +
				"[products.c]\nname = 'Full'\namount = 900\nupdates_for = '7d'\ndevices = 1\nmax_quantity = 2\n" +
				"[upgrades.fax]\nname = 'Fax'\namount = 100\nproduct = 'c'\nretired = true\n[upgrades.json]\nname = 'JSON'\namount = 100\nproduct = 'c'\n" +
				"[endpoints.own]\nurl = 'http://127.0.0.1:1/hooks'\n",
			has: []string{"by its token alone, with json: false", "another product's app", "moves the place to Desktop. Laptop is locked", "2 × Full", "403 expired. Your server gets license.changed",
				"trial: false, and it has no end", "updatesUntil has passed. Your server", "updatesUntil is 7 days ahead, and a mail", "does not sell them: orders, subscriptions."},
		},
		"a retired licence and a Payment Link": {
			tables: "[license]\nname = 'Old'\namount = 100\nvalid_for = '1y'\nretired = true\n[kinds.gift]\nname = 'Gift'\nendpoint = 'b'\n" +
				"[endpoints.a]\nurl = 'http://127.0.0.1:1/a'\n[endpoints.b]\nurl = 'http://127.0.0.1:1/b'\nevents = []\n",
			has: []string{"5 × Gift", "does not sell them: licences, upgrades, packs, trials, terms, subscriptions.", "All 4 steps"},
		},
		"nothing on sale": {tables: "[plans.solo]\nprice = 'price_solo'\nretired = true\n", has: []string{"nothing on sale"}, lacks: []string{"passed"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var out strings.Builder
			opts := selling(t, c.tables)
			opts.Out = &out
			if err := play(t.Context(), opts, io.Discard, (*tour).steps); err != nil {
				t.Fatalf("%v after\n%s", err, &out)
			}
			page{t: t, url: "the tour", text: out.String()}.has(c.has...).lacks(c.lacks...)
		})
	}
}
