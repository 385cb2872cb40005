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
	fewestSales   = 100
)

// An act is one thing that happens at Stripe. Reversals are of the buyer's first payment.
type act int

const (
	buy act = iota
	upgrade
	buyUnknown // an upgrade that is not in the catalogue
	refund     // by the vendor, in the Dashboard
	chargeback
	win
	lose
	hush // no webhook is ever sent for the next act
)

// A story is what one buyer goes through.
type story struct {
	name     string
	acts     []act
	perRound int
}

var (
	buysOnce  = &story{name: "buy once", acts: []act{buy}}
	paysTwice = &story{"pay twice", []act{buy, buy}, 13}
	upgrades  = &story{name: "upgrade", acts: []act{buy, upgrade}} // one buyer in twenty

	// Most of these cost Stripe calls: about five to refund a second payment, and
	// two for each refund or dispute event. Their number is fixed for a round, at
	// about half of the ten calls a second that background work gets by default.
	// The other half makes up for the time that Stripe is down.
	rareStories = []*story{
		paysTwice,
		{"pay twice for an upgrade", []act{buy, upgrade, upgrade}, 2},
		{"get a refund", []act{buy, refund}, 10},
		{"get a refund and buy again", []act{buy, refund, buy}, 2},
		{"get a refund with no webhook", []act{buy, hush, refund}, 2},
		{"get a refund with no webhook and buy again", []act{buy, hush, refund, buy}, 2},
		{"charge back, still open", []act{buy, chargeback}, 2},
		{"charge back, and the vendor wins", []act{buy, chargeback, win}, 2},
		{"charge back, and the vendor loses", []act{buy, chargeback, lose}, 2},
		{"buy with no webhook", []act{hush, buy}, 6},
		{"buy what the catalogue lacks", []act{buy, buyUnknown}, 2},
	}
)

// A buyer is one sale, and all that follows it.
type buyer struct {
	email   string
	story   *story
	at      time.Duration
	replica int    // which gets the first delivery
	seed    uint64 // of the buyer's pauses and repeated deliveries
}

// A blow is one fault at one time.
type blow struct {
	*fault
	at time.Duration
	// witness buys once the fault is in place, so that it has something to hit.
	// A kill is of the replica that the witness tries first.
	witness buyer
}

type plan struct {
	seed   uint64
	sales  int
	length time.Duration
	buyers []buyer  // in order of time; witnesses are not among them
	lanes  [][]blow // lanes run side by side, and a lane's blows in turn
}

func newPlan(seed uint64, sales int) plan {
	dice := rand.New(rand.NewPCG(seed, 0))
	rounds := (sales + salesPerRound - 1) / salesPerRound
	p := plan{seed: seed, sales: sales, length: time.Duration(rounds) * round}
	cast := 0
	newBuyer := func(s *story, at time.Duration) buyer {
		cast++
		return buyer{fmt.Sprintf("buyer%d@example.com", cast), s, at, dice.IntN(replicas), dice.Uint64()}
	}
	for _, faults := range lanes {
		lane := schedule(dice, faults, rounds)
		for i := range lane {
			lane[i].witness = newBuyer(lane[i].witnessStory, lane[i].at)
		}
		p.lanes = append(p.lanes, lane)
	}

	stories := slices.Repeat([]*story{upgrades}, sales/20)
	for _, s := range rareStories {
		stories = append(stories, slices.Repeat([]*story{s}, s.perRound*rounds)...)
	}
	stories = append(stories, slices.Repeat([]*story{buysOnce}, sales-cast-len(stories))...)
	for i, pick := range dice.Perm(len(stories)) {
		p.buyers = append(p.buyers, newBuyer(stories[pick], p.length/time.Duration(len(stories))*time.Duration(i)))
	}
	return p
}

// schedule shuffles a lane's faults into each round. The calm comes before a
// fault and never after, so the run ends on one and recovery has no head start.
func schedule(dice *rand.Rand, faults []*fault, rounds int) (lane []blow) {
	calm := round
	for _, f := range faults {
		calm -= f.lasts
	}
	for r := range rounds {
		calmSoFar := []time.Duration{calm}
		for range len(faults) - 1 {
			calmSoFar = append(calmSoFar, time.Duration(dice.Int64N(int64(calm))))
		}
		slices.Sort(calmSoFar)
		at := time.Duration(r) * round
		for i, pick := range dice.Perm(len(faults)) {
			lane = append(lane, blow{fault: faults[pick], at: at + calmSoFar[i]})
			at += faults[pick].lasts
		}
	}
	return lane
}

// everyone returns the buyers and the witnesses.
func (p plan) everyone() []buyer {
	all := slices.Clone(p.buyers)
	for _, b := range slices.Concat(p.lanes...) {
		all = append(all, b.witness)
	}
	return all
}

// hushed returns the addresses of those who have an event that is never sent.
func (p plan) hushed() map[string]bool {
	emails := map[string]bool{}
	for _, b := range p.everyone() {
		emails[b.email] = slices.Contains(b.story.acts, hush)
	}
	return emails
}
