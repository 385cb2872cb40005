package ledger

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

// Sale is what a completed Checkout Session says.
type Sale struct {
	SessionID     string
	PaymentIntent string
	Item          catalog.Item
	Unknown       string // why the catalogue cannot say what Item is, if it cannot
	Email         string
	Payer         string // who paid for the licence that it names, if that may not be its holder
	Locale        string // the buyer's language, if they named one
	LicenseID     uuid.NullUUID
	SoldAt        term.Time
	Products      map[string]catalog.Product // the catalogue's, which say how long a payment lasts
	Price         catalog.Money
	Payment       purchase.Payment
	Unconfirmed   string         // why an operator must look at it while it is not paid, if one must
	Refundable    bool           // whether we may refund it, should it be a duplicate
	Order         purchase.Order // zero unless it is an order
	// Reversals is Stripe's answer to an earlier EarlyReversalsError.
	Reversals Snapshot
}

// IsOrder reports whether the sale is of one of the vendor's own kinds.
func (s Sale) IsOrder() bool { return s.Order.Endpoint != "" }

// EarlyReversalsError says that refund or dispute events came before their sale. The
// caller reads the payment's reversals at Stripe, and records the sale again with them.
type EarlyReversalsError struct{ Events int }

func (e *EarlyReversalsError) Error() string {
	return fmt.Sprintf("%d refund or dispute events came before this sale", e.Events)
}

// Result is a purchase after a change.
type Result struct {
	purchase.Purchase
	Changed bool // whether its status did
}

// Record stores a sale, and delivers it if it is paid. It may be called any number
// of times for one session, with its events in any order.
func (l *Ledger) Record(ctx context.Context, sale Sale) (Result, error) {
	l.lockPayment(sale.SessionID, sale.PaymentIntent, sale.Email)
	histories, err := l.historiesOf(ctx, sale)
	if err != nil {
		return Result{}, err
	}
	d, p, err := l.openSale(ctx, sale, histories[0])
	if err != nil {
		return Result{}, err
	}
	was := *p
	if d, err = l.applySale(ctx, d, p, sale, histories[0]); err != nil {
		return Result{}, err
	}
	byAnother := was.Payment == "" && d.notePayer(p, sale.Payer)
	l.save(d, Action{})
	l.saveReversals(p, sale.Reversals)
	if byAnother {
		purchase.SetPayer(l.Tx, p.ID, postgres.NonEmpty(sale.Payer))
	}
	return Result{*p, was.Payment == "" || was.Status() != p.Status()}, nil
}

// notePayer reports whether a new purchase was paid for by somebody other than whom it is for. Like
// an assigned one, it then has the holder's address, so that erasing either of them finds it.
func (a *Account) notePayer(p *purchase.Purchase, payer string) bool {
	if payer != "" && p.LicenseID.Valid {
		p.Email = a.License.Email
	}
	return payer != "" && emailaddr.Key(payer) != emailaddr.Key(p.Email)
}

// applySale adds what a sale says to its purchase, and returns the account that now has the purchase.
func (l *Ledger) applySale(ctx context.Context, d *draft, p *purchase.Purchase, sale Sale, past history) (*draft, error) {
	was := *p
	// An import may have known only part of this.
	p.SessionID, p.PaymentIntent = cmp.Or(p.SessionID, sale.SessionID), cmp.Or(p.PaymentIntent, sale.PaymentIntent)
	if !p.Amount.Valid {
		p.Amount, p.Currency = pgtype.Int8{Int64: sale.Price.Amount, Valid: true}, sale.Price.Currency
	}
	p.Payment = p.Payment.Then(sale.Payment)
	p.Unconfirmed = unconfirmed(p, sale)
	p.Refundable = p.Refundable && !past.Held

	if p.PaymentIntent != "" && (was.PaymentIntent == "" || was.Payment != p.Payment) {
		if err := l.applyEarlyReversals(ctx, p, past.ReversalEvents, sale.Reversals); err != nil {
			return nil, err
		}
	}
	if was.Payment != purchase.Paid || was.Problem != "" {
		return l.deliver(ctx, d, p, sale, past)
	}
	return d, nil
}

// unconfirmed says why a purchase needs an operator although it is not paid. As with
// its payment, an older event does not undo a newer one.
func unconfirmed(p *purchase.Purchase, sale Sale) string {
	switch {
	case p.Payment == purchase.Paid:
		return ""
	case p.Payment == purchase.Clearing:
		return cmp.Or(sale.Unconfirmed, p.Unconfirmed)
	case sale.Payment == purchase.Failed:
		return sale.Unconfirmed
	default:
		return p.Unconfirmed
	}
}

func (l *Ledger) openSale(ctx context.Context, sale Sale, past history) (*draft, *purchase.Purchase, error) {
	if past.Payment {
		known, err := purchase.Find(ctx, l.Tx, sale.SessionID, sale.PaymentIntent)
		if err != nil {
			return nil, nil, err
		}
		return l.lockSeenPurchase(ctx, known)
	}
	d, p := newPurchase(sale)
	return d, p, nil
}

// newPurchase returns a purchase in an account of its own.
func newPurchase(sale Sale) (*draft, *purchase.Purchase) {
	d := newDraft()
	p := &purchase.Purchase{ID: uuid.Must(uuid.NewV7()), Email: sale.Email, SoldAt: cmp.Or(sale.SoldAt, term.Now()), Refundable: sale.Refundable, Locale: sale.Locale}
	d.Purchases = append(d.Purchases, p)
	return d, p
}

// applyEarlyReversals applies the refunds and disputes whose events came before the
// payment's. We hold the PaymentIntent's lock, so any event that is not counted here
// has a job that will wait for us, and then find the purchase: see Lookup.
func (l *Ledger) applyEarlyReversals(ctx context.Context, p *purchase.Purchase, events int, snapshot Snapshot) error {
	if events > snapshot.EarlyReversals {
		return &EarlyReversalsError{events}
	}
	if events == 0 {
		return nil
	}
	stored, err := purchase.Reversals(ctx, l.Tx, p.ID)
	reverse(p, stored, snapshot.Reversals)
	return err
}

// deliver finds the licence that a purchase is for, or says why it cannot, and
// returns the account that now has the purchase. An order needs no licence.
func (l *Ledger) deliver(ctx context.Context, d *draft, p *purchase.Purchase, sale Sale, past history) (*draft, error) {
	if d.Licensed() { // An upgrade or a renewal that has found its licence already.
		return d, nil
	}
	if p.Erased && sale.Order.TenantID == "" { // A tenant's order still says whose it is.
		p.Problem = "the buyer was erased before this payment was delivered: assign or refund it"
		if sale.IsOrder() {
			p.Problem = "the buyer was erased before this order was delivered, so its endpoint could not tell whose it is: refund it"
		}
		return d, nil
	}
	identify(p, sale)
	p.Order, p.AwaitsLicense = sale.Order, false
	if p.Erased {
		p.Erase()
	}
	_, mailable := emailaddr.Parse(p.Email)
	switch {
	case sale.Unknown != "":
		p.Problem = sale.Unknown
		return d, nil
	case sale.IsOrder():
		p.Problem = ""
		return d, nil
	case sale.Item.Kind == catalog.KindUpgrade:
		return l.deliverUpgrade(ctx, d, p, sale.LicenseID)
	case sale.Item.Kind == catalog.KindRenewal:
		return l.deliverRenewal(ctx, d, p, sale)
	case !mailable:
		p.Problem = "the session has no usable email address: assign the payment to its buyer, or refund it"
		return d, nil
	case p.Payment != purchase.Paid:
		return d, nil
	case sale.Item.IsPack():
		return d, l.deliverPack(ctx, d, p)
	case !past.Payment && !past.Buyer:
		d.License = license.New(p.Email, p.Product)
		d.attach(p)
		return d, nil
	}
	return l.deliverLicense(ctx, d, p)
}

// identify stores what a sale is for. A payment keeps the term that its product had when it was first known.
func identify(p *purchase.Purchase, sale Sale) {
	item := sale.Item
	item.Kind, item.Feature = catalog.Kind(postgres.Text(string(item.Kind))), postgres.Text(item.Feature)
	if item.Product = cmp.Or(item.Product, p.Product); item.Product != p.Product && item.IsLicense() {
		p.Term = sale.Products[item.Product].Term()
	}
	p.SetItem(item)
}

// deliverLicense gives a plain purchase to its address's plain licence of the product.
func (l *Ledger) deliverLicense(ctx context.Context, d *draft, p *purchase.Purchase) (*draft, error) {
	owner, err := l.lockPlainLicense(ctx, p.Email, p.Product)
	if err != nil {
		return nil, err
	}
	first := !owner.Licensed() || owner.License.Trial
	if !owner.Licensed() {
		owner.License = license.New(p.Email, p.Product)
	}
	d.moveTo(owner, p)
	owner.attach(p)
	if !first {
		return owner, nil
	}
	owner.settle(term.Now()) // It ends a trial, which cannot be upgraded.
	return owner, l.adoptUpgrades(ctx, owner)
}
