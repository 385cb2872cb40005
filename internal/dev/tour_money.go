package dev

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"path"
	"strings"

	"github.com/oncepaid/oncepaid/internal/dev/mailbox"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// One of these follows saleSteps, as the catalogue's duplicates says.
var (
	refundedDuplicateSteps = []step{{"Pay for the licence a second time", (*tour).payTwice}}
	heldDuplicateSteps     = []step{
		{"Pay for the licence a second time", (*tour).payTwiceAndHold},
		{"Refund that payment by hand", (*tour).refundHeld},
	}
)

// moneySteps come next, with what else can go wrong after a sale.
var moneySteps = []step{
	{"Refund the first payment too", (*tour).refund},
	{"Buy the licence again", (*tour).buyAgain},
	{"Have the bank charge it back", (*tour).chargeBack},
	{"Win the dispute", (*tour).win},
	{"Sell to someone else, and lose the webhook", (*tour).loseWebhook},
	{"Reconcile with Stripe", (*tour).findLostSale},
}

// press uses a button on the simulator's payments page, waits for the work that follows, and returns where it led.
func (t *tour) press(ctx context.Context, id, action string) (string, error) {
	_, at, err := visit(ctx, t.StartURL+"/payments/"+id+"/"+action, url.Values{})
	if err != nil {
		return "", err
	}
	return at.String(), t.awaitIdle(ctx)
}

// licensed checks that the buyer has the licence and its upgrade, if it has one.
func (t *tour) licensed(ctx context.Context) error {
	license, err := t.validate(ctx)
	return cmp.Or(err, expect(t.feature == "" || license.Features[t.feature], "the licence reads %+v", license))
}

func (t *tour) unlicensed(ctx context.Context, b buyer) error {
	_, err := t.refused(ctx, "/api/license/validate", t.credentials(b), "no_license")
	return err
}

func (t *tour) payAgain(ctx context.Context) (err error) {
	if t.payURL, err = t.press(ctx, t.licenseSession, "again"); err != nil {
		return err
	}
	if _, err := t.pay(ctx); err != nil {
		return err
	}
	return t.awaitIdle(ctx)
}

func (t *tour) payTwiceAndHold(ctx context.Context) (string, error) {
	if err := t.payAgain(ctx); err != nil {
		return "", err
	}
	held, err := t.service.Load().Ops().Purchases(ctx, ops.PurchaseFilter{Status: purchase.Duplicate})
	refunds := len(t.stripe.Refunds(t.payURL))
	return "It is held for an operator, as the catalogue asks, and the licence stays",
		cmp.Or(err, expect(len(held) == 1 && refunds == 0, "%d payments are held, and %d refunded", len(held), refunds), t.licensed(ctx))
}

func (t *tour) refundHeld(ctx context.Context) (string, error) {
	_, err := t.press(ctx, path.Base(t.payURL), "refund")
	return "The licence still stays", cmp.Or(err, t.licensed(ctx))
}

func (t *tour) payTwice(ctx context.Context) (string, error) {
	if err := t.payAgain(ctx); err != nil {
		return "", err
	}
	var told []mailbox.Message
	for _, mail := range t.mail.To(t.buyer.Email) {
		if strings.Contains(mail.Subject, "refund") {
			told = append(told, mail)
		}
	}
	first, second := len(t.stripe.Refunds(t.licenseSession)), len(t.stripe.Refunds(t.payURL))
	if first != 0 || second != 1 || len(told) != 1 {
		return "", fmt.Errorf("the payments have %d and %d refunds, and the buyer was told %d times", first, second, len(told))
	}
	return fmt.Sprintf("It is refunded once, the licence stays, and the buyer reads %q", told[0].Subject), t.licensed(ctx)
}

func (t *tour) refund(ctx context.Context) (string, error) {
	_, err := t.press(ctx, t.licenseSession, "refund")
	return "The token no longer works", cmp.Or(err, t.unlicensed(ctx, t.buyer))
}

func (t *tour) buyAgain(ctx context.Context) (string, error) {
	old := t.buyer
	for _, do := range []func(context.Context) (string, error){t.checkOutLicense, t.pay, t.readToken} {
		if _, err := do(ctx); err != nil {
			return "", err
		}
	}
	saw := "A new token is mailed, and the old one stays dead"
	if t.feature != "" {
		saw += ". The upgrade is still there"
	}
	return saw, cmp.Or(t.licensed(ctx), t.unlicensed(ctx, old))
}

func (t *tour) chargeBack(ctx context.Context) (string, error) {
	_, err := t.press(ctx, t.licenseSession, "chargeback")
	return "The licence is off while the dispute is open", cmp.Or(err, t.unlicensed(ctx, t.buyer))
}

func (t *tour) win(ctx context.Context) (string, error) {
	_, err := t.press(ctx, t.stripe.Disputes(t.licenseSession)[0].ID, "won")
	return "The same token works again", cmp.Or(err, t.licensed(ctx))
}

func (t *tour) loseWebhook(ctx context.Context) (string, error) {
	t.buyer = buyer{Email: "grace@example.com", Product: t.product}
	if _, err := t.checkOutLicense(ctx); err != nil {
		return "", err
	}
	_, _, err := visit(ctx, t.payURL, url.Values{"action": {"paid"}, "webhook": {"drop"}})
	return t.buyer.Email + " has paid and has nothing",
		cmp.Or(err, t.awaitIdle(ctx), expect(len(t.mail.To(t.buyer.Email)) == 0, "the buyer was mailed without a webhook"))
}

func (t *tour) findLostSale(ctx context.Context) (string, error) {
	report, err := t.reconcile(ctx)
	if err := cmp.Or(err, expect(report.Missing == 1, "reconciling found %d missing, not 1", report.Missing)); err != nil {
		return "", err
	}
	if _, err := t.readToken(ctx); err != nil {
		return "", err
	}
	_, err = t.validate(ctx)
	return "It finds the one missing payment, and that buyer's token arrives and works", err
}
