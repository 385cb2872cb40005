package jobs_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/bench/licenseaudit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// oldestSessionYears reaches back to a 29 February.
const oldestSessionYears = 4

// Some buyers mostly renew, so that a licence gets several terms.
var (
	productSales = []string{
		"try", "buy", "buy", "buy by debit", "buy by link", "buy another", "buy a pack", "buy a pack by debit", "buy a pack by link",
		"renew", "renew", "buy too much",
	}
	renewalSales = []string{"buy", "renew", "renew", "renew", "renew", "renew by debit", "renew by link"}
)

// holder is the part of a scenario's buyer that chooses among products, licences and dates.
type holder struct {
	random    *rand.Rand
	vendor    *shoptest.Endpoint
	favourite string // Most sales are of one product, so that they meet.
	trials    map[string]licenseaudit.Trial
}

func newHolder(random *rand.Rand, vendor *shoptest.Endpoint) *holder {
	own := rand.New(rand.NewPCG(random.Uint64(), 0))
	favourite := pick(own, licenseaudit.CLI, licenseaudit.CLI, licenseaudit.Studio, pick(own, licenseaudit.Products...))
	return &holder{own, vendor, favourite, map[string]licenseaudit.Trial{}}
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func (h *holder) product() string {
	return pick(h.random, h.favourite, h.favourite, h.favourite, pick(h.random, licenseaudit.Products...))
}

// pay completes a session. A trial has none, so it gives the zero payment.
func (h *holder) pay(s fixture, email, verb string) payment {
	what, how, _ := strings.Cut(verb, " by ")
	till, product := licenseaudit.Till{App: "rentwatch", Email: email, Created: h.sessionTime()}, h.product()
	var spec stripesim.SessionSpec
	switch what {
	case "try":
		h.try(s, email, product)
		return payment{}
	case "buy":
		spec = till.Plain(product)
	case "buy another":
		spec = till.Pack(product, 1)
	case "buy a pack":
		if spec = till.Pack(product, 2+h.random.Int64N(3)); how == "link" {
			spec.Metadata = till.Plain(product).Metadata // The link may be one that was made to sell a single licence.
		}
	case "renew":
		spec = till.Renewal(h.licenseToRenew(email))
	case "buy too much":
		spec = pick(h.random, licenseaudit.ByLink(till.Plain(product), 1, 2), licenseaudit.ByLink(till.Plain(product), 1001),
			licenseaudit.ByLink(till.Renewal(h.licenseToRenew(email)), 2))
	}
	method := stripesim.Paid
	switch how {
	case "link":
		spec = licenseaudit.ByLink(spec, spec.Quantities...)
	case "debit":
		method = stripesim.Delayed
	}
	return s.complete(s.Stripe.NewSession(spec), method)
}

// try runs while none of the buyer's events is being worked, so the endpoint knows all that they hold.
func (h *holder) try(s fixture, email, product string) {
	if !licenseaudit.HasTrial(product) {
		product = licenseaudit.Studio
	}
	_, tried := h.trials[product]
	due, asked := !tried && len(h.licenses(email, product)) == 0, time.Now()
	shoptest.Equal(s.T, "asking for a trial", licenseaudit.API(s.URL).AskForTrial(s.T.Context(), email, product), nil)
	if due {
		h.trials[product] = licenseaudit.Trial{Asked: asked, Answered: time.Now()}
	}
}

// licenses returns the ids that the endpoint has heard of, oldest first. With no product, it returns all.
func (h *holder) licenses(email, product string) (ids []string) {
	for id, l := range h.vendor.Latest("license.changed") {
		if l.Email == email && l.Product == cmp.Or(product, l.Product) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// licenseToRenew mostly chooses the first, so that terms pile up. A buyer with none names one that does not exist.
func (h *holder) licenseToRenew(email string) string {
	ids, roll := h.licenses(email, ""), h.random.IntN(1000)
	switch {
	case len(ids) == 0:
		return uuid.NewString()
	case roll < 700:
		return ids[0]
	default:
		return ids[roll%len(ids)]
	}
}

// sessionTime is now, or a time that makes terms overlap, leave gaps, or meet a month's end.
// A past one is at another time of day, so that no licence expires during the test.
func (h *holder) sessionTime() time.Time {
	now := time.Now().UTC()
	past := now.Add(-6*time.Hour - time.Duration(h.random.IntN(12*3600))*time.Second)
	endOfMonth := func(year int, month time.Month) time.Time {
		return time.Date(year, month+1, 0, past.Hour(), past.Minute(), past.Second(), 0, time.UTC)
	}
	return pick(h.random,
		now,
		past.AddDate(0, 0, -h.random.IntN(40)),
		past.AddDate(0, 0, -h.random.IntN(800)),
		endOfMonth(past.Year(), past.Month()-1-time.Month(h.random.IntN(6))),
		endOfMonth(past.Year()-1, time.January).AddDate(0, 0, -h.random.IntN(3)),
		endOfMonth((past.Year()-1)/4*4, time.February),
	)
}
