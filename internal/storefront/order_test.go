package storefront_test

import (
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const (
	poster  = "[kinds.poster]\nname = \"A <b>poster</b>\"\namount = 450\nendpoint = \"app\"\n"
	invoice = "[kinds.invoice]\nname = \"An invoice\"\nendpoint = \"app\"\n"
)

func visit(s *shoptest.Shop, path string) reply {
	got := s.Get(path, "Accept", "text/html")
	return reply{got.Status, got.Header, got.Body}
}

func TestPagesOfferOnlyWhatTheShopHas(t *testing.T) {
	t.Parallel()
	s, vendor := shoptest.OpenWithCredits(t, poster+invoice)
	page := visit(s, "/pricing").says(t, 200, "100 credits", "£10.00", `name="kind" value="credits"`, `max="10"`, "A &lt;b&gt;poster", "Buy for £4.50")
	page.omits(t, "An invoice", "licence ", "token", "recover")
	shoptest.Equal(t, "forms", strings.Count(page.body, `action="api/checkout/order"`), 2)
	shoptest.Equal(t, "fields for a quantity", strings.Count(page.body, `name="quantity"`), 1)
	shoptest.Equal(t, "where / leads", s.Get("/").Header.Get("Location"), "pricing")
	visit(s, "/recover").says(t, 404, `href="pricing"`).omits(t, "token")
	visit(s, "/success").says(t, 200, "no order to show", `href="pricing"`).omits(t, "token", "recover")
	visit(s, orderPath+"&upgrade=1").says(t, 200, "we deliver your order").omits(t, "upgrade turns on", "token")

	s.Restart(shoptest.Head + vendor.Table + invoice)
	visit(s, "/pricing").says(t, 200, "nothing to buy on this page").omits(t, "<form", "plan")
	visit(s, "/success").says(t, 200, "no order to show").omits(t, "pricing")
	visit(s, "/nothing").says(t, 404, "Page not found").omits(t, "pricing")

	s.Restart(shoptest.Head + vendor.Table + poster + "[plans.team]\nprice = \"price_team\"\n")
	visit(s, "/").says(t, 200, "You can close this tab")
	visit(s, "/pricing").says(t, 200, "Buy for £4.50", "To choose a plan")

	s.Restart(shoptest.Head + vendor.Table + poster + shoptest.Products)
	visit(s, "/pricing").says(t, 200, "Buy for £20.00", "Auto-reply", "Buy for £4.50", `href="recover"`)
	visit(s, orderPath+"&upgrade=1").says(t, 200, "your upgrade turns on")
	licence, _ := s.Buy("pat@example.com")
	visit(s, "/success?order=1&session_id="+licence.ID).says(t, 200, "Your token is on its way")
}

// The shop has a licence too, and the links have no hint, as a Payment Link's have none.
func TestSuccessFollowsAnOrder(t *testing.T) {
	t.Parallel()
	s, vendor := shoptest.NewWithCredits(t, "")
	books := s.NewEndpoint("books")
	s.SetCatalog(shoptest.Head + shoptest.Products + vendor.Table + books.Table + shoptest.Credits)
	s.Start(app.RoleAll)
	private := regexp.MustCompile(`(?i)email|token|licence\b|pat@|cart-7`)
	says := func(order stripesim.Session, polls bool, texts ...string) {
		t.Helper()
		page := visit(s, "/success?session_id="+order.ID).says(t, 200, append(texts, "<code>"+order.ID)...)
		if private.MatchString(html.UnescapeString(page.body)) || strings.Count(page.body, "<h1>") != 1 || strings.Contains(page.body, "progress.js") != polls {
			t.Errorf("want nothing of the buyer or of mail, one heading and polling %v:\n%s", polls, page.body)
		}
	}

	order := s.OrderSession("pat@example.com", 2, "cart-7")
	says(order, true, "Checking your order", "we deliver your order")
	visit(s, orderPath+"&order=1").says(t, 200, `data-next="?order=1&amp;`)
	s.Deliver(shoptest.Must(s.Stripe.Pay(order.ID, stripesim.Delayed)))
	says(order, true, "still clearing")

	answer := make(chan int)
	t.Cleanup(func() { close(answer) })
	vendor.Answer(func(receiver.Message) receiver.Reply { return receiver.Reply{Status: <-answer} })
	s.Send(shoptest.Must(s.Stripe.Clear(order.ID)))
	shoptest.Eventually(t, "the other endpoint takes its message", func() bool { return s.Count("endpoint_messages where delivered_at is not null") == 1 })
	says(order, true, "We are delivering your order")
	s.Exec(`update endpoint_messages set created_at = now() - interval '1 minute'`)
	says(order, true, "Your order is delayed")
	s.Exec(`update endpoint_messages set created_at = now()`)
	vendor.Answer(receiver.Always(receiver.Reply{Status: http.StatusInternalServerError}))
	answer <- http.StatusInternalServerError
	shoptest.Eventually(t, "an attempt fails", func() bool { return s.Count("endpoint_messages where attempts = '[]'") == 0 })
	says(order, true, "Your order is delayed")
	s.Exec(`update endpoint_messages set dismissed_at = now() where endpoint = 'app'`)
	says(order, true, "The seller is handling your order")
	vendor.Answer(nil)
	s.Settle()
	says(order, false, "Your order is delivered")
	s.Exec(`update endpoint_messages set delivered_at = null, dismissed_at = null`) // As a replay does.
	says(order, false, "Your order is delivered")
	s.Exec(`delete from endpoint_messages`)
	says(order, false, "This order is complete")
	s.Deliver(shoptest.Must(s.Stripe.Refund(order.ID, 2000)).Events...)
	says(order, false, "was refunded", "The order is cancelled")

	order = s.Order("pat@example.com", 1, "cart-7")
	s.Deliver(shoptest.Must(s.Stripe.Dispute(order.ID, "needs_response")).Events...)
	says(order, false, "was disputed")

	// The pricing page cannot give an order its reference.
	for reference, advice := range map[string]string{"": `href="pricing">try again`, "cart-7": "from where you began it"} {
		order = s.OrderSession("pat@example.com", 3, reference)
		s.Deliver(shoptest.Must(s.Stripe.Pay(order.ID, stripesim.Delayed)), shoptest.Must(s.Stripe.Fail(order.ID)))
		says(order, false, "did not go through", advice)
	}

	order = s.Stripe.NewSession(stripesim.SessionSpec{Metadata: stripesim.Metadata{"kind": "credits"}, PaymentLink: true, Quantities: []int64{1, 1}})
	s.Deliver(s.Pay(order))
	says(order, true, "could not deliver")
}
