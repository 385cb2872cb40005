package ops

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/message"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// Purchase is a row of the list of purchases.
type Purchase struct {
	ID             uuid.UUID       `json:"-"`
	SessionID      string          `json:"sessionId"`
	PaymentIntent  string          `json:"paymentIntent"`
	Kind           catalog.Kind    `json:"kind"`
	Feature        string          `json:"feature,omitempty"`
	Email          *string         `json:"email"`  // null if unknown or erased
	Amount         *int64          `json:"amount"` // null for an import
	Currency       string          `json:"currency"`
	Status         purchase.Status `json:"status"`
	Problem        string          `json:"problem,omitempty"`
	Refunding      bool            `json:"refunding"`
	LicenseID      uuid.NullUUID   `json:"licenseId"`
	CreatedAt      time.Time       `json:"createdAt"`
	AmountRefunded int64           `json:"amountRefunded"`  // by the refunds that we have heard of
	Payer          *string         `json:"payer,omitempty"` // set if it was assigned to another address; empty if unknown or erased
	Order          *Order          `json:"order,omitempty"` // set for a sale of one of the vendor's own kinds
	Product        string          `json:"product,omitempty"`
	Licenses       int64           `json:"licenses,omitempty"` // how many it gives, if it is a deliberate order of them
	Holder         string          `json:"holder,omitempty"`   // the address that its licence is at now
}

// Item is what the payment is for.
func (p Purchase) Item() catalog.Item {
	return catalog.Item{Kind: p.Kind, Product: p.Product, Feature: p.Feature, Units: p.Licenses}
}

// Order is what only an order has. Erasing its buyer empties Reference and Metadata.
type Order struct {
	Quantity  int64             `json:"quantity"` // zero if its line items give none
	TenantID  string            `json:"tenantId,omitempty"`
	Reference string            `json:"reference,omitempty"`
	Metadata  map[string]string `json:"metadata,omitempty"` // the vendor's own keys and ours
	Waiting   int               `json:"waitingMessages"`
	// Undelivered is whether one of its messages was dismissed, and neither that nor a later one has been delivered.
	Undelivered bool `json:"undelivered"`
}

// Key is for Page.Before.
func (p Purchase) Key() string { return p.ID.String() }

// Ref is what operators call the purchase.
func (p Purchase) Ref() string { return cmp.Or(p.SessionID, p.PaymentIntent) }

// Buyer is the address, or empty.
func (p Purchase) Buyer() string { return *cmp.Or(p.Email, new("")) }

// Paid is the amount for a person, or empty if it is unknown.
func (p Purchase) Paid() string {
	if p.Amount == nil {
		return ""
	}
	return catalog.Money{Amount: *p.Amount, Currency: p.Currency}.String()
}

// PartRefunded is how much has gone back of a payment that is not refunded in full, or empty.
func (p Purchase) PartRefunded() string {
	if p.AmountRefunded == 0 || p.Status == purchase.Refunded {
		return ""
	}
	return catalog.Money{Amount: p.AmountRefunded, Currency: p.Currency}.String()
}

// Left is what a refund would send back, or empty if that is unknown.
func (p Purchase) Left() string {
	if p.Amount == nil {
		return ""
	}
	return catalog.Money{Amount: max(0, *p.Amount-p.AmountRefunded), Currency: p.Currency}.String()
}

// PaidBy is the address of whoever paid, or empty.
func (p Purchase) PaidBy() string { return *cmp.Or(p.Payer, p.Email, new("")) }

// OtherHolder is who has the payment's licence, if that is not its buyer, as after a gift. Otherwise it is empty.
func (p Purchase) OtherHolder() string {
	if emailaddr.Key(p.Holder) == emailaddr.Key(p.Buyer()) {
		return ""
	}
	return p.Holder
}

var purchaseListing = listing{
	from: `select id, coalesce(session_id, ''), coalesce(payment_intent, ''), kind, feature, email, amount, currency, status,
		case when status = 'undeliverable' then problem when payment <> 'paid' then coalesce(unconfirmed, '') else '' end,
		refund_order is not null, license_id, created_at,
		` + purchase.AmountRefunded + `, payer,
		case when endpoint is not null then json_build_object('quantity', quantity, 'tenantId', tenant_id, 'reference', reference, 'metadata', metadata,
			'waitingMessages', (select count(*) from endpoint_messages where subject = session_id and type = 'order.changed' and ` + message.Waiting + `),
			'undelivered', exists (
				select from endpoint_messages m where subject = session_id and type = 'order.changed' and delivered_at is null and dismissed_at is not null
					and not exists (select from endpoint_messages where subject = m.subject and revision > m.revision and delivered_at is not null offset 0) offset 0)) end,
		` + purchase.ProductSQL + `, coalesce(units, 0), coalesce((select l.email from licenses l where l.id = license_id), '')
		from purchases`,
	time: "created_at", before: "id < ?::text::uuid", order: "id desc",
}

// PurchaseFilter chooses purchases. Its zero value chooses all.
type PurchaseFilter struct {
	Status purchase.Status
	// Email also chooses the payments that it made and that were assigned to others.
	Email  string
	Kind   catalog.Kind
	Orders bool   // only sales of the vendor's own kinds
	Tenant string // only this tenant's orders
	Page
	licenses []uuid.UUID // only those for these licences
}

// Purchases lists purchases.
func (svc *Service) Purchases(ctx context.Context, f PurchaseFilter) ([]Purchase, error) {
	var q query
	if f.Email != "" {
		email, err := address(f.Email)
		if err != nil {
			return nil, err
		}
		q.args = append(q.args, email, emailaddr.Key(email)) // First, as license.WhereEmail expects.
		q.where(`(email = any(?) or payer = any(?) or `+forLicenses(`array(select id from licenses l `+license.WhereEmail+`)`)+`)`, emailaddr.Spellings(email))
	}
	if f.licenses != nil {
		q.where(`(`+forLicenses("?")+`)`, f.licenses)
	}
	q.whereSet("status = ?", string(f.Status))
	q.whereSet("kind = ?", string(f.Kind))
	q.whereSet("tenant_id = ?", f.Tenant)
	if f.Orders {
		q.conditions = append(q.conditions, "endpoint is not null")
	}
	if f.Status != "" && f.Status != purchase.Granted {
		q.conditions = append(q.conditions, "status <> 'granted'") // names the partial index
	}
	return list[Purchase](ctx, svc.DB, purchaseListing, q, f.Page)
}

// forLicenses is SQL that holds for the payments of the licences in an array, and for their packs.
func forLicenses(ids string) string {
	return `license_id = any(` + ids + `) or id = any(array(select purchase_id from grants where license_id = any(` + ids + `)))`
}

// PurchaseDetail is a payment and all that came of it.
type PurchaseDetail struct {
	Purchase
	Timeline []TimelineEntry `json:"timeline"`
}

// Purchase returns in full the payment that a session or PaymentIntent names.
func (svc *Service) Purchase(ctx context.Context, ref string) (detail PurchaseDetail, err error) {
	ref = postgres.Text(ref)
	detail.Purchase, err = one[Purchase](ctx, svc.DB, purchaseListing, "(session_id = ? or payment_intent = ?)", ref, noPurchase(ref))
	if err == nil {
		detail.Timeline, err = svc.timeline(ctx, scopeOf(detail.Purchase))
	}
	return detail, err
}

func noPurchase(ref string) error {
	if strings.Contains(ref, "@") {
		return ledger.Refusef("a purchase is named by its session's id, which \"purchases list --email %s\" shows", ref)
	}
	return ledger.Refusef("there is no purchase %s; if it was paid, run reconcile", ref)
}
