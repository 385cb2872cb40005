package jobs_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"github.com/oncepaid/oncepaid/bench/messageaudit"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const (
	orderKind   = "credits"
	outageRound = 1 // when the endpoint takes nothing at all
)

// orderBuyers returns a live and a late buyer for each of some scenarios of orders. The live
// one also buys licences, so an order that disturbs a licence breaks that buyer's checks.
func orderBuyers(random *rand.Rand, licenseBuyers []*scenarioBuyer) (buyers []*scenarioBuyer) {
	for i := range *propertyScenarios {
		scenario := randomScenario(random, []string{"order", "order by link", "order by debit"}, 3+random.IntN(rounds-2))
		for j, email := range []string{licenseBuyers[random.IntN(len(licenseBuyers))].email, fmt.Sprintf("orders%d@example.com", i)} {
			buyers = append(buyers, &scenarioBuyer{email: email, scenario: scenario, live: j == 0, quantity: 1 + random.Int64N(5), explained: map[string]bool{}})
		}
	}
	return buyers
}

// order gives two orders in turn the same quantity, so that they look like duplicates.
func (b *scenarioBuyer) order(s fixture, verb string) payment {
	method := stripesim.Paid
	if verb == "order by debit" {
		method = stripesim.Delayed
	}
	spec := messageaudit.Spec("rentwatch", orderKind, b.email, b.quantity+int64(len(b.payments)/2), verb == "order by link")
	return s.complete(s.Stripe.NewSession(spec), method)
}

// flakyAnswers makes an endpoint fail, answer late, or accept a message and drop its reply.
func flakyAnswers() func(receiver.Message) receiver.Reply {
	var mu sync.Mutex
	random := rand.New(rand.NewPCG(*propertySeed, 2))
	replies := [10]receiver.Reply{{Status: http.StatusInternalServerError}, {Drop: true}, {Delay: 20 * time.Millisecond}}
	return func(receiver.Message) receiver.Reply {
		mu.Lock()
		defer mu.Unlock()
		return replies[random.IntN(len(replies))]
	}
}

// duringOutage sends events while the endpoint refuses everything, until no job can go on.
func duringOutage(s fixture, vendor *shoptest.Endpoint, send func()) {
	vendor.Answer(receiver.Always(receiver.Reply{Status: http.StatusServiceUnavailable}))
	send()
	shoptest.Eventually(s.T, "every message has failed or is held", func() bool {
		return s.Count(`river_job where state = 'running' or (state = 'available' and scheduled_at <= now())`) == 0
	})
	s.T.Logf("the outage held %d messages", s.Count(`river_job where state = 'pending'`))
	vendor.Answer(nil) // so that the first probe ends it
	s.Exec(`update endpoint_health set probe_at = now()`)
	shoptest.Eventually(s.T, "the held messages are released", func() bool { return s.Count(`river_job where state = 'pending'`) == 0 })
	vendor.Answer(flakyAnswers())
}

// checkMessages compares what the endpoint has kept with the money, and with validate.
func checkMessages(s fixture, vendor *shoptest.Endpoint, licenseBuyers []*scenarioBuyer) {
	e := messageaudit.Evidence{
		Orders: messageaudit.Orders(s.Stripe, orderKind), Posts: vendor.Messages(),
		Licenses: map[string]messageaudit.License{}, Mails: map[string]int{},
	}
	for _, order := range e.Orders {
		e.Mails[order.BuyerEmail] = len(s.Mail.To(order.BuyerEmail))
	}
	for _, b := range licenseBuyers {
		delete(e.Mails, b.email)
		for _, token := range s.Tokens(b.email) {
			if e.Licenses[b.email].ID == "" {
				answer := s.Validate(b.email, token)
				e.Licenses[b.email] = messageaudit.License{ID: answer.LicenseID, Features: answer.Features}
			}
		}
	}
	s.T.Logf("%d orders, %d licences, %d posts", len(e.Orders), len(e.Licenses), len(e.Posts))
	report(s, "messages", e.Audit())
}
