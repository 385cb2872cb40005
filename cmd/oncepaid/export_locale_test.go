package main

import (
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestABuyersLanguageIsShownExportedAndErased(t *testing.T) {
	o := newImporter(t, shoptest.CountedProducts)
	o.Start(app.RoleAll)
	o.Deliver(o.Pay(o.Checkout("/api/checkout", shoptest.Credentials(pat, ""), "Accept-Language", "de")))
	o.Upgrade(pat, o.Token(pat)) // The app names no language.
	o.Buy(sam)
	hasLanguage := func(show string) bool { return strings.Contains(show, `"locale"`) }
	shoptest.Contains(t, "the German buyer", o.does("licenses show --json "+pat), `"locale": "de"`)
	shoptest.Equal(t, "the other buyer has a language", hasLanguage(o.does("licenses show --json "+sam)), false)

	moved := o.moveTo(t, shoptest.CountedProducts)
	shoptest.Contains(t, "after the move", moved.does("licenses show --json "+pat), `"locale": "de"`)
	shoptest.Equal(t, "the second export", moved.export(), o.export())

	o.does("licenses erase " + pat)
	shoptest.Equal(t, "purchases with a language", o.Count("purchases where locale is not null"), 0)
}

func TestAnotherSellersLanguageColumnIsReadOnlyIfItIsMapped(t *testing.T) {
	o := newImporter(t, shoptest.CountedProducts)
	o.does(o.importOf("email,token,locale", sam+",SAMSOLDTOKEN,German"))
	o.does(o.importOf("email,token,Lang", pat+",PATSOLDTOKEN,de_AT", "lee@example.com,LEESOLDTOKEN,no") + " --map Lang=locale")
	shoptest.Equal(t, "languages", shoptest.Query[string](o.Shop, `select string_agg(locale, ' ' order by locale) from licenses`), "de-AT no")
}
