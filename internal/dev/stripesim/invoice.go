package stripesim

import "cmp"

// planAmount is what an invoice asks for when its session has no amount, since the simulator's prices have none.
const planAmount = 2000

// Invoice is the bill for a one-time sale, or for one period of a subscription. Its PaymentIntent and its events are not simulated.
type Invoice struct {
	Base
	Status     string `json:"status"`
	AmountDue  int64  `json:"amount_due"`
	AmountPaid int64  `json:"amount_paid"`
	Customer   string `json:"customer"`
	// HostedURL is set only for a one-time sale.
	HostedURL Nullable `json:"hosted_invoice_url"`

	Session string `json:"-"`
}

// openInvoice makes a subscription's latest invoice.
func (s *Sim) openInvoice(sub *Subscription, amount int64) *Invoice {
	invoice := &Invoice{Base: s.newBase("invoice", "in"), Status: "open", AmountDue: cmp.Or(amount, planAmount), Customer: sub.Customer}
	s.invoices.add(invoice)
	sub.LatestInvoice = Nullable(invoice.ID)
	return invoice
}

// invoiceSale makes the invoice of a one-time sale that has just been paid, if its session asked for one.
func (s *Sim) invoiceSale(session *Session) {
	if !session.MakesInvoice {
		return
	}
	invoice := &Invoice{Base: s.newBase("invoice", "in"), AmountDue: session.AmountTotal, Customer: string(session.Customer), Session: session.ID}
	invoice.HostedURL, session.Invoice = s.receiptURL(invoice.ID), Nullable(invoice.ID)
	invoice.pay()
	s.invoices.add(invoice)
}

// invoiceOrNone gives an unknown id a blank Invoice, which has no status.
func (s *Sim) invoiceOrNone(id Nullable) *Invoice {
	return cmp.Or(s.invoices.byID[string(id)], &Invoice{})
}

func (invoice *Invoice) pay() { invoice.Status, invoice.AmountPaid = "paid", invoice.AmountDue }

func (s *Sim) getInvoice(r request) (any, error) { return s.invoices.get(r.id) }
