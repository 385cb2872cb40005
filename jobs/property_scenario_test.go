package jobs_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// step is one thing that happens at Stripe, to the payment with an index.
type step struct {
	verb string
	on   int
}

func (d step) String() string { return fmt.Sprintf("%s #%d", d.verb, d.on) }

// randomScenario returns steps that make sense in their order. One may still come
// to nothing, as when we have refunded a duplicate before the scenario does.
func randomScenario(random *rand.Rand, sales []string, length int) (scenario []step) {
	var followUps []step
	for payments := 0; len(scenario) < length; {
		next := step{sales[random.IntN(len(sales))], payments}
		if len(followUps) > 0 && random.IntN(3) > 0 {
			next = followUps[len(followUps)-1-random.IntN(1+random.IntN(len(followUps)))] // Mostly a recent one.
		}
		scenario = append(scenario, next)
		if next.on == payments {
			payments++
		}
		for _, verb := range followUpsOf[next.verb] {
			followUps = append(followUps, step{verb, next.on})
		}
	}
	return scenario
}

var (
	afterPaying = []string{"fail refund", "inquire", "part refund", "dispute", "refund"}
	afterDebit  = []string{"bounce", "clear"}
)

var followUpsOf = map[string][]string{
	"pay":            afterPaying,
	"upgrade":        afterPaying,
	"order":          afterPaying,
	"order by link":  afterPaying,
	"order by debit": afterDebit,
	"clear":          afterPaying,
	"refund":         {"fail refund"},
	"part refund":    {"fail refund", "part refund"},
	"inquire":        {"escalate"},
	"escalate":       {"win", "lose"},
	"dispute":        {"win", "lose"},
	"lose":           {"win"},

	"buy":                 afterPaying,
	"buy by link":         afterPaying,
	"buy by debit":        afterDebit,
	"buy another":         afterPaying,
	"buy a pack":          afterPaying,
	"buy a pack by link":  afterPaying,
	"buy a pack by debit": afterDebit,
	"buy too much":        afterPaying,
	"renew":               afterPaying,
	"renew by link":       afterPaying,
	"renew by debit":      afterDebit,
}

// scenarioBuyer is one buyer who plays a scenario.
type scenarioBuyer struct {
	email    string
	scenario []step
	live     bool    // Whether events arrive between the steps, or only after them all.
	quantity int64   // Of the first order, in a scenario of orders.
	holder   *holder // In a scenario of products.
	payments []payment
	// explained holds the refunds that the scenario made, or that have been checked.
	explained map[string]bool
}

func (b *scenarioBuyer) String() string { return fmt.Sprintf("%s %v", b.email, b.scenario) }

// do returns the events of a step, or none if Stripe refuses it.
func (b *scenarioBuyer) do(s fixture, d step) []stripesim.Event {
	if d.on == len(b.payments) {
		b.payments = append(b.payments, b.pay(s, d.verb))
		if d.verb == "try" {
			return nil
		}
		return []stripesim.Event{b.payments[d.on].paid}
	}
	p := b.payments[d.on]
	var change stripesim.Change
	switch d.verb {
	case "clear":
		return eventOrNone(s.Stripe.Clear(p.ID))
	case "bounce":
		return eventOrNone(s.Stripe.Fail(p.ID))
	case "refund":
		change, _ = s.Stripe.Refund(p.ID, 0)
	case "part refund":
		change, _ = s.Stripe.Refund(p.ID, p.AmountTotal/2)
	case "fail refund":
		if refunds := s.Stripe.Refunds(p.ID); len(refunds) > 0 {
			change, _ = s.Stripe.FailRefund(refunds[len(refunds)-1].ID)
		}
	case "inquire", "dispute":
		if shoptest.Must(s.Stripe.Session(p.ID)).PaymentStatus == "paid" { // A debit may have bounced.
			change = s.dispute(p, map[string]string{"inquire": stripesim.Inquiry, "dispute": stripesim.Chargeback}[d.verb])
		}
	default:
		change = moveOpenDispute(s, p, map[string]string{"escalate": stripesim.Chargeback, "win": stripesim.Won, "lose": stripesim.Lost}[d.verb])
	}
	b.explained[change.ID] = true
	return change.Events
}

func (b *scenarioBuyer) pay(s fixture, verb string) payment {
	if b.holder != nil {
		return b.holder.pay(s, b.email, verb)
	}
	if feature, ok := map[string]string{"pay": theLicense, "upgrade": theUpgrade}[verb]; ok {
		return s.complete(s.SideSession(b.email, feature), stripesim.Paid)
	}
	return b.order(s, verb)
}

func eventOrNone(event stripesim.Event, refusal error) []stripesim.Event {
	if refusal != nil {
		return nil
	}
	return []stripesim.Event{event}
}

func moveOpenDispute(s fixture, p payment, status string) stripesim.Change {
	for _, dispute := range s.Stripe.Disputes(p.ID) {
		if dispute.Status != stripesim.Won && dispute.Status != status {
			return s.decide(stripesim.Change{ID: dispute.ID}, status)
		}
	}
	return stripesim.Change{}
}
