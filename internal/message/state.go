// Package message says what the vendor's endpoints are told, and stores each
// message with its attempts. Package outbox decides who is told.
package message

import (
	"cmp"
	"encoding/json"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/tenant"
)

// State is all that a message says of an order, a licence or a tenant. Two states
// are equal exactly when there is nothing to tell. The zero State is of something
// that endpoints are not told of, such as an order that is not paid.
type State struct {
	Type    catalog.MessageType
	Subject string // data.id
	data    string // JSON, without id, revision and cause
	email   string
	erased  bool
}

// Cause is the word for why a message was sent.
type Cause string

// The causes. An operator's action on a licence has the action's own word, such as "revoked".
const (
	Payment       Cause = "payment"
	Refund        Cause = "refund"
	RefundFailed  Cause = "refund_failed"
	Dispute       Cause = "dispute"
	DisputeClosed Cause = "dispute_closed"
	Expired       Cause = "expired"
	Subscription  Cause = "subscription"
	Resend        Cause = "resend"
)

type orderData struct {
	Status         purchase.Status `json:"status"`
	Kind           catalog.Kind    `json:"kind"`
	Quantity       int64           `json:"quantity"`
	Email          *string         `json:"email"`
	TenantID       *string         `json:"tenantId"`
	Reference      *string         `json:"reference"`
	Metadata       json.RawMessage `json:"metadata"`
	Amount         int64           `json:"amount"`
	AmountRefunded int64           `json:"amountRefunded"`
	Currency       string          `json:"currency"`
	PaymentIntent  *string         `json:"paymentIntent"`
}

// orderPaid is what endpoints call an order whose purchase is granted.
const orderPaid purchase.Status = "paid"

// OfOrder returns the state of a purchase.
func OfOrder(p *purchase.Purchase) State {
	if !p.OrderPlaced() {
		return State{}
	}
	data := orderData{
		Status: p.Status(), Kind: p.Kind, Quantity: p.Quantity,
		Email: orNull(p.Email), TenantID: orNull(p.TenantID), Reference: orNull(p.Reference),
		Metadata: json.RawMessage(cmp.Or(p.Metadata, "{}")),
		Amount:   p.Amount.Int64, AmountRefunded: p.AmountRefunded, Currency: p.Currency, PaymentIntent: orNull(p.PaymentIntent),
	}
	if data.Status == purchase.Granted {
		data.Status = orderPaid
	}
	return State{catalog.OrderChanged, p.SessionID, encode(data), p.Email, p.Erased}
}

type licenseData struct {
	Active bool `json:"active"`
	license.Report
}

// OfLicense returns the state of a licence. It never holds the token. It goes by Expired and
// not by the clock, so that the change which sets that has something to tell.
func OfLicense(c *catalog.Catalog, e license.Entitlements) State {
	if e.ID == uuid.Nil {
		return State{}
	}
	data := licenseData{e.Owned() && !e.Expired, e.Report(c)}
	data.Email = orNull(e.Email)
	return State{catalog.LicenseChanged, e.ID.String(), encode(data), e.Email, false}
}

// OfErasedLicense returns the last state of a licence.
func OfErasedLicense(c *catalog.Catalog, l license.License) State {
	state := OfLicense(c, license.Entitlements{License: license.License{ID: l.ID, Product: l.Product}})
	state.erased = true
	return state
}

// OfSubscription returns the state of a tenant.
func OfSubscription(e tenant.Entitlement) State {
	return State{Type: catalog.SubscriptionChanged, Subject: e.TenantID, data: encode(e)}
}

func encode[T orderData | licenseData | tenant.Entitlement](data T) string {
	text, _ := json.Marshal(data) // These always encode: Postgres has checked the metadata, or we wrote it.
	return string(text)
}

func orNull(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}
