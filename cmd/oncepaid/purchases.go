package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

type purchasesCmd struct {
	List    purchasesListCmd    `cmd:"" help:"List payments, newest first."`
	Show    purchasesShowCmd    `cmd:"" help:"Show a payment and its history."`
	Invoice purchasesInvoiceCmd `cmd:"" help:"Print the address of Stripe's invoice for a payment, or else of its receipt."`
	Refund  purchasesRefundCmd  `cmd:"" help:"Refund a payment in full, and take back what it bought."`
	Assign  purchasesAssignCmd  `cmd:"" help:"Use a held or undeliverable payment to pay for a licence, a feature or a renewal."`
}

type purchasesListCmd struct {
	Status purchase.Status `default:"" enum:",pending,payment_failed,granted,duplicate,undeliverable,refunded,disputed" placeholder:"STATUS" help:"Only payments that are pending, payment_failed, granted, duplicate, undeliverable, refunded or disputed."`
	Email  string          `help:"Only this buyer's."`
	Kind   catalog.Kind    `help:"Only this kind, such as license or one of your own."`
	listFlags
}

func (cmd purchasesListCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, 0, func(service *ops.Service) error {
		purchases, err := service.Purchases(ctx, ops.PurchaseFilter{Status: cmd.Status, Email: cmd.Email, Kind: cmd.Kind, Page: cmd.page()})
		if err != nil {
			return err
		}
		return printList(c.out, cmd.outputFlags, purchases, "SESSION,RECORDED,FOR,BUYER,AMOUNT,STATUS", func(p ops.Purchase) []string {
			return []string{p.Ref(), clock(p.CreatedAt), bought(p), cmp.Or(p.Buyer(), tenantOf(p)), amount(p), statusOf(p)}
		})
	})
}

func bought(p ops.Purchase) string {
	if p.Order != nil && p.Order.Quantity > 1 {
		return fmt.Sprintf("%s × %d", p.Kind, p.Order.Quantity)
	}
	what := strings.TrimSpace(string(p.Kind) + " " + p.Feature)
	if p.Product != "" && (p.Kind == catalog.KindProduct || p.Kind == catalog.KindRenewal) {
		what += " " + p.Product
	}
	if p.Licenses > 0 {
		what += fmt.Sprintf(" × %d", p.Licenses)
	}
	return what
}

// tenantOf is empty unless the payment is a tenant's order.
func tenantOf(p ops.Purchase) string { return cmp.Or(p.Order, &ops.Order{}).TenantID }

// payer is empty unless the payment was assigned to another address.
func payer(p ops.Purchase) string {
	if p.Payer == nil {
		return ""
	}
	return cmp.Or(*p.Payer, "someone unknown or erased")
}

func amount(p ops.Purchase) string {
	if part := p.PartRefunded(); part != "" {
		return p.Paid() + " (" + part + " refunded)"
	}
	return p.Paid()
}

func statusOf(p ops.Purchase) string {
	switch {
	case p.Refunding:
		return string(p.Status) + " (refund queued)"
	case p.Order != nil && p.Order.Waiting > 0:
		return string(p.Status) + " (message waiting)"
	case p.Order != nil && p.Order.Undelivered:
		return string(p.Status) + " (message never delivered)"
	default:
		return string(p.Status)
	}
}

type sessionArg struct {
	Session string `arg:"" help:"The Checkout Session's id, or the PaymentIntent's."`
}

type purchasesShowCmd struct {
	sessionArg
	outputFlags
}

func (cmd purchasesShowCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, 0, func(service *ops.Service) error {
		p, err := service.Purchase(ctx, cmd.Session)
		if err != nil {
			return err
		}
		if cmd.JSON {
			return printJSON(c.out, p)
		}
		return printDetail(c.out, p.Timeline, "Session", p.SessionID, "Payment", p.PaymentIntent, "For", bought(p.Purchase),
			"Buyer", p.Buyer(), "Tenant", tenantOf(p.Purchase), "Reference", cmp.Or(p.Order, &ops.Order{}).Reference, "Paid by", payer(p.Purchase),
			"Licence held by", p.OtherHolder(), "Amount", amount(p.Purchase), "Status", statusOf(p.Purchase), "Problem", p.Problem)
	})
}

type purchasesInvoiceCmd struct {
	sessionArg
	outputFlags
}

func (cmd purchasesInvoiceCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedStripe, func(service *ops.Service) error {
		found, err := service.Receipt(ctx, cmd.Session)
		if err != nil {
			return err
		}
		return report(c.out, cmd.outputFlags, found, found.URL)
	})
}

type purchasesRefundCmd struct {
	sessionArg
	changeFlags
}

func (cmd purchasesRefundCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedStripe, func(service *ops.Service) error {
		p, err := service.Purchase(ctx, cmd.Session)
		if err != nil {
			return err
		}
		question := fmt.Sprintf("Refund %s to %s (%s, %s)? It cannot be undone.",
			cmp.Or(p.Left(), "an unknown amount"), cmp.Or(p.PaidBy(), "whoever paid"), bought(p.Purchase), p.Status)
		if holder := p.OtherHolder(); holder != "" {
			question = "Its licence now belongs to " + holder + ". " + question
		}
		if err := c.confirm(cmd.changeFlags, question); err != nil {
			return err
		}
		delay, err := service.Refund(ctx, cmd.actor(), cmd.Session)
		if err != nil {
			return err
		}
		if delay != nil {
			fmt.Fprintln(c.err, "The refund is queued, and a running server will keep trying:", delay)
		}
		return cmd.reportStatus(ctx, c, service, cmd.outputFlags)
	})
}

type purchasesAssignCmd struct {
	sessionArg
	Email      string `arg:"" help:"Who is to own what it paid for: an address, or a licence's id."`
	Feature    string `help:"The feature that it pays for. Without a flag, an upgrade, a renewal and a pack stay what they are, and anything else pays for the licence."`
	Renewal    bool   `help:"It pays for one more term of the licence."`
	Product    string `help:"It pays for a licence of this product."`
	Additional bool   `help:"It pays for a licence beside any that the address has."`
	changeFlags
}

func (cmd purchasesAssignCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error {
		as := ops.Assignment{To: cmd.Email, Feature: cmd.Feature, Renewal: cmd.Renewal, Product: cmd.Product, Additional: cmd.Additional}
		err := service.Assign(ctx, cmd.actor(), cmd.Session, as)
		if displaces, ok := errors.AsType[*ledger.DisplacesError](err); ok {
			fmt.Fprintln(c.err, printable(displaces.Error()+"."))
			if err = c.confirm(cmd.changeFlags, "Assign it anyway?"); err == nil {
				as.Displaces = displaces.Ref
				err = service.Assign(ctx, cmd.actor(), cmd.Session, as)
			}
		}
		if err != nil {
			return err
		}
		return cmd.reportStatus(ctx, c, service, cmd.outputFlags)
	})
}

func (arg sessionArg) reportStatus(ctx context.Context, c *shell, service *ops.Service, flags outputFlags) error {
	p, err := service.Purchase(ctx, arg.Session)
	if err != nil {
		return err
	}
	return report(c.out, flags, p.Purchase, fmt.Sprintf("%s (%s) is now %s.", p.Ref(), bought(p.Purchase), statusOf(p.Purchase)))
}
