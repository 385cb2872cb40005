// Package purchase stores one-time payments and their refunds and disputes.
// The rules for changing them are in package ledger.
package purchase

import (
	"cmp"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/term"
)

// Purchase is one payment. The schema says what each field means.
type Purchase struct {
	ID            uuid.UUID
	SessionID     string
	PaymentIntent string
	Kind          catalog.Kind
	Feature       string
	Email         string
	LicenseID     uuid.NullUUID
	Amount        pgtype.Int8
	Currency      string
	Payment       Payment
	Refunded      bool
	Chargeback    Chargeback
	Problem       string
	AwaitsLicense bool
	Duplicate     bool
	Refundable    bool
	RefundOrder   RefundOrder
	RefundKey     uuid.NullUUID
	Imported      bool
	Erased        bool
	Unconfirmed   string
	Payer         pgtype.Text
	CreatedAt     time.Time
	// AmountRefunded is the sum of its refunds that have not failed. It is not a column.
	AmountRefunded int64
	Order
	Product string
	Units   int64
	SoldAt  term.Time
	term.Term
	TermReplaced bool
	Locale       string
}

// Payment says whether the money has arrived.
type Payment string

// The states of a payment. A free order counts as paid.
const (
	Clearing Payment = "pending"
	Failed   Payment = "failed"
	Paid     Payment = "paid"
)

// Then returns the state after news that may be stale: a payment only moves forward.
func (p Payment) Then(news Payment) Payment {
	if p == Paid || (p == Failed && news == Clearing) {
		return p
	}
	return news
}

// Chargeback sums up a payment's disputes. It is empty when none counts.
type Chargeback string

// The states of a chargeback.
const (
	ChargebackOpen Chargeback = "open"
	ChargebackLost Chargeback = "lost"
)

// RefundOrder says who decided on a refund that is still to be made.
type RefundOrder string

// Who orders refunds.
const (
	AsDuplicate RefundOrder = "duplicate"
	ByOperator  RefundOrder = "operator"
)

// Status sums up a purchase in one word.
type Status string

// The statuses.
const (
	Pending       Status = "pending"
	PaymentFailed Status = "payment_failed"
	Granted       Status = "granted"
	Duplicate     Status = "duplicate"
	Undeliverable Status = "undeliverable"
	Refunded      Status = "refunded"
	Disputed      Status = "disputed"
)

// Status mirrors the generated column, for a purchase that is being changed.
func (p *Purchase) Status() Status {
	switch {
	case p.Refunded:
		return Refunded
	case p.Chargeback != "":
		return Disputed
	case p.Payment == Clearing:
		return Pending
	case p.Payment == Failed:
		return PaymentFailed
	case p.Problem != "":
		return Undeliverable
	case p.Duplicate:
		return Duplicate
	default:
		return Granted
	}
}

// Item is what the payment is for.
func (p *Purchase) Item() catalog.Item {
	return catalog.Item{Kind: p.Kind, Product: p.Product, Feature: p.Feature, Units: p.Units}
}

// SetItem says what the payment is for.
func (p *Purchase) SetItem(item catalog.Item) {
	p.Kind, p.Product, p.Feature, p.Units = item.Kind, item.Product, item.Feature, item.Units
}

// Funds is the facts about a payment that say whether we have its money.
type Funds struct {
	Payment    Payment
	Refunded   bool
	Chargeback Chargeback
}

// Valid reports whether the payment was made, and is neither refunded nor under a chargeback.
func (f Funds) Valid() bool { return f.Payment == Paid && !f.Refunded && f.Chargeback == "" }

// Reversed reports whether the money has gone back to the buyer. Under an open
// chargeback a payment is neither valid nor reversed.
func (f Funds) Reversed() bool { return f.Refunded || f.Chargeback == ChargebackLost }

// Funds returns the payment's Funds.
func (p *Purchase) Funds() Funds { return Funds{p.Payment, p.Refunded, p.Chargeback} }

// Valid is Funds.Valid.
func (p *Purchase) Valid() bool { return p.Funds().Valid() }

// Reversed is Funds.Reversed.
func (p *Purchase) Reversed() bool { return p.Funds().Reversed() }

// TookMoney reports whether there is a payment at Stripe that could be refunded.
func (p *Purchase) TookMoney() bool {
	return p.Payment == Paid && p.PaymentIntent != "" && (!p.Amount.Valid || p.Amount.Int64 > 0)
}

// PaidBy is the address of whoever paid, if we know it.
func (p *Purchase) PaidBy() string {
	if p.Payer.Valid {
		return p.Payer.String
	}
	return p.Email
}

// Anonymous reports whether its buyer or payer may have been erased, so that
// events about it must keep nothing of them.
func (p *Purchase) Anonymous() bool { return p.Erased || (p.Payer.Valid && p.Payer.String == "") }

// Ref is what operators call the purchase.
func (p *Purchase) Ref() string { return cmp.Or(p.SessionID, p.PaymentIntent) }

// Money is what was paid, if we know.
func (p *Purchase) Money() (money catalog.Money, known bool) {
	return catalog.Money{Amount: p.Amount.Int64, Currency: p.Currency}, p.Amount.Valid
}

// OrderRefund decides on a refund, under an idempotency key never used before.
func (p *Purchase) OrderRefund(by RefundOrder) {
	p.RefundOrder, p.RefundKey = by, uuid.NullUUID{UUID: uuid.New(), Valid: true}
}

// DropRefundOrder forgets a refund that is made, or no longer wanted.
func (p *Purchase) DropRefundOrder() { p.RefundOrder, p.RefundKey = "", uuid.NullUUID{} }
