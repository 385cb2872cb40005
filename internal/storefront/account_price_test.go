package storefront_test

import (
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

const holdersPrices = `
[license]
name = "Rentwatch Pro"
amount = 2000
amounts = { eur = 2400 }
updates_for = "1y"
renewal_amount = 900
renewal_amounts = { eur = 1100, jpy = 1700 }
max_quantity = 5
[upgrades.auto_reply]
name = "Auto-reply"
amount = 1500
amounts = { jpy = 2800 }
[tax]
automatic = true
prices = "exclusive"
`

func TestPricesAreInTheCurrencyThatTheBuyerPaidIn(t *testing.T) {
	t.Parallel()
	s := shoptest.NewMigrated(t, shoptest.Head+holdersPrices)
	s.Start(app.RoleAll)
	s.Deliver(s.Pay(s.Checkout("/api/checkout", `{"email": "pat@example.com", "currency": "eur", "quantity": 2, "additional": true}`)))
	inJapan := func(b *buyer) reply { return b.do("GET", "/account", "", "Accept-Language", "en-JP") }
	b := signIn(s, pat)
	b.page("").says(t, 200, "€11.00, paid once", "£15.00, paid once", "tax is added")
	page := inJapan(b).says(t, 200, "€11.00, paid once", "2,800, paid once")
	for name, want := range map[string]int64{"renew": 1100, "upgrade": 2800} {
		session := shoptest.Must(s.Stripe.Session(b.send(page.form(t, name)).leadsTo()))
		shoptest.Equal(t, "the charge to "+name, session.AmountSubtotal, want)
	}

	s.Transfer(shoptest.Query[string](s, `select min(token) from licenses`), sam)
	inJapan(signIn(s, sam)).says(t, 200, "1,700, paid once").omits(t, "€")
}
