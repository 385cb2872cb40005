package jobs_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/bench/licenseaudit"
	"github.com/oncepaid/oncepaid/bench/messageaudit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/reconcile"
)

const holdersPerScenario = 3

// TestEveryPaymentForAProductIsAccountedFor plays random scenarios of plain purchases, packs,
// renewals and trials, with sessions of any age. Package licenseaudit says which licences each
// buyer should end up with, when each ends, and what is refunded or needs attention.
func TestEveryPaymentForAProductIsAccountedFor(t *testing.T) {
	t.Parallel()
	shop, vendor := shoptest.OpenWithCredits(t, shoptest.Products+licenseaudit.Tables+"[limits]\nstripe_calls = \"2000/1s\"\nall_trials = \"2000/1s\"\n")
	s := fixture{shop}
	vendor.Answer(flakyAnswers())
	t.Logf("-property.seed=%d", *propertySeed)
	random := rand.New(rand.NewPCG(*propertySeed, 3))
	var buyers []*scenarioBuyer
	for i := range *propertyScenarios * holdersPerScenario {
		b := &scenarioBuyer{
			email: fmt.Sprintf("holder%d@example.com", i), scenario: randomScenario(random, pick(random, productSales, renewalSales), 3+random.IntN(rounds-2)),
			live: i%2 == 0, explained: map[string]bool{}, holder: newHolder(random, vendor),
		}
		// Most begin with something that they can renew.
		if first := []string{"", "try", "buy", "buy", "buy", "buy a pack"}[random.IntN(6)]; first != "" {
			b.scenario = after(first, b.scenario, random)
			s.Send(b.do(s, step{first, 0})...)
		}
		buyers = append(buyers, b)
	}
	s.Settle()
	everything := reconcile.Options{Full: true, Since: time.Now().AddDate(-oldestSessionYears-1, 0, 0)}
	playScenarios(s, vendor, random, buyers, everything)
	checkHolders(s, vendor, buyers)

	everything.DryRun = true
	shoptest.Equal(t, "still missing after reconciling", shoptest.Must(s.Server.Reconciler().Run(t.Context(), everything)).Missing, 0)
}

// after renumbers a scenario for a buyer who has done one thing already, and may reverse that too.
func after(first string, scenario []step, random *rand.Rand) []step {
	for i := range scenario {
		scenario[i].on++
	}
	if followUps := followUpsOf[first]; len(followUps) > 0 && len(scenario) < rounds && random.IntN(2) == 0 {
		return slices.Insert(scenario, random.IntN(len(scenario)+1), step{followUps[random.IntN(len(followUps))], 0})
	}
	return scenario
}

func checkHolders(s fixture, vendor *shoptest.Endpoint, buyers []*scenarioBuyer) {
	evidence, holders := map[string]*licenseaudit.Buyer{}, map[string]bool{}
	for _, b := range buyers {
		evidence[b.email], holders[b.email] = &licenseaudit.Buyer{Email: b.email, Trials: b.holder.trials}, true
	}
	from := licenseaudit.Shop{API: licenseaudit.API(s.URL), Stripe: s.Stripe, Mail: s.Mail, Endpoint: vendor.Receiver, DB: s.DB}
	shoptest.Equal(s.T, "gathering the evidence", from.Gather(s.T.Context(), evidence), nil)
	explained, licenses := 0, 0
	for _, b := range buyers {
		report(s, fmt.Sprint(b.scenario), evidence[b.email].Audit(time.Now()))
		licenses += evidence[b.email].Stored
		for _, p := range evidence[b.email].Payments {
			explained += len(p.Items)
		}
	}
	report(s, "posts", messageaudit.Evidence{Posts: vendor.Messages(), Holders: holders}.Audit())
	s.T.Logf("%d licences, %d renewals that count, %d items", licenses, s.Count(`purchases where kind = 'renewal' and status = 'granted'`), explained)
	shoptest.Equal(s.T, "items that are about no payment", len(s.listed())-explained, 0)
}

func report(s fixture, about string, found messageaudit.Violations) {
	for invariant, violations := range found {
		for _, violation := range violations {
			s.T.Errorf("%s: %s: %s", about, invariant, violation)
		}
	}
}
