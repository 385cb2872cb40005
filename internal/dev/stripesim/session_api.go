package stripesim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	line      = "line_items[0]"
	linePrice = line + "[price_data]"
)

var sessionParams = []string{
	"mode", "line_items", "success_url", "cancel_url", "customer_email", "client_reference_id", "metadata",
	"payment_intent_data", "expires_at", "allow_promotion_codes", "managed_payments", "expand", "locale", "submit_type",
	"customer_creation", "automatic_tax", "tax_id_collection", "adaptive_pricing", "invoice_creation", "payment_method_types",
	"customer", "customer_update", "subscription_data",
}

// locales is the list in Stripe's API specification.
var locales = strings.Fields(`auto bg cs da de el en en-GB es es-419 et fi fil fr fr-CA hr hu id it ja ko lt lv ms mt nb nl
	pl pt pt-BR ro ru sk sl sv th tr vi zh zh-HK zh-TW`)

var refusedWithManagedPayments = []string{
	"automatic_tax", "tax_id_collection", "adaptive_pricing", "invoice_creation", "payment_method_types", "customer_update",
	"payment_intent_data[receipt_email]", "payment_intent_data[statement_descriptor]",
}

func (s *Sim) createSession(r request) (any, error) {
	now := time.Now()
	unitAmount, amountErr := r.integer(linePrice+"[unit_amount]", 0, 0, maxAmount)
	quantity, quantityErr := r.integer(line+"[quantity]", 1, 1, 999_999)
	expiresAt, expiryErr := r.integer("expires_at", now.Add(longestSession).Unix(), now.Add(shortestSession).Unix(), now.Add(longestSession).Unix())
	metadata, metadataErr := r.metadata("metadata")
	intentMetadata, intentErr := r.metadata("payment_intent_data[metadata]")
	subscriptionMetadata, subscriptionErr := r.metadata("subscription_data[metadata]")
	if err := cmp.Or(s.checkSession(r), amountErr, quantityErr, expiryErr, metadataErr, intentErr, subscriptionErr); err != nil {
		return nil, err
	}
	total, currency := unitAmount*quantity, strings.ToLower(r.Get(linePrice+"[currency]"))
	if err := checkTotal(total, currency); err != nil {
		return nil, err
	}
	session := s.draftSession(total, currency)
	session.ExpiresAt, session.Quantities = expiresAt, []int64{quantity}
	session.Metadata, session.IntentMetadata = metadata, intentMetadata
	session.Mode, session.Customer = r.Get("mode"), Nullable(r.Get("customer"))
	session.PriceID, session.SubscriptionMetadata = r.Get(line+"[price]"), subscriptionMetadata
	session.TrialDays, _ = r.trialDays() // checkSubscriptionSession has refused a bad one.
	session.ProductName = cmp.Or(r.Get(linePrice+"[product_data][name]"), "Subscription")
	session.BuyerEmail = r.Get("customer_email")
	session.CustomerEmail = Nullable(session.BuyerEmail)
	session.ClientReferenceID = Nullable(r.Get("client_reference_id"))
	session.SuccessURL, session.CancelURL = Nullable(r.Get("success_url")), Nullable(r.Get("cancel_url"))
	session.AllowPromotionCodes = r.Get("allow_promotion_codes") == "true"
	session.ManagedPayments.Enabled = r.Get("managed_payments[enabled]") == "true"
	session.MakesInvoice = r.Get("invoice_creation[enabled]") == "true"
	session.Locale = Nullable(r.Get("locale"))
	s.taxSession(session, r)
	s.sessions.add(session)
	return s.sessionView(session, r.expansion()), nil
}

func (s *Sim) checkSession(r request) error {
	if err := cmp.Or(r.only(sessionParams...), r.require("mode", "success_url", line+"[quantity]")); err != nil {
		return err
	}
	mode, managed := r.Get("mode"), r.Get("managed_payments[enabled]") == "true"
	if (mode != "payment" && mode != "subscription") || r.mentions("line_items[1]") {
		return invalid("mode", "The simulator takes mode=payment or mode=subscription, with one line item only.")
	}
	for _, name := range refusedWithManagedPayments {
		if managed && r.mentions(name) {
			return invalid(name, "%s cannot be used with Managed Payments.", name)
		}
	}
	if r.Has("customer") && r.Has("customer_email") {
		return invalid("customer_email", "You may only specify one of these parameters: customer, customer_email.")
	}
	if r.Has("locale") && !slices.Contains(locales, r.Get("locale")) {
		return invalid("locale", "Invalid locale: must be one of %s.", strings.Join(locales, ", "))
	}
	if err := s.checkTax(r); err != nil {
		return err
	}
	if mode == "subscription" {
		return s.checkPlanSession(r, managed)
	}
	if r.mentions("subscription_data") || r.Has(line+"[price]") {
		return invalid("mode", "The simulator takes a price's id and subscription_data with mode=subscription only.")
	}
	err := cmp.Or(r.require(linePrice+"[currency]", linePrice+"[unit_amount]", linePrice+"[product_data][name]"), s.checkCustomer(r),
		checkCurrency(linePrice+"[currency]", strings.ToLower(r.Get(linePrice+"[currency]"))))
	if err != nil || !managed {
		return err
	}
	const taxCode = linePrice + "[product_data][tax_code]"
	return cmp.Or(r.require(taxCode), checkManagedTaxCode(r.Get(taxCode)))
}

// checkPlanSession takes a session with no Customer, as Stripe does.
func (s *Sim) checkPlanSession(r request, managed bool) error {
	return cmp.Or(s.checkSubscriptionSession(r), s.checkPlanPrice(r.Get(line+"[price]"), managed))
}

func (s *Sim) getSession(r request) (any, error) {
	session, err := s.session(r.id)
	if err := cmp.Or(r.only("expand"), err); err != nil {
		return nil, err
	}
	return s.sessionView(session, r.expansion()), nil
}

// listLineItems answers with one page, because a session has at most 100 lines.
func (s *Sim) listLineItems(r request) (any, error) {
	session, err := s.session(r.id)
	if err := cmp.Or(r.only(pageParams...), err); err != nil {
		return nil, err
	}
	type item struct {
		ID       string `json:"id"`
		Object   string `json:"object"`
		Quantity int64  `json:"quantity"`
	}
	quantities := session.Quantities
	if quantities == nil {
		quantities = []int64{1}
	}
	items := make([]item, len(quantities))
	for i, quantity := range quantities {
		items[i] = item{fmt.Sprintf("li_%s_%d", session.ID, i), "item", quantity}
	}
	return struct {
		Object  string `json:"object"`
		Data    []item `json:"data"`
		HasMore bool   `json:"has_more"`
	}{"list", items, false}, nil
}

func (s *Sim) expireSession(r request) (any, error) {
	session, err := s.session(r.id)
	if err := cmp.Or(r.only("expand"), err); err != nil {
		return nil, err
	}
	return s.sessionView(session, r.expansion()), s.expire(session)
}

func (s *Sim) listSessions(r request) (any, error) {
	if err := cmp.Or(r.only(append([]string{"status", "payment_intent", "customer"}, pageParams...)...), s.checkCustomer(r)); err != nil {
		return nil, err
	}
	rows := s.sessions.rows
	if r.Has("payment_intent") {
		rows = s.sessions.pick(s.intentOrNone(r.Get("payment_intent")).Session)
	}
	expand, _ := r.expansion().into("data")
	return s.sessions.page(r, rows, func(session *Session) (any, bool) {
		s.expireIfDue(session)
		return s.sessionView(session, expand), r.allows("status", session.Status) && r.allows("customer", string(session.Customer))
	})
}

func (s *Sim) sessionView(session *Session, expand expansion) any {
	view := struct {
		*Session
		PaymentIntent any `json:"payment_intent"`
		Invoice       any `json:"invoice"`
	}{session, session.PaymentIntent, session.Invoice}
	if below, expanded := expand.into("payment_intent"); expanded && session.PaymentIntent != "" {
		view.PaymentIntent = s.intentView(s.intents.byID[string(session.PaymentIntent)], below)
	}
	if _, expanded := expand.into("invoice"); expanded && session.Invoice != "" {
		view.Invoice = s.invoices.byID[string(session.Invoice)]
	}
	return view
}
