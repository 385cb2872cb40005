package ledger

import (
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

func TestReverse(t *testing.T) {
	t.Parallel()
	type reversals = []purchase.Reversal
	refund := func(id string, amount int64, status string, readSeq int64) purchase.Reversal {
		return purchase.Reversal{ID: id, Kind: purchase.Refund, Amount: amount, Status: status, ReadSeq: readSeq}
	}
	dispute := func(status string, readSeq int64) reversals {
		return reversals{{ID: "dp_1", Kind: purchase.Dispute, Amount: 2000, Status: status, ReadSeq: readSeq}}
	}
	full := func(status string, readSeq int64) reversals { return reversals{refund("re_1", 2000, status, readSeq)} }
	for _, c := range []struct {
		name, payment string
		stored, read  reversals
		want          string
	}{
		{"nothing at Stripe", "old", nil, nil, "granted"},
		{"an imported refund that Stripe does not show", "refunded", nil, nil, "refunded"},
		{"a full refund", "old", nil, full("succeeded", 1), "refunded"},
		{"a refund that is pending", "old", nil, full("pending", 1), "refunded"},
		{"a partial refund", "old", nil, reversals{refund("re_1", 500, "succeeded", 1)}, "granted"},
		{"two that add up", "old", reversals{refund("re_1", 500, "succeeded", 1)}, reversals{refund("re_2", 1500, "succeeded", 2)}, "refunded"},
		{"a refund that fails later", "refunded", full("succeeded", 1), full("failed", 2), "granted"},
		{"a stale read of it", "old", full("failed", 2), full("succeeded", 1), "granted"},
		{"an inquiry", "old", nil, dispute("warning_needs_response", 1), "granted"},
		{"a chargeback", "old", nil, dispute("needs_response", 1), "disputed"},
		{"a status that we do not know", "old", nil, dispute("escalated", 1), "disputed"},
		{"a chargeback that is won", "disputed", dispute("under_review", 1), dispute("won", 2), "granted"},
		{"a stale read of it", "old", dispute("won", 2), dispute("under_review", 1), "granted"},
		{"our own refund ends its order", "held ordered", nil, full("succeeded", 1), "refunded"},
		{"a failed refund is not tried again", "held ordered", nil, full("failed", 1), "duplicate"},
		{"unless an operator has ordered it since", "held operator", full("failed", 1), full("failed", 2), "duplicate to refund"},
		{"a chargeback ends a refund order, even if it is won", "held ordered", nil, dispute("won", 1), "duplicate"},
	} {
		a := accountWith(catalog.LicenseItem(catalog.DefaultProduct, 0), c.payment)
		reverse(a.Purchases[0], c.stored, c.read)
		if got := describe(a, catalog.LicenseItem(catalog.DefaultProduct, 0)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
