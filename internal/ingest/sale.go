package ingest

import (
	"cmp"
	"fmt"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/term"
	"github.com/oncepaid/oncepaid/internal/texts"
)

// SaleOf reads a completed session. The catalogue says what its kind sells.
func SaleOf(c *catalog.Catalog, session stripeapi.Session, eventType string) ledger.Sale {
	sale := ledger.Sale{
		SessionID:     session.ID,
		PaymentIntent: postgres.Text(string(session.PaymentIntent)),
		Email:         buyerOf(session),
		Locale:        cmp.Or(texts.Locale(session.Metadata.Locale), texts.Locale(session.Locale)),
		Price:         catalog.Money{Amount: session.AmountTotal, Currency: postgres.Text(session.Currency)},
		SoldAt:        term.Time(session.Created),
		Products:      c.Products,
		Payment:       PaymentOf(session, eventType),
		// An untagged session is ours only by its kind, which is not enough
		// reason to refund it.
		Refundable: c.Duplicates == catalog.RefundDuplicates && session.Metadata.App == c.App,
	}
	var unknown error
	if sale.Item, unknown = c.Identify(session.Metadata); unknown != nil {
		sale.Unknown = unknown.Error()
	}
	if id, err := uuid.Parse(session.Metadata.LicenseID); err == nil {
		sale.LicenseID = audit.ID(id)
		if session.Metadata.Email == "" || !c.RequireEmail { // Checkout asked for an address, which may be anyone's.
			sale.Payer, _ = emailaddr.Stored(session.CustomerDetails.Email)
		}
	}
	switch {
	case session.Recurring():
		cause := "the session starts a subscription, and only plans are sold that way: cancel " +
			postgres.Text(cmp.Or(string(session.Subscription), "it")) + " at Stripe and give its link a one-time price; then "
		sale.Unknown = cause + "assign the payment, or refund it at Stripe and dismiss this"
		sale.Unconfirmed = cause + "dismiss this; it returns if the money comes"
	case !session.OneTime():
		sale.Unknown = fmt.Sprintf("the session's mode is %.40q, so it is not a one-time payment: look at it in Stripe's Dashboard, and dismiss this if it took no money", session.Mode)
		sale.Unconfirmed = sale.Unknown
	case session.PaymentUnknown() && sale.Payment != purchase.Failed:
		sale.Unconfirmed = fmt.Sprintf("Stripe gives the payment status %.40q, which this release does not know. It is delivered if Stripe reports it paid. "+
			"If Stripe's Dashboard shows the money before that, issue the licence or turn the feature on, and dismiss this", session.PaymentStatus)
	}
	return sale
}

// PaymentOf says whether a session is paid. It needs the event's type, because
// a session does not show that its debit failed.
func PaymentOf(session stripeapi.Session, eventType string) purchase.Payment {
	switch {
	case session.Paid():
		return purchase.Paid
	case eventType == stripeapi.EventPaymentFailed:
		return purchase.Failed
	default:
		return purchase.Clearing
	}
}

// buyerOf prefers an address that mail can reach. Any other makes its sale
// undeliverable, and is kept so that an operator can see whose it is.
func buyerOf(session stripeapi.Session) string {
	for _, read := range []func(string) (string, bool){emailaddr.Parse, emailaddr.Stored} {
		for _, typed := range []string{session.Metadata.Email, session.CustomerDetails.Email} {
			if email, ok := read(typed); ok {
				return email
			}
		}
	}
	return ""
}
