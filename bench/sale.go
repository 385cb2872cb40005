package main

import (
	"context"
	"crypto/rand"
	_ "embed"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/bench/rig"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

//go:embed sale.json
var saleEvent string

func newSale() request { return newPayment("license") }

// newOrder has its quantity in the metadata, as the order route's sessions do. It goes
// in with the kind, so that a licence's event has no such key.
func newOrder() request { return newPayment(rig.OrderKind + `", "quantity": "2`) }

// newPayment is the signed delivery of a new buyer's payment. It is good for five
// minutes. Its ids are random, so that they scatter over the indexes.
func newPayment(kind string) request {
	values := map[string]string{
		"kind":    kind,
		"event":   "evt_" + rand.Text(),
		"session": "cs_test_" + rand.Text() + rand.Text(),
		"payment": "pi_" + rand.Text(),
		"email":   strings.ToLower(rand.Text()[:16]) + "@example.com",
	}
	body := os.Expand(saleEvent, func(name string) string { return values[name] })
	return postJSON("/webhooks/stripe", body, "Stripe-Signature: "+stripesim.Signature(stripesim.WebhookSecret, time.Now(), []byte(body)))
}

// deliver sends n sales as fast as they are acknowledged, and returns how long each took.
func (b *bench) deliver(ctx context.Context, server *rig.Replica, n int, sale func(i int) request) ([]time.Duration, error) {
	waits := make([]time.Duration, n)
	return waits, spread(ctx, server.Addr, b.Connections, n, func(c *client, i int) error {
		got, err := c.expect(ctx, sale(i), http.StatusOK)
		waits[i] = got.took
		return err
	})
}

// deliverNew is deliver, for when the sender's own speed does not matter.
func (b *bench) deliverNew(ctx context.Context, server *rig.Replica, n int) error {
	_, err := b.deliver(ctx, server, n, func(int) request { return newSale() })
	return err
}

// sell delivers a shop's nth sale alone, and returns the time until it reaches its sink.
func (s side) sell(ctx context.Context, shop *rig.Shop, c *client, nth int) (time.Duration, error) {
	sale, began := s.newSale(), time.Now()
	if _, err := c.expect(ctx, sale, http.StatusOK); err != nil {
		return 0, err
	}
	arrived, err := s.sink(shop).Await(ctx, nth)
	return arrived.Sub(began), err
}
