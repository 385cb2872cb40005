package stripeapi

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/stripe/stripe-go/v76"
)

// BusyError says that our own budget had no room, and Stripe was not called.
type BusyError struct{ Wait time.Duration }

func (e *BusyError) Error() string {
	return "the budget for Stripe calls (limits.stripe_calls) has no room"
}

// Error is a call that failed.
type Error struct {
	Action string
	// Status is zero when no answer came, so the call may have taken effect.
	Status      int
	Code, Param string
	Message     string
}

func (e *Error) Error() string {
	switch {
	case e.Status == 0:
		return fmt.Sprintf("Stripe did not answer a request to %s: %s", e.Action, e.Message)
	case e.Credentials():
		return fmt.Sprintf("Stripe refused to %s (%d): %s Check STRIPE_SECRET_KEY and its permissions", e.Action, e.Status, e.Message)
	default:
		return fmt.Sprintf("Stripe could not %s (%d): %s", e.Action, e.Status, e.Message)
	}
}

// Credentials reports whether Stripe refused our key, or what it may do.
func (e *Error) Credentials() bool {
	return e.Status == http.StatusUnauthorized || e.Status == http.StatusForbidden
}

func explain(action string, err error) error {
	if busy, ok := errors.AsType[*BusyError](err); ok {
		return busy
	}
	if answer, ok := errors.AsType[*stripe.Error](err); ok {
		return &Error{action, answer.HTTPStatusCode, string(answer.Code), answer.Param, answer.Msg}
	}
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	return &Error{Action: action, Message: fmt.Sprintf("%.300s", err.Error())}
}

func failure(err error) Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return *e
	}
	return Error{}
}

// IsMissing reports whether Stripe has no such object.
func IsMissing(err error) bool { return failure(err).Code == "resource_missing" }

// IsPermanent reports whether the same request will always be refused.
func IsPermanent(err error) bool {
	status := failure(err).Status
	return status == http.StatusBadRequest || status == http.StatusPaymentRequired || status == http.StatusNotFound
}

// KeyIsSpent reports whether a call's idempotency key now replays its failure,
// so that another try needs a new one.
func KeyIsSpent(err error) bool { return IsPermanent(err) || failure(err).Status >= 500 }

// IsBadEmail reports whether Stripe would not take the buyer's address.
func IsBadEmail(err error) bool {
	e := failure(err)
	return e.Code == "email_invalid" || (e.Status == http.StatusBadRequest && e.Param == "customer_email")
}
