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

// mayOwn returns what the buyer may end up with, given the payments in the order
// recorded: the first whose money is not gone decides. If that one is contested,
// a later one may have taken its place while it was gone for a time, which only
// a buyer who was heard live can have lived through.
func mayOwn(sim *stripesim.Sim, recorded []payment, live bool) (answers []string) {
	may := func(feature string) (beOn, beOff bool) {
		left := slices.DeleteFunc(fatesOf(sim, recorded, feature), func(f fate) bool { return f == takenBack || f == givenBack })
		place := slices.Index(left, kept)
		return place == 0 || (live && place > 0), place != 0
	}
	licenseOn, licenseOff := may(theLicense)
	upgradeOn, upgradeOff := may(theUpgrade)
	if licenseOff {
		answers = append(answers, ownsNothing)
	}
	if licenseOn && upgradeOff {
		answers = append(answers, ownsLicense)
	}
	if licenseOn && upgradeOn {
		answers = append(answers, ownsBoth)
	}
	return answers
}
