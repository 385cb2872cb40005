//go:build integration

package stripeapi_test

import "testing"

// stripe-mock refuses an expansion that Stripe's specification does not have.
func TestReceiptRequestsPassStripeMock(t *testing.T) {
	t.Parallel()
	client := stripeMock(t)
	for _, session := range []string{"cs_test_1", ""} {
		if receipt, err := client.Receipt(t.Context(), session, "pi_1"); err != nil || receipt.URL == "" {
			t.Errorf("session %q: got %+v, %v", session, receipt, err)
		}
	}
}
