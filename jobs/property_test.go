package jobs_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/oncepaid/oncepaid/bench/licenseaudit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/reconcile"
)

var (
	propertySeed      = flag.Uint64("property.seed", 1, "the seed of the property tests")
	propertyScenarios = flag.Int("property.scenarios", 30, "how many scenarios each property test plays")
)

const (
	rounds      = 7 // Also the longest scenario.
	lateOrders  = 3
	liveOrders  = 2
	senderCount = 8
	lostInTen   = 2
	repeatInTen = 2
)

// TestEveryPaymentIsAccountedFor plays random scenarios at once in one shop, each
// for several buyers whose events are delivered differently. Buyers whose scenario
// is over before any event arrives must end alike. The others' scenarios depend on
// the refunds that we make meanwhile, so only the model can say how they should end.
// Other buyers place orders, and an unreliable endpoint is told of those and of the licences.
func TestEveryPaymentIsAccountedFor(t *testing.T) {
	t.Parallel()
	shop, vendor := shoptest.OpenWithCredits(t, shoptest.Products+"[limits]\nstripe_calls = \"2000/1s\"\n")
	s := fixture{shop}
	vendor.Answer(flakyAnswers())
	t.Logf("-property.seed=%d", *propertySeed)
	random := rand.New(rand.NewPCG(*propertySeed, 0))
	var buyers []*scenarioBuyer
	for i := range *propertyScenarios {
		scenario := randomScenario(random, []string{"pay", "pay", "upgrade"}, 3+random.IntN(rounds-2))
		for order := range lateOrders + liveOrders {
			email := fmt.Sprintf("scenario%d.order%d@example.com", i, order)
			buyers = append(buyers, &scenarioBuyer{email: email, scenario: scenario, live: order >= lateOrders, explained: map[string]bool{}})
		}
	}
	playScenarios(s, vendor, random, slices.Concat(buyers, orderBuyers(random, buyers)), reconcile.Options{Full: true})
	checkMessages(s, vendor, buyers)

	listed := s.listed()
	for alike := range slices.Chunk(buyers, lateOrders+liveOrders) {
		for _, b := range alike {
			b.checkOurRefunds(s)
			b.checkLedger(s, listed)
			b.checkOwned(s, alike[0])
		}
	}
	again := shoptest.Must(s.Server.Reconciler().Run(t.Context(), reconcile.Options{Full: true, DryRun: true}))
	shoptest.Equal(t, "still missing after reconciling", again.Missing, 0)
}

func playScenarios(s fixture, vendor *shoptest.Endpoint, random *rand.Rand, buyers []*scenarioBuyer, catchUp reconcile.Options) {
	// Our own refunds come in no fixed order, so their events use a generator of their own.
	refundRandom := rand.New(rand.NewPCG(*propertySeed, 1))
	var due [rounds + 1][]stripesim.Event
	for round := range rounds {
		for _, b := range buyers {
			for i, d := range b.scenario {
				if (b.live && i == round) || (!b.live && round == 0) {
					scatter(s, random, b.do(s, d), due[round:])
				}
			}
		}
		before := len(s.Stripe.Events())
		if send := func() { sendAtOnce(s, refundRandom, due[round]) }; round == outageRound {
			duringOutage(s, vendor, send)
		} else {
			send()
		}
		s.Settle()
		scatter(s, refundRandom, s.Stripe.Events()[before:], due[round+1:])
		for _, b := range buyers {
			b.checkOurRefunds(s)
		}
	}
	sendAtOnce(s, refundRandom, due[rounds])
	s.Settle()
	report := shoptest.Must(s.Server.Reconciler().Run(s.T.Context(), catchUp))
	s.Settle()
	s.T.Logf("%d buyers, %d events, %d refunds by us, %d found by reconciling",
		len(buyers), len(s.Stripe.Events()), len(s.Stripe.CallsTo("POST", refundsPath)), report.Missing)
}

// scatter drops each event, or puts it and perhaps a repeat into the rounds to come.
func scatter(s fixture, random *rand.Rand, events []stripesim.Event, due [][]stripesim.Event) {
	for _, event := range events {
		copies := []stripesim.Event{event}
		switch roll := random.IntN(10); {
		case roll < lostInTen:
			continue
		case roll < lostInTen+repeatInTen && random.IntN(2) == 0:
			copies = append(copies, event)
		case roll < lostInTen+repeatInTen:
			copies = append(copies, shoptest.Must(s.Stripe.Twin(event)))
		}
		for _, delivery := range copies {
			round := random.IntN(2) * random.IntN(len(due)) // Half or more are prompt.
			due[round] = append(due[round], delivery)
		}
	}
}

func sendAtOnce(s fixture, random *rand.Rand, events []stripesim.Event) {
	random.Shuffle(len(events), func(i, j int) { events[i], events[j] = events[j], events[i] })
	var senders sync.WaitGroup
	for share := range slices.Chunk(events, len(events)/senderCount+1) {
		senders.Go(func() { s.Send(share...) })
	}
	senders.Wait()
}

// checkOurRefunds runs before the scenario moves on, while the money is as we saw it.
func (b *scenarioBuyer) checkOurRefunds(s fixture) {
	for i, p := range b.payments {
		for _, refund := range s.Stripe.Refunds(p.ID) {
			if b.explained[refund.ID] {
				continue
			}
			if !slices.Contains(moneyStates(s.Stripe, b.rivalsOf(s, p), p.Metadata["feature"]), kept) {
				s.T.Errorf("%v: we refunded #%d, the only valid payment", b, i)
			}
			if b.explained[p.ID] {
				s.T.Errorf("%v: we refunded #%d twice", b, i)
			}
			b.explained[refund.ID], b.explained[p.ID] = true, true
		}
	}
}

// rivalsOf returns the payments that one may be a duplicate of.
func (b *scenarioBuyer) rivalsOf(s fixture, p payment) []payment {
	if b.holder == nil {
		return b.payments
	}
	wanted, _ := licenseaudit.Payment{Session: p.Session}.PlainProduct()
	return slices.DeleteFunc(slices.Clone(b.payments), func(q payment) bool {
		if q.ID == "" || shoptest.Must(s.Stripe.Session(q.ID)).PaymentStatus != "paid" {
			return true
		}
		product, isPlain := licenseaudit.Payment{Session: q.Session}.PlainProduct()
		return !isPlain || product != wanted
	})
}

// checkLedger checks that each payment is in exactly one place, and in the right one.
func (b *scenarioBuyer) checkLedger(s fixture, listed []string) {
	for i, p := range b.payments {
		money, status := moneyStateOf(s.Stripe, p), s.StatusOf(p.Session)
		fundsGrant := shoptest.Query[bool](s.Shop, `
			select exists (select from standing join purchases p on p.id = purchase_id where stands and session_id = $1)`, p.ID)
		waiting := (status == "duplicate" || status == "undeliverable") && slices.Contains(listed, p.ID)
		reversed := map[moneyState]string{fullyRefunded: "refunded", chargedBack: "disputed", contested: "disputed"}[money]
		balanced := fundsGrant != waiting
		if money != kept {
			balanced = status == reversed && !fundsGrant
		}
		if !balanced {
			s.T.Errorf("%v: the money of #%d is %s, but its status is %q (funds a grant: %t, listed as waiting: %t)", b, i, money, status, fundsGrant, waiting)
		}
		if refunded := refundedOf(s.Stripe, p); refunded > p.AmountTotal {
			s.T.Errorf("%v: %d is refunded of the %d paid as #%d", b, refunded, p.AmountTotal, i)
		}
	}
}

// checkOwned compares what the buyer's token unlocks with the model, and the money with the scenario's first buyer.
func (b *scenarioBuyer) checkOwned(s fixture, first *scenarioBuyer) {
	order := shoptest.Query[[]string](s.Shop, `select array_agg(session_id order by id) from purchases where email = $1`, b.email)
	recorded := slices.SortedFunc(slices.Values(b.payments), func(p, q payment) int { return slices.Index(order, p.ID) - slices.Index(order, q.ID) })
	if owned, allowed := s.owned(b.email), mayOwn(s.Stripe, recorded, b.live); !slices.Contains(allowed, owned) {
		s.T.Errorf("%v: the buyer owns %s, but the money says %q", b, owned, allowed)
	}
	for _, feature := range []string{theLicense, theUpgrade} {
		here, inFirst := moneyStates(s.Stripe, b.payments, feature), moneyStates(s.Stripe, first.payments, feature)
		if !b.live && slices.Contains(here, kept) != slices.Contains(inFirst, kept) {
			s.T.Errorf("%v: the order mattered: this buyer's money is %q, and the first's %q", b, here, inFirst)
		}
	}
}
