package examples_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

var (
	oldSecret   = "whsec_" + strings.Repeat("old1", 8)
	newSecret   = "whsec_" + strings.Repeat("new2", 8)
	otherSecret = "whsec_" + strings.Repeat("else", 8)

	operator = audit.Actor{Name: "test"}
)

const (
	nobody     = "" // the account of an order that has none
	erased     = "reference:user_erased"
	oddText    = `O'Brien "); --  <b>$1</b> \ Zoë 漢字 🙂`
	moreTables = `
[kinds.stickers]
name = "Stickers"
endpoint = "app"
[plans.team]
price = "price_team"
[limits]
stripe_calls = "1000/1s"
`
)

// scenario is a shop in the middle of a rotation: it signs with both secrets.
type scenario struct {
	*shoptest.Shop
	// live fulfils the orders. It shares Oncepaid's database, and knows only the old secret.
	// spare has an empty database, and knows the new secret and one that Oncepaid does not.
	live, spare process
	accounts    map[string]string // of each session of credits
}

// testReceiver is what every example receiver must pass.
func testReceiver(t *testing.T, command ...string) {
	s := open(t, command)
	beforeErasure := s.trade()
	afterErasure := s.messages()
	s.checkReplays(beforeErasure, afterErasure)
	s.checkRefusals(beforeErasure[0])
	s.checkDatabaseFaults(beforeErasure[0])
}

func open(t *testing.T, command []string) *scenario {
	s := &scenario{Shop: shoptest.NewMigrated(t, ""), accounts: map[string]string{}}
	s.live = start(s.Shop, command, s.Env("DATABASE_URL"), oldSecret)
	s.spare = start(s.Shop, command, pgtest.URL(t), otherSecret+", "+newSecret)
	s.Settings["ONCEPAID_ENDPOINT_SECRET_APP"] = newSecret + "," + oldSecret
	s.Settings["ONCEPAID_ENDPOINT_SECRET_SPARE"] = newSecret + "," + oldSecret
	// The example's catalogue ends with its kind, which must name one of two endpoints.
	example := strings.Replace(read("oncepaid.toml"), "http://127.0.0.1:4300/hooks/oncepaid", s.live.url, 1)
	shoptest.Contains(t, "the catalogue", example, s.live.url)
	s.SetCatalog(example + fmt.Sprintf("endpoint = \"app\"\n[endpoints.spare]\nurl = %q\n", s.spare.url) + shoptest.Products + moreTables)
	s.Start(app.RoleAll)
	for _, name := range []string{"app", "spare"} {
		shoptest.Equal(t, "ping "+name, shoptest.Must(s.Server.Ops().Ping(t.Context(), name)).Delivered(), true)
	}
	return s
}

// trade sells and reverses orders, and returns their messages as they were before
// the erasure. Each step sends all of its events and then waits once, which keeps the test quick.
func (s *scenario) trade() (beforeErasure []message) {
	buy := func(account string, session stripesim.Session, method stripesim.Method) string {
		s.accounts[session.ID] = account
		s.Send(shoptest.Must(s.Stripe.Pay(session.ID, method)))
		return session.ID
	}
	order := func(reference string, quantity int) string {
		return buy("reference:"+reference, s.OrderSession(reference+"@example.com", quantity, reference), stripesim.Paid)
	}
	send := func(change stripesim.Change, err error) string {
		shoptest.Equal(s.T, "change a payment", err, nil)
		s.Send(change.Events...)
		return change.ID
	}

	order("twice", 1)
	order("twice", 10)
	partial, full, failed, won, lost := order("partial", 3), order("full", 2), order("failed", 4), order("won", 5), order("lost", 6)
	forgotten := order("user_erased", 2)
	buy("email:ann@example.com", s.OrderSession("ann@example.com", 1, ""), stripesim.Paid)
	buy("tenant:acme", s.Checkout("/api/billing/order", `{"kind": "credits", "quantity": 7}`, s.As("acme")...), stripesim.Paid)
	buy("reference:tenant:acme", s.OrderSession("bob@example.com", 1, "tenant:acme"), stripesim.Paid)
	buy("reference:"+oddText, s.OrderSession("bob@example.com", 1, oddText), stripesim.Paid)
	buy("reference:free", s.OrderSession("bob@example.com", 2, "free"), stripesim.Free)
	buy(nobody, s.SideOrder(""), stripesim.Paid)
	// Another kind, a licence and a subscription add no credits.
	stickers := stripesim.Metadata{"app": "rentwatch", "kind": "stickers", "quantity": "1"}
	s.Send(s.Pay(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: stickers, Email: "ann@example.com"})))
	s.Send(s.Pay(s.SideSession("ann@example.com", "")))
	s.Send(shoptest.Must(s.Stripe.Subscribe(s.PlanSession("acme", "team").ID))...)
	want := map[string]int64{
		"reference:twice": 1100, "reference:partial": 300, "reference:full": 200, "reference:failed": 400, "reference:won": 500,
		"reference:lost": 600, erased: 200, "email:ann@example.com": 100, "tenant:acme": 700, "reference:tenant:acme": 100,
		"reference:" + oddText: 100, "reference:free": 200, nobody: 100,
	}
	s.Settle()
	s.checkBalances("after the payments", want)

	send(s.Stripe.Refund(partial, 1001))
	send(s.Stripe.Refund(full, 0))
	refund := send(s.Stripe.Refund(failed, 0))
	toWin, toLose := send(s.Stripe.Dispute(won, stripesim.Chargeback)), send(s.Stripe.Dispute(lost, stripesim.Chargeback))
	s.Settle()
	maps.Copy(want, map[string]int64{"reference:partial": 199, "reference:full": 0, "reference:failed": 0, "reference:won": 0, "reference:lost": 0})
	s.checkBalances("after the reversals", want)

	beforeErasure = s.messages()
	_, err := s.Server.Ops().Erase(s.T.Context(), operator, "user_erased@example.com")
	shoptest.Equal(s.T, "erase", err, nil)
	send(s.Stripe.Refund(forgotten, 500))
	send(s.Stripe.FailRefund(refund))
	send(s.Stripe.MoveDispute(toWin, stripesim.Won))
	send(s.Stripe.MoveDispute(toLose, stripesim.Lost))
	s.Settle()
	maps.Copy(want, map[string]int64{erased: 150, "reference:failed": 400, "reference:won": 500})
	s.checkBalances("after the erasure and the outcomes", want)

	resent := shoptest.Must(s.Server.Ops().ResendTo(s.T.Context(), operator, "app", time.Time{}))
	shoptest.Equal(s.T, "orders resent, with the stickers", resent.Orders, len(s.accounts)+1)
	s.Settle()
	s.checkBalances("after a resend", want)

	shoptest.Equal(s.T, "types sent", shoptest.Query[int](s.Shop, `select count(distinct type) from endpoint_messages where endpoint = 'app'`), 3)
	shoptest.Equal(s.T, "messages that failed", s.Count(`endpoint_messages where delivered_at is null or jsonb_array_length(attempts) <> 1`), 0)
	return beforeErasure
}

// messages returns the stored messages about orders of credits, oldest first.
func (s *scenario) messages() []message {
	return shoptest.Must(postgres.All[message](s.T.Context(), s.DB,
		`select id, body from endpoint_messages where subject = any($1) order by revision`, slices.Collect(maps.Keys(s.accounts))))
}

func (s *scenario) checkReplays(beforeErasure, afterErasure []message) {
	others := shoptest.Must(postgres.All[message](s.T.Context(), s.DB,
		`select id, body from endpoint_messages where subject <> all($1)`, slices.Collect(maps.Keys(s.accounts))))
	all := slices.Concat(beforeErasure, afterErasure, others)

	for name, p := range map[string]process{"live": s.live, "empty": s.spare} {
		repeated := slices.Repeat(all, 3)
		rand.Shuffle(len(repeated), func(i, j int) { repeated[i], repeated[j] = repeated[j], repeated[i] })
		const senders = 12
		accepted := shoptest.Race(senders, func(sender int) bool {
			ok := true
			for i := sender; i < len(repeated); i += senders {
				ok = p.deliver(repeated[i]) == http.StatusNoContent && ok
			}
			return ok
		})
		shoptest.Equal(s.T, "senders whose messages were all accepted", accepted[true], senders)
		s.checkMoney("shuffled into the "+name+" database", p, s.accounts)
	}

	// The worst order, which a shuffle may miss: the newest first, and the erased buyer's name last.
	s.spare.exec(`delete from credit_orders`)
	slices.Reverse(afterErasure)
	s.spare.deliverInTurn(afterErasure)
	blanked := maps.Clone(s.accounts)
	for id, account := range blanked {
		if account == erased {
			blanked[id] = nobody
		}
	}
	s.checkMoney("newest first", s.spare, blanked)
	s.spare.deliverInTurn(beforeErasure)
	s.checkMoney("old messages from before the erasure", s.spare, s.accounts)
}

func (s *scenario) checkRefusals(m message) {
	p, now := s.spare, time.Now()
	p.exec(`delete from credit_orders`)
	for what, status := range map[string]int{
		"no signature":       p.post(m.Body),
		"a retired secret":   p.post(m.Body, m.headers(now, oldSecret)...),
		"a changed body":     p.post(m.Body+" ", m.headers(now, newSecret)...),
		"an old timestamp":   p.post(m.Body, m.headers(now.Add(-10*time.Minute), newSecret)...),
		"a future timestamp": p.post(m.Body, m.headers(now.Add(10*time.Minute), newSecret)...),
	} {
		shoptest.Equal(s.T, what, status, http.StatusUnauthorized)
	}
	padded := func(size int) message { return message{m.ID, m.Body + strings.Repeat(" ", size-len(m.Body))} }
	shoptest.Equal(s.T, "a body that is too large", p.deliver(padded(1<<20+1)), http.StatusRequestEntityTooLarge)
	shoptest.Equal(s.T, "a type of the future", p.deliver(message{m.ID, `{"type": "gift.sent", "data": {"kind": "credits", "amount": "all"}}`}), http.StatusNoContent)
	shoptest.Equal(s.T, "orders stored", p.count("credit_orders"), 0)

	shoptest.Equal(s.T, "the largest body", p.deliver(padded(1<<20)), http.StatusNoContent)
	shoptest.Equal(s.T, "the receiver's other secret", p.post(m.Body, m.headers(now, otherSecret)...), http.StatusNoContent)
	shoptest.Equal(s.T, "orders stored", p.count("credit_orders"), 1)
}

func (s *scenario) checkDatabaseFaults(m message) {
	p := s.spare
	p.exec(`delete from credit_orders`)
	// The statement succeeds and its commit fails, so an early 2xx would show.
	p.exec(`
		create function fail() returns trigger language plpgsql as $$ begin raise 'the test fails this commit'; end $$;
		create constraint trigger fail after insert on credit_orders initially deferred for each row execute function fail()`)
	shoptest.Equal(s.T, "a commit that fails", p.deliver(m), http.StatusInternalServerError)
	p.exec(`drop trigger fail on credit_orders`)
	shoptest.Equal(s.T, "the retry", p.deliver(m), http.StatusNoContent)
	shoptest.Equal(s.T, "orders stored", p.count("credit_orders"), 1)

	p.db.Reset()
	p.exec(`select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`)
	shoptest.Eventually(s.T, "the receiver has connected again", func() bool { return p.deliver(m) != http.StatusInternalServerError })
	shoptest.Equal(s.T, "after its connections ended", p.deliver(m), http.StatusNoContent)
}

// checkBalances compares the live receiver with figures that are written out, and with Stripe.
func (s *scenario) checkBalances(when string, want map[string]int64) {
	s.T.Helper()
	s.checkSums(when+": credits", s.live, `select account, credits from credit_balances`, want)
	s.checkMoney(when, s.live, s.accounts)
}

// checkMoney compares a receiver with the simulator's money. It reads nothing from Oncepaid's ledger.
func (s *scenario) checkMoney(when string, p process, accounts map[string]string) {
	s.T.Helper()
	money, credits := map[string]int64{}, map[string]int64{}
	for id, account := range accounts {
		session := shoptest.Must(s.Stripe.Session(id))
		kept := session.AmountTotal
		for _, refund := range s.Stripe.Refunds(id) {
			if !refund.Failed() {
				kept -= refund.Amount
			}
		}
		for _, dispute := range s.Stripe.Disputes(id) {
			if dispute.Status != stripesim.Won {
				kept -= dispute.Amount
			}
		}
		money[account] += kept
		credits[account] += kept / 10 // A credit costs 10 pence.
		if session.AmountTotal == 0 {
			credits[account] += 100 * shoptest.Must(strconv.ParseInt(session.Metadata["quantity"], 10, 64))
		}
	}
	s.checkSums(when+": money", p, `select account, sum(amount_kept)::bigint from credit_orders where currency = 'gbp' group by account`, money)
	s.checkSums(when+": credits", p, `select account, credits from credit_balances`, credits)
}

func (s *scenario) checkSums(what string, p process, sql string, want map[string]int64) {
	s.T.Helper()
	type row struct {
		Account *string
		Sum     int64
	}
	got := map[string]int64{}
	for _, r := range shoptest.Must(postgres.All[row](s.T.Context(), p.db, sql)) {
		got[*cmp.Or(r.Account, new(nobody))] = r.Sum
	}
	if !maps.Equal(got, want) {
		s.T.Fatalf("%s:\n got %v\nwant %v", what, got, want)
	}
}
