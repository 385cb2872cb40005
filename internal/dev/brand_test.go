package dev

import (
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

func TestTheRunningCopyKeepsTheBrandAndTheFormsChooseCurrencyAndLanguage(t *testing.T) {
	t.Parallel()
	opts := selling(t, "[license]\nname = 'Own licence'\namount = 2000\namounts = { eur = 2400 }\n"+
		"[kinds.credits]\nname = 'Credits'\namount = 500\namounts = { jpy = 900 }\n[endpoints.app]\nurl = 'https://own.example/hooks'\n"+
		"[tax]\nautomatic = true\ncollect_ids = true\n"+
		"[Brand]\nLogo = 'logo.png'\ntexts = 'texts'\ncolor = '#0b7a5a'\nlinks = [{ name = 'Terms', url = 'https://own.example/terms' }]\n")
	folder := filepath.Dir(opts.Config)
	must(t, os.Mkdir(filepath.Join(folder, "texts"), 0o700))
	must(t, os.WriteFile(filepath.Join(folder, "texts", "fr.toml"), []byte("[month]\nmay = 'mai'\n"), 0o600))
	must(t, os.WriteFile(filepath.Join(folder, "logo.png"), []byte("an image"), 0o600))
	s, v := startWith(t, opts), newVisitor(t)

	running, err := catalog.Load(filepath.Join(s.dir, "running.toml"))
	must(t, err)
	if b := running.Brand; string(b.Logo.Content) != "an image" || len(b.Links) != 1 || b.Color != s.catalog.Brand.Color {
		t.Errorf("the copy has the brand %+v", b)
	}
	v.open(s.StartURL, "", nil).has(`href="#licences"`, `href="#orders"`).lacks(`href="#subscriptions"`)
	for _, c := range []struct{ form, currency, tenant, price string }{
		{"/buy/default", "eur", "", "€24.00"}, {"/order/credits", "jpy", "", "¥900"}, {"/order/credits", "jpy", "acme", "¥900"},
	} {
		v.open(s.StartURL+c.form, "", nil).has(c.price, "<option>fr</option>")
		pay := v.open(s.StartURL+c.form, "", url.Values{"email": {"ada@example.com"}, "currency": {c.currency}, "locale": {"fr"}, "tenant": {c.tenant}})
		pay.has("Pay by card", c.price, "<code>fr</code>")
	}
}
