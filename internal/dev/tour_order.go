package dev

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strconv"

	"github.com/oncepaid/oncepaid/internal/dev/receiver"
)

// orderSteps sell one of the catalogue's kinds, which the vendor's server delivers.
var orderSteps = []step{
	{"Place an order, which your own server delivers", (*tour).buyOrder},
	{"Make your server fail, and buy more", (*tour).buyInOutage},
	{"Make it work again", (*tour).endOutage},
	{"Refund the second order", (*tour).refundOrder},
}

// server is the endpoint that fulfils the tour's orders.
func (t *tour) server() *vendorEndpoint {
	return t.endpoints[slices.Index(t.catalog.EndpointNames(), t.catalog.Kinds[t.kind].Endpoint)]
}

// upTo lowers a quantity to what one order may have.
func (t *tour) upTo(quantity int64) int64 { return min(quantity, t.describeKind(t.kind).MaxQuantity) }

// order pays for an order, and returns the first message about it.
func (t *tour) order(ctx context.Context, quantity int64) (receiver.Message, error) {
	_, at, err := visit(ctx, t.StartURL+"/order/"+t.kind, url.Values{"email": {t.buyer.Email}, "quantity": {strconv.FormatInt(quantity, 10)}})
	if err != nil {
		return receiver.Message{}, err
	}
	t.payURL = at.String()
	if _, err := t.pay(ctx); err != nil {
		return receiver.Message{}, err
	}
	return t.awaitMessage(ctx, func(receiver.Message) bool { return true })
}

// awaitMessage returns the first matching message about the latest order. Only one with a good signature is read.
func (t *tour) awaitMessage(ctx context.Context, matches func(receiver.Message) bool) (found receiver.Message, err error) {
	err = await(ctx, "a message to the endpoint", func() (bool, error) {
		for _, m := range t.server().receiver.Messages() {
			if m.Verified && m.Data.ID == path.Base(t.payURL) && matches(m) {
				found = m
				return true, nil
			}
		}
		return false, nil
	})
	return found, err
}

// balanceIs checks what the server has for the buyer, and returns it in words.
func (t *tour) balanceIs(want int64) (string, error) {
	balances := t.balances(t.server())
	i := slices.IndexFunc(balances, func(b balance) bool { return b.Owner == t.buyer.Email })
	if i < 0 || balances[i].Quantity != want {
		return "", fmt.Errorf("the balances are %+v, and %s should have %d", balances, t.buyer.Email, want)
	}
	return fmt.Sprintf("%d × %s", balances[i].Quantity, balances[i].Kind), nil
}

// switchServer presses a button of the server on the start page.
func (t *tour) switchServer(ctx context.Context, action string) error {
	_, _, err := visit(ctx, t.StartURL+"/endpoints/"+t.server().name, url.Values{"action": {action}})
	return err
}

func (t *tour) buyOrder(ctx context.Context) (string, error) {
	m, err := t.order(ctx, t.upTo(3))
	has, balanceErr := t.balanceIs(t.upTo(3))
	return fmt.Sprintf("Your server verified the signature of %s, which says %s. The balance is %s", m.Type, m.Data.Status, has), cmp.Or(err, balanceErr)
}

func (t *tour) buyInOutage(ctx context.Context) (string, error) {
	if err := t.switchServer(ctx, "fail"); err != nil {
		return "", err
	}
	m, err := t.order(ctx, t.upTo(2))
	has, balanceErr := t.balanceIs(t.upTo(3))
	health, healthErr := t.health(ctx, t.server().name)
	return fmt.Sprintf("It answered %d, so %d message waits. The balance is still %s", m.Reply.Status, health.Waiting, has),
		cmp.Or(err, balanceErr, healthErr, expect(health.Waiting == 1, "%d messages wait, not 1", health.Waiting))
}

func (t *tour) endOutage(ctx context.Context) (string, error) {
	if err := t.switchServer(ctx, "work"); err != nil {
		return "", err
	}
	refused, refusedErr := t.awaitMessage(ctx, func(m receiver.Message) bool { return !m.Accepted() })
	accepted, err := t.awaitMessage(ctx, receiver.Message.Accepted)
	has, balanceErr := t.balanceIs(t.upTo(3) + t.upTo(2))
	return fmt.Sprintf("Oncepaid sent the same message again by itself, after %.1f s. The balance is %s", accepted.ReceivedAt.Sub(refused.ReceivedAt).Seconds(), has),
		cmp.Or(refusedErr, err, balanceErr, expect(accepted.ID == refused.ID && accepted.Body == refused.Body, "%s was sent again as %s", refused.Body, accepted.Body))
}

func (t *tour) refundOrder(ctx context.Context) (string, error) {
	if _, err := t.press(ctx, path.Base(t.payURL), "refund"); err != nil {
		return "", err
	}
	m, err := t.awaitMessage(ctx, func(m receiver.Message) bool { return m.Data.Cause == "refund" })
	has, balanceErr := t.balanceIs(t.upTo(3)) // Only a higher revision can lower it.
	return fmt.Sprintf("A message with a higher revision says %s. The balance is %s again", m.Data.Status, has), cmp.Or(err, balanceErr)
}
