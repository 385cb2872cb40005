package stripeapi

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/stripe/stripe-go/v76/webhook"
)

// tolerance is how far a signature's timestamp may be from our clock.
const tolerance = 5 * time.Minute

// The event types that our code tells apart.
const (
	EventSessionCompleted    = "checkout.session.completed"
	EventPaymentSucceeded    = "checkout.session.async_payment_succeeded"
	EventPaymentFailed       = "checkout.session.async_payment_failed"
	EventSessionExpired      = "checkout.session.expired"
	EventRefundUpdated       = "refund.updated"
	EventSubscriptionUpdated = "customer.subscription.updated"
	EventDisputeUpdated      = "charge.dispute.updated"
)

// Event is the few fields of an event that we use, of any API version.
type Event struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Livemode bool   `json:"livemode"`
	Account  string `json:"account"` // set for a connected account's event
	Data     struct {
		// Object is read as a session whatever it is. All that we need of a
		// charge, refund, dispute or subscription has the same name there.
		Object Session `json:"object"`
	} `json:"data"`
}

// ParseEvent decodes an event. With an error, the fields that could be read are set.
func ParseEvent(body []byte) (Event, error) {
	var event Event
	err := json.Unmarshal(body, &event)
	return event, err
}

// AllMetadata returns the metadata of an event's object, with the keys that are not ours.
func AllMetadata(body []byte) map[string]string {
	var event struct {
		Data struct {
			Object struct {
				Metadata map[string]string `json:"metadata"`
			} `json:"object"`
		} `json:"data"`
	}
	_ = json.Unmarshal(body, &event) // ParseEvent reports a body that cannot be read.
	return event.Data.Object.Metadata
}

// CheckTimestamp refuses a Stripe-Signature header that no body could make
// right. The SDK alone would accept a timestamp from any time in the future.
func CheckTimestamp(header string, now time.Time) error {
	var stamps []string
	for part := range strings.SplitSeq(header, ",") {
		if stamp, ok := strings.CutPrefix(part, "t="); ok {
			stamps = append(stamps, stamp)
		}
	}
	if len(stamps) != 1 {
		return errors.New("the Stripe-Signature header is missing, or has no single timestamp")
	}
	seconds, err := strconv.ParseInt(stamps[0], 10, 64)
	if err != nil || now.Sub(time.Unix(seconds, 0)).Abs() > tolerance {
		return errors.New("the signature's timestamp is more than 5 minutes from this server's clock")
	}
	return nil
}

// Signed reports whether one of the secrets signed the body.
func Signed(body []byte, header string, secrets []string) bool {
	for _, secret := range secrets {
		if secret != "" && webhook.ValidatePayloadIgnoringTolerance(body, header, secret) == nil {
			return true
		}
	}
	return false
}
