package stripeapi

import (
	"cmp"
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
	Managed               bool        // whether Stripe is the merchant of record
	Tax                   catalog.Tax // zero for a managed session, where Stripe forbids it
	Local                 localParams

	// For a one-time product.
	Name    string
	Price   catalog.Money
	TaxCode string // for a managed session

	// AskEmail leaves the address for the buyer to type, because the one in Metadata may be somebody else's.
	AskEmail bool

	Quantity  int64  // of an order, a pack or seats
	Reference string // of an order

	Customer string // for a tenant

	// For a subscription.
	PriceID   string
	TrialDays int64
}

// localParams replaces the parameters that differ in the language of Metadata.Locale. The others are empty.
type localParams struct{ Name, SuccessURL, CancelURL string }

func (p SessionParams) form() *form.Values {
	line := &stripe.CheckoutSessionLineItemParams{Quantity: stripe.Int64(max(p.Quantity, 1))}
	params := &stripe.CheckoutSessionParams{
		SuccessURL: new(cmp.Or(p.Local.SuccessURL, p.SuccessURL)),
		CancelURL:  new(cmp.Or(p.Local.CancelURL, p.CancelURL)),
		Metadata:   p.Metadata.Encode(),
		LineItems:  []*stripe.CheckoutSessionLineItemParams{line},
	}
	if p.Metadata.Kind == catalog.KindSubscription {
		params.Mode, line.Price = stripe.String("subscription"), &p.PriceID
		params.SubscriptionData = p.subscriptionData()
	} else {
		params.Mode, line.PriceData = stripe.String("payment"), p.priceData()
		params.PaymentIntentData = &stripe.CheckoutSessionPaymentIntentDataParams{Metadata: p.Metadata.Encode()}
	}
	params.Customer, params.CustomerEmail, params.ClientReferenceID = unlessEmpty(p.Customer), unlessEmpty(p.Metadata.Email), unlessEmpty(p.Reference)
	if p.AskEmail {
		params.CustomerEmail = nil
	}
	if p.PromotionCodes {
		params.AllowPromotionCodes = stripe.Bool(true)
	}
	params.Locale = unlessEmpty(checkoutLocale(p.Metadata.Locale))
	p.askForTax(params)
	// Stated even when false: some accounts have it on by default.
	params.AddExtra("managed_payments[enabled]", strconv.FormatBool(p.Managed))
	return encode(params)
}

func (p SessionParams) subscriptionData() *stripe.CheckoutSessionSubscriptionDataParams {
	// The language is one visitor's, and the subscription is the whole tenant's.
	data := &stripe.CheckoutSessionSubscriptionDataParams{Metadata: p.WithoutLanguage().Metadata.Encode()}
	if p.TrialDays > 0 {
		data.TrialPeriodDays = &p.TrialDays
	}
	return data
}

// WithSeats sets a subscription's quantity. One seat leaves the digest as earlier releases have it.
func (p SessionParams) WithSeats(seats int64) SessionParams {
	if seats > 1 {
		p.Quantity = seats
	}
	return p
}

func (p SessionParams) askForTax(params *stripe.CheckoutSessionParams) {
	if p.Tax.Automatic {
		params.AutomaticTax = &stripe.CheckoutSessionAutomaticTaxParams{Enabled: stripe.Bool(true)}
	}
	if p.Tax.CollectIDs {
		params.TaxIDCollection = &stripe.CheckoutSessionTaxIDCollectionParams{Enabled: stripe.Bool(true)}
	}
	if p.Customer != "" && (p.Tax.Automatic || p.Tax.CollectIDs) { // Stripe needs leave to save what the buyer types.
		params.CustomerUpdate = &stripe.CheckoutSessionCustomerUpdateParams{Address: stripe.String("auto"), Name: stripe.String("auto")}
	}
	if p.Tax.Invoices && p.Metadata.Kind != catalog.KindSubscription { // A subscription always has invoices.
		params.InvoiceCreation = &stripe.CheckoutSessionInvoiceCreationParams{Enabled: stripe.Bool(true)}
	}
}

// WithoutLanguage returns what is left of the parameters when two requests differ only in their language.
func (p SessionParams) WithoutLanguage() SessionParams {
	p.Metadata.Locale, p.Local = "", localParams{}
	return p
}

func unlessEmpty(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}

func (p SessionParams) priceData() *stripe.CheckoutSessionLineItemPriceDataParams {
	price := &stripe.CheckoutSessionLineItemPriceDataParams{
		Currency:    &p.Price.Currency,
		UnitAmount:  &p.Price.Amount,
		ProductData: &stripe.CheckoutSessionLineItemPriceDataProductDataParams{Name: new(cmp.Or(p.Local.Name, p.Name)), TaxCode: unlessEmpty(p.Tax.Code)},
		TaxBehavior: unlessEmpty(string(p.Tax.Prices)),
	}
	if p.Managed {
		// Otherwise tax is added on top of the price that the buyer was shown.
		price.TaxBehavior, price.ProductData.TaxCode = stripe.String("inclusive"), &p.TaxCode
	}
	return price
}
