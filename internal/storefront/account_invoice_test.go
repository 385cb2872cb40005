package storefront_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const (
	withInvoices = "[tax]\ninvoices = true\n"
	paymentField = `name="payment"`
)

// shopWith sells the tables beside shoptest.TwoProducts.
func shopWith(t *testing.T, tables string) *shoptest.Shop {
	t.Helper()
	s := shoptest.NewMigrated(t, shoptest.Head+shoptest.TwoProducts+tables)
	s.Start(app.RoleAll)
	return s
}

// invoiceForm is the button of the newest payment.
func (b *buyer) invoiceForm(t *testing.T) form {
	t.Helper()
	return b.page("").form(t, "invoice")
}

func (r reply) leadsTo() string { return strings.TrimPrefix(r.header.Get("Refresh"), "0; url=") }

func TestAnInvoiceCostsOneCallWhenItIsAskedFor(t *testing.T) {
	t.Parallel()
	s := shopWith(t, withInvoices)
	pack, _ := s.BuyProduct(pat, "cli", 3)
	b, before := signIn(s, pat), len(s.Stripe.Calls())
	page := b.page("").says(t, 200, "3 × Rentwatch CLI", "£21.00 on ")
	shoptest.Equal(t, "buttons for a pack", strings.Count(page.body, paymentField), 1)
	shoptest.Equal(t, "calls for the page", len(s.Stripe.Calls()), before)

	url := b.send(page.form(t, "invoice")).says(t, 200, "Opening your invoice").leadsTo()
	shoptest.Equal(t, "calls for the click", len(s.Stripe.Calls()), before+1)
	shoptest.Contains(t, "the simulator's page", s.Do(http.MethodGet, url, "").Body, "<h1>Invoice", string(pack.Invoice), "£21.00", pat)
	shoptest.Equal(t, "the URL is logged", strings.Contains(s.Log(), url), false)

	s.Stripe.Inject(stripesim.Fault{Path: "/v1/checkout/sessions/*", Status: http.StatusForbidden, Times: 1})
	b.send(page.form(t, "invoice")).says(t, 200, "Opening your receipt")
	s.Exec(`update purchases set session_id = null, amount = null, currency = '', imported = true`)
	url = b.send(b.invoiceForm(t)).says(t, 200, "Opening your receipt").leadsTo()
	shoptest.Contains(t, "an import's receipt", s.Do(http.MethodGet, url, "").Body, "<h1>Receipt", "£21.00")
}

func TestOnlyThePayerGetsAnInvoice(t *testing.T) {
	t.Parallel()
	s := shopWith(t, withInvoices)
	bought, token := s.Buy(pat)
	giver := signIn(s, pat)
	payment := giver.invoiceForm(t).fields.Get("payment")
	token = s.Transfer(token, sam)
	holder := signIn(s, sam)
	holder.page("").omits(t, paymentField, payment, pat)
	renewal := s.Renew(sam, token)
	isRefused := func(b *buyer, payment string) {
		t.Helper()
		f, before := b.page("").form(t, "sign-out").with("payment", payment), len(s.Stripe.Calls())
		f.action = "/account/invoice"
		b.send(f).says(t, 403, "Only the person who paid")
		shoptest.Equal(t, "calls for a refusal", len(s.Stripe.Calls()), before)
	}
	isRefused(holder, payment)
	isRefused(holder, "not an id")
	isRefused(giver, holder.invoiceForm(t).fields.Get("payment"))
	shoptest.Contains(t, "the holder's own", holder.send(holder.invoiceForm(t)).leadsTo(), string(renewal.Invoice))
	giver.page("").says(t, 200, "This address has no licence now").omits(t, "renewal")
	shoptest.Contains(t, "the giver's", giver.send(giver.invoiceForm(t)).leadsTo(), string(bought.Invoice))
	giver.send(giver.invoiceForm(t).with("form", "made-up")).says(t, 403, "not from the link")

	// Erasing the giver puts the holder's address on the payment.
	shoptest.Must(s.Server.Ops().Erase(t.Context(), audit.System("asked"), pat))
	shoptest.Equal(t, "payments at the holder's address", s.Count("purchases where email = $1", sam), 2)
	holder.page("").omits(t, payment)
	isRefused(holder, payment)

	s.Exec(`update purchases set email = $1, payer = $2 where id = $3`, pat, sam, payment) // as when it is assigned
	holder.page("").says(t, 200, payment)
}

func TestAMissingInvoiceIsExplained(t *testing.T) {
	t.Parallel()
	s := shopWith(t, "")
	s.Deliver(shoptest.Must(s.Stripe.Pay(s.SideSession(pat, "").ID, stripesim.Free)))
	b := signIn(s, pat)
	b.send(b.invoiceForm(t)).says(t, 409, "This order was free")

	debit := s.SideSession(pat, "auto_reply")
	s.Deliver(shoptest.Must(s.Stripe.Pay(debit.ID, stripesim.Delayed)))
	f, before := b.page("").says(t, 200, ">Clearing<").form(t, "invoice"), len(s.Stripe.Calls())
	b.send(f).says(t, 409, "still clearing")
	shoptest.Equal(t, "calls while it clears", len(s.Stripe.Calls()), before)
	s.Deliver(shoptest.Must(s.Stripe.Clear(debit.ID)))
	b.send(f).says(t, 200, "Opening your receipt")

	for status, text := range map[int]string{500: "Try again in a moment", 429: "Try again in a moment", 401: "Ask the seller for it"} {
		s.Stripe.Inject(stripesim.Fault{Path: "/v1/checkout/sessions/*", Status: status, Times: 1})
		b.send(f).says(t, 502, text)
	}
	s.Exec(`update purchases set session_id = 'cs_test_elsewhere' where session_id = $1`, debit.ID)
	b.send(f).says(t, 409, "Stripe has no invoice or receipt for this payment now")
	s.Exec(`update purchases set payment = 'failed' where feature <> ''`)
	b.page("").omits(t, f.fields.Get("payment"))
	b.send(f).says(t, 409, "This payment failed")
}

func TestInvoicesAreLimited(t *testing.T) {
	t.Parallel()
	client := []string{"X-Forwarded-For", "203.0.113.7"}
	for limit, c := range map[string]struct {
		says  string
		other int // what another address at the same client then gets
	}{
		`invoices = "2/1h"`:     {"from your network", 429},
		`all_invoices = "2/1h"`: {"too busy", 429},
		"address_invoices = \"2/1h\"\nall_invoices = \"3/1h\"": {"You can open another on", 200},
	} {
		s := shopWith(t, "[limits]\n"+limit)
		s.Buy(pat)
		s.Buy(sam)
		b, other := signIn(s, pat), signIn(s, sam)
		f, before := b.invoiceForm(t), len(s.Stripe.Calls())
		b.send(f, client...).says(t, 200, "receipt")
		b.send(f, client...).says(t, 200, "receipt")
		b.send(f, client...).says(t, 429, c.says)
		shoptest.Equal(t, "calls under "+limit, len(s.Stripe.Calls()), before+2)
		shoptest.Equal(t, "another address under "+limit, other.send(other.invoiceForm(t), client...).status, c.other)
	}
}

func addPayments(s *shoptest.Shop, n int) {
	s.Exec(`insert into purchases (id, payment_intent, kind, feature, email, amount, currency, payment, refunded, awaits_license, duplicate, refundable, imported, erased)
		select gen_random_uuid(), 'pi_' || n, 'renewal', '', $1, 900, 'gbp', 'paid', n % 2 = 0, false, false, false, false, false
		from generate_series(1, $2::int) n`, pat, n)
}

func TestManyPaymentsArePaged(t *testing.T) {
	t.Parallel()
	s := shopWith(t, "")
	s.Buy(pat)
	addPayments(s, 110)
	b := signIn(s, pat)
	shoptest.Equal(t, "below the licences", strings.Count(b.page("").says(t, 200, `"account?show=payments"`).body, paymentField), 10)
	last := b.page("?show=payments&page=9").says(t, 200, "Payments 101 to 111 of 111", `"account?page=2&amp;show=payments"`)
	last.omits(t, "has no licence")
	shoptest.Equal(t, "on the last page", strings.Count(last.body, paymentField), 11)
}

func TestAnInvoiceIsNotForWhomTheSessionSoldTo(t *testing.T) {
	t.Parallel()
	s := shopWith(t, withInvoices)
	s.Deliver(s.Pay(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: stripesim.Metadata{"kind": "license", "email": sam}, Email: pat})))
	b := signIn(s, sam)
	b.send(b.invoiceForm(t)).says(t, 403, "not made with your address")
}

func TestAnInvoiceMovesOnlyWithTheWholeBuyer(t *testing.T) {
	t.Parallel()
	s := shopWith(t, withInvoices)
	s.BuyProduct(pat, "cli", 0)
	_, token := s.Buy(pat)
	move := func(license, to string) {
		t.Helper()
		shoptest.Equal(t, "move", s.Server.Ops().SetEmail(t.Context(), audit.System("test"), license, to), nil)
		s.Settle()
	}
	payments := func(email string) int { return strings.Count(signIn(s, email).page("").body, paymentField) }
	move(s.License(token).ID.String(), sam)
	shoptest.Equal(t, "the buyer's and the colleague's payments", [2]int{payments(pat), payments(sam)}, [2]int{2, 0})
	move(pat, "moved@example.com")
	shoptest.Equal(t, "payments after the buyer moved", payments("moved@example.com"), 2)
}

func TestABuyerIsToldWhatBecameOfTheirPayments(t *testing.T) {
	t.Parallel()
	s := shopWith(t, "")
	bought, _ := s.Buy(pat)
	second := s.SideSession(pat, "")
	s.Deliver(s.Pay(second))
	s.Deliver(shoptest.Must(s.Stripe.Refund(bought.ID, 500)).Events...)
	visit(s, "/success?session_id="+second.ID).says(t, 200, "You had this already")
	b := signIn(s, pat)
	page := b.page("").says(t, 200, "Partly refunded", ">Refunded")
	b.send(page.form(t, "review-gift").with("to", sam)).says(t, 200, "Save your invoice")
}
