package stripeapi

import (
	"strconv"

	"github.com/stripe/stripe-go/v76"
	"github.com/stripe/stripe-go/v76/form"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

// SessionParams is everything that a new Checkout Session is made from.
type SessionParams struct {
	Metadata              catalog.Metadata
	SuccessURL, CancelURL string
	PromotionCodes        bool
	Managed               bool // whether Stripe is the merchant of record

	// For a one-time product.
	Name    string
	Price   catalog.Money
	TaxCode string

	// For a subscription.
	Customer, PriceID string
}

func (p SessionParams) form() *form.Values {
	line := &stripe.CheckoutSessionLineItemParams{Quantity: stripe.Int64(1)}
	params := &stripe.CheckoutSessionParams{
		SuccessURL: &p.SuccessURL,
		CancelURL:  &p.CancelURL,
		Metadata:   p.Metadata.Encode(),
		LineItems:  []*stripe.CheckoutSessionLineItemParams{line},
	}
	if p.Metadata.Kind == catalog.KindSubscription {
		params.Mode, line.Price = stripe.String("subscription"), &p.PriceID
		if p.Customer != "" { // Only doctor's sessions have none.
			params.Customer = &p.Customer
		}
		params.SubscriptionData = &stripe.CheckoutSessionSubscriptionDataParams{Metadata: p.Metadata.Encode()}
	} else {
		params.Mode, params.CustomerEmail, line.PriceData = stripe.String("payment"), &p.Metadata.Email, p.priceData()
		params.PaymentIntentData = &stripe.CheckoutSessionPaymentIntentDataParams{Metadata: p.Metadata.Encode()}
	}
	if p.PromotionCodes {
		params.AllowPromotionCodes = stripe.Bool(true)
	}
	// Stated even when false: some accounts have it on by default.
	params.AddExtra("managed_payments[enabled]", strconv.FormatBool(p.Managed))
	return encode(params)
}

func (p SessionParams) priceData() *stripe.CheckoutSessionLineItemPriceDataParams {
	price := &stripe.CheckoutSessionLineItemPriceDataParams{
		Currency:    &p.Price.Currency,
		UnitAmount:  &p.Price.Amount,
		ProductData: &stripe.CheckoutSessionLineItemPriceDataProductDataParams{Name: &p.Name},
	}
	if p.Managed {
		// Otherwise tax is added on top of the price that the buyer was shown.
		price.TaxBehavior, price.ProductData.TaxCode = stripe.String("inclusive"), &p.TaxCode
	}
	return price
}
