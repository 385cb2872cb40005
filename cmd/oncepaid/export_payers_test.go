package main

import (
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestAnExportCarriesWhoPaidForALicenceThatWasGivenAway(t *testing.T) {
	const lee, kim, gone, heir = "lee@example.com", "kim@example.com", "gone@example.com", "heir@example.com"
	o := newImporter(t, shoptest.CountedProducts)
	o.Start(app.RoleAll)
	bought, token := o.Buy(pat)
	renewal := o.Renew(pat, token)
	token = o.Transfer(token, sam)
	upgrade := o.Upgrade(sam, token)
	token = o.Transfer(token, lee)
	own := o.Renew(lee, token)
	kimsSession, kims := o.Buy(kim)
	o.Transfer(kims, "friend@example.com")
	gonesSession, heirs := o.Buy(gone)
	heirs = o.Transfer(heirs, heir)
	o.does("licenses erase " + gone)
	o.Settle()
	o.Stop()
	shoptest.Equal(t, "the erased giver is in the export", strings.Contains(o.export(), gone), false)

	moved := o.moveTo(t, shoptest.CountedProducts)
	moved.Start(app.RoleAll)
	moved.Deliver(o.Stripe.Events()...)
	shoptest.Equal(t, "the export after every event has come again", moved.export(), o.export())
	shoptest.Equal(t, "mails", len(moved.Mail.Messages()), 0)
	for email, want := range map[string]int{pat: 2, sam: 1, lee: 4} {
		shoptest.Equal(t, "the purchases of "+email, len(strings.Fields(moved.column("purchases list --email "+email, "sessionId"))), want)
	}
	const buyer = `select email from purchases where session_id = $1`
	for session, want := range map[string]string{bought.ID: pat, renewal.ID: pat, upgrade.ID: sam, own.ID: lee} {
		shoptest.Equal(t, "the buyer of "+session, shoptest.Query[string](moved.Shop, buyer, session), want)
	}
	shoptest.Equal(t, "the giver's trial", moved.Trial(pat), "")

	moved.deliverChange(o.Stripe.Refund(gonesSession.ID, 0))
	shoptest.Equal(t, "the licence after a refund", moved.Active(heir, heirs), false)
	shoptest.Equal(t, "tables that hold the erased giver", strings.Join(moved.traces(gone), " "), "")

	moved.does("licenses erase " + pat)
	shoptest.Equal(t, "tables that hold the giver", strings.Join(moved.traces(pat), " "), "")
	shoptest.Equal(t, "the holder's upgrade", moved.Validate(lee, token).Features["auto_reply"], true)
	moved.does("licenses erase friend@example.com")
	shoptest.Contains(t, "the payment of a giver whose friend is erased", moved.does("purchases list --json --email "+kim), kimsSession.ID)
	moved.needs()
}

// Neither giver has a payment, which could have said that they once held the licence.
func TestAnExportCarriesWhoGaveALicenceAway(t *testing.T) {
	const lee, oldToken = "lee@example.com", "PATSOLDTOKEN"
	o := newImporter(t, shoptest.CountedProducts)
	o.does(o.importOf("email,token", pat+","+oldToken))
	o.Start(app.RoleAll)
	token := o.Transfer(o.Transfer(oldToken, sam), lee)
	o.Settle()
	o.Stop()

	moved := o.moveTo(t, shoptest.CountedProducts)
	shoptest.Equal(t, "jobs", moved.Count("river_job"), 0)
	shoptest.Contains(t, "the holder's licence", moved.does("licenses show "+lee), pat+", "+sam)
	moved.isRefused(moved.importOf("email,token", pat+","+oldToken), "this may be the old token")
	moved.Start(app.RoleAll)
	shoptest.Equal(t, "the givers' trials", moved.Trial(pat)+moved.Trial(sam), "")

	moved.does("licenses erase " + sam)
	shoptest.Equal(t, "tables that hold the erased giver", strings.Join(moved.traces(sam), " "), "")
	moved.does(moved.importOf(o.export()), "Imported 0")
	shoptest.Equal(t, "the erased giver is in the export", strings.Contains(moved.export(), sam), false)
	shoptest.Equal(t, "the holder's licence works", moved.Active(lee, token), true)
}
