package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ops"
)

const patsToken = "K7MQ2XWD9HRT"

// importOf returns the command that imports a file with the given lines.
func (o operator) importOf(lines ...string) string {
	o.T.Helper()
	path := filepath.Join(o.T.TempDir(), "licenses.csv")
	shoptest.Equal(o.T, "write the file", os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o600), nil)
	return "licenses import " + path
}

// export is not run through does, which takes a printed token for a leak.
func (o operator) export() string {
	o.T.Helper()
	stdout, stderr, _ := oncepaid(o.Shop, "licenses", "export")
	shoptest.Equal(o.T, "export's errors", stderr, "")
	return stdout
}

// soldBefore pays a session and delivers no event.
func (o operator) soldBefore(email string) (stripesim.Session, stripesim.Event) {
	session := o.SideSession(email, "")
	paid := o.Pay(session)
	return shoptest.Must(o.Stripe.Session(session.ID)), paid
}

func TestImportedLicencesWorkAndNoMailIsSent(t *testing.T) {
	o := newOperator(t)
	command := o.importOf(
		"\ufeffOur customers;;;;", ";;;;",
		"Name;E-mail;TOKEN;Active;Auto Reply\r",
		"Pat; Pat@Example.com ;"+patsToken+";TRUE;yes\r",
		"Sam;"+sam+";85db562a-c11d4b06;;0\r", ";;;;",
		"Lee;lee@example.com;P4NV8CZE3GUB;FALSE;")
	o.does(command+" --dry-run", "Would import 3 licences", "left out: Name")
	o.lists("licenses list", "email")

	o.changes("license.imported", command, "Imported 3 licences")
	o.Settle()
	shoptest.Equal(t, "Pat's upgrade", o.Validate(pat, "k7mq-2xwd-9hrt").Features["auto_reply"], true)
	shoptest.Equal(t, "Sam's licence", o.Validate(sam, "85DB562AC11D4B06").Outcome(), "200")
	shoptest.Equal(t, "Lee's licence", o.Active("lee@example.com", "P4NV8CZE3GUB"), false)
	shoptest.Equal(t, "mails", len(o.Mail.Messages()), 0)

	o.Post("/api/license/recover", shoptest.Credentials(sam, ""))
	o.Settle()
	shoptest.Contains(t, "Sam's recovered token", o.Mail.To(sam)[0].Text, "85db562a-c11d4b06")
}

func TestRepeatingAnImportUndoesNothing(t *testing.T) {
	o := newOperator(t)
	erased, _ := o.soldBefore("lee@example.com")
	command := o.importOf("email,token,auto_reply,session_id",
		pat+","+patsToken+",true,", sam+",SAMSTOKEN,true,", "lee@example.com,LEESTOKEN,false,"+erased.ID, sam+",sams-token,TRUE,")
	o.does(command, "Imported 3 licences. Already there: 1.")
	for _, change := range []string{"rotate " + pat, "ungrant " + pat + " auto_reply", "set-email " + sam + " sam@example.org", "revoke sam@example.org", "erase lee@example.com"} {
		o.does("licenses " + change)
	}
	before := o.export()
	o.does(command, "Imported 0 licences. Already there: 4.")
	shoptest.Equal(t, "the licences", o.export(), before)
}

func TestAnImportNamesEveryBadRowAndStoresNothing(t *testing.T) {
	o := newOperator(t)
	bought, _ := o.Buy("lee@example.com")
	o.Buy(sam)
	o.does("licenses rotate " + sam)
	rows := map[string]string{
		"nobody,GOODTOKEN1,,,":                         "not an email address",
		"a@example.com,SHORT-1,,,":                     "fewer than 8",
		"b@example.com,GOODTOKEN2,maybe,,":             `"maybe" is neither`,
		"c@example.com,k7mq-2xwd-9hrt,,,":              "the token is also on line 2",
		sam + ",GOODTOKEN4,,,":                         "may be the old token",
		"d@example.com,GOODTOKEN5,," + bought.ID + ",": "already in the database",
		"e@example.com,GOODTOKEN6,,,ch_123":            "starts with pi_",
		"<h@example.com>,GOODTOKEN9,,,":                "that mail can reach",
		"i@example..com,GOODTOKENA,,,":                 "that mail can reach",
		"ｓａｍ@example.com,GOODTOKENC,,,":                "may be the old token",
		"j@example.com,123456789.0,,,":                 "rounded the token",
		"f@example.com,1.23457E+11,,,":                 "rounded the token",
		"zo\xeb@example.com,GOODTOKEN7,,,":             "not UTF-8",
		"g@example.com,GOODTOKEN8,,cs_other,pi_of_pat": "pi_of_pat is also on line 2, with another session",
	}
	lines, want := []string{"email,token,active,session_id,payment_intent", pat + "," + patsToken + ",,cs_of_pat,pi_of_pat"}, []string{"nothing was imported"}
	for row, why := range rows {
		lines, want = append(lines, row), append(want, why, strings.Split(row, ",")[1])
	}
	o.isRefused(o.importOf(lines...), want...)
	o.lists("licenses list", "email", sam, "lee@example.com")

	o.isRefused(o.importOf("email,token,auto_rely", pat+","+patsToken+",true"), `"auto_rely"`, "add it to the catalogue")
	o.isRefused(o.importOf("email,token,status", pat+","+patsToken+",Refunded"), `"status"`, "line 2")
	o.isRefused(o.importOf("email,token,stripe", pat+","+patsToken+",pi_123"), `"stripe"`, "pi_123")
	o.isRefused(o.importOf("email,key", pat+","+patsToken), "columns email and token")
}

func TestAnImportedPaymentCountsAsFulfilledAndCanBeTakenBack(t *testing.T) {
	o := newOperator(t)
	full, paid := o.soldBefore(pat)
	sessionOnly, _ := o.soldBefore(sam)
	early, _ := o.soldBefore("lee@example.com")
	o.deliverChange(o.Stripe.Refund(early.ID, 0))
	waiting := o.sell(o.SideSession(pat, "auto_reply"), stripesim.Paid)
	o.does(o.importOf("email,token,session_id,payment_intent",
		pat+","+patsToken+","+full.ID+","+string(full.PaymentIntent),
		sam+",SAMSTOKEN,"+sessionOnly.ID+",",
		"lee@example.com,LEESTOKEN,,"+string(early.PaymentIntent)))
	o.Deliver(paid)
	shoptest.Equal(t, "a licence whose refund came before the import", o.Active("lee@example.com", "LEESTOKEN"), false)
	shoptest.Equal(t, "an upgrade that waited for its licence", o.StatusOf(waiting), "granted")
	o.needs()

	o.deliverChange(o.Stripe.Refund(full.ID, 500))
	shoptest.Equal(t, "after a partial refund", o.Active(pat, patsToken), true)
	o.deliverChange(o.Stripe.Refund(full.ID, 0))
	shoptest.Equal(t, "after a full refund", o.Active(pat, patsToken), false)

	o.deliverChange(o.Stripe.Refund(sessionOnly.ID, 0))
	shoptest.Equal(t, "a licence imported with only its session", o.Active(sam, "SAMSTOKEN"), false)
	shoptest.Equal(t, "tokens mailed", len(o.Tokens(pat))+len(o.Tokens(sam)), 0)
}

func TestAnExportIsSafeInASpreadsheetAndImportsBackWhole(t *testing.T) {
	o := newOperator(t)
	_, token := o.Buy(pat)
	o.Upgrade(pat, token)
	refunded, _ := o.Buy(sam)
	o.deliverChange(o.Stripe.Refund(refunded.ID, 0))
	disputed, _ := o.Buy("lee@example.com")
	o.deliverChange(o.Stripe.Dispute(disputed.ID, "needs_response"))
	_, kims := o.Buy("=kim@example.com")
	o.Upgrade("=kim@example.com", kims)
	o.does("licenses ungrant =kim@example.com auto_reply")
	o.does(o.importOf("email,token,active", "''+odd@example.com,-dash-token-,false"))
	o.Buy("x;=1+1;@example.com")
	exported := o.export()
	shoptest.Contains(t, "the export", exported, "\n\"x;=1+1;@example.com\",")
	shoptest.Contains(t, "the export", exported, "\n'=kim@example.com,", "\n''+odd@example.com,'-dash-token-,false,")
	shoptest.Equal(t, "importing into the same database", decoded[ops.Imported](o, o.importOf(exported)).Unchanged, 6)

	moved := operator{shoptest.NewMigrated(t, holdingCatalog), &strings.Builder{}}
	moved.does(moved.importOf(exported), "Imported 6 licences")
	shoptest.Equal(t, "the second export", moved.export(), exported)
	moved.Start(app.RoleAll)
	shoptest.Equal(t, "Pat's upgrade", moved.Validate(pat, token).Features["auto_reply"], true)
	shoptest.Equal(t, "buying again after a refund", moved.Post("/api/checkout", shoptest.Credentials(sam, "")).Outcome(), "200")
	shoptest.Equal(t, "buying under a chargeback", moved.Post("/api/checkout", shoptest.Credentials("lee@example.com", "")).Outcome(), "409 already_owned")
}

// traces returns the tables in which any row holds the text.
func (o operator) traces(text string) (tables []string) {
	o.T.Helper()
	for _, table := range shoptest.Query[[]string](o.Shop, `select array_agg(tablename::text) from pg_tables where schemaname = 'public'`) {
		// A body shows as hex in a row's text.
		if o.Count(table+` t where strpos(lower(t::text), lower($1)) > 0 or strpos(t::text, encode(convert_to($1, 'UTF8'), 'hex')) > 0`, text) > 0 {
			tables = append(tables, table)
		}
	}
	return tables
}

func TestErasingRemovesThePersonAndGrantsNothingAgain(t *testing.T) {
	o := newOperator(t)
	const typo, other = "pat@exampel.com", "x" + pat
	_, othersToken := o.Buy(other)
	bought, token := o.Buy(typo)
	o.does("licenses set-email " + typo + " " + pat + " --reason asked-by:" + pat)
	o.Upgrade(pat, token)
	o.Deliver(shoptest.Must(o.Stripe.Expire(o.SideSession(typo, "").ID)))
	stillOpen := o.SideSession(pat, "")
	gift := stripesim.Metadata{"app": "rentwatch", "kind": "license", "email": "lee@example.com"}
	o.sell(o.Stripe.NewSession(stripesim.SessionSpec{Metadata: gift, Email: pat}), stripesim.Paid)
	o.sellUnknown(pat)
	o.Mail.Refuse(550, "no such user "+pat)
	o.does("licenses resend " + pat)
	o.Settle()
	o.Mail.Accept()
	o.does("licenses rotate " + other + " --reason mistaken-for:" + strings.ToUpper(pat))
	o.Settle()
	shoptest.Contains(t, "traces before", strings.Join(o.traces(typo), " "), "audit", "events")

	o.does("licenses erase "+pat+" --reason request-from:"+pat, "Erased")
	shoptest.Must(o.Stripe.Expire(stillOpen.ID))
	o.Deliver(o.Stripe.Events()...)
	o.deliverChange(o.Stripe.Refund(bought.ID, 0))
	o.does("reconcile")
	o.Settle()
	for _, text := range []string{typo, `"` + pat, ":" + pat, " " + pat, "," + pat, strings.ReplaceAll(token, "-", "")} {
		shoptest.Equal(t, "tables that hold "+text, strings.Join(o.traces(text), " "), "")
	}
	shoptest.Equal(t, "later bodies", o.Count(`events where subject = $1 and body is not null`, bought.PaymentIntent), 0)
	shoptest.Equal(t, "the erased licence", o.Active(pat, token), false)
	shoptest.Equal(t, "its amount", *decoded[ops.PurchaseDetail](o, "purchases show "+bought.ID).Amount, 2000)
	o.lists("licenses list", "email", "lee@example.com", other)
	shoptest.Equal(t, "someone with a longer address", o.Token(other) != othersToken && o.Count(`events where buyer = $1`, other) == 1, true)
	o.needs(attention.Undeliverable) // Their payment is still unresolved.

	_, again := o.Buy(pat)
	shoptest.Equal(t, "buying anew", o.Active(pat, again), true)
	o.isRefused("licenses erase nobody@example.com", "nothing is stored")
}

func TestErasingWaitsForAPaymentThatIsNotYetInTheLedger(t *testing.T) {
	o := newOperator(t)
	o.Stop()
	o.Start(app.RoleWeb)
	_, paid := o.soldBefore(pat)
	o.Send(paid)
	o.isRefused("licenses erase "+pat, paid.ID, "has not been processed yet")
}

func TestErasingWaitsForARefundThatIsOnItsWay(t *testing.T) {
	o := newOperator(t)
	bought, _ := o.Buy(pat)
	lift := o.Stripe.Inject(stripesim.Fault{Method: "POST", Path: "/v1/refunds", Status: 500})
	o.does("purchases refund " + bought.ID)
	o.isRefused("licenses erase "+pat, bought.ID, "is being refunded")
	lift()
	o.Settle()
	o.does("licenses erase " + pat)
}

func TestAnImportedFeatureThatIsOffCanBeBought(t *testing.T) {
	o := newOperator(t)
	o.does(o.importOf("email,token,auto_reply,auto_reply_session_id", pat+","+patsToken+",false,cs_abandoned"))
	o.Upgrade(pat, patsToken)
	shoptest.Equal(t, "the upgrade", o.Validate(pat, patsToken).Features["auto_reply"], true)
}
