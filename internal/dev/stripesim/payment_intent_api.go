package stripesim

import (
	"cmp"
	"strings"
)

// createIntent takes a payment with no Checkout Session, as a test with no browser
// does at Stripe: by the test card that succeeds, and confirmed at once.
func (s *Sim) createIntent(r request) (any, error) {
	amount, amountErr := r.integer("amount", 0, 1, maxAmount)
	metadata, metadataErr := r.metadata("metadata")
	currency := strings.ToLower(r.Get("currency"))
	if err := cmp.Or(r.only("amount", "currency", "payment_method", "confirm", "automatic_payment_methods", "metadata"),
		r.require("amount", "currency"), amountErr, metadataErr, checkCurrency("currency", currency), checkTotal(amount, currency)); err != nil {
		return nil, err
	}
	if r.Get("payment_method") != "pm_card_visa" || r.Get("confirm") != "true" || s.live() {
		return nil, invalid("payment_method", "The simulator takes only payment_method=pm_card_visa with confirm=true, in test mode.")
	}
	if r.Get("automatic_payment_methods[allow_redirects]") != "never" {
		return nil, invalid("return_url", "Some payment methods redirect, so give a return_url or set automatic_payment_methods[allow_redirects] to never.")
	}
	intent := &PaymentIntent{
		Base: s.newBase("payment_intent", "pi"), Status: "succeeded",
		Amount: amount, AmountReceived: amount, Currency: currency, Metadata: metadata,
	}
	charge := &Charge{
		Base: s.newBase("charge", "ch"), Status: "succeeded", Paid: true, Captured: true, PaymentIntent: Nullable(intent.ID),
		Amount: amount, AmountCaptured: amount, Currency: currency, Metadata: metadata,
	}
	intent.LatestCharge, charge.ReceiptURL = Nullable(charge.ID), s.receiptURL(charge.ID)
	s.intents.add(intent)
	s.charges.add(charge)
	return intent, nil
}
