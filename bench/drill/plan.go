package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"
)

const (
	replicas = 3
	// A run is made of rounds. Each has every fault, and up to salesPerRound sales.
	round         = time.Minute
	salesPerRound = 2000
	minSales      = 150
)

// An action is one thing that happens at Stripe. Reversals are of the buyer's first payment,
// unless they say otherwise.
type action int

const (
	buy action = iota
	upgrade
	buyUnknown // an upgrade that is not in the catalogue
	order
	orderByLink
	orderByDebit // unpaid until it clears
	clearDebit
	bounceDebit
	refund // by the vendor, in the Dashboard, of all that is left
	refundPart
	failRefund
	chargeback
	win
	lose
	dropWebhook // no webhook is ever sent for the next action

	// These are about the products besides the default one.
	tryProduct // at a replica, and not at Stripe
	buyProduct
	buyOtherProduct
	buyEndingPass // whose session is so old that it expires during the drill
	buyAnother
	buyPack
	buyPackByLink
	buyPackByDebit
	renew // the buyer's first licence
	refundLast
	raceMachines // on the default product's licence, at the replicas
)

// A scenario is what one buyer does.
type scenario struct {
	name     string
	actions  []action
	perRound int
}

// holdsProducts reports whether package licenseaudit judges the scenario's buyers.
func (s *scenario) holdsProducts() bool { return slices.Max(s.actions) >= tryProduct }

var (
	buysOnce  = &scenario{name: "buy once", actions: []action{buy}}
	paysTwice = &scenario{"pay twice", []action{buy, buy}, 13}
	upgrades  = &scenario{name: "upgrade", actions: []action{buy, upgrade}} // one buyer in twenty

	racesMachines = &scenario{name: "buy, and activate more machines than there are places", actions: []action{buy, raceMachines}}

	ordersOnce = &scenario{name: "order once", actions: []action{order}}
	// Each of these is one buyer in fifty. None costs a Stripe call.
	commonOrders = []*scenario{
		ordersOnce,
		{name: "order three times", actions: []action{order, order, order}},
		{name: "buy, and order twice", actions: []action{buy, order, order}},
		{name: "order by a debit that clears", actions: []action{orderByDebit, clearDebit}},
		{name: "order by a debit that bounces, then by card", actions: []action{orderByDebit, bounceDebit, order}},
	}

	// Each of these is one buyer in a hundred. None costs a Stripe call.
	commonProducts = []*scenario{
		{name: "buy the licence and two other products", actions: []action{buy, buyProduct, buyOtherProduct}},
		{name: "buy a product, another licence of it, and a pack", actions: []action{buyProduct, buyAnother, buyPack}},
		{name: "buy a pack, and renew one of its licences", actions: []action{buyPack, renew}},
		{name: "buy a product, and renew it twice", actions: []action{buyProduct, renew, renew}},
		{name: "ask for a trial twice", actions: []action{tryProduct, tryProduct}},
		{name: "take a trial, buy, and renew", actions: []action{tryProduct, buyProduct, renew}},
		{name: "buy a pass that expires meanwhile", actions: []action{buyEndingPass}},
		racesMachines,
	}

	// Most of these cost Stripe calls: about five to refund a second payment, two
	// for each refund or dispute event, and one for a Payment Link. Their number is
	// fixed for a round, at a little over half of the ten calls a second that
	// background work gets by default. The rest makes up for the time that Stripe is down.
	rareScenarios = []*scenario{
		paysTwice,
		{"pay twice for an upgrade", []action{buy, upgrade, upgrade}, 2},
		{"get a refund", []action{buy, refund}, 10},
		{"get a refund and buy again", []action{buy, refund, buy}, 2},
		{"get a refund with no webhook", []action{buy, dropWebhook, refund}, 2},
		{"get a refund with no webhook and buy again", []action{buy, dropWebhook, refund, buy}, 2},
		{"charge back, still open", []action{buy, chargeback}, 2},
		{"charge back, and the vendor wins", []action{buy, chargeback, win}, 2},
		{"charge back, and the vendor loses", []action{buy, chargeback, lose}, 2},
		{"buy with no webhook", []action{dropWebhook, buy}, 6},
		{"buy what the catalogue lacks", []action{buy, buyUnknown}, 2},
		{"order twice by a Payment Link", []action{orderByLink, orderByLink}, 3},
		{"order with no webhook", []action{dropWebhook, order}, 2},
		{"order, buy, and get the order refunded", []action{order, buy, refund}, 1},
		{"order, and get part of it back", []action{order, refundPart}, 1},
		{"order, and get it back in two parts, one with no webhook", []action{order, refundPart, dropWebhook, refund}, 1},
		{"order, and get a refund that fails", []action{order, refund, failRefund}, 1},
		{"order, and charge back", []action{order, chargeback}, 1},
		{"order and charge back, and the vendor wins", []action{order, chargeback, win}, 1},
		{"pay twice for a product, and renew it", []action{buyProduct, buyProduct, renew}, 1},
		{"take a trial, buy, and get a refund", []action{tryProduct, buyProduct, refund}, 1},
		{"renew twice, and get one refunded", []action{buyProduct, renew, renew, refundLast}, 1},
		{"renew, and get the licence refunded", []action{buyProduct, renew, refund}, 1},
		{"renew with no webhook", []action{buyProduct, dropWebhook, renew}, 1},
		{"buy two packs by a Payment Link", []action{buyPackByLink, buyPackByLink}, 1},
		{"buy a pack by a debit that clears", []action{buyPackByDebit, clearDebit}, 1},
		{"buy a pack with no webhook", []action{dropWebhook, buyPack}, 1},
		{"buy a pack, and get a refund", []action{buyPack, refund}, 1},
		{"buy a pack, and get part of it back", []action{buyPack, refundPart}, 1},
		{"buy a pack and charge back, and the vendor wins", []action{buyPack, chargeback, win}, 1},
	}
)

// A buyer is one sale, and all that follows it.
type buyer struct {
	email    string
	scenario *scenario
	at       time.Duration
	replica  int    // which gets the first delivery
	seed     uint64 // of the buyer's pauses and repeated deliveries
}

// An injection is one fault at one time.
type injection struct {
	*fault
	at time.Duration
	// probe buys once the fault is in place, so that it has something to hit.
	// A kill is of the replica that the probe tries first.
	probe buyer
}

type plan struct {
	seed   uint64
	sales  int
	length time.Duration
	buyers []buyer       // in order of time; probes are not among them
	tracks [][]injection // tracks run side by side, and a track's injections in turn
}

func newPlan(seed uint64, sales int) plan {
	rng := rand.New(rand.NewPCG(seed, 0))
	rounds := (sales + salesPerRound - 1) / salesPerRound
	p := plan{seed: seed, sales: sales, length: time.Duration(rounds) * round}
	buyerCount := 0
	newBuyer := func(s *scenario, at time.Duration) buyer {
		buyerCount++
		return buyer{fmt.Sprintf("buyer%d@example.com", buyerCount), s, at, rng.IntN(replicas), rng.Uint64()}
	}
	for _, faults := range tracks {
		track := schedule(rng, faults, rounds)
		for i := range track {
			track[i].probe = newBuyer(track[i].probeScenario, track[i].at)
		}
		p.tracks = append(p.tracks, track)
	}

	scenarios := slices.Repeat([]*scenario{upgrades}, sales/20)
	scenarios = append(scenarios, slices.Repeat(commonOrders, sales/50)...)
	scenarios = append(scenarios, slices.Repeat(commonProducts, sales/100)...)
	for _, s := range rareScenarios {
		scenarios = append(scenarios, slices.Repeat([]*scenario{s}, s.perRound*rounds)...)
	}
	scenarios = append(scenarios, slices.Repeat([]*scenario{buysOnce}, sales-buyerCount-len(scenarios))...)
	for i, pick := range rng.Perm(len(scenarios)) {
		p.buyers = append(p.buyers, newBuyer(scenarios[pick], p.length/time.Duration(len(scenarios))*time.Duration(i)))
	}
	return p
}

// schedule shuffles a track's faults into each round. The pause comes before a
// fault and never after, so the run ends on one and recovery has no head start.
func schedule(rng *rand.Rand, faults []*fault, rounds int) (track []injection) {
	idle := round
	for _, f := range faults {
		idle -= f.lasts
	}
	for r := range rounds {
		idleSoFar := []time.Duration{idle}
		for range len(faults) - 1 {
			idleSoFar = append(idleSoFar, time.Duration(rng.Int64N(int64(idle))))
		}
		slices.Sort(idleSoFar)
		at := time.Duration(r) * round
		for i, pick := range rng.Perm(len(faults)) {
			track = append(track, injection{fault: faults[pick], at: at + idleSoFar[i]})
			at += faults[pick].lasts
		}
	}
	return track
}

// everyone returns the buyers and the probes.
func (p plan) everyone() []buyer {
	all := slices.Clone(p.buyers)
	for _, b := range slices.Concat(p.tracks...) {
		all = append(all, b.probe)
	}
	return all
}

// droppedWebhooks returns the addresses of those who have an event that is never sent.
func (p plan) droppedWebhooks() map[string]bool {
	emails := map[string]bool{}
	for _, b := range p.everyone() {
		emails[b.email] = slices.Contains(b.scenario.actions, dropWebhook)
	}
	return emails
}

// holders returns the addresses of those who buy or try the other products.
func (p plan) holders() map[string]bool {
	emails := map[string]bool{}
	for _, b := range p.buyers {
		if b.scenario.holdsProducts() {
			emails[b.email] = true
		}
	}
	return emails
}

// racers returns the addresses of those whose machines race for places.
func (p plan) racers() (emails []string) {
	for _, b := range p.buyers {
		if b.scenario == racesMachines {
			emails = append(emails, b.email)
		}
	}
	return emails
}
