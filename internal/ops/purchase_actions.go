package ops

import (
	"cmp"
	"context"
	"time"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/reversal"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

func (svc *Service) findPurchase(ctx context.Context, ref string) (*purchase.Purchase, error) {
	ref = postgres.Text(ref)
	p, err := purchase.Find(ctx, svc.DB, ref, ref)
	if err == nil && p == nil {
		err = noPurchase(ref)
	}
	return p, err
}

// refundTimeout is how long an operator waits for Stripe before the job takes over.
const refundTimeout = 12 * time.Second

// Refund refunds a payment in full. It queues the refund, then tries to make it
// at once; if only that fails, it returns why in delay. It needs Catalog and Stripe.
func (svc *Service) Refund(ctx context.Context, by audit.Actor, ref string) (delay, err error) {
	p, err := svc.findPurchase(ctx, ref)
	if err != nil {
		return nil, err
	}
	if err := svc.change(ctx, by, func(l *ledger.Ledger) error { return l.OrderRefund(ctx, p.ID) }); err != nil {
		return nil, err
	}
	now, cancel := context.WithTimeout(ctx, refundTimeout)
	defer cancel()
	delay = reversal.Refunder{Catalog: svc.Catalog, Stripe: svc.Stripe, Ledger: svc.ledger()}.Refund(now, p.ID)
	if cause := queue.PermanentCause(delay); cause != nil || stripeapi.IsPermanent(delay) {
		return nil, ledger.Refusef("the refund is still queued, and a server tries it once more. If that fails too, it needs attention with this cause: %s", cmp.Or(cause, delay))
	}
	if delay != nil {
		return delay, nil
	}
	if p, err = svc.findPurchase(ctx, ref); err == nil && !p.Refunded {
		err = ledger.Refusef("%s was not refunded: Stripe has a chargeback or a failed refund on it, and it is now %s", ref, p.Status())
	}
	return nil, err
}
