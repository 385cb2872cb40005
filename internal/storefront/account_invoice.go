package storefront

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/receipt"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/term"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// errNotTheirPayment is the same for an unknown payment and another buyer's.
var errNotTheirPayment = web.Refuse(http.StatusForbidden, "no_payment", texts.New("invoice.not_yours"))

var absenceTexts = map[receipt.Absence]texts.Message{
	receipt.ErrClearing: texts.New("invoice.clearing"),
	receipt.ErrFailed:   texts.New("invoice.failed"),
	receipt.ErrFree:     texts.New("invoice.free"),
	receipt.ErrNone:     texts.New("invoice.none"),
}

// invoice does not go through once, which would store the URL. It changes nothing, so a repeat does no harm.
func (a *accountPages) invoice(f *submission) error {
	paid, err := purchase.AllPaidBy(f.r.Context(), a.DB, f.email)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(paid, func(p purchase.Purchase) bool { return p.ID.String() == f.fields.Get("payment") })
	if i < 0 {
		return errNotTheirPayment
	}
	if err := receipt.Check(&paid[i]); err != nil {
		return refusalOfInvoice(err)
	}
	if err := a.spendOnInvoice(f); err != nil {
		return err
	}
	found, err := receipt.Find(f.r.Context(), a.Stripe, &paid[i])
	if err != nil {
		return refusalOfInvoice(err)
	}
	// The vendor's own session may sell to one address and be paid by another.
	if found.OtherPayer != "" && emailaddr.Key(found.OtherPayer) != emailaddr.Key(f.email) {
		return errNotTheirPayment
	}
	return a.sendToStripe(f, toStripe{URL: found.URL, Invoice: found.IsInvoice, Receipt: !found.IsInvoice})
}

// spendOnInvoice takes from the shared bucket last, so that a caller who is refused does not use it up.
func (a *accountPages) spendOnInvoice(f *submission) error {
	if err := f.spend(a.invoices); err != nil {
		return err
	}
	ctx, limits := context.WithoutCancel(f.r.Context()), a.Catalog.Limits
	address := sha256.Sum256([]byte(emailaddr.Key(f.email))) // Counters hold no addresses.
	if wait := a.Counters.Shared("address_invoices", limits.AddressInvoices).Take(ctx, hex.EncodeToString(address[:])); wait > 0 {
		// A date is written without its seconds, so this one is rounded up.
		again := texts.Date(term.At(time.Now().Add(wait + time.Minute)))
		return web.Refuse(http.StatusTooManyRequests, "rate_limited", texts.New("invoice.too_many").WithValue("Date", again)).After(wait)
	}
	if wait := a.Counters.Shared("all_invoices", limits.AllInvoices).Take(ctx, ""); wait > 0 {
		return invoicesBusy(wait)
	}
	return nil
}

func invoicesBusy(wait time.Duration) error {
	return web.Refuse(http.StatusTooManyRequests, "busy", texts.New("invoice.busy")).After(wait)
}

func refusalOfInvoice(err error) error {
	if absence, ok := errors.AsType[receipt.Absence](err); ok {
		return web.Refuse(http.StatusConflict, "no_invoice", absenceTexts[absence])
	}
	if busy, ok := errors.AsType[*stripeapi.BusyError](err); ok {
		return invoicesBusy(busy.Wait)
	}
	refusal := web.Refuse(http.StatusBadGateway, "stripe_unavailable", texts.New("invoice.stripe_unavailable"))
	if failed, ok := errors.AsType[*stripeapi.Error](err); !ok || failed.Credentials() || stripeapi.IsPermanent(err) {
		refusal = web.Refuse(http.StatusBadGateway, "misconfigured", texts.New("invoice.misconfigured"))
	}
	refusal.Cause = err
	return refusal
}
