package console_test

import (
	"html"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestAGivenLicenceKeepsItsPayerAndItsHolderApart(t *testing.T) {
	o := signInWithDevices(t)
	const typo, kim = "pta@example.com", "kim@example.com"
	sale, token := o.Buy(typo)
	o.act("set-email", "id", typo, "email", pat)
	id := o.License(token).ID.String()
	token = o.Transfer(token, sam)

	giver := o.read("/buyer?id="+pat, "Given away", `Its licence now belongs to <a href="/buyer?id=`+id+`">`+sam)
	lacks(t, "the giver's page", giver, `bad">no licence`, "who gets any refund")
	holder := o.read("/buyer?id="+sam, "A licence was given by", ">"+pat+"</a>, who gets any refund", "licence given away", "by the buyer")
	lacks(t, "the holder's page", holder, "Formerly")
	o.read("/purchase?id="+sale.ID, "A payment by "+pat, "Its licence now belongs to")
	o.read("/actions/refund?id="+sale.ID, "goes back to "+pat, "now belongs to "+sam+", who loses")
	o.read("/actions/erase?id="+pat, "What they gave away (1 licence) stays")
	o.read("/actions/erase?id="+sam, "Their licence ends", "Whoever gave them a licence is not erased")

	o.Exec(`insert into audit (actor, reason, action, license_id, ref, detail) values ('buyer', '', 'renewal.checkout_opened', $1, '', '')`, id)
	o.read("/audit", "licence given away", "By the buyer", "renewal checkout opened", `payment granted</strong> <a href="/buyer?id=pat%40`)
	shoptest.Equal(t, "whom the giver's mail went to", found(o.read("/audit"), `>([^<>]*)</a>\s*<p>For .*\s*<p>You have given away`)[0], pat)
	lacks(t, "what operators did", o.read("/audit?by=operators", "By console"), "By the buyer")

	o.Exec(`update river_job set state = 'discarded', finalized_at = now() where kind = 'transfer_mail'`)
	lacks(t, "the item", o.read("/", "was not told that their licence was given away", ">"+pat+"<"), sam, "Correct address")
	o.read("/jobs?kind=transfer_mail", "gift mail job", pat)

	o.Transfer(token, kim) // Sam now has neither a licence nor a payment.
	o.read("/buyer?id="+sam, "Given away", kim)
	for typed, want := range map[string]string{typo: "pat", pat: "pat", sale.ID: "pat", sam: "sam", id: "kim"} {
		shoptest.Equal(t, "a search for "+typed, o.post("/search", form("q", typed)).Header.Get("Location"), "/buyer?id="+want+"%40example.com")
	}
	o.act("erase", "id", kim, "email", kim)
	lacks(t, "the payer's page", html.UnescapeString(o.read("/buyer?id="+pat, "given or assigned to a buyer who was erased")), kim)
	lacks(t, "the audit log", o.read("/audit"), "/buyer?id="+id)
}

func TestAFailedLinkMailIsAboutAnAddress(t *testing.T) {
	o := signInWithDevices(t)
	o.sellLicenses(pat, "default", 2)
	o.AccountLink(pat)
	o.Exec(`update river_job set state = 'discarded', finalized_at = now() where kind = 'link_mail'`)
	o.read("/", "did not get the link", "/actions/set-email?back=%2F&id=pat%40example.com")
	lacks(t, "the job", o.read("/jobs?kind=link_mail", "account link mail job"), "(licence …")
}
