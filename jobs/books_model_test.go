package jobs_test

import (
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// The model: what a buyer should own, from nothing but the money at Stripe.

// fate is where a payment's money is.
type fate string

const (
	kept      fate = "kept"
	contested fate = "contested"
	takenBack fate = "taken back"
	givenBack fate = "given back"
)

func refundedOf(sim *stripesim.Sim, p payment) (total int64) {
	for _, refund := range sim.Refunds(p.ID) {
		if refund.Status != "failed" {
			total += refund.Amount
		}
	}
	return total
}

func fateOf(sim *stripesim.Sim, p payment) fate {
	if refundedOf(sim, p) >= p.AmountTotal {
		return givenBack
	}
	result := kept
	for _, dispute := range sim.Disputes(p.ID) {
		switch status := dispute.Status; {
		case status == "lost" || status == "prevented":
			return takenBack
		case status != "won" && !strings.HasPrefix(status, "warning_"):
			result = contested
		}
	}
	return result
}

func fatesOf(sim *stripesim.Sim, payments []payment, feature string) (fates []fate) {
	for _, p := range payments {
		if p.Metadata["feature"] == feature {
			fates = append(fates, fateOf(sim, p))
		}
	}
	return fates
}

// mayOwn returns what the buyer may end up with. There is more than one answer
// only when one payment is kept while another for the same thing is contested:
// the first recorded stands, and that may be either.
func mayOwn(sim *stripesim.Sim, payments []payment) (answers []string) {
	license, upgrade := fatesOf(sim, payments, theLicense), fatesOf(sim, payments, theUpgrade)
	mayBeOn := func(fates []fate) bool { return slices.Contains(fates, kept) }
	mayBeOff := func(fates []fate) bool { return !mayBeOn(fates) || slices.Contains(fates, contested) }
	if mayBeOff(license) {
		answers = append(answers, ownsNothing)
	}
	if mayBeOn(license) && mayBeOff(upgrade) {
		answers = append(answers, ownsLicense)
	}
	if mayBeOn(license) && mayBeOn(upgrade) {
		answers = append(answers, ownsBoth)
	}
	return answers
}
