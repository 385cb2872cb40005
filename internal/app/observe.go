package app

import (
	"net/http"

	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/webhook"
)

// These tell the metrics and the alerts what the parts have seen, so that the
// parts need know neither.

func (a *App) stripeAnswered(lane stripeapi.Lane, status int) {
	a.metrics.StripeCall(lane, status)
	if status == http.StatusUnauthorized || status == http.StatusForbidden {
		a.signals.StripeRefused()
	}
}

func (a *App) delivered(outcome webhook.Outcome) {
	a.metrics.Delivery(outcome)
	if outcome != webhook.Unread {
		a.signals.Signature(outcome != webhook.BadSignature)
	}
}
