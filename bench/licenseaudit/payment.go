package licenseaudit

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// largestPack is the most licences that one payment can be given.
const largestPack = 1000

// Payment is a completed session as Stripe has it, with what an operator sees of it.
type Payment struct {
	stripesim.Session
	Refunds  []stripesim.Refund
	Disputes []stripesim.Dispute
	Items    []ItemKind
}

// ItemKind is why a payment needs attention.
type ItemKind string

const (
	undeliverable ItemKind = "undeliverable"
	held          ItemKind = "held"
	failedRefund  ItemKind = "failed_refund"
	partialRefund ItemKind = "partial_refund"
)

// sale is what a payment is for.
type sale int

const (
	plain sale = iota
	pack
	renewal
	tooMuch // to be delivered in full
)

func (p Payment) sale() sale {
	renews := p.Metadata["kind"] == "renewal"
	switch {
	case len(p.Quantities) > 1 || p.units() > largestPack || (renews && p.units() > 1):
		return tooMuch
	case renews:
		return renewal
	case p.units() > 1 || p.Metadata["quantity"] != "":
		return pack
	default:
		return plain
	}
}

// PlainProduct returns the product if this is a plain purchase, which alone can be a duplicate.
func (p Payment) PlainProduct() (product string, isPlain bool) { return p.product(), p.sale() == plain }

func (p Payment) product() string    { return cmp.Or(p.Metadata["product"], Default) }
func (p Payment) units() int         { return int(p.Quantities[0]) }
func (p Payment) created() time.Time { return time.Unix(p.Created, 0) }
func (p Payment) paid() bool         { return p.PaymentStatus == "paid" }

func (p Payment) has(item ItemKind) bool { return slices.Contains(p.Items, item) }

func (p Payment) refunded() (sum int64) {
	for _, r := range p.Refunds {
		if !r.Failed() {
			sum += r.Amount
		}
	}
	return sum
}

// kept reports whether the vendor has the money, or some of it.
func (p Payment) kept() bool {
	return p.paid() && p.refunded() < p.AmountTotal && !slices.ContainsFunc(p.Disputes, tookTheMoney)
}

// contested reports whether a chargeback has the money, and may yet give it back.
func (p Payment) contested() bool {
	lost := slices.ContainsFunc(p.Disputes, func(d stripesim.Dispute) bool { return d.Status == stripesim.Lost })
	return p.refunded() < p.AmountTotal && !lost && slices.ContainsFunc(p.Disputes, tookTheMoney)
}

// disturbed reports whether anything but our own refund has ever happened to the money.
func (p Payment) disturbed() bool {
	return len(p.Disputes) > 0 || slices.ContainsFunc(p.Refunds, func(r stripesim.Refund) bool { return r.Failed() || !ours(r) })
}

// owesRefund reports whether a refund failed, and the vendor has made none as large.
func (p Payment) owesRefund() bool {
	return slices.ContainsFunc(p.Refunds, func(failed stripesim.Refund) bool {
		return failed.Failed() && !slices.ContainsFunc(p.Refunds, func(r stripesim.Refund) bool { return !r.Failed() && r.Amount >= failed.Amount })
	})
}

// ours goes by the reason, which the vendor's own refunds never give.
func ours(r stripesim.Refund) bool { return r.Reason == "duplicate" }

func tookTheMoney(d stripesim.Dispute) bool {
	return d.Status != stripesim.Won && !strings.HasPrefix(d.Status, "warning_")
}

func where[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !keep(one) })
}
