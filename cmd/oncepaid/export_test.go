package main

import (
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// moveTo imports the shop's export into an empty one with the same Stripe account, and checks that it exports the same.
func (o operator) moveTo(t *testing.T, products string) operator {
	t.Helper()
	exported, moved := o.export(), anotherShop(t, products)
	moved.Stripe, moved.Settings["STRIPE_API_BASE"] = o.Stripe, o.Stripe.URL()
	o.does(o.importOf(exported), "Imported 0")
	moved.does(moved.importOf(exported))
	shoptest.Equal(t, "the second export", moved.export(), exported)
	return moved
}

func (o operator) updatesUntil(email, token string) time.Time {
	return o.ValidateProduct(email, token, "").UpdatesUntil
}

func TestAnExportCarriesPacksTermsAndTrials(t *testing.T) {
	const lee, kim = "lee@example.com", "kim@example.com"
	o := newImporter(t, shoptest.TwoProducts)
	o.Start(app.RoleAll)
	_, pats := o.Buy(pat)
	first := o.Renew(pat, pats)
	o.deliverChange(o.Stripe.Refund(o.Renew(pat, pats).ID, 0))
	afterOne := o.updatesUntil(pat, pats)
	o.Renew(pat, pats)
	pack, units := o.BuyProduct(sam, "cli", 3)
	o.BuyProduct(sam, "default", 1)
	o.does("licenses set-email " + o.ValidateProduct(sam, units[0], "cli").LicenseID + " moved@example.com")
	o.does("licenses extend " + o.ValidateProduct(sam, units[1], "cli").LicenseID + " --until 2020-01-31")
	_, kims := o.Buy(kim)
	replaced := o.Renew(kim, kims)
	o.does("licenses extend " + kim + " --until 2040-01-31")
	o.Renew(kim, kims)
	trial := o.Trial(lee)
	o.Stop()

	moved := o.moveTo(t, shoptest.TwoProducts)
	moved.Start(app.RoleAll)
	moved.Deliver(o.Stripe.Events()...)
	moved.does("reconcile --since 1d")
	moved.Settle()
	shoptest.Equal(t, "the export after every event has come again", moved.export(), o.export())
	shoptest.Equal(t, "mails", len(moved.Mail.Messages()), 0)
	shoptest.Equal(t, "the pack's buyer", moved.Count(`purchases where units = 3 and email = $1`, sam), 1)

	moved.deliverChange(o.Stripe.Refund(first.ID, 0))
	shoptest.Equal(t, "the end after a renewal's refund", moved.updatesUntil(pat, pats), afterOne)
	moved.deliverChange(o.Stripe.Refund(replaced.ID, 0))
	shoptest.Equal(t, "the end after a replaced renewal's refund", moved.updatesUntil(kim, kims).Format(time.DateOnly), "2041-01-31")
	shoptest.Equal(t, "the expired unit", moved.ValidateProduct(sam, units[1], "cli").Outcome, "403 expired")
	moved.deliverChange(o.Stripe.Refund(pack.ID, 0))
	for i, email := range []string{"moved@example.com", sam, sam} {
		shoptest.Equal(t, "a unit of the refunded pack", moved.ValidateProduct(email, units[i], "cli").Outcome, "403 no_license")
	}
	shoptest.Equal(t, "the trial", moved.ValidateProduct(lee, trial, "").Trial, true)
	shoptest.Equal(t, "a second trial", moved.Trial(lee), "")
	moved.BuyProduct(lee, "default", 0)
	converted := moved.ValidateProduct(lee, trial, "")
	shoptest.Equal(t, "the trial once it is bought", converted.Outcome == "200" && !converted.Trial && converted.ExpiresAt.IsZero(), true)
	moved.needs()
}

func TestAnEditedDateWinsOverAnExportsTerms(t *testing.T) {
	o := newImporter(t, shoptest.TwoProducts)
	const sold = ",2030-01-01T00:00:00Z,updates_for:1y,,,"
	const renewal = " 2030-06-01T00:00:00Z updates_for:1y"
	const header = "email,token,updates_until,session_id,pack,reversal,sold_at,term,term_replaced,set_end,renewals"
	o.isRefused(o.importOf(header, pat+",TOKEN001,,cs_1,,"+sold+"cs_2 soon", pat+",TOKEN002,,cs_3,,"+sold+"cs_3"+renewal, pat+",TOKEN003,,,true,,,1y,,,"),
		`line 2: renewals: "soon"`, "line 3: cs_3 is also on line 3", "line 4: term:", "a pack needs a payment")
	o.does(o.importOf(header,
		"kept@example.com,TOKEN001,2032-01-01T00:00:00Z,cs_1,,"+sold+"cs_2"+renewal,
		"edited@example.com,TOKEN002,2035-05-05,cs_3,,"+sold+"cs_4"+renewal,
		"emptied@example.com,TOKEN003,,cs_5,,"+sold,
		"kept@example.com,TOKEN004,2032-01-01T00:00:00Z,cs_pack,true,"+sold+"cs_6"+renewal,
		"edited@example.com,TOKEN005,2036-05-05,cs_pack,true,"+sold,
		"emptied@example.com,TOKEN006,,cs_pack,true,"+sold,
		"refunded@example.com,TOKEN007,2032-01-01T00:00:00Z,cs_7,,refunded"+sold+"cs_8"+renewal))
	shoptest.Equal(t, "the licences", o.summary(), "kept/default/2032 edited/default/2035 emptied/default "+
		"kept/default/additional/2032 edited/default/additional/2036 emptied/default/additional refunded/default/2032")
	o.needs(attention.Undeliverable)
	shoptest.Equal(t, "the renewal of a refunded licence", o.Count(`purchases where status = 'undeliverable' and session_id = 'cs_8'`), 1)
	o.moveTo(t, shoptest.TwoProducts)
}

func TestAnUpgradeKeepsAKeyThatIsOneOfOurColumns(t *testing.T) {
	const upgrades = "[upgrades.product]\nname = \"P\"\namount = 500\n[upgrades.Trial]\nname = \"T\"\namount = 500\n[upgrades.set-end]\nname = \"S\"\namount = 500\n"
	o := newImporter(t, shoptest.TwoProducts+upgrades)
	o.does(o.importOf("email,token,product,trial,license:product,set_end", pat+","+patsToken+",true,true,,true", sam+",SAMSTOKEN,,,cli"))
	shoptest.Equal(t, "the licences", o.summary(), "pat/default sam/cli")
	shoptest.Equal(t, "features", o.Count(`grants where feature <> ''`), 3)
	shoptest.Contains(t, "the header", o.export(), ",product,product_session_id,", ",revoked,license:product,")
	o.moveTo(t, shoptest.TwoProducts+upgrades)
	o.moveTo(t, shoptest.TwoProducts)

	before, gained := anotherShop(t, shoptest.TwoProducts), anotherShop(t, shoptest.TwoProducts+upgrades)
	before.does(before.importOf("email,token,product", sam+",SAMSTOKEN,cli"))
	gained.does(gained.importOf(before.export()))
	shoptest.Equal(t, "a licence exported before there were such upgrades", gained.summary(), "sam/cli")
}

func TestAnExportCarriesWhatHasLeftTheCatalogue(t *testing.T) {
	o := newImporter(t, shoptest.TwoProducts)
	o.does(o.importOf("email,token,product,expires_at,json_export_session_id,session_id",
		pat+",PATSTOKEN,cli,2020-01-31,cs_1,cs_pack", sam+",SAMSTOKEN,cli,2020-01-31,cs_2,cs_pack"))
	o.does("licenses erase " + pat) // The pack's buyer.
	shoptest.Equal(t, "the erased buyer is in the export", strings.Contains(o.export(), pat), false)
	shoptest.Contains(t, "an expired licence", o.export(), sam+",SAMSTOKEN,true,")
	shoptest.Equal(t, "the licences", o.moveTo(t, shoptest.Products).summary(), "sam/cli/additional/expired/2020")
}

func TestAnExportCarriesWhatOperatorsDid(t *testing.T) {
	const leaked = "email,token\nlee@example.com,LEAKEDTOKEN"
	o := newImporter(t, shoptest.TwoProducts)
	o.Start(app.RoleAll)
	o.does(o.importOf(leaked))
	o.does("licenses rotate lee@example.com")
	_, token := o.Buy(pat)
	dispute := o.deliverChange(o.Stripe.Dispute(o.Upgrade(pat, token).ID, stripesim.Chargeback))
	o.does("licenses ungrant " + pat + " auto_reply")
	o.Trial(sam)
	o.does("licenses set-email " + pat + " " + sam) // The trial becomes an additional licence.
	o.Settle()
	o.Stop()

	moved := o.moveTo(t, strings.Replace(shoptest.TwoProducts, "amount = 1500", "amount = 1500\nproduct = \"cli\"", 1))
	moved.isRefused(moved.importOf(leaked), "this may be the old token")
	moved.Start(app.RoleAll)
	moved.deliverChange(o.Stripe.MoveDispute(dispute, stripesim.Won))
	shoptest.Equal(t, "the withheld feature, once its chargeback is won", moved.Validate(sam, token).Features["auto_reply"], false)
}

func TestAnImportNamesTheRowsThatAnErasureKeepsOut(t *testing.T) {
	o := newImporter(t, shoptest.TwoProducts)
	const rows = "email,token,session_id\n" + pat + ",PATSTOKEN,cs_1\n" + sam + ",SAMSTOKEN,cs_1"
	o.does(o.importOf(rows))
	o.does("licenses erase "+sam, "Licences ended: 1")
	o.does(o.importOf(rows, "lee@example.com,LEESTOKEN,cs_1"), "are not imported: line 3, 4.")
}

// pausedWriter does something before it takes its first bytes.
type pausedWriter struct {
	strings.Builder
	first func()
}

func (w *pausedWriter) Write(p []byte) (int, error) {
	if w.Len() == 0 {
		w.first()
	}
	return w.Builder.Write(p)
}

func TestAnExportIsOneSnapshot(t *testing.T) {
	o := newImporter(t, shoptest.TwoProducts)
	o.Start(app.RoleWeb)
	o.Exec(`with l as (insert into licenses (id, email, token) select gen_random_uuid(), n || '@example.com', 'TOKEN' || n from generate_series(1, 5001) n returning id)
		insert into grants (license_id, feature) select id, '' from l`)
	out := &pausedWriter{first: func() { o.Exec(`update licenses set product = 'changed'`) }}
	shoptest.Equal(t, "the export", o.Server.Ops().ExportLicenses(t.Context(), out), nil)
	shoptest.Equal(t, "rows that show the change", strings.Count(out.String(), "changed"), 0)
}
