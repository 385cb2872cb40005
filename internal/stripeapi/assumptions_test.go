package stripeapi_test

// These tests state what Oncepaid assumes of Stripe's API. They use nothing but
// that API, and allow for other objects in the account, so that they run
// unchanged against a real sandbox: see sandbox.

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// assumed is the order of these tests. No deployment claims its app.
var assumed = stripeapi.SessionParams{
	Metadata:   catalog.Metadata{Kind: catalog.KindLicense, App: "oncepaid-assumptions", Email: "pat@example.com"},
	SuccessURL: "https://example.com/success?session_id={CHECKOUT_SESSION_ID}",
	CancelURL:  "https://example.com/pricing",
	Name:       "A test of Oncepaid",
	Price:      catalog.Money{Amount: 2000, Currency: "usd"},
}

// answered returns the result of a call that must succeed.
func answered[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		shoptest.Equal(t, "Stripe's answer", err, nil)
		return value
	}
}

// refusal returns the status and the code with which Stripe refused a call.
func refusal[T any](_ T, err error) stripeapi.Error {
	if refused, ok := errors.AsType[*stripeapi.Error](err); ok {
		return stripeapi.Error{Status: refused.Status, Code: refused.Code}
	}
	return stripeapi.Error{}
}

// openSession opens a session that is expired when the test ends.
func openSession(t *testing.T, stripe *stripeapi.Client, key string) stripeapi.Session {
	t.Helper()
	session := answered(stripe.CreateSession(t.Context(), assumed, key))(t)
	t.Cleanup(func() { answered(stripe.CloseSession(context.WithoutCancel(t.Context()), session.ID))(t) })
	return session
}

// createdAt is when a session was made, by Stripe's clock.
func createdAt(t *testing.T, stripe *stripeapi.Client, id string) time.Time {
	t.Helper()
	var session struct{ Created int64 }
	shoptest.Equal(t, "decode the session", json.Unmarshal(answered(stripe.RawSession(t.Context(), id))(t).JSON, &session), nil)
	return time.Unix(session.Created, 0)
}

func TestStripeReplaysAKeysFirstAnswer(t *testing.T) {
	stripe, key := sandbox(t), rand.Text()
	first := openSession(t, stripe, key)
	shoptest.Equal(t, "the same key", openSession(t, stripe, key), first)
	shoptest.Equal(t, "another key opens another session", openSession(t, stripe, rand.Text()).ID != first.ID, true)

	answered(stripe.ExpireSession(t.Context(), first.ID))(t)
	shoptest.Equal(t, "the same key, after the session has ended", openSession(t, stripe, key), first)
}

func TestStripeRefusesAKeyWithOtherParameters(t *testing.T) {
	stripe, key := sandbox(t), rand.Text()
	openSession(t, stripe, key)
	repriced := assumed
	repriced.Price.Amount++
	shoptest.Equal(t, "status", refusal(stripe.CreateSession(t.Context(), repriced, key)).Status, 400)
}

func TestStripeOpensASessionForADayWithOurMetadata(t *testing.T) {
	stripe := sandbox(t)
	session := openSession(t, stripe, rand.Text())
	shoptest.Equal(t, "state", session.Status+" "+session.PaymentStatus, "open unpaid")
	shoptest.Equal(t, "has a URL", session.URL != "", true)
	shoptest.Equal(t, "metadata", session.Metadata, assumed.Metadata)
	shoptest.Equal(t, "its Customer and PaymentIntent", session.Customer+session.PaymentIntent, "")
	shoptest.Equal(t, "lifetime", time.Unix(session.ExpiresAt, 0).Sub(createdAt(t, stripe, session.ID)).Round(time.Minute), 24*time.Hour)
}

func TestStripeExpiresOnlyAnOpenSession(t *testing.T) {
	stripe, ctx := sandbox(t), t.Context()
	id := openSession(t, stripe, rand.Text()).ID
	shoptest.Equal(t, "status", answered(stripe.ExpireSession(ctx, id))(t).Status, stripeapi.SessionExpired)
	read := answered(stripe.Session(ctx, id))(t)
	shoptest.Equal(t, "status when read", read.Status, stripeapi.SessionExpired)
	shoptest.Equal(t, "URL", read.URL, "")
	shoptest.Equal(t, "expiring it again", refusal(stripe.ExpireSession(ctx, id)).Status, 400)
	shoptest.Equal(t, "expiring an unknown session", refusal(stripe.ExpireSession(ctx, "cs_test_unknown")).Code, "resource_missing")
}

func TestStripeRefundsWhatIsLeftAndOnlyOnce(t *testing.T) {
	stripe, ctx, key := sandbox(t), t.Context(), rand.Text()
	payment := answered(stripe.PayByTestCard(ctx, 2000))(t)
	answered(stripe.RefundPart(ctx, payment, 500))(t)

	rest := answered(stripe.Refund(ctx, payment, true, key))(t)
	shoptest.Equal(t, "a refund that names no amount", fmt.Sprint(rest.Amount, " of ", rest.PaymentIntent), "1500 of "+payment)
	shoptest.Equal(t, "the same key", answered(stripe.Refund(ctx, payment, true, key))(t), rest)
	shoptest.Equal(t, "another key", refusal(stripe.Refund(ctx, payment, true, rand.Text())), stripeapi.Error{Status: 400, Code: "charge_already_refunded"})
	shoptest.Equal(t, "the payment, which does not show its refunds", answered(stripe.Payment(ctx, payment))(t),
		stripeapi.Payment{Status: "succeeded", AmountReceived: 2000, Currency: "usd"})
	shoptest.Equal(t, "an unknown payment", refusal(stripe.Refund(ctx, "pi_unknown", false, rand.Text())).Code, "resource_missing")
}

func TestStripeListsAPaymentsRefundsAtOnceAndNewestFirst(t *testing.T) {
	stripe, ctx := sandbox(t), t.Context()
	payment, other := answered(stripe.PayByTestCard(ctx, 2000))(t), answered(stripe.PayByTestCard(ctx, 2000))(t)
	older, newer := answered(stripe.RefundPart(ctx, payment, 300))(t), answered(stripe.RefundPart(ctx, payment, 700))(t)
	answered(stripe.RefundPart(ctx, other, 100))(t)
	ids := func(refunds []stripeapi.Reversal) (ids []string) {
		for _, refund := range refunds {
			ids = append(ids, refund.ID)
		}
		return ids
	}

	filter := stripeapi.Filter{PaymentIntent: payment}
	listed := answered(stripeapi.Collect(stripe.Refunds(ctx, filter)))(t)
	shoptest.Equal(t, "refunds", fmt.Sprint(ids(listed)), fmt.Sprint([]string{newer.ID, older.ID}))
	shoptest.Equal(t, "disputes", len(answered(stripeapi.Collect(stripe.Disputes(ctx, filter)))(t)), 0)
	for after, want := range map[string]string{"": "[" + newer.ID + "] true", newer.ID: "[" + older.ID + "] false"} {
		page, more, err := stripe.OneRefund(ctx, filter, after)
		shoptest.Equal(t, "Stripe's answer", err, nil)
		shoptest.Equal(t, "the page after "+after+", and has_more", fmt.Sprint(ids(page), more), want)
	}
}

func TestStripeFiltersSessionsByStatusCreationAndCustomer(t *testing.T) {
	stripe, ctx := sandbox(t), t.Context()
	id := openSession(t, stripe, rand.Text()).ID
	created := createdAt(t, stripe, id)
	lists := func(filter stripeapi.Filter) bool {
		all := answered(stripeapi.Collect(stripe.Sessions(ctx, filter)))(t)
		return slices.ContainsFunc(all, func(s stripeapi.Session) bool { return s.ID == id })
	}
	customer := answered(stripe.CreateCustomer(ctx, catalog.Metadata{App: assumed.Metadata.App, TenantID: "acme"}, rand.Text()))(t)

	shoptest.Equal(t, "since its own second", lists(stripeapi.Filter{Since: created}), true)
	shoptest.Equal(t, "since the next second", lists(stripeapi.Filter{Since: created.Add(time.Second)}), false)
	shoptest.Equal(t, "as open", lists(stripeapi.Filter{Since: created, Status: stripeapi.SessionOpen}), true)
	shoptest.Equal(t, "as complete", lists(stripeapi.Filter{Since: created, Status: stripeapi.SessionComplete}), false)
	shoptest.Equal(t, "as someone else's", lists(stripeapi.Filter{Customer: customer.ID}), false)
	answered(stripe.ExpireSession(ctx, id))(t)
	shoptest.Equal(t, "as open, once expired", lists(stripeapi.Filter{Since: created, Status: stripeapi.SessionOpen}), false)
}

func TestStripeRefusesToListAnUnknownCustomersSubscriptions(t *testing.T) {
	_, err := stripeapi.Collect(sandbox(t).Subscriptions(t.Context(), stripeapi.Filter{Customer: "cus_unknown", Status: stripeapi.AnyStatus}))
	shoptest.Equal(t, fmt.Sprint("the Customer is missing, in ", err), stripeapi.IsMissingCustomer(err), true)
}
